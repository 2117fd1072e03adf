package describe

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/docs"
	"gildfall/game/play"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/phrase/phrasetest"
	"gildfall/ui/internal/text"
	"gildfall/world"
)

func TestEveryBuiltInEffectIsWorded(t *testing.T) {
	want := map[content.Verb]string{
		content.DealDamage:   "the target takes 2-8 fire damage",
		content.Afflict:      "the target takes 3 poison damage a round for 2 rounds (35% chance)",
		content.Cure:         "you are cured of up to 5 lingering poison",
		content.Recover:      "you regain a quarter of max health (rounded down)",
		content.Spend:        "you gain 2 stress",
		content.Revive:       "the target gets up with 10 health",
		content.Stun:         "the target is stunned unless it is a boss",
		content.AddStatus:    "allies within 2 cells of you are soaked for 1 round",
		content.RemoveStatus: "you are no longer soaked",
		content.Cleanse:      "you lose every harmful status",
		content.Bless:        "you are blessed with second sight",
		content.Unbless:      "you lose second sight",
		content.LiftCurse:    "you are freed of your oldest curse",
		content.Grant:        "you count as flying",
		content.Revoke:       "you stop being flying",
		content.SetBase:      "you have base strength set to 18 for good",
		content.RaiseBase:    "you get -1 physique for good",
		content.Modify:       "you get +20% attack, as fury",
		content.Imprint:      "you gain knack (+2 luck)",
		content.Withdraw:     "you lose fury",
		content.Teach:        "you learn spark",
		content.Imbue:        "your weapon gains a lasting power (on dealing a blow: the target takes 8 fire damage)",
		content.Repair:       "5 wear comes off your weapon",
		content.Wear:         "the target's armor takes 2 wear",
		content.Push:         "the target is pushed back 2 cells if you are under half health",
		content.Pull:         "foes in a cone of 3 cells are pulled in 1 cell",
		content.Leap:         "you leap to the target's side",
		content.Swap:         "you change places with the target",
		content.Teleport:     "you are whisked up to 8 cells away",
		content.SetTile:      "the ground beside the target turns to pool",
		content.Summon:       "2 grey wolves appear",
		content.Reveal:       "the floor within 10 cells is mapped",
		content.Alarm:        "foes within 12 cells wake",
		content.AddGold:      "the party loses 5 gold",
		content.Give:         "the party gets an ointment",
		content.Loot:         "a random item turns up",
		content.Require:      "works only at night",
		content.Fail:         "it fails (It sulks)",
		content.Message:      "",
		content.Absorb:       "up to 5 of it is absorbed",
		content.Strike:       "you strike a free blow at the target, if in reach",
		content.Take:         "2 ointments are taken from the pack",
		content.SetVar:       "favour is set to 0",
		content.AddVar:       "favour falls by 2",
		content.StartEvent:   "a choice is offered",
		content.Transform:    "the target becomes a grey wolf",
		content.Say:          "",
		content.Charm:        "the target changes sides for 2 rounds (never a boss)",
		content.AddAffix:     "your weapon becomes keen",
		content.Petrify:      "the target becomes a statue for good",
		content.Rout:         "every foe but a boss flees, beaten",
		content.Vanish:       "it is gone for good",
	}
	w := fixture(t)
	got := map[content.Verb]string{}
	for _, e := range slices.Concat(w.cat.Items.Get("t-every-effect").Triggered[:]...) {
		got[e.Verb] = w.voice(you).effects([]content.Effect{e}).String()
	}
	assert.Equal(t, want, got)
	for _, verb := range content.Verbs() {
		assert.Contains(t, got, verb)
	}
}

func TestEveryTriggerIsWorded(t *testing.T) {
	seen := map[string]bool{}
	for _, trigger := range content.AllTriggers() {
		seen[fixture(t).voice(you).moment(trigger, onGear)] = true
		assert.NotContains(t, seen, "on "+trigger.String())
	}
	assert.Len(t, seen, len(content.TriggerLists{}))
}

