package content_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/world"
)

// tiny loads text over the smallest game there is, in place of the standard one.
func tiny(t testing.TB, text string) *content.Pack {
	t.Helper()
	pack := layers(t, text)
	require.NoError(t, pack.Err())
	return pack
}

func TestSpellingsOfOneThingGiveOneCatalog(t *testing.T) {
	for _, same := range [][]string{
		{`item.t.durability = 10`, `item.t.durability = 10.0`, `item.t.durability = "10"`, `item.t.durability = "2 * 5"`, `item.t.durability = 0xa`},
		{`item.t.cost = 3`, `item.t.cost.ap = 3`, `item.t = { "cost.ap" = 3 }`, "[item.t.cost]\nap = 3"},
		{`monster.t.stats.res.fire = 5`, `monster.t.stats = { "res.fire" = 5 }`, "[monster.t.stats.res]\nfire = 5"},
		{`stat.res.fire.max = 90`, `stat."res.fire".max = 90`},
		{`item.t.extends = "fist"`, `item.t.extends = ["fist"]`},
		{`tile.t.effects.enter = "fail"`, `tile.t.effects.enter = ["fail"]`, `tile.t.effects.enter = [["fail"]]`},
		{`item.t.impacts = [{ power = 5 }]`, `item.t.impacts = [{ power = "5" }]`, "[[item.t.impacts]]\npower = 5.0"},
		{"item.t.name = \"\u00e9\"", "item.t.name = \"e\u0301\"", `item.t.name = "\u00e9"`},
	} {
		want := tiny(t, same[0]).Catalog.Digest()
		for _, text := range same[1:] {
			assert.Equal(t, want, tiny(t, text).Catalog.Digest(), text)
		}
	}
}

func TestKeysThatAreLeftOutHaveDefaults(t *testing.T) {
	c := tiny(t, `
item.sword.kind = "weapon"
item.bow = { kind = "weapon", range = 6 }
item.spell = { kind = "magic", impacts = [{ power = 1 }], glyph = "é" }
tile.plain = {}
monster.newt.stats.str = 4
damage.acid = {}
damage.pure.resistance = false
`).Catalog
	sword := c.Items.Get("sword")
	assert.Equal(t, "sword", sword.Name)
	assert.Equal(t, content.WeaponSlot, sword.Slot)
	assert.Equal(t, content.Cost{AP: 4}, sword.Cost)
	assert.Equal(t, world.Span{Min: 1, Max: 1}, sword.Range)
	assert.Equal(t, world.Span{Min: 1, Max: 6}, c.Items.Get("bow").Range)
	assert.Equal(t, []int{0, 1, 10, 50}, []int{sword.Durability, sword.Quantity, sword.Weight, sword.Price})
	assert.Equal(t, "magical", c.Items.Get("spell").Impacts[0].Damage.ID)
	assert.Equal(t, "physical", c.Items.Get("fist").Impacts[0].Damage.ID)
	assert.Equal(t, "?", c.Items.Get("spell").ASCII)
	assert.True(t, c.Tiles.Get("plain").Walkable)
	assert.False(t, c.Tiles.Get("wall").Walkable)
	newt := c.Monsters.Get("newt")
	assert.Equal(t, "n", newt.Glyph)
	assert.Equal(t, content.Tactics{Target: content.Nearest, Flee: 20}, newt.Tactics)
	assert.Same(t, c.Stats.Get("res.acid"), c.Damage.Get("acid").Resistance)
	assert.Same(t, c.Stats.Get("dmg.acid"), c.Damage.Get("acid").Bonus)
	assert.Nil(t, c.Damage.Get("pure").Resistance)
	assert.Equal(t, c.Rules.FoeGold, newt.Gold)
	assert.Equal(t, c.Rules.TileGold, c.Tiles.Get("plain").Gold)
	assert.Same(t, c.Rules.WallTile, c.RegionAt(2).Wall)
}

func TestDecimalsAreExact(t *testing.T) {
	m := tiny(t, `status.t.modifiers = [{ on = "str", fraction = 0.2 }, { on = "str", flat = 1e-7, when = true }]`).Catalog.Statuses.Get("t").Modifiers
	assert.Equal(t, "0.2", m[0].Amount.Eval(nil).String())
	assert.Equal(t, "0.0000001", m[1].Amount.Eval(nil).String())
	assert.Equal(t, 1, m[1].When.Eval(nil).Round())
}

