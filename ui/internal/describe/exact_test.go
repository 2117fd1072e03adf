package describe

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/game/play"
	"gildfall/ui/internal/phrase/phrasetest"
)

// gistOf loads an item with these keys, and words it.
func gistOf(t *testing.T, keys string) string {
	pack := content.LoadText("item.toml", "[stat.t_nib]\n[stat.t_spent]\n[item.t]\n"+keys)
	require.NoError(t, pack.Err())
	return New(pack.Catalog).Gist("item", "t").String()
}

func TestEffectsPromiseOnlyWhatTheyDo(t *testing.T) {
	const self, foe = "kind = 'magic'\naim = 'self'\neffects.use = ", "kind = 'magic'\naim = 'foe'\neffects.use = "
	for _, c := range [][2]string{
		{
			self + `[["set-base", "t_nib", "t_nib + 1 - 3 * floor((t_nib + 1) / 3)"]]`,
			"you have base t nib set to (t nib + 1 - 3 x ((t nib + 1) / 3, rounded down)) for good",
		},
		{self + `[["require", "!t_spent"], ["set-base", "t_spent", 1]]`, "works only if t spent is 0; you have base t spent set to 1 for good"},
		{self + `[["require", '!has("lit") && !has("flying")']]`, "works only when not lit and not flying"},
		{self + `["cleanse", ["require", "night"], ["gold", 5]]`, "you lose every harmful status; the rest happens only at night; the party gains 5 gold"},
		{
			foe + `[["push", 2, { to = "other" }], ["status", "soaked", 3, { to = "other" }]]`,
			"the target is pushed back 2 cells; if that works: the target is soaked for 3 rounds",
		},
		{
			foe + `[["stun", { to = "other", chance = 30 }], ["gold", 5]]`,
			"the target is stunned (30% chance); unless that is tried and fails: the party gains 5 gold",
		},
		{self + `[["gold", -5], "cleanse"]`, "the party loses 5 gold; if that works: you lose every harmful status"},
		{self + `[["fail", { when = "night" }], "cleanse"]`, "it fails at night; otherwise: you lose every harmful status"},
		{self + `["fail", "cleanse"]`, "it fails"},
		{
			self + `[["damage", "true", 20, { shape = "burst", size = 3, affects = "foes", when = 'other.has("undead")' }]]`,
			"foes within 3 cells of you take 20 true damage if you are undead",
		},
		{self + `[["damage", "true", "other.str", { to = "other" }]]`, "you take (your strength) true damage"},
		{self + `["swap", "cleanse"]`, "it fails (there is no target)"},
		{foe + `[["damage", "true", "hp", { to = "other" }]]`, "the target takes (your health) true damage"},
		{self + `[["recover", "hp", "maxhp / 6"]]`, "you regain a sixth of max health"},
		{self + `[["recover", "hp", "floor((maxhp - hp) * 2 / 3)"]]`, "you regain two thirds of missing health (rounded down)"},
		{self + `[["recover", "hp", "floor((maxmana - mana) / 6)"]]`, "you regain (a sixth of missing mana, rounded down) health"},
		{self + `[["damage", "true", "4 + stress * 3"]]`, "you take 4 true damage (+3 per point of stress)"},
		{self + `[["damage", "true", "2 * stress * 3 + night"]]`, "you take 6 true damage per point of stress (+1 at night)"},
		{self + `[["damage", "true", "4 - stress * 3"]]`, "you take (4 - stress x 3) true damage"},
		{self + `[["gold", 5, { when = 'foes("undead", 1) > 0' }]]`, "the party gains 5 gold if there is any undead foe beside you"},
		{self + `[["gold", 5, { when = 'foes("undead", 1) == 0' }]]`, "the party gains 5 gold if there is no undead foe beside you"},
		{
			self + `[["recover", "hp", "maxhp", { shape = "burst", affects = "allies" }]]`,
			"allies within 1 cell of you regain (your max health) health",
		},
		{self + `[["damage", "true", "1.5 + night * 1.5"]]`, "you take 2 true damage (+1 at night)"},
		{self + `[["raise-base", "str", "5 / 2"]]`, "you get +3 strength for good"},
	} {
		assert.Equal(t, c[1], gistOf(t, c[0]))
	}
}

