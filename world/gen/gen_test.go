package gen

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/world"
	"gildfall/world/dice"
)

var styles = []Style{Rooms, Caves, Halls, Round}

func usual(style Style) Params {
	return Params{
		Style: style, Size: world.Size{Width: 64, Height: 32}, Rooms: world.Span{Min: 8, Max: 11},
		RoomWidth: world.Span{Min: 6, Max: 12}, RoomHeight: world.Span{Min: 4, Max: 7}, Passage: 2, Loops: 3, Doors: 40,
	}
}

func drawn(rows ...string) Prefab {
	prefab := Prefab{Size: world.Size{Width: len(rows[0]), Height: len(rows)}}
	for _, symbol := range strings.Join(rows, "") {
		prefab.Parts = append(prefab.Parts, Part(strings.IndexRune(" #~.", symbol)))
	}
	return prefab
}

var (
	cell  = drawn("###..##", "#.....#", "#.....#", "#######")
	tower = drawn("  ## ##  ", " ###.### ", "##.....##", "#........", "##.....##", "  #####  ")
)

func generate(params Params, seed int) *Floor {
	rng := dice.New(uint64(seed), "test", 0)
	return Generate(params, &rng)
}

func passable(f *Floor, params Params) func(world.Point) bool {
	return func(p world.Point) bool {
		for _, placed := range f.Prefabs {
			if prefab := params.Prefabs[placed.Prefab]; placed.Box.Has(p) && f.At(p) == Drawn {
				return prefab.Parts[prefab.Size.Index(placed.Source(p))] >= Guarded
			}
		}
		return f.At(p) != Rock
	}
}

func picture(f *Floor, params Params) string {
	var out strings.Builder
	for i, c := range f.Cells {
		p := f.Size.At(i)
		if p.X == 0 {
			out.WriteByte('\n')
		}
		if c == Drawn && !passable(f, params)(p) {
			c++
		}
		out.WriteByte("#.+,%"[c])
	}
	return out.String()
}

// anyParams draws settings from the whole of their documented ranges, with a
// lean toward the ends of each.
func anyParams(seed int) Params {
	rng := dice.New(uint64(seed), "params", 0)
	in := func(lo, hi int) int { return []int{lo, hi, rng.Between(lo, hi)}[rng.IntN(3)] }
	span := func(lo, hi int) world.Span {
		a, b := in(lo, hi), in(lo, hi)
		return world.Span{Min: min(a, b), Max: max(a, b)}
	}
	lair := tower
	lair.Required, lair.Remote = rng.IntN(2) == 0, 14
	return Params{
		Style: styles[seed%len(styles)], Size: world.Size{Width: in(40, 120), Height: in(20, 60)},
		Rooms: span(3, 30), RoomWidth: span(4, 20), RoomHeight: span(4, 14),
		Passage: in(1, 3), Loops: in(0, 10), Doors: in(0, 100), Prefabs: []Prefab{lair, cell, cell},
	}
}

func TestAnySettingsGiveAConnectedFloorInsideASolidRim(t *testing.T) {
	var flood world.Flood
	for seed := range 300 {
		params := anyParams(seed)
		f := generate(params, seed)
		open := passable(f, params)
		flood.Fill(f.Size, []world.Point{f.Rooms[0].Centre}, -1, open)
		inner := boxAt(world.Point{}, f.Size).Grow(-1)
		for i := range f.Cells {
			if p := f.Size.At(i); open(p) && flood.Steps(p) < 0 || !inner.Has(p) && f.At(p) != Rock {
				t.Fatalf("seed %d: %v is cut off or on the rim%s", seed, p, picture(f, params))
			}
		}
		require.GreaterOrEqual(t, len(f.Rooms), 2, "seed %d", seed)
		for _, room := range f.Rooms {
			require.Equal(t, Open, f.At(room.Centre), "seed %d", seed)
		}
		for p := range around(f.Rooms[0].Centre, Clearing).Cells {
			require.True(t, f.At(p) == Open, "seed %d: the clearing", seed)
		}
	}
}

func TestEveryRoomCanBeReachedTwoAbreast(t *testing.T) {
	var flood world.Flood
	for seed := range 120 {
		params := usual(styles[seed%len(styles)])
		params.Prefabs = []Prefab{cell}
		f := generate(params, seed)
		flood.Fill(f.Size, []world.Point{f.Rooms[0].Centre}, -1, func(corner world.Point) bool {
			for p := range (Box{corner, corner.Add(world.Point{X: 1, Y: 1})}).Cells {
				if f.At(p) == Rock || f.At(p) == Drawn {
					return false
				}
			}
			return true
		})
		for _, room := range f.Rooms {
			reached := false
			for p := range room.Box.Cells {
				reached = reached || flood.Steps(p) >= 0
			}
			if !reached {
				t.Fatalf("seed %d: the room at %v%s", seed, room.Centre, picture(f, params))
			}
		}
	}
}

