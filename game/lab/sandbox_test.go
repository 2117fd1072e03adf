package lab

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/game"
	"gildfall/game/play"
	"gildfall/world"
	"gildfall/world/dice"
)

// toys has one of each kind of thing that a sandbox can put into play.
const toys = `
[stat.t-grit]
default = 5
[class.t-tester]
equip = ["t-stick", "t-boots"]
modifiers = [{ on = "def", flat = "t-grit" }]
[item.t-stick]
kind = "weapon"
impacts = [{ damage = "true", power = "1d20" }]
[item.t-boots]
kind = "armor"
slot = "feet"
effects.equip = [["grant", "t-shod"]]
[monster.t-dummy]
stats = { maxhp = 500, speed = 0 }
[encounter.t-pair]
monsters = ["t-dummy", "t-dummy"]
[status.t-glad]
modifiers = [{ on = "t-grit", flat = 1 }]
[blessing.t-mark]
only = "level >= 2"
modifiers = [{ on = "t-grit", flat = 10 }]
[perk.t-knack]
modifiers = [{ on = "t-grit", flat = 100 }]
[tile.t-doom]
effects.enter = [["damage", "true", 9999]]
[tile.t-rug]
glyph = "_"
[furniture.t-stall]
wares = 2
[vault.t-nook]
depth = 2
map = "#.#\n#.#\n###"
`

// bench is a sandbox with one hero, in a test that stops at any refused edit.
type bench struct {
	*Sandbox
	t *testing.T
}

func toyCatalog(t *testing.T, replacements ...string) *content.Catalog {
	t.Helper()
	pack := content.LoadText("toys.toml", strings.NewReplacer(replacements...).Replace(toys))
	require.NoError(t, pack.Err())
	return pack.Catalog
}

func newBench(t *testing.T) bench {
	box, err := NewSandbox(toyCatalog(t), "1", []string{"t-tester"})
	require.NoError(t, err)
	return bench{box, t}
}

func (b bench) must(_ []play.Event, err error) {
	b.t.Helper()
	require.NoError(b.t, err)
}

func (b bench) view() *play.View { return b.Game().View() }

func (b bench) hero() *play.Unit { return &b.view().Heroes[0] }

func (b bench) east(cells int) world.Point { return b.view().Party.Add(world.Point{X: cells}) }

func (b bench) grit() int {
	e := b.engine()
	return e.Stats.Final(e.State.Heroes[0], e.State.Catalog.Stats.Get("t-grit"))
}

// pickFight starts a battle with a dummy beside the hero.
func (b bench) pickFight() {
	b.must(b.AddMonster("t-dummy", b.east(1)))
	require.Equal(b.t, play.Exploring, b.view().Mode, "an edit starts no battle")
	b.must(b.Do(play.Command{Do: play.Skip}))
	b.must(b.Do(play.Command{Do: play.Place, Actor: b.hero().ID, At: b.east(0)}))
	b.must(b.Do(play.Command{Do: play.Ready}))
	require.Equal(b.t, play.Fighting, b.view().Mode)
}

func TestSandboxEditsReachTheRealStatPipeline(t *testing.T) {
	b := newBench(t)
	id := b.hero().ID
	b.must(b.SetBase(id, "t-grit", 20))
	b.must(b.SetStatus(id, "t-glad", 3))
	b.must(b.AddPerk(id, "t-knack"))
	b.must(b.SetLevel(2))
	b.must(b.SetBlessing(id, "t-mark", true))
	b.must(b.SetModifier(id, "t-grit", content.MultPercent, formula.Int(100)))
	assert.Equal(t, []int{20, (20 + 1 + 100 + 10) * 2}, []int{b.Base(id, "t-grit"), b.grit()})

	b.must(b.Withdraw(id, "t-grit"))
	b.must(b.SetStatus(id, "t-glad", 0))
	b.must(b.SetBlessing(id, "t-mark", false))
	assert.Equal(t, 120, b.grit())
}

func TestLoweringTheSandboxLevelGivesUpItsPerks(t *testing.T) {
	b := newBench(t)
	b.must(b.SetLevel(3))
	for range 2 {
		b.must(b.Do(play.Command{Do: play.LevelUp, ID: b.hero().Choices[0]}))
	}
	first := b.hero().Perks[:1]
	b.must(b.SetLevel(2))
	assert.Equal(t, first, b.hero().Perks)
	assert.Empty(t, b.hero().Choices)
}

