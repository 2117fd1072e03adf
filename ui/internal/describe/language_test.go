package describe

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/phrase/phrasetest"
)

func describing(t *testing.T, pack string) *Describer {
	loaded := content.LoadText("pack.toml", pack)
	require.NoError(t, loaded.Err())
	return New(loaded.Catalog)
}

func wholeManual(w *Describer) string {
	var b strings.Builder
	for _, p := range w.Manual() {
		b.WriteString(p.Title + "\n" + phrasetest.Flat(p.Lines) + "\n")
	}
	return b.String()
}

func TestFunctionsAndOptionsAreWorded(t *testing.T) {
	const shared = "[resource.t_tide]\nname = 'tide'\n[var.t_luck]\nname = 'fortune'\n[item.t-x]\nslot = 'charm'\neffects."
	for effects, want := range map[string]string{
		`act = [["recover", "t_tide", 1, { when = 'using("magic")' }]]`:                             "after using anything, you gain 1 tide if it is done with magic",
		`rest = [["recover", "hp", 'var("t_luck") + battle_round()']]`:                              "on resting or skipping a turn, you regain 1 health per point of fortune (+1 per round of the battle)",
		`camp = [["recover", "hp", 2, { while = "carried" }]]`:                                      "on making camp, you regain 2 health (for every hero, even from the pack)",
		`kill = [["recover", "hp", 2, { when = 'allies("any", 1)' }]]`:                              "on a kill, you regain 2 health if there is any ally beside you",
		`kill = [["stun", { shape = "ring", affects = "foes", most = 2, only = 'has("flying")' }]]`: "on a kill, the nearest 2 of the foes beside you (if they are flying) are stunned",
		`crit = [["set-base", "str", "min(base(str) + 2, 20)"]]`:                                    "on a critical, you get +2 strength (to at most 20)",
		`incoming = [["absorb", "amount"]]`:                                                         "before taking damage, all of it is absorbed",
		`incoming = [["absorb", "floor(amount * 0.15)"]]`:                                           "before taking damage, 15% of it is absorbed (rounded down)",
		`hurt = [["recover", "hp", 1], ["gold", 1, { quiet = true }]]`:                              "after losing health, you regain 1 health",
	} {
		assert.Equal(t, want, describing(t, shared+effects).Gist("item", "t-x").String())
	}
}

func TestWhatIsHiddenIsNowhereInTheManual(t *testing.T) {
	w := describing(t, `
stat.t_secret = { hidden = true, formula = "str" }
var.t_secret_var.hidden = true
resource.t_secret_gauge.hidden = true
status.t-secret-mark.hidden = true
[item.t-x]
slot = "charm"
modifiers = [{ on = "t_secret", flat = 1 }, { on = "wis", flat = "t_secret" }]
effects.kill = [["raise-base", "t_secret", 1], ["add-var", "t_secret_var", 1], ["recover", "t_secret_gauge", 1], ["status", "t-secret-mark", 2]]
effects.rest = [["require", "t_secret > 2"], ["recover", "hp", 'var("t_secret_var")']]
[item.t-y]
slot = "charm"
text = "It hums."
modifiers = [{ on = "str", flat = 1 }]`)
	assert.NotRegexp(t, "t.secret", wholeManual(w))
	assert.Equal(t, "a hidden amount", w.Formula(`2 * var("t_secret_var")`))
	assert.Equal(t, "only at times", w.OnlyWhen(`bears("t-secret-mark")`))
	assert.Equal(t, "a change in wisdom; on resting or skipping a turn, works only at times; you regain some health", w.Gist("item", "t-x").String())
	assert.Equal(t, "Charm.\nIt hums.", phrasetest.Flat(w.Describe("item", "t-y").Lines))
}

func TestTheRulesSpeakOnlyOfWhatTheGameHasAndInItsWords(t *testing.T) {
	w := describing(t, `rules = { without = ["stress", "night", "camp", "transmuting"], gold_name = "scrap", title = "Hulk", story = "Adrift." }`)
	var rules strings.Builder
	for _, p := range w.rulesTopics() {
		rules.WriteString(p.Title + "\n" + phrasetest.Flat(p.Lines) + "\n")
	}
	assert.True(t, strings.HasPrefix(rules.String(), "Hulk\nAdrift.\n"))
	assert.Empty(t, regexp.MustCompile(`(?i).*\b(stress|night|camp|transmut\w*|gold)\b.*`).FindAllString(rules.String(), -1))
	assert.Contains(t, rules.String(), "base chance + your agility - their agility.")
	assert.Contains(t, rules.String(), "scrap")
}

func TestTheCookbooksRecipesReadWell(t *testing.T) {
	page, err := os.ReadFile("../../../docs/cookbook.md")
	require.NoError(t, err)
	var pack strings.Builder
	for _, recipe := range regexp.MustCompile("(?s)"+"```toml\n(.*?)\\[scenario").FindAllStringSubmatch(string(page), -1) {
		if !strings.HasPrefix(recipe[1], "[rules]") {
			pack.WriteString(recipe[1])
		}
	}
	w := describing(t, pack.String())
	for line := range strings.SplitSeq(wholeManual(w), "\n") {
		if !strings.HasPrefix(line, "  ") { // a formula, laid out in columns
			phrasetest.AssertWellFormed(t, line)
		}
	}
	assert.Equal(t, `Something glints a long way down.

Climb down
Chance: (the hero's agility x 3)%.
If it works: another choice follows.
If it fails: the hero takes 20 true damage.`, phrasetest.Flat(w.Describe("event", "dry-well").Lines))
}