// islands counts the masses of rock, larger than a pillar, that can be walked round.
func islands(f *Floor) int {
	var flood world.Flood
	seen := make([]bool, len(f.Cells))
	count := -1 // the first mass holds the rim
	for i := range f.Cells {
		if f.Cells[i] != Rock || seen[i] {
			continue
		}
		mass := flood.Fill(f.Size, []world.Point{f.Size.At(i)}, -1, func(p world.Point) bool { return f.At(p) == Rock })
		for _, p := range mass {
			seen[f.Size.Index(p)] = true
		}
		if len(mass) > 3 {
			count++
		}
	}
	return count
}

func TestLoopsMakeWaysRound(t *testing.T) {
	const floors = 25
	for _, style := range styles {
		looped, bare := usual(style), usual(style)
		bare.Loops = 0
		gained := 0
		for seed := range floors {
			found := islands(generate(looped, seed))
			assert.Positive(t, found, "%s, seed %d", style, seed)
			gained += found - islands(generate(bare, seed))
		}
		assert.GreaterOrEqual(t, gained, 2*floors, "%s: most of the three loops are real", style)
	}
}

func TestDoorsSpanTheirOpenings(t *testing.T) {
	for seed := range 60 {
		params := usual(styles[seed%len(styles)])
		params.Passage, params.Doors = 1+seed%3, 100
		f := generate(params, seed)
		doors := 0
		for i, c := range f.Cells {
			if c != Door {
				continue
			}
			doors++
			shut := func(step world.Point) bool {
				p := f.Size.At(i)
				return f.At(p.Add(step)) != Open && f.At(p.Sub(step)) != Open
			}
			if shut(world.Point{X: 1}) == shut(world.Point{Y: 1}) {
				t.Fatalf("seed %d: the door at %v%s", seed, f.Size.At(i), picture(f, params))
			}
		}
		assert.True(t, doors > 0 || params.Style == Caves, "seed %d", seed)
		params.Doors = 0
		assert.NotContains(t, generate(params, seed).Cells, Door)
	}
}

func TestPrefabsComeFlippedAndTurnedAndKeepTheirDistance(t *testing.T) {
	params := usual(Rooms)
	params.Prefabs = []Prefab{tower}
	params.Prefabs[0].Remote = 14
	ways := map[string]bool{}
	for seed := range 100 {
		f := generate(params, seed)
		require.Len(t, f.Prefabs, 1)
		placed := f.Prefabs[0]
		ways[fmt.Sprint(placed.Source(placed.Box.Min), placed.Box.size())] = true
		assert.GreaterOrEqual(t, placed.Box.gap(around(f.Rooms[0].Centre, 0)), 14)
	}
	assert.Len(t, ways, 8)
}

func TestAFloorGrowsToHoldARequiredPrefabAndSkipsOthersThatDoNotFit(t *testing.T) {
	rows := make([]string, 40)
	for i := range rows {
		rows[i] = strings.Repeat(".", 70)
	}
	params := usual(Halls)
	params.Prefabs = []Prefab{drawn(rows...), drawn("###", "#.#", "###")}
	assert.Empty(t, generate(params, 1).Prefabs, "one is too large, and one is sealed")

	params.Prefabs[0].Required = true
	f := generate(params, 1)
	require.Len(t, f.Prefabs, 1)
	assert.Greater(t, f.Size.Width, 70)
	assert.GreaterOrEqual(t, len(f.Rooms), 2)
}

func TestTheSameStreamGivesTheSameFloor(t *testing.T) {
	for _, style := range styles {
		assert.Equal(t, generate(usual(style), 1), generate(usual(style), 1))
		assert.NotEqual(t, generate(usual(style), 1).Cells, generate(usual(style), 2).Cells)
	}
}

func BenchmarkGenerate(b *testing.B) {
	for _, style := range styles {
		b.Run(string(style), func(b *testing.B) {
			params := usual(style)
			params.Prefabs = []Prefab{cell, tower}
			b.ReportAllocs()
			for seed := 0; b.Loop(); seed++ {
				generate(params, seed)
			}
		})
	}
}
