package content_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/content/formula"
)

// outline describes what a definition does, leaving out its numbers, name and
// look. The gear, statuses and tiles that it names are outlined in its place,
// so a recoloured sword does not make its wielder new.
type outline struct {
	open []reflect.Value // definitions being outlined, to stop at a cycle
}

// cosmetic holds the fields that do not tell two definitions apart. A monster's
// stats are numbers whichever of them are written, and a named effect counts by
// its body.
var cosmetic = []string{
	"Def", "Glyph", "ASCII", "Color", "Background", "Role", "Name", "Stats", "Minimums", "Favours", "Natural", "AimBinds",
	"Path", "Only", "Repeats", "Prefix", "Suffix",
	"Text", "Reason", "Result",
}

func (o *outline) of(v reflect.Value) string {
	switch value := v.Interface().(type) {
	case *formula.Formula:
		return outlineFormula(value)
	case content.Amount:
		return outlineFormula(value.Formula)
	case *content.Stat, *content.Property, *content.DamageType:
		if v.IsNil() {
			return ""
		}
		return defOf(v).ID
	case content.Effect:
		if value.Verb == content.Message {
			return ""
		}
	case fmt.Stringer:
		if v.Kind() == reflect.Uint8 { // a slot, resource or trigger
			return value.String()
		}
	}
	switch v.Kind() {
	case reflect.Pointer:
		return o.ofPointer(v)
	case reflect.Struct:
		return o.ofStruct(v)
	case reflect.Slice, reflect.Array:
		return o.ofList(v)
	case reflect.String, reflect.Bool:
		return fmt.Sprint(v.Interface())
	default:
		return ""
	}
}

func (o *outline) ofPointer(v reflect.Value) string {
	if v.IsNil() || slices.ContainsFunc(o.open, v.Equal) {
		return ""
	}
	o.open = append(o.open, v)
	defer func() { o.open = o.open[:len(o.open)-1] }()
	return o.of(v.Elem())
}

func (o *outline) ofStruct(v reflect.Value) string {
	var parts []string
	for i := range v.NumField() {
		if field := v.Type().Field(i); field.IsExported() && !slices.Contains(cosmetic, field.Name) {
			parts = append(parts, o.of(v.Field(i)))
		}
	}
	return "{" + strings.Join(parts, ",") + "}"
}

// ofList sorts a slice, since reordering is no difference. An array's places
// are triggers, and keep their order.
func (o *outline) ofList(v reflect.Value) string {
	parts := make([]string, v.Len())
	for i := range parts {
		parts[i] = o.of(v.Index(i))
	}
	if v.Kind() == reflect.Slice {
		parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" })
		slices.Sort(parts)
	}
	return "[" + strings.Join(parts, ",") + "]"
}

// outlineFormula lists what a formula asks about. Level and depth only make a
// number bigger.
func outlineFormula(f *formula.Formula) string {
	if f == nil {
		return ""
	}
	var asked []string
	var visit func(*formula.Node)
	visit = func(n *formula.Node) {
		if n.Text != "" && n.Text != "level" && n.Text != "depth" {
			asked = append(asked, n.Text)
		}
		for _, arg := range n.Args {
			visit(arg)
		}
	}
	visit(f.Tree())
	slices.Sort(asked)
	return strings.Join(slices.Compact(asked), " ")
}

// recolours names each class, monster, item, perk or affix that has the outline of an earlier one.
func recolours(cat *content.Catalog) []string {
	var pairs []string
	first := map[string]string{}
	for _, pointer := range slices.Concat(valuesOf(cat.Classes), valuesOf(cat.Monsters), valuesOf(cat.Items), valuesOf(cat.Perks), valuesOf(cat.Affixes)) {
		shape := new(outline).of(pointer)
		if earlier, seen := first[shape]; seen {
			pairs = append(pairs, earlier+" = "+labelOf(pointer))
		} else {
			first[shape] = labelOf(pointer)
		}
	}
	return pairs
}

func TestCampaignHasNoRecolours(t *testing.T) {
	assert.Empty(t, recolours(campaign(t)))
}

func TestRecoloursAreFoundThroughNumbersLooksAndGear(t *testing.T) {
	pack := content.LoadText("recolours.toml", `
[item.t-awl]
kind = "weapon"
impacts = [{ damage = "curse", power = 3, chance = 50, effects = ["stun"] }]

[item.t-bigger-awl]
name = "great awl"
color = "red"
kind = "weapon"
durability = 90
impacts = [{ damage = "curse", power = "30 + level", chance = 90, effects = ["stun", ["message", "Ouch."]] }]

[item.t-cold-awl]
kind = "weapon"
impacts = [{ damage = "cold", power = 3, chance = 50, effects = ["stun"] }]

[affix.t-lucky]
modifiers = [{ on = "cha", flat = 1 }]

[affix.t-of-fortune]
suffix = "of fortune"
modifiers = [{ on = "cha", flat = 4 }]

[monster.t-elf]
equip = ["t-awl"]

[monster.t-elf-lord]
glyph = "E"
role = "lord"
stats = { maxhp = 900 }
equip = ["t-bigger-awl"]

[monster.t-frost-elf]
equip = ["t-cold-awl"]

[class.t-cobbler]
equip = ["t-awl"]
modifiers = [{ on = "str", flat = 1 }, { on = "dex", flat = 1 }]

[class.t-master-cobbler]
equip = ["t-bigger-awl"]
modifiers = [{ on = "dex", flat = 5 }, { on = "str", flat = 9 }]

[perk.t-knack]
path = "last"
effects.kill = [["gold", 1]]

[perk.t-later-knack]
path = "awl"
only = "str >= 12"
effects.kill = [["gold", 9]]
`)
	require.NoError(t, pack.Err())
	assert.Equal(t, []string{
		"Class t-cobbler = Class t-master-cobbler",
		"Monster t-elf = Monster t-elf-lord",
		"Item t-awl = Item t-bigger-awl",
		"Perk t-knack = Perk t-later-knack",
		"Affix t-lucky = Affix t-of-fortune",
	}, recolours(pack.Catalog))
}
