package mapscreen_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/game/play"
	"gildfall/world"
)

// behindTheWitch has the knight, with so many points, behind the witch who holds a passage.
func behindTheWitch(t *testing.T, points int) *player {
	return room(t, `
		######
		#.@.P#
		######`,
		`{ on = "maxap", override = 12 }`, fmt.Sprintf(`{ on = "maxap", override = %d }`, points),
		`name = "test sword"`, "name = \"test sword\"\ncost = { ap = 4 }",
		"[rules]", "[rules]\nmove_ap = 3\nmin_ap = 3").engage(world.Point{X: 1})
}

func TestTabSwapsWithAnAllyOnlyIfTheAttackCanFollow(t *testing.T) {
	p := behindTheWitch(t, 7)
	p.Press("Tab")
	assert.Equal(t, []play.Verb{play.Move, play.Use}, p.verbs())

	p = behindTheWitch(t, 6)
	p.Press("Tab")
	assert.Contains(t, p.prompt(), p.view().Heroes[1].Name+" is in the way")
	p.Press("f")
	assert.NotContains(t, p.prompt(), "Enter")
	p.Press("Enter")
	assert.Empty(t, p.done)
}

func TestARefusalComesFirstAndNamesTheMove(t *testing.T) {
	for keys, want := range map[string]string{
		"cooldown = 1":            "Test spark is ready again next round.",
		"cooldown = 3":            "Test spark is ready again in 3 rounds.",
		"cost = { mana = 60 }":    "Test spark takes 60 mana, and",
		"cost = { stamina = 60 }": "Test spark takes 60 stamina, and",
		"cost = { ap = 7 }":       "Test spark takes 7 action points, and",
	} {
		p := fighting(t, "cost = { mana = 3 }", keys, `{ on = "maxmana"`, `{ on = "maxstamina", override = 90 }, { on = "maxmana"`)
		p.Press(".", "z", "c", "Enter", "r")
		assert.Len(t, p.done, 2, keys)
		assert.Contains(t, p.prompt(), want)
		assert.NotContains(t, p.prompt(), "do it", keys)
	}

	p := fighting(t, `name = "test sword"`, "name = \"test sword\"\ncooldown = 1\nrange = 20")
	p.Press("f", "Enter", "f")
	assert.Regexp(t, `The test sword is ready again next round\..*Toad`, p.prompt())
	assert.NotContains(t, p.prompt(), "Enter")
}

// outrun starts a fight with toads that run from the first round, and heroes who cannot follow.
func outrun(t *testing.T, changes ...string) *player {
	return fighting(t, append(changes, "tactics = { flee = 0 }", "tactics = { runs = 1 }", "def = 0 }", "def = 0, speed = 1 }",
		`{ on = "maxhp", override = 200 }`, `{ on = "maxhp", override = 200 }, { on = "speed", override = 0 }`)...)
}

func TestOneKeyLetsFleeingFoesGo(t *testing.T) {
	p := outrun(t)
	require.Contains(t, p.prompt(), "Enter let them go")
	p.Press("Enter")
	assert.Equal(t, play.Exploring, p.view().Mode, p.Text())
	assert.Equal(t, []play.Verb{play.Skip}, slices.Compact(p.verbs()))
}

func TestFoesAreNotLetGoWhileTheyFightOrCanBeHit(t *testing.T) {
	for _, p := range []*player{fighting(t), outrun(t, `name = "test sword"`, "name = \"test sword\"\nrange = 20")} {
		assert.NotContains(t, p.prompt(), "let them go")
		p.Press("Enter")
		assert.Empty(t, p.done)
	}
}

func TestLettingGoStopsWhenAHeroIsHurt(t *testing.T) {
	p := outrun(t, `name = "knight"`, "name = \"knight\"\neffects.rest = [[\"damage\", \"true\", 3]]")
	p.Press("Enter")
	assert.Len(t, p.done, 1)
	assert.Contains(t, p.prompt(), "Stopped: "+p.view().Heroes[0].Name+" is hurt.")
}

func TestAPromptSaysWhenTheWalkWouldLeaveTooFewPointsToAct(t *testing.T) {
	for points, follows := range map[int]bool{7: true, 6: false} { // 3 to walk, and 4 to strike or touch
		for _, key := range []string{"f", "t"} {
			p := room(t, "@.P", `{ on = "maxap", override = 12 }`, fmt.Sprintf(`{ on = "maxap", override = %d }`, points),
				`name = "test sword"`, "name = \"test sword\"\ncost = { ap = 4 }",
				"[rules]", "[rules]\nmove_ap = 3\nmin_ap = 3\ntransmute_ap = 4").engage(south)
			p.beat(0)
			p.Press(key)
			assert.Equal(t, !follows, strings.Contains(p.prompt(), "too far this turn"), p.prompt())
			p.Press("Enter")
			assert.Equal(t, follows, slices.Contains(p.verbs(), play.Use) || slices.Contains(p.verbs(), play.Transmute), key)
		}
	}
}

func TestAHeroWithNothingToShootIsPointedToThePack(t *testing.T) {
	p := room(t, "@P", `name = "test sword"`, "name = \"test sword\"\nammunition = \"dart\"", "[region.trial]",
		"[item.room-darts]\nkind = \"ammunition\"\nammunition = \"dart\"\n[region.trial]").engage(south)
	p.Press("Tab")
	assert.Contains(t, p.prompt(), "i opens the pack")
}