func TestTheManualDoesNotSpoilWhatComesOfAnEvent(t *testing.T) {
	pack := content.LoadText("door.toml", `
var.t_knocked.hidden = true
event.t-door = { name = "t door", text = "A door.", choices = [
  { text = "Knock", price = 7, check = 40, effects = [["gold", 123], ["set-var", "t_knocked", 1]], failure = { next = "t-dog" } },
  { text = "Ring", effects = [["event", "t-bell"]] },
  { text = "Use the key", when = "level > 5" },
] }
event.t-dog = { name = "t dog", text = "A dog answers.", choices = [{ text = "Run" }, { text = "Stay" }] }
event.t-bell = { name = "t bell", text = "The bell falls.", choices = [{ text = "Run" }, { text = "Stay" }] }
event.t-later = { name = "t later", text = "The owner finds you.", when = 'var("t_knocked")', choices = [{ text = "Run" }, { text = "Stay" }] }
`)
	require.NoError(t, pack.Err())
	var manual string
	for _, p := range New(pack.Catalog).Manual() {
		if p.Section == "Events" && strings.HasPrefix(p.Title, "T ") {
			manual += phrasetest.Flat(p.Lines)
		}
	}
	assert.Equal(t, "A door.\n\nKnock\n  Costs: 7 gold.\n  Chance: 40%.\n\nRing", manual)
	assert.Contains(t, phrasetest.Flat(New(pack.Catalog).Describe("event", "t-door").Lines), "123 gold", "designers still see it all")
}

func TestAConditionThatRemovesItselfIsSaidToEnd(t *testing.T) {
	w := describing(t, `
blessing.t-gloom.effects.camp = [["unbless", "t-gloom"]]
blessing.t-cheer.effects.camp = [["unbless", "t-gloom"]]`)
	assert.Equal(t, "on making camp, it ends", w.Gist("blessing", "t-gloom").String())
	assert.Equal(t, "on making camp, you lose t-gloom", w.Gist("blessing", "t-cheer").String())
}

func TestAServiceSaysWhatItGives(t *testing.T) {
	w := describing(t, `
affix.t-keen = { name = "keen", on = "weapon", modifiers = [{ on = "power", flat = 4 }] }
item.t-a = { name = "cap", slot = "head", modifiers = [{ on = "def", flat = 1 }] }
item.t-b = { name = "hood", slot = "head", modifiers = [{ on = "def", flat = 2 }] }
event.t-box = { text = "A box.", pick = { count = 2, items = ["t-a", "t-b"] } }
furniture.t-smith.rites = [
  { name = "hone", effects = [["require", '!has("flying")', "Come down first."], ["affix", "t-keen", "weapon"]] },
  { name = "rummage", effects = [["event", "t-box"]] },
]`)
	rite := func(i int) string {
		return phrasetest.Flat(w.Offer(&play.View{}, play.Furniture{Def: "t-smith"}, play.Offer{Kind: play.Rite, Rite: i}).Lines)
	}
	assert.Equal(t, "One hero's weapon becomes keen. Come down first.\n\nKeen: +4 power.", rite(0))
	assert.Equal(t, "The party takes its pick of 2 random items.\n\nTake one of 2, drawn from\nCap: +1 defence.\nHood: +2 defence.", rite(1))
}

func TestCommonFormulasAreSaidInWords(t *testing.T) {
	for effect, want := range map[string]string{
		`["recover", "hp", "min(6, floor(purse / 60))"]`:                            "you regain 1 health per 60 gold held (up to +6)",
		`["recover", "hp", "12 + min(battle_round(), 6) * 3"]`:                      "you regain 12 health (+3 per round of the battle, up to +18)",
		`["recover", "hp", "min(8, 1 + floor(age / 200))"]`:                         "you regain 1 health (+1 per 200 turns held, at most 8 in all)",
		`["spend", "hp", "floor(hp / 3)"]`:                                          "you lose a third of remaining health (rounded down)",
		`["recover", "hp", "8 + floor((maxhp - hp) / 4)"]`:                          "you regain 8 health (plus a quarter of missing health, rounded down)",
		`["gold", "-min(purse, 30)"]`:                                               "the party loses up to 30 gold",
		`["gold", 1, { when = "battle_round() / 2 != floor(battle_round() / 2)" }]`: "the party gains 1 gold if the round is odd",
		`["stun", { shape = "ring", affects = "foes", most = 1 }]`:                  "the nearest foe beside you is stunned",
	} {
		assert.Equal(t, "on a kill, "+want, describing(t, "[item.t-x]\nslot = 'charm'\neffects.kill = ["+effect+"]").Gist("item", "t-x").String())
	}
}

func TestNoStandardDescriptionSpellsOutAFunction(t *testing.T) {
	cat, err := content.Standard()
	require.NoError(t, err)
	for _, p := range New(cat).Manual() {
		if p.Section != rulesSection {
			assert.NotRegexp(t, `else 0|\b(min|max|abs)\(|\(\(\(`, phrasetest.Flat(p.Lines), p.Title)
		}
	}
}
