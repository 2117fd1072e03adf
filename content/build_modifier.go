package content

import (
	"slices"
	"strings"

	"gildfall/content/formula"
	"gildfall/content/internal/spec"
	"gildfall/content/internal/tree"
)

// modifiers builds a table's `modifiers`, given whether an item is their owner.
func (b *builder) modifiers(f fields, ofItem bool) []Modifier {
	return records(b, f, "modifiers", func(f fields) Modifier { return b.modifier(f, ofItem) })
}

func (b *builder) modifier(f fields, ofItem bool) Modifier {
	m := Modifier{
		Priority: f.int("priority"),
		When:     b.formula(f.get("when"), scope{in: spec.InModifier}),
		Carried:  f.text("while") == "carried",
		Target:   slotNamed(f.text("target")),
	}
	if f.has("while") && !ofItem {
		b.report.Errorf(f.at("while"), "while is only for an item's own modifiers: nothing else is equipped or carried")
	}
	operand := b.operand(f)
	if !f.has("on") {
		return m
	}
	on := f.get("on")
	m.Number = b.itemNumber(on.Text, ofItem, f.node.Get("target") != nil)
	if m.Number == "" {
		m.Property = b.cat.Properties.Get(on.Text)
		if m.Property == nil {
			m.Stat = b.changedStat(on.Text, on.At)
		}
	}
	if operand == nil {
		return m
	}
	m.Op = Operation(operand.Key)
	switch {
	case m.Property != nil:
		b.unlocked("property", on)
		m.Value = b.propertyOperand(operand, m.Property)
	case m.Stat != nil && b.unlocked("stat", on):
		b.noteSet(m.Stat, on.At)
		fallthrough
	case m.Number != "":
		m.Amount = b.numberOperand(operand, on.Text)
	}
	b.checkModifier(&m, f, operand)
	b.noteModifier(&m, operand.At, f.at("when"))
	return m
}

func operands(modifier *tree.Node) []*tree.Node {
	return slices.DeleteFunc(slices.Clone(modifier.Fields()), func(n *tree.Node) bool { return !slices.Contains(spec.Operations, n.Key) })
}

func firstOperand(modifier *tree.Node) *tree.Node {
	if all := operands(modifier); len(all) > 0 {
		return all[0]
	}
	return nil
}

// operand returns a modifier's one operation, or nil if it is at fault.
func (b *builder) operand(f fields) *tree.Node {
	all := operands(f.node)
	switch {
	case len(all) > 1:
		b.report.Errorf(latest(all[0].KeyAt(), all[1].KeyAt()), "a modifier has one operation, and this has both %s and %s", all[0].Key, all[1].Key)
	case len(all) == 0 && !f.node.Incomplete:
		b.report.Errorf(f.node.At, "this modifier needs an operation: one of %s", strings.Join(spec.Operations, ", "))
	case len(all) == 1 && all[0].Kind != tree.Bad:
		return all[0]
	}
	return nil
}

// itemNumber returns the number of an item that `on` names, or "" if it is
// about something else.
func (b *builder) itemNumber(on string, ofItem, targeted bool) ItemNumber {
	number := ItemNumber(on)
	if on == "cost.ap" {
		number = CostAP
	}
	isNumber := slices.Contains([]ItemNumber{Durability, Reach, CostAP, CostStamina, CostMana, Power}, number)
	if isNumber && (targeted || ofItem && b.Root.Get("stat").Get(on) == nil) {
		return number
	}
	return ""
}

// unlocked reports whether the stat or property with an id may be changed.
func (b *builder) unlocked(kind string, id *tree.Node) bool {
	lock := b.Root.Get(kind).Get(id.Text).Get("locked")
	switch {
	case !lock.True():
		return true
	case lock.At.InPack() && !id.At.InPack():
		b.report.Errorf(lock.At, "%s cannot be locked, since the standard content changes it", id.Describe())
	default:
		b.report.Errorf(id.At, "%s is locked, so nothing may change it", id.Describe())
	}
	return false
}

func (b *builder) numberOperand(operand *tree.Node, on string) *formula.Formula {
	if operand.Kind == tree.List || operand.Kind == tree.Table {
		b.report.Errorf(operand.At, "%s is a number, so %s needs a number or a formula, not %s", on, operand.Key, operand.Describe())
		return nil
	}
	return b.formula(operand, scope{in: spec.InModifier})
}

func (b *builder) propertyOperand(operand *tree.Node, p *Property) Value {
	name := operand.Key + " on " + p.ID
	switch op := Operation(operand.Key); {
	case op == Flat || op == Fraction || op == AddPercent || op == MultPercent:
		b.report.Errorf(operand.KeyAt(), "%s is for numbers, and %s is a %s property: it takes default, prepend, append, subtract or override",
			op, p.ID, p.Shape)
		return Value{}
	case op == Default || op == Override:
		return b.value(operand, p, name)
	case op == Subtract && p.Shape == Mapping && operand.Kind == tree.Table:
		var keys Value
		for _, entry := range b.shaped(operand, Mapping, name).Table {
			keys.List = append(keys.List, entry.Key)
		}
		return keys
	case op == Subtract && p.Shape == Mapping:
		return b.shaped(operand, List, name)
	}
	return b.shaped(operand, p.Shape, name)
}
