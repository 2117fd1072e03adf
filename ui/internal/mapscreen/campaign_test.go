package mapscreen_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/game/lab"
	"gildfall/game/play"
	"gildfall/game/route"
	"gildfall/ui/internal/testpack"
	"gildfall/world"
)

const twoWays = `
[way.trial-high]
name = "the High Road"
services = ["tea"]
danger = "wasps"
prize = "honey"

[way.trial-low]
name = "the Low Road"
danger = "damp"
prize = "moss"

[region.trial]
ways = ["trial-high", "trial-low"]`

const lair = `
[vault.trial-pond]
map = """
#######
#..B..#
.......
#.....#
#######"""
legend.B = { boss = true }

[region.trial]
lair = "trial-pond"`

// visit starts in the sandbox, wherever an edit takes it.
func visit(t *testing.T, goTo func(*lab.Sandbox) ([]play.Event, error), changes ...string) *player {
	box, err := lab.NewSandbox(testpack.Catalog(t, changes...), "1", testpack.Party())
	require.NoError(t, err)
	_, err = goTo(box)
	require.NoError(t, err)
	p := show(t, box)
	p.box = box
	return p
}

// guards gives the first floor a guarded gong, and a group in the way that never wakes.
var guards = []string{
	"battles = 1", "battles = 2\nin_the_way = 1\nprizes = [\"trial-gong\"]", `{ tile = "trial-magma", count = 3, size = 2 },`, "",
	"asleep = 0", "asleep = 100", "[rules]", "[rules]\nwake_chance = 0",
}

func TestAStepOntoGuardedGroundAsksAndSaysWhoGuardsWhat(t *testing.T) {
	p := visit(t, func(box *lab.Sandbox) ([]play.Event, error) { return box.GoToFloor(1) }, guards...)
	require.Len(t, p.view().Watches, 1)
	var router route.Router
	var last route.Route
	p.stage(func(v *play.View) (play.Command, bool) {
		last, _ = router.Nearest(v, func(at world.Point) bool { return route.WatchOver(v, at) != nil })
		return last.Move(), len(last.Steps) > 1
	})
	key := map[world.Dir]string{
		world.North: "k", world.South: "j", world.West: "h", world.East: "l",
		world.NorthWest: "y", world.NorthEast: "u", world.SouthWest: "b", world.SouthEast: "n",
	}[last.Move().Dir]
	p.Press(key)
	assert.Empty(t, p.done)
	assert.Regexp(t, `Guarded ground, with a gong\. Guards in sight: .*toads?\. A battle will begin\.`, p.prompt())
	assert.Contains(t, p.Text(), "× guarded ground")
	p.Press("Enter")
	assert.Equal(t, play.Preparing, p.view().Mode)
}

func TestExploringLeavesGuardedGroundAloneAndSaysSo(t *testing.T) {
	p := start(t, guards...)
	for range 60 {
		p.Press("o", "o")
	}
	assert.Equal(t, play.Exploring, p.view().Mode)
	assert.Contains(t, p.prompt(), "All that is left is guarded.")
}

func TestALairWarnsOfNoFleeingAndOfLevelsNotTaken(t *testing.T) {
	p := visit(t, func(box *lab.Sandbox) ([]play.Event, error) { return box.GoToBoss("trial-court") },
		`{ tile = "trial-magma", count = 3, size = 2 },`, "", "[region.trial]", lair)
	p.edit(func() ([]play.Event, error) { return p.box.SetLevel(2) })
	var router route.Router
	var last route.Route
	p.stage(func(v *play.View) (play.Command, bool) {
		last, _ = router.Nearest(v, func(at world.Point) bool { return route.WatchOver(v, at) != nil })
		return last.Move(), len(last.Steps) > 1
	})
	p.Click(p.onScreen(last.Steps[0]))
	assert.Empty(t, p.done)
	assert.Contains(t, p.prompt(), "The lair of the toad king. There is no fleeing from it.")
	assert.Contains(t, p.prompt(), "have a level to take first, with +.")
	p.Press("Enter")
	assert.Contains(t, p.Text(), "no fleeing")
}

func TestNobodyGoesDownWithoutSeeingBothSigns(t *testing.T) {
	p := start(t, slices.Concat(peaceful, []string{"[region.trial]", twoWays})...).exploreAll()
	signs := p.view().Signs
	require.Len(t, signs, 2)
	var router route.Router
	p.stage(func(v *play.View) (play.Command, bool) {
		if way, _ := router.Travel(v, signs[1].At); len(way.Steps) > 0 {
			return way.Move(), true
		}
		return play.Command{}, false
	})
	p.Press(">")
	assert.Empty(t, p.done)
	for _, promised := range []string{"The High Road", "tea", "wasps", "honey", "The Low Road", "damp", "moss", "closes the other"} {
		assert.Contains(t, p.Text(), promised)
	}
	p.Press("Enter", ">") // the second leaves the loot behind
	assert.Equal(t, 2, p.view().Depth)
	assert.Equal(t, signs[1].Way, p.view().Way)
}

func TestABattleShowsItsAimAndTheRoundsLeft(t *testing.T) {
	p := fighting(t, "depth = [1, 2]\nasleep", "aim = \"Outlast the toads.\"\nrounds = 2\ndepth = [1, 2]\nasleep",
		"tactics = { flee = 0 }", "tactics = { flee = 0, runs = 9 }")
	assert.Contains(t, p.Text(), "Outlast the toads. 2 rounds to go.")
	assert.Contains(t, p.Text(), "runner")
	p.stage(func(v *play.View) (play.Command, bool) { return play.Command{Do: play.Skip}, v.Battle.Round < 2 })
	p.Press("x", "Esc")
	assert.Contains(t, p.Text(), "Outlast the toads. This is the last round.")
}

func TestTheSandboxGoesToAWayAndARegion(t *testing.T) {
	p := visit(t, func(box *lab.Sandbox) ([]play.Event, error) { return box.GoToWay("trial-low") }, "[region.trial]", twoWays)
	assert.Equal(t, "trial-low", p.view().Way)
	p.edit(func() ([]play.Event, error) { return p.box.GoToRegion("trial") })
	assert.Equal(t, "trial-high", p.view().Way)
	p.Press("O")
	assert.Contains(t, p.Text(), "Floor 2 belongs to the toad king.")
}
