package bot

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/game"
	"gildfall/game/play"
	"gildfall/world/dice"
)

// newAppraisal returns an appraiser, and a situation in battle with a hero who is hurt and poisoned.
func newAppraisal(t *testing.T) (*appraiser, situation) {
	pack := content.LoadText("prices.toml", `
		class.pilgrim = {}
		item.charm = { kind = "magic", aim = "ally", impacts = [{ modifiers = [{ on = "def", flat = 5 }], duration = 3 }] }
		item.club = { kind = "weapon", impacts = [{ damage = "true", power = 90 }] }
		status.lame = { harmful = true, modifiers = [{ on = "def", subtract = 5 }] }
		status.sturdy = { modifiers = [{ on = "def", flat = 5 }] }
		resource.rot = { harmful = true }
		affix.stout = { on = ["armor"], modifiers = [{ on = "def", flat = 5 }] }
		event.well = { choices = [{ text = "Drink", effects = [["gold", 5]] }, { text = "Go" }] }
		var.favour = { thresholds = [{ at = 10, effects = [["gold", 50]] }] }
		blessing.tough = { modifiers = [{ on = "def", flat = 5 }] }`)
	require.NoError(t, pack.Err())
	g, err := game.New(pack.Catalog, game.Setup{Seed: "1", Party: []string{"pilgrim"}})
	require.NoError(t, err)
	a := newAppraiser(g, tactician)
	a.look()
	hero := a.view.Heroes[0]
	hero.HP.Now /= 2
	hero.Afflictions = []play.Affliction{{Type: "poison", Amount: 5, Rounds: 3}}
	hero.Conditions = []play.Condition{{Ref: play.Ref{ID: "sturdy"}, Rounds: 3}}
	return &a, situation{self: &hero, rounds: 300, fighting: true}
}

func TestEveryOutcomeHasAPriceOrTheUsualOne(t *testing.T) {
	a, s := newAppraisal(t)
	price := func(o play.Outcome) worth {
		o.Chance, o.Mean, o.Rounds = 100, 500, 3
		return a.priceOutcome(s, s.self, &o)
	}
	for kind, id := range map[play.Kind]string{
		play.Damaged: "hp", play.Spent: "stress", play.Afflicted: "poison", play.Fell: "", play.Stunned: "", play.Interrupted: "",
		play.StatusGained: "lame", play.StatusLost: "sturdy", play.BlessingLost: "tough", play.Worn: "club", play.Woke: "",
		play.Recovered: "rot", play.Charmed: "", play.Taken: "club",
	} {
		assert.Negative(t, price(play.Outcome{Kind: kind, ID: id}), kind)
	}
	for kind, id := range map[play.Kind]string{
		play.Recovered: "hp", play.Cured: "poison", play.Rose: "", play.Modified: "charm", play.BlessingGained: "tough",
		play.BaseChanged: "con", play.GoldGained: "", play.Transmuted: "", play.Gained: "club", play.Looted: "",
		play.Learned: "charm", play.Imbued: "club", play.Repaired: "club",
		play.Spent: "rot", play.Affixed: "stout", play.SceneBegan: "well", play.VarChanged: "favour",
	} {
		assert.Positive(t, price(play.Outcome{Kind: kind, ID: id}), kind)
	}
	assert.Positive(t, price(play.Outcome{Kind: play.Summoned, Help: true}))
	assert.Equal(t, usualWorth, price(play.Outcome{Kind: "not-yet-invented", Help: true}))
	assert.Equal(t, -usualWorth, price(play.Outcome{Kind: "not-yet-invented", Harm: true}))
	assert.Zero(t, price(play.Outcome{Kind: "not-yet-invented"}))
}

var five = content.Amount{Dice: dice.Dice{Bonus: 5}}

func TestEveryTriggerThatCanFireAgainIsCounted(t *testing.T) {
	a, s := newAppraisal(t)
	for _, trigger := range content.AllTriggers() {
		var effects content.TriggerLists
		effects[trigger] = []content.Effect{{Verb: content.Recover, Resource: content.HP, Numbers: []content.Amount{five}}}
		once := trigger == content.OnEquip || trigger == content.OnUnequip
		assert.Equal(t, !once, a.passive(s.self, 0, nil, &effects) > 0, trigger)
	}
}

func TestEveryVerbThatHarmsOrHelpsIsGuessedTo(t *testing.T) {
	a, s := newAppraisal(t)
	for _, verb := range content.Verbs() {
		e := content.Effect{Verb: verb, Numbers: []content.Amount{five}}
		if facts := verb.Facts(); (facts.Harms || facts.Helps) && !facts.NeedsOther {
			w := a.guessEffect(s, &e, s.self)
			assert.True(t, facts.Harms == (w < 0) && facts.Helps == (w > 0), "%s is guessed at %d", verb, w)
		}
	}
}
