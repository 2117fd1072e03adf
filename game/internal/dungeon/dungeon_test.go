package dungeon

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/world"
	"gildfall/world/dice"
)

func standard(t testing.TB) *content.Catalog {
	t.Helper()
	cat, err := content.Standard()
	require.NoError(t, err)
	return cat
}

// The regions of testdata/trials.toml, which replace the standard ones.
const (
	plainDepth = 1 + iota
	guardedDepth
	sealedDepth
	lairDepth
	crowdedDepth
	trialDepths = crowdedDepth
)

// trials loads testdata/trials.toml in place of the standard regions, vaults
// and encounters, with more text after it.
func trials(t *testing.T, more string) *content.Catalog {
	t.Helper()
	text, err := os.ReadFile("testdata/trials.toml")
	require.NoError(t, err)
	var pack strings.Builder
	std := standard(t)
	for _, region := range std.Regions.All() {
		fmt.Fprintf(&pack, "[region.%s]\nremove = true\n", region.ID)
	}
	for _, vault := range std.Vaults.All() {
		fmt.Fprintf(&pack, "[vault.%s]\nremove = true\n", vault.ID)
	}
	for _, encounter := range std.Encounters.All() {
		fmt.Fprintf(&pack, "[encounter.%s]\nremove = true\n", encounter.ID)
	}
	loaded := content.LoadText("trials.toml", string(text)+pack.String()+more)
	require.NotNil(t, loaded.Catalog, "%v", loaded.Faults)
	return loaded.Catalog
}

func TestEveryStandardFloorKeepsItsPromises(t *testing.T) {
	cat := standard(t)
	for seed := range uint64(60) {
		for depth := 1; depth <= cat.Floors(); depth++ {
			inspect(t, cat, seed, depth).keepsEveryPromise()
		}
	}
}

func TestWhatASignOffersIsOnTheFloorBelow(t *testing.T) {
	cat := standard(t)
	for seed := range uint64(40) {
		for depth := 2; depth <= cat.Floors(); depth++ {
			route, place := placeOf(cat, seed, depth)
			var there []*content.Furniture
			for _, piece := range route.Generate(place, NoVars).Furniture {
				there = append(there, piece.Furniture)
			}
			offered := slices.Clone(place.Way.Prizes)
			for _, placement := range place.Region.Furniture {
				if slices.Contains(place.Way.Services, placement.Service) {
					offered = append(offered, placement.Furniture)
				}
			}
			for _, kind := range offered {
				assert.True(t, slices.Contains(there, kind), "seed %d, depth %d: no %s below %s", seed, depth, kind.ID, place.Way.ID)
			}
		}
	}
}

func TestAnyLayoutWithinTheLimitsKeepsThePromises(t *testing.T) {
	const regions = 48
	rng := dice.New(1, "layouts", 0)
	in := func(lo, hi int) int { return []int{lo, hi, rng.Between(lo, hi)}[rng.IntN(3)] }
	span := func(lo, hi int) string {
		a, b := in(lo, hi), in(lo, hi)
		return fmt.Sprintf("[%d, %d]", min(a, b), max(a, b))
	}
	var more strings.Builder
	for i := range regions {
		fmt.Fprintf(&more, "[region.r%d]\nextends = [%q]\ndepth = [%[3]d, %[3]d]\n", i, []string{"t-plain", "t-lair", "t-crowded"}[i%3], trialDepths+1+i)
		fmt.Fprintf(&more, "layout = { style = %q, width = %d, height = %d, rooms = %s, room_width = %s, room_height = %s, passage = %d, loops = %d, doors = %d }\n",
			[]string{"rooms", "caves", "halls", "round"}[i%4], in(40, 120), in(20, 60), span(3, 30), span(4, 20), span(4, 14), in(1, 3), in(0, 10), in(0, 100))
	}
	cat := trials(t, more.String())
	for seed := range uint64(6) {
		for depth := 1; depth <= cat.Floors(); depth++ {
			inspect(t, cat, seed, depth).keepsEveryPromise()
		}
	}
}

func TestAFloorDependsOnTheSeedAndDepthAlone(t *testing.T) {
	cat := standard(t)
	first := generate(cat, 7, 2)
	assert.NotEqual(t, first.Tiles, generate(cat, 8, 2).Tiles)
	assert.NotEqual(t, first.Tiles, generate(cat, 7, 1).Tiles)
	assert.Equal(t, first, generate(cat, 7, 2))
}

