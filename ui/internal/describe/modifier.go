package describe

import (
	"slices"
	"strings"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

// change is a modifier in words. Those that differ only in what they are on are
// said together: "+4 defence and magic defence at night".
type change struct {
	before string
	on     []string
	after  string
	tone   text.Tone
	when   string
}

func (c change) line() text.Line {
	names := slices.Clone(c.on)
	for i := range names[:max(len(names)-1, 0)] {
		if strings.HasSuffix(names[i+1], " resistance") {
			names[i] = strings.TrimSuffix(names[i], " resistance")
		}
	}
	return phrase.Join(" ", phrase.Toned(c.tone, c.before+english.Series("and", names)+c.after), phrase.Plain(c.when))
}

// modifiers words a list of modifiers, a phrase for each group of like ones.
func (v voice) modifiers(all []content.Modifier) []text.Line {
	var changes []change
	for i := range all {
		if all[i].Stat != nil && all[i].Stat.Hidden || v.isCosmetic(&all[i]) {
			continue
		}
		c := v.change(&all[i])
		like := slices.IndexFunc(changes, func(d change) bool {
			return len(c.on) > 0 && d.before == c.before && d.after == c.after && d.when == c.when && d.tone == c.tone
		})
		if like >= 0 {
			changes[like].on = append(changes[like].on, c.on...)
		} else {
			changes = append(changes, c)
		}
	}
	return phrase.Each(changes, change.line)
}

// isCosmetic reports whether a modifier changes only a name or a look, which the screen shows by itself.
func (v voice) isCosmetic(m *content.Modifier) bool {
	return m.Property != nil && slices.Contains([]*content.Property{v.cat.Std.Name, v.cat.Std.Color, v.cat.Std.Glyph}, m.Property)
}

// addsZeroNow reports whether a modifier adds 0 at this level and depth.
func (v voice) addsZeroNow(m content.Modifier) bool {
	if m.Amount == nil || m.Op == content.Default || m.Op == content.Override {
		return false
	}
	n, known := v.fold(m.Amount.Tree())
	return known && n.Sign() == 0
}

// statsThatGrow names the stats whose modifiers read the level, where figures hide that.
func (v voice) statsThatGrow(all []content.Modifier) []string {
	var names []string
	for _, m := range all {
		if v.level > 0 && !naming.IsHidden(v.cat, m.On()) && m.Amount != nil && slices.Contains(m.Amount.Refs(), formula.Ref{Kind: formula.Level}) {
			names = append(names, naming.Stat(v.cat, m.On()))
		}
	}
	return slices.Compact(names)
}

func (v voice) change(m *content.Modifier) change {
	if v.addsZeroNow(*m) {
		v = v.unfolded() // its formula says more than "+0"
	}
	var c change
	if m.Property != nil {
		c.before = v.propertyChange(m)
	} else {
		c = v.numberChange(m.On(), m.Op, content.Amount{Formula: m.Amount})
		if m.Target != content.NoSlot {
			c.on[0] = slotItem(m.Target) + " " + c.on[0]
		}
	}
	var conditions []string
	if m.When != nil {
		conditions = append(conditions, v.when(m.When.Tree()))
	}
	if m.Carried {
		conditions = append(conditions, "for every hero, even from the pack")
	}
	c.when = strings.Join(conditions, ", ")
	return c
}

func (v voice) numberChange(on string, op content.Operation, a content.Amount) change {
	c := change{on: []string{naming.Stat(v.cat, on)}, tone: text.Strong}
	if v.readsHidden(treeOf(a)) {
		c.before = "a change in "
		return c
	}
	size, negative := v.operandOf(a, op == content.Fraction)
	if op == content.Default || op == content.Override {
		c.before = english.Pick(op == content.Default, "base ", "")
		c.after = " set to " + english.Pick(negative, "-", "") + size + english.Pick(naming.IsPercent(on), "%", "")
		return c
	}
	negative = negative != (op == content.Subtract)
	sign := english.Pick(negative, "-", "+")
	if (op == content.Flat || op == content.Subtract) && a.Formula != nil && span(a.Dice, 0).size == "0" {
		if known, rates, ok := v.rates(a.Formula.Tree()); ok && len(rates) > 0 {
			q := growing(known, rates, sign)
			size, c.after = q.size, q.afterUnit()
		}
	}
	switch op {
	case content.Fraction:
		c.before = sign + size + "% of base "
	case content.AddPercent:
		c.before = sign + size + "% " + english.Pick(naming.IsPercent(on), "of ", "")
	case content.MultPercent:
		c.before = sign + size + "% total "
	default:
		c.before = sign + size + english.Pick(naming.IsPercent(on), "% ", " ")
	}
	if size == "1" && strings.HasSuffix(c.on[0], " points") { // "+1 action point"
		c.on[0] = strings.TrimSuffix(c.on[0], "s")
	}
	c.tone = text.Good
	if negative != strings.HasPrefix(on, "cost") {
		c.tone = text.Bad
	}
	return c
}

// operandOf words the size of a modifier, and gives its sign apart. Unlike
// other amounts it is not rounded, since the pipeline does not round it.
func (v voice) operandOf(a content.Amount, inPercent bool) (size string, negative bool) {
	if a.Formula == nil || a.Dice.Count > 0 {
		return v.quantity(a, 0).of("") + english.Pick(inPercent, " x 100", ""), false
	}
	n, ok := v.fold(a.Formula.Tree())
	if !ok {
		return v.formulaSize(a.Formula.Tree()) + english.Pick(inPercent, " x 100", ""), false
	}
	if inPercent {
		n = n.Mul(formula.Int(100))
	}
	return n.Abs().String(), n.Sign() < 0
}

func (v voice) propertyChange(m *content.Modifier) string {
	name, owner := naming.Stat(v.cat, m.Property.ID), ""
	if m.Target != content.NoSlot {
		owner = slotItem(m.Target) + " "
	}
	adds := m.Op == content.Append || m.Op == content.Prepend
	switch traits := phrase.Each(m.Value.List, english.Trait); {
	case m.Property == v.cat.Std.Traits && adds:
		return owner + "counts as " + english.Series("and", traits)
	case m.Property == v.cat.Std.Traits && m.Op == content.Subtract:
		return owner + "does not count as " + english.Series("or", traits)
	}
	value := valueOf(m.Value)
	switch m.Op {
	case content.Prepend:
		return owner + name + " starts with " + value
	case content.Append:
		return owner + name + " gains " + value
	case content.Subtract:
		return owner + name + " loses " + value
	case content.Default:
		return owner + "base " + name + " set to " + value
	}
	return owner + name + " set to " + value
}

func valueOf(v content.Value) string {
	parts := slices.Concat(v.List, phrase.Each(v.Table, func(e content.Entry) string { return e.Key + ": " + e.Value }))
	if len(parts) == 0 {
		parts = []string{strings.TrimSpace(v.Text)}
	}
	return `"` + strings.Join(parts, `", "`) + `"`
}

// slotItem names whatever is in a slot.
func slotItem(s content.Slot) string {
	switch s {
	case content.OffhandSlot:
		return "offhand item"
	case content.QuiverSlot:
		return "ammunition"
	case content.HeadSlot:
		return "headgear"
	case content.BodySlot:
		return "body armor"
	case content.FeetSlot:
		return "footwear"
	}
	return s.String()
}