func TestAStepAfterAPushOnHitDependsOnThePush(t *testing.T) {
	gist := gistOf(t, `kind = "weapon"
impacts = [{ damage = "true", power = 1, effects = [["push", 2, { to = "other" }], ["status", "soaked", 3, { to = "other" }]] }]`)
	assert.Equal(t, "power 1 true; the target is pushed back 2 cells; if that works: the target is soaked for 3 rounds", gist)
}

func TestAPerkThatImprintsItselfIsToldOnce(t *testing.T) {
	gist := gistOf(t, `kind = "magic"
effects.use = [["imprint", "gift", "t-echo"]]
[perk.t-echo]
name = "echo"
effects.rest = [["imprint", "gift", "t-echo"]]`)
	assert.Equal(t, "you gain echo (on resting or skipping a turn, you gain echo)", gist)
}

func TestAFoesStatusIsWorkedOutAtItsOwnLevel(t *testing.T) {
	pack := content.LoadText("status.toml", "[status.t]\nmodifiers = [{ on = 'def', flat = 'level * 2' }]")
	require.NoError(t, pack.Err())
	foe := play.Unit{Foe: true, Level: 7, Conditions: []play.Condition{{Ref: play.Ref{Kind: "status", ID: "t"}}}}
	page := New(pack.Catalog).At(&play.View{Progress: play.Progress{Level: 2}}).Unit(&foe)
	assert.Contains(t, phrasetest.Flat(page.Lines), "+14 defence")
}

func TestFiguresAreGivenForTheHeroesWhoAreKnown(t *testing.T) {
	pack := content.LoadText("figures.toml", `
[tile.t]
glyph = "o"
effects.enter = [["recover", "hp", "floor((maxhp - hp) / 6)"]]
[perk.t]
modifiers = [{ on = "def", subtract = "2 + age * 3" }]
effects.rest = [["damage", "true", "3 + str / 2", { when = "str > 9" }]]`)
	require.NoError(t, pack.Err())
	heroes := []play.Unit{{HP: play.Gauge{Now: 13, Max: 60}}, {HP: play.Gauge{Now: 38, Max: 50}}, {HP: play.Gauge{Max: 90}, Down: true}}
	manual := New(pack.Catalog)
	party := manual.At(&play.View{Heroes: heroes})
	hero := party.For(&heroes[0], []play.Stat{{Stat: "str", Base: 10, Final: 15}})

	assert.Equal(t, "on entering, you regain a sixth of missing health (rounded down)", manual.Gist("tile", "t").String())
	assert.Equal(t, "on entering, you regain a sixth of missing health (now 2-7, by hero)", party.Gist("tile", "t").String())
	assert.Equal(t, "on entering, you regain a sixth of missing health (now 7)", hero.Gist("tile", "t").String())
	assert.Contains(t, party.Gist("perk", "t").String(), "3 true damage (plus half of strength)")
	assert.Contains(t, hero.Gist("perk", "t").String(), "11 true damage if strength is over 9")
	assert.Contains(t, hero.Gist("perk", "t").String(), "-2 defence (-3 per turn held)")
}

func TestAPerkOnOfferLeavesOutWhatDoesNotBearOnTheChoice(t *testing.T) {
	pack := content.LoadText("perk.toml", `
[perk.t]
flavor = "Hard won."
only = "level >= 3"
modifiers = [{ on = "def", flat = 3 }]
effects.rest = [["recover", "hp", "str"]]`)
	require.NoError(t, pack.Err())
	w := New(pack.Catalog).For(&play.Unit{}, []play.Stat{{Stat: "str", Final: 15}})
	const resting = "On resting or skipping a turn: you regain 15 health."
	assert.Equal(t, resting, phrasetest.Flat(w.PerkOffer("t", true).Rules))
	assert.Equal(t, "+3 defence.", w.PerkOffer("t", false).Rules[0].String())
}

func TestOnlyAHelpfulStatusIsWorkedOutAtTheHerosLevel(t *testing.T) {
	pack := content.LoadText("perk.toml", `
[status.t-boon]
name = "boon"
modifiers = [{ on = "def", flat = "level * 2" }]
[status.t-bane]
name = "bane"
harmful = true
modifiers = [{ on = "def", subtract = "level * 2" }]
[perk.t]
effects.rest = [["status", "t-boon", 2], ["status", "t-bane", 2, { shape = "burst", affects = "foes" }]]`)
	require.NoError(t, pack.Err())
	w := New(pack.Catalog).At(&play.View{Progress: play.Progress{Level: 3}}).For(&play.Unit{}, []play.Stat{{Stat: "str"}})
	glossary := phrasetest.Flat(w.PerkOffer("t", false).Glossary)
	assert.Contains(t, glossary, "Boon: +6 defence.")
	assert.Contains(t, glossary, "Bane: -(level x 2) defence.")
}

