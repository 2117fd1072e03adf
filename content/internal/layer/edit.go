package layer

import (
	"slices"
	"strings"

	"gildfall/content/formula"
	"gildfall/content/internal/spec"
	"gildfall/content/internal/tree"
	"gildfall/world/dice"
)

// editor applies one layer's `remove`, `add` and `scale` to a definition.
type editor struct {
	report *tree.Report
	name   Name
	quiet  bool // a fault has left the definition incomplete
}

// change gives the new value, or nil to unset it, for the old one of a type.
type change func(old *tree.Node, t *spec.Type) *tree.Node

func edit(table, layer *tree.Node, name Name, report *tree.Report) *tree.Node {
	e := editor{report, name, table.Incomplete}
	t, before := spec.Kind(name.Kind), table
	for _, entry := range e.entries(layer, spec.Remove) {
		table = e.at(table, t, entry, spec.Remove, e.removing(entry))
	}
	added := e.table(layer, spec.Add)
	if added != nil {
		table = e.add(table, added)
	}
	for _, entry := range e.entries(layer, spec.Scale) {
		table = e.at(table, t, entry, spec.Scale, e.scaling(entry))
	}
	if table == before {
		return table
	}
	return spec.Check(table, t, name.String(), report)
}

func (e editor) table(layer *tree.Node, key string) *tree.Node {
	switch n := layer.Get(key); {
	case n == nil || n.Kind == tree.Table:
		return n
	case n.Kind != tree.Bad && n.Text != "false":
		e.report.Errorf(n.At, "%s must name a key, as in %s.KEY = ..., not be %s", key, key, n.Describe())
	}
	return nil
}

// entries lists a table of edits by dotted path.
func (e editor) entries(layer *tree.Node, key string) []*tree.Node {
	n := e.table(layer, key)
	if n == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(spec.Flatten(n, e.report).Kids), func(n *tree.Node) bool { return !n.Valid() })
}

func (e editor) add(table, added *tree.Node) *tree.Node {
	for _, kid := range added.Kids {
		switch old := table.Get(kid.Key); {
		case kid.Kind == tree.Bad || old.Is(tree.Bad):
		case kid.Kind == tree.Table && old == nil:
			table = table.With(e.add(kid.AsContainer(tree.Table), kid))
		case kid.Kind == tree.Table && old.Kind == tree.Table:
			table = table.With(e.add(old, kid))
		case kid.Kind == tree.List && (old == nil || old.Kind == tree.List):
			table = table.With(kid.AsContainer(tree.List, slices.Concat(old.Items(), kid.Kids)...))
		default:
			e.report.Errorf(kid.At, "add appends to lists, and %s is not one: set it, or use scale", kid.Key)
		}
	}
	return table
}

// at applies a change at the path that is an entry's key.
func (e editor) at(table *tree.Node, t *spec.Type, entry *tree.Node, verb string, apply change) *tree.Node {
	changed, found := follow(table, t, entry.Key, verb == spec.Scale, apply)
	if !found && !e.quiet {
		e.report.Errorf(entry.KeyAt(), "%s has no %s to %s%s", e.name, tree.Quote(entry.Key), verb,
			e.report.Suggest(entry.Key, paths(table, "")))
	}
	return changed
}

// follow walks a dotted path, through every entry of any list on the way. Keys
// such as "res.fire" hold dots of their own. With defaults, a key that is not
// set but has a default counts as set.
func follow(n *tree.Node, t *spec.Type, path string, defaults bool, apply change) (*tree.Node, bool) {
	if n.Kind == tree.List && t.Form == spec.ListOf {
		changed, reached := n.AsContainer(tree.List, slices.Clone(n.Kids)...), false
		for i, kid := range n.Kids {
			var found bool
			changed.Kids[i], found = follow(kid, t.Elem, path, false, apply)
			reached = reached || found
		}
		return changed, reached
	}
	if n.Kind != tree.Table {
		return n, n.Kind == tree.Bad
	}
	key, rest := path, ""
	if n.Get(path) == nil {
		key, rest, _ = strings.Cut(path, ".")
	}
	kid, inner := n.Get(key), t.Inner(key)
	if t.Form == spec.Anything {
		inner = t
	}
	if k := t.Key(key); kid == nil && k != nil && defaults {
		kid = k.Default
		if inner.Form == spec.Record {
			kid = n.Named(key).AsContainer(tree.Table)
		}
	}
	switch {
	case kid == nil || inner == nil:
		return n, false
	case rest != "":
		changed, found := follow(kid, inner, rest, defaults, apply)
		if !found {
			return n, false
		}
		return n.With(changed), true
	}
	changed := apply(kid, inner)
	if changed != nil {
		return n.With(changed.Named(key)), true
	}
	return n.Without(key), true
}

func paths(n *tree.Node, prefix string) []string {
	var all []string
	for _, kid := range n.Kids {
		if n.Kind == tree.List {
			all = append(all, paths(kid, prefix)...)
		} else {
			all = append(append(all, prefix+kid.Key), paths(kid, prefix+kid.Key+".")...)
		}
	}
	return all
}

