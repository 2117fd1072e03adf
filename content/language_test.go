package content_test

import (
	"os"
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
)

func language(t *testing.T, patches ...string) *content.Pack {
	t.Helper()
	text, err := os.ReadFile("testdata/language.toml")
	require.NoError(t, err)
	pack := layers(t, append([]string{string(text)}, patches...)...)
	require.Empty(t, pack.Faults)
	return pack
}

func TestDefinedResourcesComeAfterTheBuiltInOnes(t *testing.T) {
	c := language(t).Catalog
	ebb, tide := c.Resource(content.Stress+1), c.Resource(content.Stress+2)
	assert.Equal(t, []*content.ResourceDef{ebb, tide}, c.Resources.All())
	assert.Equal(t, []string{"100", "2", "4 + level", "1"}, []string{ebb.Max.String(), ebb.Start.String(), tide.Max.String(), tide.Start.String()})
	assert.Equal(t, []content.Threshold{{At: 0, Falling: true}, {At: 4, Text: "A wave."}}, tide.Thresholds)
	assert.True(t, tide.ResetInBattle && !ebb.ResetInBattle)

	stress := c.Resource(content.Stress)
	assert.Equal(t, "dread", stress.Name)
	assert.Same(t, c.Events.Get("well"), stress.Thresholds[0].Effects[0].Event)
	assert.Equal(t, "mana", c.Resource(content.Mana).Name)
}

func TestACostIsSplitIntoNumbersAndCharges(t *testing.T) {
	c := language(t, "item.wave.scale.cost = 2").Catalog
	wave := c.Items.Get("wave")
	assert.Equal(t, content.Cost{AP: 4}, wave.Cost)
	var charges []string
	for _, charge := range wave.Charges {
		charges = append(charges, c.Resource(charge.Resource).ID+" "+charge.Amount.String())
	}
	assert.Equal(t, []string{"hp 6", "mana (level * 2) * 2", "tide 8"}, charges)
}

func TestADefinitionHasTheGaugesThatItsOwnerUses(t *testing.T) {
	c := language(t).Catalog
	tide := content.ResourceSet(1) << c.Resources.Get("tide").Resource
	assert.Equal(t, tide, c.Items.Get("wave").Gauges, "it pays tide, and reads only the target's ebb")
	assert.Equal(t, tide, c.Items.Get("shell").Gauges, "through a named effect")
	assert.Zero(t, c.Items.Get("fork").Gauges)
}

func TestOptionsAndLaterTriggersAreBuilt(t *testing.T) {
	c := language(t).Catalog
	shell := c.Items.Get("shell")
	call := shell.Triggered[content.OnHurt][0]
	assert.True(t, call.Quiet && call.Carried)
	assert.Equal(t, "2", call.Numbers[0].Formula.String(), "a parameter that only `only` reads is a number")
	assert.Equal(t, content.Triggers{}, shell.Effects)
	assert.Equal(t, "It hums.", shell.Text)
	assert.True(t, c.Vars.Get("favour").Hidden && c.Blessings.Get("calm").Hidden)
	assert.Equal(t, content.MagicSlot, c.Items.Get("fork").Modifiers[0].Target)
	assert.Equal(t, content.AtCell, c.Items.Get("wave").Aim)
}

func TestAnEventHasChoicesOrAPick(t *testing.T) {
	c := language(t).Catalog
	climb, gift := c.Events.Get("well").Choices[0], c.Events.Get("gift")
	assert.Equal(t, content.AnyHero, climb.Who)
	assert.Equal(t, content.Cost{Stamina: 2}, climb.Cost)
	assert.Same(t, gift, climb.Success.Next)
	assert.Same(t, c.Vars.Get("favour"), climb.Failure.Effects[0].Var)
	assert.Equal(t, &content.Pick{
		Count: 3, Items: []*content.Item{c.Items.Get("wave"), c.Items.Get("shell")},
		Blessings: []*content.Condition{c.Blessings.Get("calm")}, Decline: "Leave them",
	}, gift.Pick)
}

func TestAnAffixFitsByKindSlotAndTrait(t *testing.T) {
	c := language(t).Catalog
	salt, grim, king := c.Affixes.Get("salt"), c.Affixes.Get("grim"), c.Monsters.Get("king")
	assert.Equal(t, []string{"", "grim"}, []string{salt.Prefix, grim.Prefix})
	assert.Equal(t, content.Durability, salt.Modifiers[0].Number)
	assert.True(t, salt.FitsItem(c.Items.Get("shell")) && grim.FitsMonster(king))
	assert.False(t, salt.FitsItem(c.Items.Get("fist")) || salt.FitsMonster(king) || grim.FitsMonster(c.Monsters.Get("rat")))
	assert.Equal(t, []content.Phase{{Under: 50, Becomes: c.Monsters.Get("rat"), Say: "Squeak.", Holds: true}}, king.Phases)
}

func TestAScenarioStartsResourcesAndVariables(t *testing.T) {
	pack := language(t)
	c, s := pack.Catalog, pack.Scenarios[0]
	assert.Equal(t, []content.VarValue{{Var: c.Vars.Get("favour"), Value: 2}}, s.Vars)
	assert.Equal(t, []content.Starting{{Resource: content.HP, Value: 5}, {Resource: c.Resources.Get("tide").Resource, Value: 3}}, s.Actors[0].Start)
	assert.True(t, s.FoesPlay && !s.Victory)
}

func TestTheLanguageSurvivesBeingStoredAndShown(t *testing.T) {
	pack, err := content.Check("testdata/tiny.toml", "testdata/language.toml")
	require.NoError(t, err)
	decoded, err := content.Decode(pack.Catalog.Encode())
	require.NoError(t, err)
	assert.Empty(t, difference(reflect.ValueOf(*pack.Catalog), reflect.ValueOf(*decoded), map[uintptr]bool{}))

	shown, err := pack.Show("")
	require.NoError(t, err)
	assert.NoError(t, content.LoadText("shown.toml", "pack.standalone = true\n"+shown).Err())
}

func TestAGameHasOnlyTheFeaturesThatItUses(t *testing.T) {
	assert.Equal(t, content.Features{DayNight: true, Camp: true, Stress: true, Transmuting: true}, standard(t).Features)

	bare := load(t, `rules.without = ["night", "camp", "stress", "transmuting"]`).Catalog
	assert.Zero(t, bare.Features)
	assert.Equal(t, []int{0, 0}, []int{bare.Rules.NightLength, bare.Rules.MaxStress})
	assert.False(t, bare.Items.Get("supplies").Supplies || bare.Tiles.Get("deep-water").Transmutable)

	const unused = "rules = { night_sight = 8, flee_stress = 0, transmute_under = 0 }\n"
	assert.Zero(t, layered(t, unused).Features)
	assert.Equal(t, content.Features{DayNight: true, Stress: true},
		layered(t, unused+`class.hero.effects.rest = [["spend", "stress", "night"]]`).Features)
}

func TestAGameNeedNotDefineWhatItDoesNotUse(t *testing.T) {
	rules := layered(t, "rules.remove = { gold_tile = true, door_tile = true }\ndamage.exhaustion.remove = true").Rules
	assert.Same(t, rules.FloorTile, rules.GoldTile)
	assert.Same(t, rules.FloorTile, rules.DoorTile)
	assert.Equal(t, content.Stamina, rules.Exhaustion.Resource)
}
