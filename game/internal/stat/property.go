package stat

import (
	"cmp"
	"slices"
	"strings"

	"gildfall/content"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// propertyStages is the order in which operations change a text, list or table.
var propertyStages = [...]content.Operation{content.Default, content.Prepend, content.Append, content.Subtract, content.Override}

// PropertyBase is an actor's text, list or table before any modifier.
func (c *Cache) PropertyBase(a *state.Actor, p *content.Property) content.Value {
	if kind := a.Creature(); kind != nil {
		return c.lookBase(&a.Bases, a.Affixes.Name(cmp.Or(a.Name, kind.Name)), &kind.Look, p)
	}
	return c.lookBase(&a.Bases, a.Affixes.Name(a.Name), &content.Look{}, p)
}

func (c *Cache) lookBase(stored *state.Bases, name string, look *content.Look, p *content.Property) content.Value {
	for _, own := range stored.Properties {
		if own.ID == p.ID {
			return own.Value
		}
	}
	switch {
	case p == c.std.Name:
		return content.Value{Text: name}
	case p == c.std.Glyph && look.Glyph != "":
		return content.Value{Text: look.Glyph}
	case p == c.std.Color && look.Color != "":
		return content.Value{Text: look.Color}
	case p == c.std.Traits && len(look.Traits) > 0:
		return content.Value{List: look.Traits}
	}
	for _, v := range look.Properties {
		if v.Property == p {
			return v.Value
		}
	}
	return p.Default
}

// combine runs a text, list or table through its stages.
func (c *Cache) combine(a *state.Actor, p *content.Property, v content.Value, modifiers []ownedModifier, explanation *play.Explanation) content.Value {
	if len(modifiers) == 0 {
		return v
	}
	for _, op := range propertyStages {
		var best *ownedModifier
		for i := range modifiers {
			m := &modifiers[i]
			switch {
			case m.Property != p || m.Op != op || !c.active(a, m):
			case op != content.Default && op != content.Override:
				v = Change(p, v, op, m.Value)
			case m.outranks(best):
				best, v = m, m.Value
			}
		}
		if explanation != nil {
			c.explainStage(explanation, a, modifiers, play.Stage{Name: string(op), Result: formatValue(p, v)}, best,
				func(m *ownedModifier) bool { return m.Property == p && m.Op == op })
		}
	}
	return v
}

// Change applies one operation to a text, list or table, leaving both operands whole.
func Change(p *content.Property, v content.Value, op content.Operation, by content.Value) content.Value {
	switch op {
	case content.Prepend:
		return join(p, by, v, by)
	case content.Append:
		return join(p, v, by, by)
	case content.Subtract:
		return remove(p, v, by)
	}
	return by
}

// join puts two values end to end. Tables have no ends: they merge, and the
// keys of added win.
func join(p *content.Property, first, second, added content.Value) content.Value {
	switch p.Shape {
	case content.List:
		return content.Value{List: slices.Concat(first.List, second.List)}
	case content.Mapping:
		all := slices.Concat(added.Table, first.Table, second.Table)
		slices.SortStableFunc(all, func(x, y content.Entry) int { return cmp.Compare(x.Key, y.Key) })
		return content.Value{Table: slices.CompactFunc(all, func(x, y content.Entry) bool { return x.Key == y.Key })}
	}
	return content.Value{Text: first.Text + second.Text}
}

func remove(p *content.Property, v, gone content.Value) content.Value {
	listed := func(s string) bool { return slices.Contains(gone.List, s) }
	switch p.Shape {
	case content.List:
		return content.Value{List: slices.DeleteFunc(slices.Clone(v.List), listed)}
	case content.Mapping:
		return content.Value{Table: slices.DeleteFunc(slices.Clone(v.Table), func(e content.Entry) bool { return listed(e.Key) })}
	}
	return content.Value{Text: strings.ReplaceAll(v.Text, gone.Text, "")}
}

// formatValue writes a property's value for people to read.
func formatValue(p *content.Property, v content.Value) string {
	if p.Shape == content.Text {
		return v.Text
	}
	parts := slices.Clone(v.List)
	for _, e := range v.Table {
		parts = append(parts, e.Key+" = "+e.Value)
	}
	return strings.Join(parts, ", ")
}
