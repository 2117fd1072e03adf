package route_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/game/route"
	"gildfall/world"
)

const symbols = ".#^~>o"

var legend = []*content.Tile{
	{Walkable: true},
	{Solid: true, Opaque: true},
	{Def: content.Def{ID: "spikes"}, Walkable: true, Hazard: true},
	{Def: content.Def{ID: "water"}},
	{Walkable: true, Stairs: content.Down},
	{Def: content.Def{ID: "spring"}, Walkable: true, Boon: true, OneUse: true},
}

const foe play.ActorID = 9

// draw makes a view from a map. ? is unknown, @ the mover, a an ally, f a foe, &
// furniture, $ gold, ! an item, d an item that the party dropped and w guarded ground.
func draw(text string) *play.View {
	rows := strings.Fields(text)
	v := &play.View{Map: play.Map{Size: world.Size{Width: len(rows[0]), Height: len(rows)}, Legend: legend}}
	for i, symbol := range strings.Join(rows, "") {
		at, cell := v.Map.At(i), uint16(max(strings.IndexRune(symbols, symbol), 0)+1)
		switch symbol {
		case '?':
			cell = 0
		case '@':
			v.Party = at
			v.Heroes = append(v.Heroes, play.Unit{ID: 1, At: at, Hero: true})
		case 'a':
			v.Heroes = append(v.Heroes, play.Unit{ID: 2, At: at, Hero: true})
		case 'f':
			v.Others = append(v.Others, play.Unit{ID: foe, At: at, Foe: true})
		case '&':
			v.Furniture = append(v.Furniture, play.Furniture{At: at})
		case 'w':
			v.Watches = append(v.Watches, play.Watch{Cells: []world.Point{at}})
		case '$':
			v.Piles = append(v.Piles, play.Pile{At: at, Gold: 5})
		case '!', 'd':
			v.Piles = append(v.Piles, play.Pile{At: at, Item: play.Item{ID: 1}, Dropped: symbol == 'd'})
		}
		v.Map.Cells = append(v.Map.Cells, cell)
	}
	return v
}

func inBattle(v *play.View) *play.View {
	v.Party = world.Point{} // the token's old cell must not matter
	v.Battle = &play.Battle{Turn: 1, Field: make([]bool, v.Map.Area())}
	for i := range v.Battle.Field {
		v.Battle.Field[i] = true
	}
	return v
}

func at(x, y int) world.Point { return world.Point{X: x, Y: y} }

func TestExploreGoesToTheNearestGoal(t *testing.T) {
	for text, want := range map[string]struct {
		goal route.Goal
		at   world.Point
	}{
		"?.@...$":  {route.Frontier, at(1, 0)},
		"?...@.$":  {route.Gold, at(6, 0)},
		"?...@.!":  {route.Loot, at(6, 0)},
		"?...@d.":  {route.Frontier, at(1, 0)},
		"?...@&$":  {route.Frontier, at(1, 0)},
		"?....@^$": {route.Frontier, at(1, 0)},
	} {
		way, ok := new(route.Router).Explore(draw(text))
		require.True(t, ok, text)
		assert.Equal(t, want.goal, way.Goal, text)
		assert.Equal(t, want.at, way.At, text)
		assert.Nil(t, way.Hazard, text)
	}
}

func TestExploreEndsWhenNothingCanBeReached(t *testing.T) {
	for _, text := range []string{"#.@.#", "?#@~.?", "$&@f!"} {
		_, ok := new(route.Router).Explore(draw(text))
		assert.False(t, ok, text)
	}
	_, ok := new(route.Router).Explore(&play.View{})
	assert.False(t, ok, "before there is a map")
}

func TestLootUnderfootNeedsNoStepsButGoldNeedsEntering(t *testing.T) {
	v := draw(".@.")
	v.Piles = []play.Pile{{At: v.Party, Item: play.Item{ID: 1}}}
	way, _ := new(route.Router).Explore(v)
	assert.Equal(t, route.Loot, way.Goal)
	assert.Empty(t, way.Steps)

	v.Piles = []play.Pile{{At: v.Party, Gold: 3}}
	way, _ = new(route.Router).Explore(v)
	assert.Len(t, way.Steps, 1)
}

func TestTravelTakesAnyDetourRoundAHazard(t *testing.T) {
	way, ok := new(route.Router).Stairs(draw(`
		@^>
		.#.
		.#.
		...`), content.Down)
	require.True(t, ok)
	assert.Nil(t, way.Hazard)
	assert.Len(t, way.Steps, 6)
	assert.Equal(t, play.Command{Do: play.Move, Dir: world.South}, way.Move())
}

func TestAnUnavoidableHazardIsNamedAndCrossedWhereItIsThinnest(t *testing.T) {
	way, ok := new(route.Router).Travel(draw(`
		@^^^.
		.^^^.
		.^^^.
		..^..`), at(4, 0))
	require.True(t, ok)
	assert.Equal(t, "spikes", way.Hazard.ID)
	assert.Equal(t, at(2, 3), way.HazardAt)
	assert.Len(t, way.Steps, 8)
}

