package spec

import (
	"slices"
	"strings"

	"gildfall/content/internal/tree"
)

// Check reports what is wrong with the shape of a value, and returns it in its
// one normal spelling, with a Bad node wherever it was wrong. It looks at nothing
// but the value: ids and formulas are judged once all content is known. The name
// is what messages call the value.
func Check(n *tree.Node, t *Type, name string, report *tree.Report) *tree.Node {
	return checker{report}.value(n, t, name)
}

type checker struct{ report *tree.Report }

func (c checker) value(n *tree.Node, t *Type, name string) *tree.Node {
	if n.Kind == tree.Bad || t.OrFalse && n.Kind == tree.Bool && !n.True() {
		return n
	}
	if t.OrFalse && n.Kind == tree.String && n.Text == "" {
		return n.As(tree.Bool, "false")
	}
	switch t.Form {
	case Anything:
		return c.anything(n, name)
	case ListOf:
		return c.list(n, t, name)
	case Record:
		return c.record(n, t, name)
	case Dict:
		return c.dict(n, t, name)
	case Effect:
		return c.effect(n)
	case Span:
		return c.span(n, t, name)
	case Drawing:
		return c.drawing(n, name)
	case Whole:
		return c.whole(n, t, name)
	case Formula, Amount:
		return c.formula(n, t, name)
	case Flag:
		return c.flag(n, name)
	}
	return c.text(n, t, name)
}

func (c checker) reject(n *tree.Node, format string, args ...any) *tree.Node {
	c.report.Errorf(n.At, format, args...)
	if len(n.Kids) > 0 {
		c.report.NoteUnreadValue(n)
	}
	return n.AsBad()
}

func (c checker) mismatch(n *tree.Node, name, want string) *tree.Node {
	return c.reject(n, "%s must be %s, not %s", name, want, n.Describe())
}

// each returns a container with its values checked, and the same node if none changed.
func each(n *tree.Node, check func(*tree.Node) *tree.Node) *tree.Node {
	result := n
	for i, kid := range n.Kids {
		if checked := check(kid); checked != kid {
			if result == n {
				result = n.AsContainer(n.Kind, slices.Clone(n.Kids)...)
			}
			result.Kids[i] = checked
		}
	}
	return result
}

// tooLong limits what one file may write in a table or list. Inheritance merges
// tables past that limit, so stored content is not held to it.
func (c checker) tooLong(n *tree.Node) bool { return len(n.Kids) > maxList && !c.report.Stored }

func (c checker) anything(n *tree.Node, name string) *tree.Node {
	switch n.Kind {
	case tree.Date:
		return c.mismatch(n, name, "a number or text")
	case tree.Number:
		return c.number(n, sum, name)
	case tree.String:
		return c.text(n, prose, name)
	case tree.List, tree.Table:
		if c.tooLong(n) {
			return c.reject(n, "%s has %d entries, and the limit is %d", name, len(n.Kids), maxList)
		}
	}
	return each(n, func(kid *tree.Node) *tree.Node {
		if n.Kind == tree.Table && !CheckID(kid, c.report) {
			return kid.AsBad()
		}
		return c.anything(kid, name)
	})
}

func (c checker) list(n *tree.Node, t *Type, name string) *tree.Node {
	if n.Kind != tree.List {
		if n.Kind == tree.Bool || n.Kind == tree.Number && t.Elem.Form != Whole || n.Kind == tree.Table && t.Elem.Form != Record {
			return c.mismatch(n, name, "a list")
		}
		n = n.AsContainer(tree.List, n.Named(""))
	}
	switch {
	case len(n.Kids) < t.Min && t.Min > 1:
		return c.reject(n, "%s needs %d to %d entries, not %d", name, t.Min, t.Max, len(n.Kids))
	case len(n.Kids) < t.Min:
		return c.reject(n, "%s cannot be empty", name)
	case len(n.Kids) > t.Max:
		return c.reject(n, "%s has %d entries, and the limit is %d", name, len(n.Kids), t.Max)
	case t.Elem.Form == Effect && unbracketed(n):
		return c.reject(n, "%s is a list of effects, so one with arguments needs brackets of its own: [[%s, ...]]",
			name, n.Kids[0].Describe())
	}
	return each(n, func(kid *tree.Node) *tree.Node { return c.value(kid, t.Elem, "an entry of "+name) })
}

// unbracketed spots ["burn", 4] where [["burn", 4]] was meant.
func unbracketed(list *tree.Node) bool {
	if len(list.Kids) < 2 || list.Kids[0].Kind != tree.String {
		return false
	}
	second := list.Kids[1].Kind
	v := FindVerb(list.Kids[0].Text)
	needsArguments := Reserved(list.Kids[0].Text) && len(v.Args) > 0 && v.Args[0].Required
	return second == tree.Number || second == tree.Table || second == tree.String && needsArguments
}

func (c checker) effect(n *tree.Node) *tree.Node {
	if n.Kind == tree.String {
		n = n.AsContainer(tree.List, n)
	}
	if n.Kind != tree.List || len(n.Kids) == 0 {
		return c.reject(n, `an effect is written "NAME" or ["NAME", ARGUMENT...], not as %s`, n.Describe())
	}
	first, last := n.Kids[0], n.Kids[len(n.Kids)-1]
	return each(n, func(kid *tree.Node) *tree.Node {
		switch {
		case kid == first:
			return c.value(kid, word, "an effect's name")
		case kid == last && kid.Kind == tree.Table:
			return c.record(kid, Options, "an effect's options")
		case kid.Kind == tree.Table:
			return c.reject(kid, "the table of options must come last in %s", first.Describe())
		case kid.Kind == tree.List:
			return c.mismatch(kid, "an argument of "+first.Describe(), "a number or text")
		}
		return c.anything(kid, "an argument of "+first.Describe())
	})
}

