package mapscreen_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/game/play"
	"gildfall/ui/internal/testpack"
	"gildfall/world"
)

// momentContent has a boss, and a resource whose thresholds change a hero.
var momentContent = []string{"[region.trial]", `
[monster.room-queen]
name = "frog queen"
flavor = "She has never been kissed."
extends = ["trial-king"]
stats = { maxhp = 900, speed = 0, res.fire = -50, res.fear = 80 }
effects.battle_start = [["say", "Kneel."]]
phases = [{ under = 100, say = "You dare!", effects = [["summon", "room-post"]] }]

[monster.room-newt]
extends = ["room-queen"]
boss = false

[resource.room_dread]
name = "dread"
max = 9
always = true
thresholds = [
  { at = 1, text = "it tells", effects = [["require", "hp"], ["bless", "room-shakes"]] },
  { at = 2, text = "a scar", effects = [["event", "room-scarring"]] },
  { at = 5, text = "the end" },
]

[blessing.room-shakes]
name = "the shakes"
flavor = "Tea is out of the question."
curse = true
modifiers = [{ on = "def", subtract = 3 }]

[blessing.room-scar]
name = "long scar"
modifiers = [{ on = "def", flat = 4 }]

[event.room-scarring]
text = "It will leave a mark."
pick = { count = 2, blessings = ["room-scar"], decline = "Refuse" }

[tile.room-gloom]
hazard = false
effects.enter = [["recover", "room_dread", 1]]

[region.trial]`}

type seenHints []string

func (h *seenHints) Seen(id string) bool { return slices.Contains(*h, id) }
func (h *seenHints) Add(id string)       { *h = append(*h, id) }

// facing has the party placing itself before a foe that stands next to it.
func facing(t *testing.T, monster string) *player {
	p := room(t, "@", momentContent...)
	p.spawn(monster, p.east(1))
	if v := p.view(); v.Battle == nil {
		p.edit(func() ([]play.Event, error) { return p.run.Do(play.Command{Do: play.Engage, Target: v.Others[0].ID}) })
	}
	return p
}

// toPhase strikes the first blow at the queen, with no pause after it.
func toPhase(t *testing.T) *player {
	p := facing(t, "room-queen")
	p.Press("Enter", "Enter")
	p.Raw("\t")
	p.shows("Frog queen: phase 2")
	p.done = nil
	return p
}

func TestABossEntersOnACardThatOneKeyDismisses(t *testing.T) {
	for _, key := range []string{"Enter", "Esc", "Space"} {
		p := facing(t, "room-queen")
		assert.NotContains(t, p.Text(), "never been kissed", "Enter is for the formation")
		p.Press("Enter")
		p.shows("Frog queen ─", "900/900 hp", "She has never been kissed.", "│ “Kneel.”", "Weak to: fire +50%.")
		assert.NotContains(t, p.Text(), "fear", "only what bears on its health")
		p.assertCursorAt("She has never")
		p.Press(key)
		assert.NotContains(t, p.Text(), "never been kissed", key)
		assert.NotContains(t, p.Text(), "Nothing is on that key")
		assert.Equal(t, []play.Verb{play.Ready}, p.verbs())
	}
}

func TestAnOrdinaryFoeGetsNoCard(t *testing.T) {
	p := facing(t, "room-newt")
	p.Press("Enter", "Tab")
	require.Equal(t, 1, p.view().Others[0].Phase)
	assert.NotContains(t, p.Text(), "┌")
}

func TestAScriptsKeysArePlayedThroughACard(t *testing.T) {
	p := facing(t, "room-queen")
	p.Raw("\r.w")
	assert.Equal(t, []play.Verb{play.Ready, play.Skip, play.Wait}, p.verbs())
	p.shows("never been kissed") // which nobody has had time to see
	p.Wait(time.Second)
	p.Press(".")
	assert.Len(t, p.done, 4)
	assert.NotContains(t, p.Text(), "never been kissed")
}