func TestConditionsHaveNoDoubleOrDoubtfulNegatives(t *testing.T) {
	for source, want := range map[string]string{
		`!luck`:                    "if luck is 0",
		`!(luck != 3)`:             "if luck is 3",
		`!!has("lit")`:             "when lit",
		`!(hp * 7 < maxhp)`:        "when at 1/7 of full health or more",
		`!has("lit") && in_battle`: "if you are not lit and you are in battle",
		`!(has("lit") || !night)`:  "if you are not lit and it is night",
	} {
		assert.Equal(t, want, fixture(t).When(source), source)
	}
}

// TestAWordedFormulaComesToWhatTheFormulaDoes reads the words back as a player
// would, so that a dropped step or a missing bracket changes the result.
func TestAWordedFormulaComesToWhatTheFormulaDoes(t *testing.T) {
	w, random := fixture(t), rand.New(rand.NewPCG(1, 2))
	var source func(depth int) string
	source = func(depth int) string {
		if depth == 0 {
			return []string{"luck", "luck", "speed", "2", "3", "1.5", "7"}[random.IntN(7)]
		}
		shapes := []string{"(A + B)", "(A - B)", "(A * B)", "(A / B)", "(-A)", "floor(A)", "abs(A)", "min(A, B)", "max(A, B)"}
		fill := strings.NewReplacer("A", source(depth-1), "B", source(random.IntN(depth)))
		return fill.Replace(shapes[random.IntN(len(shapes))])
	}
	for range 2000 {
		written := source(4)
		values := strings.NewReplacer("luck", "11", "speed", "5")
		f, err := formula.Compile(values.Replace(written), anyName{w.cat})
		require.NoError(t, err)
		want, _ := f.Const()
		words := w.Formula(written)
		r := reader{values.Replace(words)}
		require.Equal(t, want.String(), r.suffixed().String(), "%s was worded as %s", written, words)
		require.Empty(t, r.rest, words)
	}
}

// reader works out a worded formula whose names have been replaced by numbers.
type reader struct{ rest string }

func (r *reader) take(words string) (found bool) {
	r.rest, found = strings.CutPrefix(r.rest, words)
	return found
}

func (r *reader) suffixed() formula.Num {
	for n := r.sum(); ; {
		switch {
		case r.take(", rounded down"):
			n = n.Floor()
		case r.take(", at most "):
			n = slices.MinFunc([]formula.Num{n, r.sum()}, formula.Num.Cmp)
		case r.take(", at least "):
			n = slices.MaxFunc([]formula.Num{n, r.sum()}, formula.Num.Cmp)
		default:
			return n
		}
	}
}

func (r *reader) sum() formula.Num {
	for n := r.product(); ; {
		switch {
		case r.take(" + "):
			n = n.Add(r.product())
		case r.take(" - "):
			n = n.Sub(r.product())
		default:
			return n
		}
	}
}

func (r *reader) product() formula.Num {
	for n := r.term(); ; {
		switch {
		case r.take(" x "):
			n = n.Mul(r.term())
		case r.take(" / "), r.take("/"):
			n = n.Div(r.term())
		default:
			return n
		}
	}
}

func (r *reader) term() formula.Num {
	switch {
	case r.take("-"):
		return r.term().Neg()
	case r.take("("):
		defer r.take(")")
		return r.suffixed()
	case r.take("abs("):
		return r.arguments()[0].Abs()
	case r.take("min("):
		return slices.MinFunc(r.arguments(), formula.Num.Cmp)
	case r.take("max("):
		return slices.MaxFunc(r.arguments(), formula.Num.Cmp)
	}
	after := strings.TrimLeft(r.rest, "0123456789.")
	n, _ := formula.ParseNum(strings.TrimSuffix(r.rest, after))
	r.rest = after
	return n
}

func (r *reader) arguments() []formula.Num {
	args := []formula.Num{r.sum()}
	for r.take(", ") {
		args = append(args, r.sum())
	}
	r.take(")")
	return args
}
