package lab_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/game"
	"gildfall/game/bot"
	"gildfall/game/lab"
	"gildfall/game/play"
)

func failuresOf(t *testing.T, file string) []lab.Failure {
	t.Helper()
	pack := content.LoadText("s.toml", file)
	require.NoError(t, pack.Err())
	return lab.RunScenario(pack.Catalog, pack.Scenarios[0]).Failures
}

// ruleBehind names a sort of command, and gives a patch that changes a rule on which it rests.
func ruleBehind(c play.Command, events []play.Event) (sort, patch string) {
	for _, e := range events {
		switch {
		case e.Kind == play.Damaged && e.Text == "blow" && !e.Actor.Hero:
			return "the foes' turns", fmt.Sprintf("[item.%s]\nscale.impacts.power = 9", e.Thing.ID)
		case e.Kind == play.BattleEnded && e.Text == "won":
			return "the last blow", `rules.add.on_victory = [["gold", 1]]`
		case e.Kind == play.PerkChosen:
			return "a level", fmt.Sprintf("[perk.%s]\nadd.modifiers = [{ on = 'luck', flat = 1 }]", e.Thing.ID)
		case e.Kind == play.Arrived && c.Do == play.Descend:
			return "stairs", `rules.add.on_descend = [["gold", 1]]`
		}
	}
	return "", ""
}

func TestAnExportedCommandPassesUntilItsRuleChanges(t *testing.T) {
	cat, err := content.Standard()
	require.NoError(t, err)
	g, err := game.New(cat, game.Setup{Seed: "1", Party: game.QuickParty(cat), Difficulty: "gentle"})
	require.NoError(t, err)
	player, err := bot.New(bot.Tactician, g)
	require.NoError(t, err)
	var sampled []string
	for events := g.Opening(); len(sampled) < 4; {
		c, ok := player.Next(events)
		require.True(t, ok, "the run ended with only %v", sampled)
		before := g.Snapshot()
		events, err = g.Do(c)
		require.NoError(t, err)
		sort, patch := ruleBehind(c, events)
		if sort == "" || slices.Contains(sampled, sort) {
			continue
		}
		sampled = append(sampled, sort)
		position, err := game.Restore(cat, before)
		require.NoError(t, err)
		export, err := lab.ExportScenario(position, c, "s", nil)
		require.NoError(t, err, sort)
		assert.Equal(t, events, export.Events, sort)
		assert.Empty(t, failuresOf(t, export.Text), sort)
		assert.NotEmpty(t, failuresOf(t, patch+"\n"+export.Text), sort)
	}
}

func TestEveryCommandOnAFloorCanBeWrittenInAScenario(t *testing.T) {
	verbs := play.Verbs()
	text := "[scenario]\n"
	for _, verb := range verbs[:slices.Index(verbs, play.Create)] {
		text += fmt.Sprintf("%s = { actor.a = {}, steps = [{ do = 'a %[1]s' }] }\n", verb)
	}
	pack := content.LoadText("s.toml", text)
	require.NoError(t, pack.Err())
	for _, s := range pack.Scenarios {
		assert.NotContains(t, fmt.Sprint(lab.RunScenario(pack.Catalog, s).Failures), "unknown verb")
	}
}

func TestAPositionThatMakesNoSenseFailsWithItsCause(t *testing.T) {
	cases := [][2]string{
		{`actor.a.at = [99, 1]`, "the cell [99, 1] is off the map"},
		{`actor.a = {}, battle = { round = 1, turn = "z" }`, `there is no actor "z", only a`},
		{`actor.a = {}, actor.b = { side = "foe", state.group = 2 }`, "there is no group 2"},
		{`actor.a.state.is = ["summoned"]`, "the party has no hero"},
		{`actor.a.boosts = [{ item = "t-hat", rounds = 1 }]`, "t-hat has no impact 0"},
		{`actor.a.tags = [{ name = "x" }]`, `the tag "x" needs a perk`},
		{`actor.a = {}, streams.battle = "x"`, "not the state of a random stream"},
		{`actor.a = { stamina = 1 }, steps = [{ do = "a skip", nothing_else = true, expect.turns = 1 }]`, "a.stamina: expected it to stay 1, got"},
	}
	text := "[item.t-hat]\n[scenario]\n"
	for i, c := range cases {
		text += fmt.Sprintf("s%d = { %s }\n", i, c[0])
	}
	pack := content.LoadText("s.toml", text)
	require.NoError(t, pack.Err())
	for i, s := range pack.Scenarios {
		failures := lab.RunScenario(pack.Catalog, s).Failures
		require.NotEmpty(t, failures, cases[i][0])
		assert.Contains(t, failures[0].Message, cases[i][1])
	}

	faults := content.LoadText("s.toml", `[scenario.s]
		actor.a.statuses = [{ status = "t-none", rounds = 1 }]
		actor.a.carry = [{ wear = 1 }]`).Faults
	assert.Contains(t, fmt.Sprint(faults), `unknown status "t-none"`)
	assert.Contains(t, fmt.Sprint(faults), `needs the key "item"`)
}

func TestAnExportedRestAtFullStaminaFailsWhenTheMaximumChanges(t *testing.T) {
	cat, err := content.Standard()
	require.NoError(t, err)
	party := game.QuickParty(cat)[:1]
	g, err := game.New(cat, game.Setup{Seed: "1", Party: party})
	require.NoError(t, err)
	export, err := lab.ExportScenario(g, play.Command{Do: play.Skip}, "s", nil)
	require.NoError(t, err)
	assert.Empty(t, failuresOf(t, export.Text))
	for _, change := range []int{5, -5} {
		patch := fmt.Sprintf("[class.%s]\nadd.modifiers = [{ on = 'maxstamina', flat = %d }]\n", party[0], change)
		assert.Contains(t, fmt.Sprint(failuresOf(t, patch+export.Text)), "a.stamina", change)
	}
}