func TestAnAmountIsDiceAndAFormula(t *testing.T) {
	for text, want := range map[string]string{
		"2d6+14": "2d6+14 <nil>", "d4": "1d4 <nil>", "2d6 + level": "2d6 level", "2d6 - dex + 1": "2d6 - dex + 1",
		"dex / 2 + 1d4": "1d4 dex / 2", "depth": "0 depth",
	} {
		power := tiny(t, fmt.Sprintf("item.t.impacts = [{ power = %q }]", text)).Catalog.Items.Get("t").Impacts[0].Power
		got := power.Dice.String() + " <nil>"
		if power.Formula != nil {
			got = power.Dice.String() + " " + power.Formula.String()
		}
		assert.Equal(t, want, got)
	}
}

func TestOperandsTakeTheShapeOfTheirProperty(t *testing.T) {
	c := tiny(t, `
property.wards.default = { fire = 1 }
monster.t.stats = { wards = { cold = true }, traits = ["old"] }
status.t.modifiers = [
  { on = "traits", append = "x" },
  { on = "wards", append = { cold = 2.0 } },
  { on = "wards", subtract = "fire" },
  { on = "wards", subtract = ["fire"] },
  { on = "wards", subtract = { fire = 0 } },
  { on = "str", prepend = 2 },
]`).Catalog
	m := c.Statuses.Get("t").Modifiers
	assert.Equal(t, content.Value{List: []string{"x"}}, m[0].Value)
	assert.Equal(t, content.Value{Table: []content.Entry{{Key: "cold", Value: "2"}}}, m[1].Value)
	for _, subtract := range m[2:5] {
		assert.Equal(t, content.Value{List: []string{"fire"}}, subtract.Value)
	}
	assert.Equal(t, "2", m[5].Amount.String())
	assert.Equal(t, []content.Entry{{Key: "cold", Value: "true"}}, c.Monsters.Get("t").Properties[0].Value.Table)
	assert.Equal(t, []string{"old"}, c.Monsters.Get("t").Traits)
}

func TestAnItemsNumberIsItsOwnUnlessAStatTableClaimsIt(t *testing.T) {
	c := tiny(t, `
stat.power = {}
stat.sum.formula = "power + range"
status.t.modifiers = [{ on = "range", flat = 1 }]
item.t.modifiers = [{ on = "range", flat = 1 }, { on = "power", flat = 1 }, { on = "power", flat = 1, target = "weapon" }, { on = "cost.ap", flat = 1 }]
`).Catalog
	m := c.Items.Get("t").Modifiers
	assert.Equal(t, []content.ItemNumber{content.Reach, "", content.Power, content.CostAP},
		[]content.ItemNumber{m[0].Number, m[1].Number, m[2].Number, m[3].Number})
	assert.Same(t, c.Stats.Get("power"), m[1].Stat)
	assert.Same(t, c.Stats.Get("range"), c.Statuses.Get("t").Modifiers[0].Stat)
}

func TestWordsPassThroughNamedEffects(t *testing.T) {
	c := tiny(t, `
effect.hit = { params = ["kind", "n"], do = [["damage", "kind", "n"]] }
effect.twice = { params = ["what"], do = [["hit", "what", 1], ["hit", "magical", 2]] }
effect.mend = { params = ["hp"], do = [["recover", "hp", "hp"]] }
tile.t.effects.enter = [["twice", "fire"], ["mend", 3]]
`).Catalog
	enter := c.Tiles.Get("t").Triggered[content.OnEnter]
	assert.Equal(t, "fire", enter[0].Body[0].Body[0].Damage.ID)
	assert.Equal(t, "magical", enter[0].Body[1].Body[0].Damage.ID)
	assert.Equal(t, content.Amount{}, enter[0].Numbers[0])
	assert.Equal(t, "3", enter[1].Numbers[0].Formula.String())
	assert.Nil(t, c.Effects.Get("hit").Body)
	assert.Len(t, c.Effects.Get("mend").Body, 1)
}

func TestAnUnregisteredTypeFallsBackByKindOfItem(t *testing.T) {
	c := tiny(t, `
item.axe = { kind = "weapon", impacts = [{ damage = "odd" }] }
item.hex = { kind = "magic", impacts = [{ damage = "odd" }] }`).Catalog
	assert.Same(t, c.Std.Def, c.Items.Get("axe").Impacts[0].Damage.Defense)
	assert.Same(t, c.Std.Matk, c.Items.Get("hex").Impacts[0].Damage.Attack)
	assert.Nil(t, c.Items.Get("hex").Impacts[0].Damage.Resistance)
	assert.Nil(t, c.Damage.Get("odd"))
}

