package game_test

import (
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"gildfall/content"
	"gildfall/game"
	"gildfall/game/play"
)

// declaredVerbs reads the constants of type Verb from the source.
func declaredVerbs(t *testing.T) []play.Verb {
	source, err := os.ReadFile("play/command.go")
	require.NoError(t, err)
	var verbs []play.Verb
	for _, found := range regexp.MustCompile(`\bVerb = "([^"]+)"`).FindAllSubmatch(source, -1) {
		verbs = append(verbs, play.Verb(found[1]))
	}
	return verbs
}

func TestEveryCommandIsListedPlannedAndDocumented(t *testing.T) {
	assert.ElementsMatch(t, declaredVerbs(t), play.Verbs(), "play.Verbs lists every constant")
	manual, err := os.ReadFile("../docs/testing.md")
	require.NoError(t, err)
	planned := map[play.Verb]bool{}
	forAll(t, func(t *rapid.T) {
		g := restored(t, someMoment(t, anyMode...))
		for _, verb := range play.Verbs() {
			refusal := g.Check(play.Command{Do: verb})
			planned[verb] = planned[verb] || refusal == nil || refusal.Rule != "mode"
		}
	})
	for _, verb := range play.Verbs() {
		assert.True(t, planned[verb], "no mode's Plan knows %s", verb)
		assert.True(t, strings.Contains(string(manual), "`"+string(verb)+"`"), "docs/testing.md lacks %s", verb)
	}
}

func TestTheEngineFiresEveryTrigger(t *testing.T) {
	// The party's class, its charm and the floor each say the name of every trigger that fires on them.
	var effects strings.Builder
	for _, trigger := range content.AllTriggers() {
		fmt.Fprintf(&effects, "effects.%s = [[\"message\", \"%s\"]]\n", trigger, trigger)
	}
	pack := content.LoadText("loud.toml", "[tile.t-loud]\n"+effects.String()+
		"[item.t-loud]\nkind = \"armor\"\nslot = \"charm\"\n"+effects.String()+`
[class.t-loud]
extends = ["fool"]
equip = ["t-loud"]
modifiers = [{ on = "luck", flat = 40 }, { on = "maxhp", flat = 150 }]
[region.cellars]
tiles.floor = "t-loud"
`)
	require.NoError(t, pack.Err())
	silent := map[string]bool{}
	for _, trigger := range content.AllTriggers() {
		silent[trigger.String()] = true
	}
	for seed := 0; seed < 10 && len(silent) > 0; seed++ {
		setup := game.Setup{Seed: strconv.Itoa(seed), Party: []string{"t-loud", "t-loud"}}
		playWith(t, pack.Catalog, setup, 2000, func(g *game.Game, c play.Command) []play.Event {
			events := accepted(t, g, c)
			for _, e := range events {
				if e.Kind == play.Said {
					delete(silent, e.Text)
				}
			}
			return events
		})
	}
	assert.Empty(t, silent, "these triggers never fired")
}