func (c checker) record(n *tree.Node, t *Type, name string) *tree.Node {
	if n.Kind != tree.Table {
		if t.Short == "" || n.Kind == tree.List {
			return c.mismatch(n, name, "a table")
		}
		if t.KeepsShort {
			return c.value(n, t.Key(t.Short).Type, name)
		}
		return n.AsContainer(tree.Table, c.value(n, t.Key(t.Short).Type, name).Named(t.Short))
	}
	if len(n.Kids) > maxList {
		return c.reject(n, "%s has %d keys, and the limit is %d", name, len(n.Kids), maxList)
	}
	written := n
	for _, kid := range written.Kids {
		if t.Key(kid.Key) == nil && !t.mayBeResource(kid) {
			n = c.unknownKey(n.Without(kid.Key), kid, t, name)
		}
	}
	return each(n, func(kid *tree.Node) *tree.Node {
		if kid.Key == Add && kid.Kind == tree.Table {
			return c.record(kid.Without(Inheritance.KeyNames()...), t, name)
		}
		return c.value(kid, t.Inner(kid.Key), kid.Key)
	})
}

// mayBeResource reports whether a key that a record does not list could be a
// resource's id. The builder finds out, once every resource is known.
func (t *Type) mayBeResource(n *tree.Node) bool {
	head, _, dotted := strings.Cut(n.Key, ".")
	if t.Elem == nil || dotted && t.Key(head) != nil {
		return false
	}
	return n.Kind == tree.Number || n.Kind == tree.String && t.Elem.OrFormula
}

// unknownKey deals with a key that a record does not have, and returns the record.
func (c checker) unknownKey(n, kid *tree.Node, t *Type, name string) *tree.Node {
	if head, rest, dotted := strings.Cut(kid.Key, "."); dotted && t.Key(head) != nil {
		inner := n.Get(head)
		if inner == nil {
			inner = kid.Named(head).AsContainer(tree.Table)
		}
		if inner.Kind == tree.Table && inner.Get(rest) == nil {
			return n.With(inner.With(kid.Named(rest)))
		}
		c.report.Errorf(kid.KeyAt(), "%s is set twice", tree.Quote(kid.Key))
		return n
	}
	// The key may have been meant as one that is now missing.
	n = n.AsContainer(tree.Table, slices.Clone(n.Kids)...)
	n.Incomplete = true
	ReportUnknownKey(kid, t, name, nil, c.report)
	c.report.NoteUnreadValue(kid)
	return n
}

func (c checker) dict(n *tree.Node, t *Type, name string) *tree.Node {
	if n.Kind != tree.Table {
		return c.mismatch(n, name, "a table")
	}
	if t.Flat {
		n = Flatten(n, c.report)
	}
	if c.tooLong(n) {
		return c.reject(n, "%s has %d entries, and the limit is %d", name, len(n.Kids), maxList)
	}
	return each(n, func(kid *tree.Node) *tree.Node {
		if t.Choices != nil && !slices.Contains(t.Choices, kid.Key) {
			c.report.Errorf(kid.KeyAt(), "unknown key %s in %s%s", tree.Quote(kid.Key), name, c.choices(kid.Key, t.Choices))
			return kid.AsBad()
		}
		if t.Of != "symbol" && !CheckID(kid, c.report) {
			return kid.AsBad()
		}
		return c.value(kid, t.Elem, name+"."+Bare(kid.Key))
	})
}

// Flatten turns nested tables into dotted keys, so that res.fire = 5 and
// "res.fire" = 5 are the same.
func Flatten(n *tree.Node, report *tree.Report) *tree.Node {
	nested := func(kid *tree.Node) bool { return len(kid.Fields()) > 0 }
	if !slices.ContainsFunc(n.Kids, nested) {
		return n
	}
	var leaves []*tree.Node
	for _, kid := range n.Kids {
		if !nested(kid) {
			leaves = append(leaves, kid)
			continue
		}
		for _, leaf := range Flatten(kid, report).Kids {
			leaves = append(leaves, leaf.Named(kid.Key+"."+leaf.Key))
		}
	}
	flattened := n.AsContainer(tree.Table, leaves...)
	flattened.Kids = slices.CompactFunc(flattened.Kids, func(a, b *tree.Node) bool {
		if a.Key == b.Key {
			later := slices.MaxFunc([]tree.Pos{a.KeyAt(), b.KeyAt()}, tree.Pos.Compare)
			report.Errorf(later, "%s is set twice", tree.Quote(a.Key))
		}
		return a.Key == b.Key
	})
	return flattened
}

// Bare spells a key as TOML needs it: in quotes unless it is a plain word.
func Bare(key string) string {
	plain := func(c rune) bool {
		return c == '-' || c == '_' || c >= '0' && c <= '9' || c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z'
	}
	if key == "" || strings.ContainsFunc(key, func(c rune) bool { return !plain(c) }) {
		return string(tree.AppendString(nil, key))
	}
	return key
}
