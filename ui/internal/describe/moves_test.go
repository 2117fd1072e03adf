package describe

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/ui/internal/phrase/phrasetest"
)

func TestATraitThatOnlyAFewMovesHaveIsWordedByTheirNames(t *testing.T) {
	pack := content.LoadText("moves.toml", `
[item]
t-jab = { name = "jab", kind = "magic", natural = true, traits = ["t-quick", "t-sharp"], impacts = [{ power = 1 }] }
t-poke = { name = "poke", kind = "magic", natural = true, traits = ["t-quick"], impacts = [{ power = 1 }] }
t-pin = { kind = "weapon", traits = ["t-sharp"], impacts = [{ power = 1 }] }
`)
	require.NoError(t, pack.Err())
	v := voice{cat: pack.Catalog}
	assert.Equal(t, "jab or poke", v.means("t-quick"))
	assert.Contains(t, v.means("t-sharp"), "anything that counts as")
}

func TestAMoveIsToldInAFewWords(t *testing.T) {
	for want, item := range map[string]string{
		"power 20 stabbing (+43 if soaked), lingering bleeding": `impacts = [{ damage = "stabbing", power = '20 + other.has("soaked") * 43',
			effects = [["afflict", "bleeding", 5, 3, { to = "other" }]] }]`,
		"power 5+ crushing, pushes 3, perhaps stuns, range 4": `range = 4
			impacts = [{ damage = "crushing", power = "5 + str / 2", effects = [["push", 3, { to = "other" }], ["stun", { to = "other", chance = 25 }]] }]`,
		"restores 8+ health, cures poison": `impacts = [{ recover = { hp = "8 + maxhp / 4" }, cure = { poison = 9 } }]`,
		"true damage, adds 2 stress (you)": `aim = "foe"
			effects.use = [["require", "other.hp > 1"], ["damage", "true", "other.hp - 1", { to = "other" }], ["spend", "stress", 2], ["gold", 1, { quiet = true }]]`,
		"Does it all": `text = "Does it all."
			impacts = [{ power = 1 }]`,
	} {
		assert.Equal(t, want, describing(t, "[item.t-move]\nkind = \"magic\"\n"+item).Move("item", "t-move").String())
	}
}

func TestASetUpAndItsPayOffNameEachOtherAndTheirCooldowns(t *testing.T) {
	w := describing(t, `
status.t-dizzy = { name = "dizzy", harmful = true, modifiers = [{ on = "traits", append = ["wobbling"] }] }
item.t-spin = { name = "spin", kind = "magic", natural = true, cooldown = 3, effects.use = [["status", "t-dizzy", 2, { to = "other" }]], aim = "foe" }
item.t-trip = { name = "trip", kind = "magic", natural = true, cooldown = 2, impacts = [{ power = '5 + other.has("wobbling") * 9' }] }
perk.t-legs.teaches = ["t-trip"]
class.t-dancer = { know = ["t-spin"], perks = ["t-legs"] }`)
	page := func(kind, id string) string { return phrasetest.Flat(w.Describe(kind, id).Lines) }
	assert.Equal(t, "dizzy (wobbling), cooldown 3", w.Move("item", "t-spin").String())
	assert.Contains(t, w.Gist("perk", "t-legs").String(), "cooldown 2")
	for _, setUp := range []string{page("item", "t-spin"), page("status", "t-dizzy")} {
		assert.Contains(t, setUp, "A foe that is wobbling is set up for trip.")
	}
	for _, payOff := range []string{page("item", "t-trip"), page("perk", "t-legs")} {
		assert.Contains(t, payOff, "A foe is wobbling while dizzy, as after spin.")
	}
}