func TestEveryModifierOperationIsWorded(t *testing.T) {
	cases := [][2]string{
		{`on = "def", flat = 3, when = "night"`, "+3 defence at night"},
		{`on = "res.fire", subtract = 20`, "-20% fire resistance"},
		{`on = "atk", fraction = -0.5`, "-50% of base attack"},
		{`on = "atk", add_percent = 25, while = "carried"`, "+25% attack for every hero, even from the pack"},
		{`on = "def", mult_percent = -60`, "-60% total defence"},
		{`on = "speed", default = 4`, "base speed set to 4"},
		{`on = "speed", override = 1`, "speed set to 1"},
		{`on = "str", flat = "2 + floor(level / 2)"`, "+(2 + (level / 2, rounded down)) strength"},
		{`on = "str", flat = "2 + floor((maxhp - hp) / 9)"`, "+(2 + (missing health / 9, rounded down)) strength"},
		{`on = "power", flat = 2, target = "weapon"`, "+2 weapon power"},
		{`on = "name", prepend = "keen ", target = "weapon"`, ""}, // a look is no rule
		{`on = "traits", append = ["flying", "swimmer"]`, "counts as flying and a swimmer"},
		{`on = "traits", subtract = ["flying"]`, "does not count as flying"},
	}
	var pack strings.Builder
	for i, c := range cases {
		fmt.Fprintf(&pack, "[item.t-%d]\nkind = \"armor\"\nmodifiers = [{ %s }]\n", i, c[0])
	}
	loaded := content.LoadText("modifiers.toml", pack.String())
	require.NoError(t, loaded.Err())
	for i, c := range cases {
		assert.Equal(t, c[1], New(loaded.Catalog).Gist("item", fmt.Sprint("t-", i)).String())
	}
}

func TestCommonConditionsReadAsEnglish(t *testing.T) {
	for source, want := range map[string]string{
		`night`:                               "at night",
		`!night`:                              "by day",
		`!in_battle`:                          "out of battle",
		`hp * 2 < maxhp`:                      "when under half health",
		`hp < maxhp / 4`:                      "when under a quarter of full health",
		`hp / maxhp > 0.6`:                    "when over 60% health",
		`hp <= maxhp / 2`:                     "when at half health or less",
		`mana >= maxmana`:                     "when at full mana",
		`near("water", 2)`:                    "within 2 cells of water",
		`!has("flying") && !has("boss")`:      "unless flying or a boss",
		`other.has("soaked")`:                 "if the target is soaked",
		`night && stress >= 10`:               "if it is night and stress is at least 10",
		`!(night || has("lit")) || level > 3`: "if (it is day and you are not lit) or level is over 3",
		`str-dex`:                             "if strength - agility is not 0",
		`nonsense (`:                          "when nonsense (",
	} {
		assert.Equal(t, want, fixture(t).When(source), source)
	}
}

func TestFormulasBecomeFiguresWhereLevelAndDepthAreKnown(t *testing.T) {
	w := fixture(t)
	here := w.At(&play.View{Progress: play.Progress{Level: 3, Depth: 4}})
	assert.Contains(t, phrasetest.Flat(w.Describe("item", "t-spark").Lines), "Deals (10 + level x 2) lightning damage (+8 if the target is soaked)")
	assert.Contains(t, phrasetest.Flat(here.Describe("item", "t-spark").Lines), "Deals 16 lightning damage (+8 if the target is soaked)")
	assert.Equal(t, "on entering, you take 14 stabbing damage", here.Gist("tile", "t-nails").String())
}

func TestAClassLeavesOutBonusesThatHaveYetToGrow(t *testing.T) {
	page := fixture(t).At(&play.View{Progress: play.Progress{Level: 1}}).Describe("class", "t-seer")
	assert.Contains(t, phrasetest.Flat(page.Lines), "Bonuses: +2 wisdom.\nGrows with level: wisdom and agility.")
}