func TestAimFollowsWhatAnItemDoes(t *testing.T) {
	for keys, want := range map[string]string{
		`impacts = [{ power = 1 }]`:                                                "foe true",
		`impacts = [{ recover.hp = 1 }]`:                                           "ally true",
		`impacts = [{ duration = 1, modifiers = [{ on = "str", flat = -1 }] }]`:    "foe false",
		`impacts = [{ duration = 1, modifiers = [{ on = "str", flat = "int" }] }]`: "ally false",
		`effects.use = [["burn", 1, { to = "other" }]]`:                            "foe true",
		`effects.use = [["push", 1, { to = "other" }]]`:                            "foe false",
		`effects.use = [["cleanse", { to = "other" }]]`:                            "ally true",
		`effects.use = [["revive", 1, { to = "other" }]]`:                          "fallen true",
		`effects.use = [["burn", 1]]`:                                              "self false",
		`aim = "ally", impacts = [{ power = 1 }]`:                                  "ally true",
	} {
		item := tiny(t, `item.t = { kind = "magic", `+keys+` }`).Catalog.Items.Get("t")
		assert.Equal(t, want, fmt.Sprint(item.Aim, " ", item.AimBinds), keys)
	}
}

func TestHazardAndBoonFollowATilesEffects(t *testing.T) {
	for keys, want := range map[string][2]bool{
		`effects.exit = [["burn", 1]]`:                        {true, false},
		`effects.rest = [["recover", "hp", 1]]`:               {false, true},
		`effects.enter = [["recover", "hp", 1], ["wear", 1]]`: {true, false},
		`effects.enter = [["burn", 1]], hazard = false`:       {false, false},
		`effects.enter = [["message", "Hello."]]`:             {false, false},
	} {
		tile := tiny(t, `tile.t = { `+keys+` }`).Catalog.Tiles.Get("t")
		assert.Equal(t, want, [2]bool{tile.Hazard, tile.Boon}, keys)
	}
}

func TestAScenarioIsReadAsWritten(t *testing.T) {
	pack := tiny(t, `property.wards.type = "table"
furniture.chest = {}
[scenario.z]
map = """
    ####
    #ba$
    """
legend."$".furniture = "chest"
actor.b = { side = "foe", monster = "rat", hp = 3 }
actor.a = {}
[[scenario.z.steps]]
do = "a  move w"
rolls = { hit = [1, 2], crit = 3 }
expect = { turn = "a", b.res.fire = 10.0, "a.wards" = { fire = 1 }, a.traits = [] }
[scenario.a]
actor = { a = {}, b = {} }
`)
	require.Len(t, pack.Scenarios, 2)
	s, room := pack.Scenarios[0], pack.Scenarios[1]
	assert.Equal(t, world.Size{Width: 4, Height: 2}, s.Size)
	assert.Equal(t, world.Point{X: 2, Y: 1}, s.Actors[0].At)
	assert.Equal(t, world.Point{X: 3, Y: 1}, s.Props[0].At)
	assert.Equal(t, []content.Starting{{Resource: content.HP, Value: 3}}, s.Actors[1].Start)
	step := s.Steps[0]
	assert.Equal(t, []string{"a", "move", "w"}, step.Do)
	assert.Equal(t, 12, step.At.Line)
	assert.Equal(t, []content.Rolls{{Check: "crit", Values: []int{3}, Every: true}, {Check: "hit", Values: []int{1, 2}}}, step.Rolls)
	var expected []string
	for _, e := range step.Expect {
		expected = append(expected, fmt.Sprint(e.Path, " ", e.Shape, " ", e.Literal, e.Want))
	}
	assert.Equal(t, []string{
		"turn text false {a [] []}", "b.res.fire text true {10 [] []}", "a.wards table false { [] [{fire 1}]}", "a.traits list false { [] []}",
	}, expected)
	assert.Equal(t, room.Actors[0].At.Add(world.Point{X: 1}), room.Actors[1].At)
}

func TestTwoActorsModifiersDoNotMakeACycle(t *testing.T) {
	assert.Empty(t, tiny(t, `
scenario.s.actor.a.modifiers = [{ on = "str", flat = "dex" }]
scenario.s.actor.b.modifiers = [{ on = "dex", flat = "str" }, { on = "con", flat = 1, when = 'hp < 5 && near("x", 1)' }]`).Faults)
}