func TestARefusedSandboxEditSaysWhyAndChangesNothing(t *testing.T) {
	b := newBench(t)
	id, before := b.hero().ID, b.Game().Hash()
	refused := func(_ []play.Event, err error) string {
		require.Error(t, err)
		require.Equal(t, before, b.Game().Hash())
		return err.Error()
	}
	assert.Contains(t, refused(b.AddMonster("t-nobody", b.east(1))), `no monster "t-nobody"`)
	assert.Contains(t, refused(b.SetBlessing(id, "t-mark", true)), "level >= 2")
	assert.Contains(t, refused(b.SetTile("t-rug", world.Point{})), "outer wall")
	assert.Contains(t, refused(b.SetTile(b.Game().Catalog().Rules.WallTile.ID, b.east(0))), "standing there")
	assert.Contains(t, refused(b.GoToFloor(0)), "the floors are 1 to")
	assert.Contains(t, refused(b.SetResource(id, content.HP, 0)), "from 1 to")
	assert.Contains(t, refused(b.SetBase(id, "str", -1)), "from 0 to")
	assert.Contains(t, refused(b.SetBase(999, "str", 1)), "gone")
	assert.Contains(t, refused(b.SetClock(-1)), "a day has")
	assert.Contains(t, refused(b.Undo()), "no edit")
}

func TestTheSandboxGoesToFloorsVaultsAndBack(t *testing.T) {
	b := newBench(t)
	b.pickFight()
	b.must(b.GoToFloor(3))
	assert.Equal(t, ListFloor(b.Game().Catalog(), "1", 3).Start, b.view().Party)
	b.must(b.GoToVault("t-nook"))
	floor := ListFloor(b.Game().Catalog(), b.view().Seed, b.view().Depth)
	assert.Contains(t, floor.Vaults, "t-nook")
	assert.Equal(t, floor.Start, b.view().Party)
	b.must(b.GoToRoom(4))
	b.must(b.SetClock(b.Game().Catalog().Rules.DayLength))
	assert.True(t, b.view().Night && b.view().Depth == 4 && len(Reveal(b.Game()).Others) == 0)
}

func TestSandboxThingsArePlacedAndCleared(t *testing.T) {
	b := newBench(t)
	b.must(b.SetTile("t-rug", b.east(1)))
	b.must(b.AddFurniture("t-stall", b.east(1)))
	assert.Len(t, b.view().Furniture[0].Offers, 2)
	b.must(b.Clear(b.east(1)))
	assert.Empty(t, b.view().Furniture)
	assert.Equal(t, "t-rug", b.view().Map.Tile(b.east(1)).ID)

	b.pickFight()
	b.must(b.AddEncounter("t-pair", b.east(3)))
	assert.Len(t, b.view().Battle.Next, 4, "they join the battle")
	b.must(b.RemoveFoes())
	assert.True(t, b.view().Mode == play.Exploring && b.view().XP == 0)
}

func TestASandboxPartyComesBackFromDefeat(t *testing.T) {
	b := newBench(t)
	b.must(b.SetTile("t-doom", b.east(1)))
	b.must(b.Do(play.Command{Do: play.Move, Dir: world.East}))
	require.Equal(t, play.Defeat, b.view().Mode)
	b.must(b.Restore())
	assert.Equal(t, play.Exploring, b.view().Mode)
	assert.Equal(t, b.hero().HP.Max, b.hero().HP.Now)
}

func TestRetryPlaysTheSameDiceUnderReloadedContent(t *testing.T) {
	b := newBench(t)
	b.pickFight()
	b.must(b.SetGold(0))
	strike := func() int {
		dummy := b.view().Others[0]
		b.must(b.Do(play.Command{Do: play.Use, Item: b.hero().Gear[0].ID, Target: dummy.ID}))
		return dummy.HP.Now - b.view().Others[0].HP.Now
	}
	before := strike()
	removed, err := b.Reload(toyCatalog(t, "1d20", "1d20+100"))
	require.NoError(t, err)
	assert.Empty(t, removed)
	b.must(b.Retry())
	assert.Equal(t, before+100, strike())

	b.must(b.Undo())
	b.must(b.Undo())
	assert.Empty(t, b.view().Others)
}

func TestAReloadTakesOutWhatIsNoLongerDefined(t *testing.T) {
	b := newBench(t)
	id := b.hero().ID
	b.must(b.SetStatus(id, "t-glad", 30))
	b.must(b.AddPerk(id, "t-knack"))
	b.must(b.SetModifier(id, "t-grit", content.Flat, formula.Int(1)))
	b.must(b.SetTile("t-rug", b.east(-1)))
	b.must(b.AddFurniture("t-stall", b.east(-2)))
	b.pickFight()
	require.Contains(t, b.hero().Traits, "t-shod")

	standard, err := content.Standard()
	require.NoError(t, err)
	removed, err := b.Reload(standard)
	require.NoError(t, err)
	assert.ElementsMatch(t, []string{
		"class.t-tester", "item.t-stick", "item.t-boots", "status.t-glad", "perk.t-knack", "stat.t-grit",
		"tile.t-rug", "furniture.t-stall", "monster.t-dummy",
	}, removed)
	assert.Equal(t, play.Exploring, b.view().Mode)
	assert.NotContains(t, b.hero().Traits, "t-shod")
	b.must(b.Do(play.Command{Do: play.Move, Dir: world.West}))
}