func (e editor) removing(entry *tree.Node) change {
	return func(old *tree.Node, _ *spec.Type) *tree.Node {
		if entry.True() {
			return nil
		}
		if old.Kind != tree.List && old.Kind != tree.Table {
			if old.Kind != tree.Bad {
				e.report.Errorf(entry.At, "%s is not a list: write remove.%s = true to unset it", entry.Key, entry.Key)
			}
			return old
		}
		patterns := entry.Items()
		if entry.Kind != tree.List {
			patterns = []*tree.Node{entry}
		}
		kids := slices.Clone(old.Kids)
		for _, pattern := range patterns {
			unwanted := func(kid *tree.Node) bool {
				if old.Kind == tree.Table {
					return kid.Key == pattern.Text
				}
				return matches(pattern, kid)
			}
			if !slices.ContainsFunc(old.Kids, unwanted) && !e.quiet {
				e.report.Warnf(pattern.At, "%s has nothing like %s to remove", entry.Key, tree.AppendJSON(nil, pattern))
			}
			kids = slices.DeleteFunc(kids, unwanted)
		}
		return old.AsContainer(old.Kind, kids...)
	}
}

// matches reports whether a list's entry has all that a pattern gives: some keys
// of a table, or the name and first arguments of an effect.
func matches(pattern, n *tree.Node) bool {
	switch {
	case pattern.Kind == tree.Table && n.Kind == tree.Table:
		return !slices.ContainsFunc(pattern.Kids, func(want *tree.Node) bool {
			got := n.Get(want.Key)
			return got == nil || !matches(want, got)
		})
	case pattern.Kind == tree.List && n.Kind == tree.List:
		return len(pattern.Kids) <= len(n.Kids) && slices.EqualFunc(pattern.Kids, n.Kids[:len(pattern.Kids)], matches)
	case n.Kind == tree.List && len(n.Kids) > 0:
		return matches(pattern, n.Kids[0])
	}
	return tree.Equal(pattern, n)
}

func (e editor) scaling(entry *tree.Node) change {
	factor, err := formula.ParseNum(entry.Text)
	if err != nil {
		e.report.Errorf(entry.At, "scale.%s must be a number, not %s", entry.Key, entry.Describe())
		return func(old *tree.Node, _ *spec.Type) *tree.Node { return old }
	}
	s := scaler{factor, entry}
	return func(old *tree.Node, t *spec.Type) *tree.Node {
		scaled := s.value(old, t)
		if scaled == nil {
			e.report.Errorf(entry.At, "%s is not a number, so it cannot be scaled", entry.Key)
			return old
		}
		return scaled
	}
}

// scaler multiplies values. What it makes has the position of the factor.
type scaler struct {
	factor formula.Num
	entry  *tree.Node
}

// value returns nil for what is not a number, or a span or table of numbers.
func (s scaler) value(old *tree.Node, t *spec.Type) *tree.Node {
	switch {
	case old.Kind == tree.Bad:
		return old
	case old.Kind == tree.Number:
		return s.entry.As(tree.Number, s.number(old.Text, t))
	case old.Kind == tree.String && (t.Form == spec.Formula || t.Form == spec.Amount || t.OrFormula):
		return s.entry.As(tree.String, s.formula(old.Text))
	case old.Kind == tree.List && (t.Form == spec.Span || t.Form == spec.ListOf && t.Elem.Form == spec.Whole), old.Kind == tree.Table:
		scaled := s.entry.AsContainer(old.Kind, slices.Clone(old.Kids)...)
		for i, kid := range old.Kids {
			inner := t.Inner(kid.Key)
			if inner == nil {
				inner = &spec.Type{Form: spec.Whole}
			}
			scaled.Kids[i] = s.value(kid, inner)
			if scaled.Kids[i] == nil {
				return nil
			}
			scaled.Kids[i].Key = kid.Key
		}
		return scaled
	}
	return nil
}

// number rounds a whole number, and keeps six places of a decimal.
func (s scaler) number(text string, t *spec.Type) string {
	old, _ := formula.ParseNum(text) // it passed Check
	unit := formula.Int(1)
	if !old.IsWhole() && t.Form != spec.Whole {
		unit = formula.Int(1_000_000)
	}
	product := old.Mul(s.factor).Mul(unit)
	rounded := product.Abs().Add(formula.Ratio(1, 2)).Floor().Mul(formula.Int(product.Sign()))
	return rounded.Div(unit).String()
}

// formula scales the count and the bonus of dice, and wraps anything else.
func (s scaler) formula(text string) string {
	times := func(n int) int { return formula.Int(n).Mul(s.factor).Round() }
	roll, rest, _ := spec.SplitDice(text)
	if rest != "" {
		rest = "(" + rest + ") * " + s.entry.Text
	}
	if roll == (dice.Dice{}) {
		if rest == "" {
			return text // the fault is reported when it is compiled
		}
		return rest
	}
	roll.Count, roll.Bonus = max(times(roll.Count), 1), times(roll.Bonus)
	if rest == "" {
		return roll.String()
	}
	return roll.String() + " + " + rest
}