func TestRoutesKeepOffOneUseTilesUnlessSentToOne(t *testing.T) {
	v := draw("@o> .#. ...")
	way, _ := new(route.Router).Stairs(v, content.Down)
	assert.NotContains(t, way.Steps, at(1, 0))
	way, _ = new(route.Router).Explore(draw("@o..? ....?"))
	assert.NotContains(t, way.Steps, at(1, 0))

	way, _ = new(route.Router).Travel(draw("@ooo ...."), at(3, 0))
	assert.Equal(t, []world.Point{at(1, 1), at(2, 1), at(3, 0)}, way.Steps, "only the one that was asked for")
}

func TestAOneUseTileIsCrossedBeforeAHazard(t *testing.T) {
	way, _ := new(route.Router).Stairs(draw("@^> .#. ooo"), content.Down)
	assert.Nil(t, way.Hazard)
	assert.Equal(t, []world.Point{at(0, 1), at(1, 2), at(2, 1), at(2, 0)}, way.Steps)
}

func TestAFlyerKeepsToTheGroundWhereItCan(t *testing.T) {
	v := draw("@~> .#. ...")
	v.Flying = true
	way, _ := new(route.Router).Stairs(v, content.Down)
	assert.NotContains(t, way.Steps, at(1, 0))
}

func TestTravelStopsBesideWhatCannotBeEntered(t *testing.T) {
	for _, text := range []string{"@..&", "@..#", "@..f", "@..~"} {
		way, ok := new(route.Router).Travel(draw(text), at(3, 0))
		require.True(t, ok, text)
		assert.Equal(t, route.Beside, way.Goal, text)
		assert.Equal(t, []world.Point{at(1, 0), at(2, 0)}, way.Steps, text)
	}
	for _, to := range []world.Point{at(3, 0), at(-1, 7)} {
		_, ok := new(route.Router).Travel(draw("@..?"), to)
		assert.False(t, ok, "to an unknown cell")
	}
}

func TestOnlyFlightCrossesWater(t *testing.T) {
	v := draw("@~>")
	_, ok := new(route.Router).Stairs(v, content.Down)
	assert.False(t, ok)
	v.Flying = true
	_, ok = new(route.Router).Stairs(v, content.Down)
	assert.True(t, ok)
}

func TestApproachGoesRoundAlliesAndSwapsOnlyIfItMust(t *testing.T) {
	melee := world.Span{Min: 1, Max: 1}
	way, _ := new(route.Router).Approach(inBattle(draw("@a.f ....")), foe, melee)
	assert.NotContains(t, way.Steps, at(1, 0))
	way, _ = new(route.Router).Approach(inBattle(draw("@a.f")), foe, melee)
	assert.Equal(t, []world.Point{at(1, 0), at(2, 0)}, way.Steps)
}

func TestApproachBacksOffForABowAndNeedsSight(t *testing.T) {
	bow := world.Span{Min: 2, Max: 6}
	way, _ := new(route.Router).Approach(inBattle(draw("..@f")), foe, bow)
	assert.Equal(t, []world.Point{at(1, 0)}, way.Steps)
	way, ok := new(route.Router).Approach(inBattle(draw("@#f .#. .#. .#. ...")), foe, bow)
	require.True(t, ok)
	assert.Equal(t, at(2, 4), way.Steps[len(way.Steps)-1])
}

func TestARouteStaysOnTheBattlefield(t *testing.T) {
	v := inBattle(draw("@..f"))
	v.Battle.Field[1] = false
	_, ok := new(route.Router).Approach(v, foe, world.Span{Min: 1, Max: 1})
	assert.False(t, ok)
}

// BenchmarkExplore is the worst case: the one goal is across an open floor.
func BenchmarkExplore(b *testing.B) {
	row := strings.Repeat(".", 63)
	v := draw("@" + row + strings.Repeat(" ."+row, 30) + " " + row + "?")
	var router route.Router
	for b.Loop() {
		router.Explore(v)
	}
}

func TestRoutesKeepOffGuardedGround(t *testing.T) {
	var router route.Router
	way, ok := router.Travel(draw("@w. .w. ..."), at(2, 0))
	require.True(t, ok)
	assert.Nil(t, way.Watch)
	assert.Contains(t, way.Steps, at(1, 2), "it goes the long way round")

	way, ok = router.Explore(draw("?w@....?"))
	require.True(t, ok)
	assert.Nil(t, way.Watch)
	assert.Equal(t, at(6, 0), way.At)
}

func TestARouteSaysWhereItMustEnterGuardedGround(t *testing.T) {
	var router route.Router
	v := draw("@.ww.?")
	way, ok := router.Explore(v)
	require.True(t, ok)
	assert.Equal(t, &v.Watches[0], way.Watch)
	assert.Equal(t, at(2, 0), way.WatchAt)

	way, ok = router.Travel(v, at(2, 0))
	require.True(t, ok)
	assert.Equal(t, []world.Point{at(1, 0), at(2, 0)}, way.Steps)
	assert.NotNil(t, way.Watch)
}