func TestAnItemExplainsTheStatusThatItBrings(t *testing.T) {
	assert.Contains(t, phrasetest.Flat(fixture(t).Describe("item", "t-spark").Lines), "Soaked: -40% lightning resistance.")
}

func TestAnItemIsDescribedAsItNowIs(t *testing.T) {
	p := fixture(t).Item(play.Item{
		Def: "t-sword", Name: "keen sabre", Count: 1, Wear: 55, Durability: 60, Cost: content.Cost{AP: 3, Stamina: 8},
		Range: world.Span{Min: 1, Max: 2}, Imbued: []play.Imbuement{{Trigger: "attack", Effect: "t-singe", Args: []int{3}}},
	})
	assert.Equal(t, "Keen sabre", p.Title)
	assert.Equal(t, `Weapon. Costs 3 AP, 8 stamina. Range 2.
Deals 16-26 cutting damage, plus attack. Base chance 80%.
Then deals 3 bleeding damage a round for 3 rounds, plus (attack / 3, rounded down). Base chance 25%.
Imbued with singe, on dealing a blow: the target takes 6 fire damage.
Badly worn: 5 of 60 durability left.`, phrasetest.Flat(p.Lines))
}

func TestCursedGearSaysSo(t *testing.T) {
	assert.Contains(t, phrasetest.Flat(fixture(t).Describe("item", "t-shackle").Lines), "it will not come off")
}

func TestAMonsterGivesItsWeaknessesTacticsAndAttacksAtItsOwnLevel(t *testing.T) {
	page := phrasetest.Flat(fixture(t).Describe("monster", "t-wolf").Lines)
	assert.Contains(t, page, "Weak to: fire +25%. Resists: cold 50%. Immune to: poison.")
	assert.Contains(t, page, "It goes for the weakest enemy, circles behind its target and flees a lost fight under 30% health.")
	assert.Contains(t, page, "Club: power 25 crushing.")
}

func TestArgumentsThatDoubleAtEachCallStayShort(t *testing.T) {
	var pack strings.Builder
	pack.WriteString("[effect.t-0]\nparams = [\"n\"]\ndo = [[\"damage\", \"fire\", \"n\"]]\n[tile.t]\neffects.enter = [[\"t-14\", \"str\"]]\n")
	for i := 1; i <= 14; i++ {
		fmt.Fprintf(&pack, "[effect.t-%d]\nparams = [\"n\"]\ndo = [[\"t-%d\", \"n + n + n\"]]\n", i, i-1)
	}
	loaded := content.LoadText("deep.toml", pack.String())
	require.NoError(t, loaded.Err())
	assert.Less(t, len(New(loaded.Catalog).Gist("tile", "t").String()), 400)
}

func TestAllStandardContentIsInTheManualInWellFormedWords(t *testing.T) {
	w := standard(t)
	pages := map[string]int{}
	for _, p := range w.Manual() {
		pages[p.Section]++
		assert.NotEmpty(t, p.Lines, p.Title)
		for _, line := range p.Lines {
			if p.Section != rulesSection || !strings.HasPrefix(line.String(), "  ") {
				phrasetest.AssertWellFormed(t, line.String())
			}
		}
	}
	assert.Equal(t, len(w.cat.Items.All()), pages["Items"]+pages["Abilities"])
	assert.Equal(t, len(w.cat.Monsters.All()), pages["Monsters"])
	assert.Equal(t, len(w.cat.Tiles.All()), pages["Terrain"])
	for _, item := range w.cat.Items.All() {
		gist := w.Gist("item", item.ID).String()
		assert.NotEmpty(t, gist, item.ID)
		phrasetest.AssertWellFormed(t, gist)
	}
}