func TestAHeldOrHabitualKeyStopsAtACard(t *testing.T) {
	for _, gap := range []time.Duration{30 * time.Millisecond, 400 * time.Millisecond} {
		p := toPhase(t)
		for range 10 {
			p.Wait(gap)
			p.Raw("\t")
		}
		assert.Empty(t, p.done)
		p.shows("“You dare!”", "A post appears.", "Let go of the key")
		p.Wait(time.Second)
		p.Press("Tab")
		assert.NotEmpty(t, p.done)
		assert.NotContains(t, p.Text(), "┌")
	}
}

func TestAClickOnlyPutsACardAway(t *testing.T) {
	p := toPhase(t)
	p.Click(10, 2)
	assert.Empty(t, p.done)
	assert.NotContains(t, p.Text(), "┌")
}

func TestAutoBattleStopsForAPhaseButNotForTheEntrance(t *testing.T) {
	p := facing(t, "room-queen")
	p.Press("A")
	p.shows("Frog queen: phase 2")
	assert.NotContains(t, p.Text(), "never been kissed")
	assert.Equal(t, play.Use, p.last().Do)
	assert.Equal(t, 1, p.view().Battle.Round)
}

func TestWhatAThresholdMakesOfHeroesIsOnOneCard(t *testing.T) {
	p := room(t, "@", momentContent...)
	knight, witch := p.view().Heroes[0].Name, p.view().Heroes[1].Name
	p.setTile("room-gloom", p.east(1))
	p.setTile("room-gloom", p.east(2))
	p.Press("l")
	p.shows(knight+": the shakes", witch+": the shakes", "-3 defence.")
	p.Press("l", "j", "Enter")
	assert.NotContains(t, p.Text(), "the shakes ─")
	p.Press("Enter", "j")
	p.assertCursorAt("› Long scar")
	p.Press("Enter")
	p.shows(knight+": long scar", witch+": long scar", "+4 defence.", "3 more to 5: the end")
	p.Press("Enter")
	assert.NotContains(t, p.Text(), "┌")
}

func TestHintsKeepQuietBeforeABoss(t *testing.T) {
	for monster, quiet := range map[string]bool{"room-queen": true, "room-post": false} {
		p, given := facing(t, monster), &seenHints{}
		p.Do(func() { p.screen.Hints = given })
		p.Press("Enter", "Enter", ".", ".", ".")
		assert.Equal(t, quiet, len(*given) == 0, "%s: %v", monster, *given)
	}
}

func TestAWalkStopsAtAMoment(t *testing.T) {
	p := room(t, "@", momentContent...)
	at := p.east(2)
	p.setTile("room-gloom", at)
	p.Click(p.onScreen(at.Add(world.Point{X: 2})))
	assert.Equal(t, at, p.view().Party)
	p.shows(": the shakes")
}

func (p *player) assertCursorAt(text string) {
	p.t.Helper()
	x, y, found := p.Find(text)
	require.True(p.t, found, p.Text())
	cursorX, cursorY, shown := p.Cursor()
	assert.Equal(p.t, []any{x, y, true}, []any{cursorX, cursorY, shown}, p.Text())
}

func TestABreakingSaysWhatBroughtItAndWhatItDoes(t *testing.T) {
	p := party(t, testpack.Catalog(t, "[region.trial]", roomContent+momentContent[1]), "trial-knight")
	name := p.view().Heroes[0].Name
	p.setTile("room-gloom", p.east(1))
	p.Press("l")
	p.shows("┌─ "+name+": the shakes", "│ "+name+"'s dread reaches 1: it tells.", "│ Tea is out of the question.", "│ -3 defence.")
}

func TestBossesWhoEnterTogetherShareACard(t *testing.T) {
	p := facing(t, "room-queen")
	p.spawn("room-queen", p.east(2))
	p.Press("Enter")
	p.shows("┌─ Frog queen", "│ Frog queen")
	assert.Equal(t, 1, strings.Count(p.Text(), "Weak to"))
}

func TestATappedEnterPutsAwayTheCardThatAHeldOneLeavesUp(t *testing.T) {
	held := facing(t, "room-queen")
	held.Hold("Enter", 20)
	held.shows("never been kissed")

	tapped := facing(t, "room-queen")
	for range 2 {
		tapped.Raw("\r")
		tapped.Wait(300 * time.Millisecond)
	}
	assert.NotContains(t, tapped.Text(), "never been kissed")
}