func TestAReloadMendsWhatItMakesImpossible(t *testing.T) {
	b := newBench(t)
	b.must(b.SetTile("t-rug", b.east(0)))
	b.must(b.AddMonster("t-dummy", b.east(3)))
	_, err := b.Reload(toyCatalog(t, `glyph = "_"`, "solid = true", `slot = "feet"`, `slot = "weapon"`, "maxhp = 500", "maxhp = 7"))
	require.NoError(t, err)
	assert.False(t, b.view().Map.Tile(b.view().Party).Solid)
	assert.Len(t, b.hero().Gear, 1)
	assert.Equal(t, play.Gauge{Now: 7, Max: 7}, b.view().Others[0].HP)
}

func TestAnUnhurtUnitStaysUnhurtWhenItsHealthIsRaised(t *testing.T) {
	b := newBench(t)
	b.must(b.AddEncounter("t-pair", b.east(3)))
	b.must(b.SetResource(b.view().Others[1].ID, content.HP, 499))
	_, err := b.Reload(toyCatalog(t, "maxhp = 500", "maxhp = 900"))
	require.NoError(t, err)
	for range 2 {
		assert.Equal(t, []int{900, 499}, []int{b.view().Others[0].HP.Now, b.view().Others[1].HP.Now})
		b.must(b.Retry())
	}
}

func TestAReloadThatRemovesThePartysFloorMovesItUp(t *testing.T) {
	b := newBench(t)
	cat := b.Game().Catalog()
	last := cat.RegionAt(cat.Floors())
	b.must(b.GoToFloor(cat.Floors()))
	for b.view().Scene != nil { // the relic below a boss
		b.must(b.Do(b.view().Scene.Choices[0].Command))
	}
	_, err := b.Reload(toyCatalog(t, "[tile.t-rug]", "[region."+last.ID+"]\nremove = true\n[tile.t-rug]"))
	require.NoError(t, err)
	assert.Equal(t, last.Depth.Min-1, b.view().Depth)
	b.must(b.Do(play.Command{Do: play.Skip}))
}

func anyOf[T any](rng *dice.Stream, all []T) T { return all[rng.IntN(len(all))] }

func TestAnyMixOfSandboxEditsAndPlayLeavesASoundGame(t *testing.T) {
	b, rng := newBench(t), dice.New(1, "edits", 0)
	cat := b.Game().Catalog()
	cell := func() world.Point {
		return b.view().Party.Add(world.Point{X: rng.Between(-7, 7), Y: rng.Between(-7, 7)})
	}
	unit := func() play.ActorID { return anyOf(&rng, slices.Concat(b.view().Heroes, b.view().Others)).ID }
	edits := []func() ([]play.Event, error){
		b.Restore, b.Undo, b.Retry, b.RemoveFoes,
		func() ([]play.Event, error) { return b.AddMonster(anyOf(&rng, cat.Monsters.All()).ID, cell()) },
		func() ([]play.Event, error) { return b.AddEncounter(anyOf(&rng, cat.Encounters.All()).ID, cell()) },
		func() ([]play.Event, error) { return b.SetTile(anyOf(&rng, cat.Tiles.All()).ID, cell()) },
		func() ([]play.Event, error) { return b.AddFurniture(anyOf(&rng, cat.Furniture.All()).ID, cell()) },
		func() ([]play.Event, error) { return b.Clear(cell()) },
		func() ([]play.Event, error) { return b.AddItem(anyOf(&rng, cat.Items.All()).ID) },
		func() ([]play.Event, error) {
			return b.AddHero(anyOf(&rng, cat.Classes.All()).ID, unit()*play.ActorID(rng.IntN(2)))
		},
		func() ([]play.Event, error) {
			return b.SetStatus(unit(), anyOf(&rng, cat.Statuses.All()).ID, rng.IntN(9))
		},
		func() ([]play.Event, error) { return b.SetBlessing(unit(), anyOf(&rng, cat.Blessings.All()).ID, true) },
		func() ([]play.Event, error) {
			return b.SetBase(unit(), anyOf(&rng, []string{"con", "maxhp", "maxap", "speed"}), rng.IntN(3)*20)
		},
		func() ([]play.Event, error) { return b.SetResource(unit(), content.Resource(rng.IntN(5)), rng.IntN(3)) },
		func() ([]play.Event, error) { return b.SetLevel(rng.Between(1, 12)) },
		func() ([]play.Event, error) { return b.GoToFloor(rng.Between(1, cat.Floors())) },
		func() ([]play.Event, error) { return b.GoToRoom(rng.Between(1, cat.Floors())) },
	}
	for step := range 100 {
		_, _ = anyOf(&rng, edits)() // many are refused, which is sound too
		for range rng.IntN(12) {
			if legal := b.Game().Legal(); !b.view().Mode.Over() {
				require.NotEmpty(t, legal, "step %d", step)
				b.must(b.Do(anyOf(&rng, legal)))
			}
		}
		_, err := game.Restore(cat, b.Game().Snapshot())
		require.NoError(t, err, "step %d", step)
	}
}