func TestTheManualHoldsEveryTopicOfTheWrittenRules(t *testing.T) {
	written := docs.Rules
	pages := topics(written)
	assert.Len(t, pages, strings.Count(written, "\n## "))
	assert.Equal(t, pages, New(nil).Manual())

	page := topics("# Title\n\n## Topic\n\nOne **bold**\nline.\n\n- a\n  b\n- c\n\n| Name | Cost | Does |\n|---|---|---|\n| Move | 4 | Steps. |\n")[0]
	assert.Equal(t, "One bold line.\n\n- a b\n- c\n\n- Move (cost: 4): Steps.", phrasetest.Flat(page.Lines))
}

func TestWhatTheCatalogLacksStillGetsATitle(t *testing.T) {
	for _, kind := range []string{"item", "status", "blessing", "perk", "class", "monster", "tile", "furniture", "region", "stat", "damage", "other"} {
		assert.Equal(t, phrase.Page{Title: "Gone"}, New(nil).Describe(kind, "gone"))
		assert.Empty(t, New(nil).Gist(kind, "gone"))
	}
}

func BenchmarkManual(b *testing.B) {
	w := standard(b)
	for b.Loop() {
		w.Manual()
	}
}

func TestSuppliesThatCannotBeUsedAreDescribedOnlyAsForCamp(t *testing.T) {
	pack := content.LoadText("bread.toml", `
[item.t-bread]
kind = "disposable"
supplies = true
effects.use = [["fail", "Make camp."]]`)
	assert.NoError(t, pack.Err())
	assert.Equal(t, "Making camp spends one.", phrasetest.Flat(New(pack.Catalog).Describe("item", "t-bread").Lines))
}

func fixture(t testing.TB) *Describer { return New(phrasetest.Catalog(t)) }

func standard(t testing.TB) *Describer {
	cat, err := content.Standard()
	require.NoError(t, err)
	return New(cat)
}

func TestAWeaponIsComparedWithTheOneHeld(t *testing.T) {
	held := play.Item{ID: 9, Def: "t-sword", Kind: content.Weapon, Slot: "weapon", Cost: content.Cost{AP: 4, Stamina: 8}}
	v := &play.View{Progress: play.Progress{Level: 3, Depth: 1}, Heroes: []play.Unit{{ID: 1, Gear: []play.Item{held}}}}
	club := play.Item{ID: 10, Def: "t-club", Kind: content.Weapon, Slot: "weapon", Cost: content.Cost{AP: 4, Stamina: 10}}
	line := fixture(t).Compare(v, club, 1, play.Forecast{Changes: []play.Change{{Stat: "res.fire", Before: 0, After: 20}}})
	assert.Equal(t, "damage +4, hit -10%, stamina cost +2, fire resistance +20%", line.String())
	assert.Contains(t, line, text.Span{Text: "stamina cost +2", Tone: text.Bad})
}

func TestAmmunitionIsComparedByWhoCanShootIt(t *testing.T) {
	cat, err := content.Standard()
	require.NoError(t, err)
	arrows := play.Item{ID: 10, Def: "arrows", Kind: content.Ammunition, Slot: "quiver"}
	for weapon, want := range map[string]string{"hunting-bow": "can shoot these", "arming-sword": "wrong weapon"} {
		v := &play.View{Heroes: []play.Unit{{ID: 1, Gear: []play.Item{{ID: 9, Def: weapon, Kind: content.Weapon, Slot: "weapon"}}}}}
		assert.Equal(t, want, New(cat).Compare(v, arrows, 1, play.Forecast{}).String())
	}
}

func TestGearThatChangesAnotherItemSaysSo(t *testing.T) {
	changes := []play.Change{{Item: "sabre", Stat: "power", Before: 2, After: 5}, {Item: "sabre", Stat: "cost.stamina", Before: 8, After: 6}}
	line := fixture(t).Compare(&play.View{}, play.Item{}, 1, play.Forecast{ItemChanges: changes})
	assert.Equal(t, "sabre power +3, sabre stamina cost -2", line.String())
	assert.Contains(t, line, text.Span{Text: "sabre stamina cost -2", Tone: text.Good})
}
