package game_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/game"
	"gildfall/game/internal/forecast"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// endless is content that passes every check, and in which each foe's tick paints
// the floor around every foe around every foe.
const endless = `
[effect.t-paint]
do = [["set-tile", "straw", { shape = "burst", size = 12 }], ["set-tile", "oil", { shape = "burst", size = 12 }]]
[effect.t-spread]
do = [["t-paint", { shape = "burst", size = 12 }]]
[effect.t-flood]
do = [["t-spread", { shape = "burst", size = 12 }]]
[item.t-flood]
kind = "magic"
aim = "self"
effects.use = ["t-flood"]
[monster.t-painter]
know = ["t-flood"]
effects.tick = ["t-flood"]
`

func TestOneCommandsWorkIsBoundedAndSaysSo(t *testing.T) {
	pack := content.LoadText("endless.toml", endless)
	require.NoError(t, pack.Err())
	g, err := game.New(pack.Catalog, game.Setup{Seed: "1", Party: []string{"fool"}})
	require.NoError(t, err)
	e := engineOf(g)
	group := e.NewGroup(state.Group{})
	for range 24 {
		at, _ := e.Rules.NearestSafeCell(e.State.Token)
		e.Spawn(pack.Catalog.Monsters.Get("t-painter"), at, group)
	}
	for _, verb := range []play.Verb{play.Skip, play.Ready, play.Skip} {
		events := accepted(t, g, play.Command{Do: verb})
		assert.Less(t, len(events), 12_000)
		if verb == play.Skip {
			last := events[len(events)-1]
			assert.Equal(t, play.ChainCut, last.Kind)
			assert.Equal(t, "command", last.Text)
		}
	}
}

// asides is content with a spell that keeps a tally on the side.
const asides = `
[var.t-tally]
always = true
[item.t-mutter]
kind = "magic"
aim = "self"
effects.use = [["add-var", "t-tally", 1, { aside = true }], ["gold", 7]]
`

func TestAnAsideHappensButIsNotForecast(t *testing.T) {
	pack := content.LoadText("asides.toml", asides)
	require.NoError(t, pack.Err())
	g, err := game.New(pack.Catalog, game.Setup{Seed: "1", Party: []string{"fool"}})
	require.NoError(t, err)
	e, tally := engineOf(g), pack.Catalog.Vars.Get("t-tally")
	hero, spell := e.Rules.Leader(), e.State.NewItem(pack.Catalog.Items.Get("t-mutter"))
	hero.Magic = append(hero.Magic, spell)

	mutter := play.Command{Do: play.Use, Actor: hero.ID, Item: spell.ID, Target: hero.ID}
	foreseen := func(kind play.Kind) bool {
		return slices.ContainsFunc(g.Preview(mutter).Outcomes, func(o play.Outcome) bool { return o.Kind == kind })
	}
	assert.True(t, foreseen(play.GoldGained), "the rest of the list is forecast")
	assert.False(t, foreseen(play.VarChanged))
	accepted(t, g, mutter)
	assert.Equal(t, 1, e.State.Var(tally))

	count := func() { e.FireOn(rules.RuleSource("t", "t", spell.Def.Triggered[content.OnUse][:1]), hero, false) }
	assert.Empty(t, forecast.New(e).NoEffect(count), "an aside alone is not refused as doing nothing")
}

const imbuing = `
[var.t-tally]
[effect.t-count]
do = [["add-var", "t-tally", 1]]
[effect.t-imbue]
do = [["imbue", "weapon", "dodge", "t-count"]]
`

func TestAnEffectGainedInPlayFiresOnATriggerThatHadNone(t *testing.T) {
	pack := content.LoadText("imbuing.toml", imbuing)
	require.NoError(t, pack.Err())
	g, err := game.New(pack.Catalog, game.Setup{Seed: "1", Party: []string{"warrior"}})
	require.NoError(t, err)
	e := engineOf(g)
	hero := e.Rules.Leader()
	e.Fire(hero, content.OnDodge)
	e.FireOn(rules.RuleSource("t", "t", pack.Catalog.Effects.Get("t-imbue").Body), hero, false)
	e.Fire(hero, content.OnDodge)
	assert.Equal(t, 1, e.State.Var(pack.Catalog.Vars.Get("t-tally")))
}