func TestTrialFloors(t *testing.T) {
	cat := trials(t, "")
	each := func(name string, depth int, check func(t *testing.T, in *inspection)) {
		t.Run(name, func(t *testing.T) {
			for seed := range uint64(30) {
				in := inspect(t, cat, seed, depth)
				in.keepsEveryPromise()
				check(t, in)
			}
		})
	}
	each("hold what their region asks for", plainDepth, holdsWhatWasAsked)
	each("have their groups apart and unalike", plainDepth, groupsAreApartAndUnalike)
	each("have help and harm beside the way down", plainDepth, terrainLiesOnTheWay)
	each("guard treasure behind a moat but never a foe", guardedDepth, func(t *testing.T, in *inspection) {
		require.Equal(t, []string{"t-moat"}, in.Vaults)
		require.Len(t, in.Items, 1)
		assert.Equal(t, -1, in.walk.Steps(in.Items[0].At))
		require.Len(t, in.Groups, 1)
		assert.Equal(t, Group{Asleep: true, Members: in.Groups[0].Members}, in.Groups[0])
		assert.LessOrEqual(t, in.Groups[0].Members[0].At.Distance(in.Items[0].At), 4)
	})
	each("leave out what furniture shuts in", sealedDepth, func(t *testing.T, in *inspection) {
		assert.Len(t, in.Furniture, 1)
		assert.Empty(t, in.Items)
	})
	each("put the boss and the stairs in the lair", lairDepth, func(t *testing.T, in *inspection) {
		assert.Equal(t, "t-spring", in.tile(in.Groups[0].Members[0].At).ID)
		assert.Equal(t, 2, in.Groups[0].Members[0].At.Distance(in.Exit))
		assert.Len(t, in.Groups, 3)
	})
}

func holdsWhatWasAsked(t *testing.T, in *inspection) {
	assert.Equal(t, []int{4, 4, 3, 1}, []int{len(in.Groups), len(in.Items), len(in.Heaps), len(in.Furniture)})
	assert.Equal(t, "t-key", in.Items[0].Item.ID)
	shop := in.Furniture[0]
	require.Len(t, shop.Stock, 4)
	assert.Equal(t, "t-key", shop.Stock[0].ID)
	for i, ware := range shop.Stock[1:] {
		assert.True(t, ware.Depth.Has(in.depth) && !slices.Contains(shop.Stock[:i+1], ware), ware.ID)
	}
	require.Len(t, shop.Recruits, 2)
	assert.NotSame(t, shop.Recruits[0], shop.Recruits[1])
}

func groupsAreApartAndUnalike(t *testing.T, in *inspection) {
	for i, group := range in.Groups {
		assert.Len(t, group.Members, len(in.cat.Encounters.Get(group.Encounter).Monsters))
		for _, other := range in.Groups[:i] {
			assert.NotEqual(t, other.Encounter, group.Encounter)
			in.holds(group.Members[0].At.Distance(other.Members[0].At) > 8, "groups within earshot at", group.Members[0].At)
		}
	}
}

func terrainLiesOnTheWay(_ *testing.T, in *inspection) {
	var back world.Flood
	back.Fill(in.Size, []world.Point{in.Exit}, -1, func(p world.Point) bool { return in.walk.Steps(p) >= 0 })
	steps := world.Steps()
	for _, id := range []string{"t-spikes", "t-spring"} {
		met := false
		for i := range in.Tiles {
			p := in.Size.At(i)
			met = met || in.tile(p).ID == id && slices.ContainsFunc(steps[:], func(step world.Point) bool {
				q := p.Add(step)
				return back.Steps(q) >= 0 && back.Steps(q)+in.walk.Steps(q) <= in.walk.Steps(in.Exit)+4
			})
		}
		in.holds(met, "no "+id+" on the way to", in.Exit)
	}
}

func TestLootFitsItsDepth(t *testing.T) {
	cat, rng := standard(t), dice.New(1, "loot", 0)
	for depth := 1; depth <= cat.Floors(); depth++ {
		for range 30 {
			item := Loot(cat, depth, &rng)
			require.True(t, item.Depth.Has(depth) && !item.Natural, item.ID)
		}
	}
	assert.Nil(t, Loot(cat, -1, &rng))
}

func BenchmarkGenerate(b *testing.B) {
	cat := standard(b)
	b.ReportAllocs()
	for n := 0; b.Loop(); n++ {
		generate(cat, uint64(n), 1+n%cat.Floors())
	}
}
