package content

import (
	"gildfall/content/internal/spec"
	"gildfall/content/internal/tree"
	"gildfall/world"
)

// fields reads a table whose shape has been checked. A key that is absent or at
// fault gives its default.
type fields struct {
	node *tree.Node
	spec *spec.Type
}

// fields also reports any key that is missing.
func (b *builder) fields(n *tree.Node, t *spec.Type) fields {
	if n.Is(tree.Table) && !n.Incomplete {
		for i := range t.Keys {
			switch k := &t.Keys[i]; {
			case k.Required && n.Get(k.Name) == nil:
				b.report.Errorf(n.At, "this %s needs the key %q", t.Title, k.Name)
			case k.Needs != "" && n.Get(k.Name) != nil && n.Get(k.Needs) == nil:
				b.warnInPack(n.Get(k.Name).KeyAt(), "%s does nothing without %s", k.Name, k.Needs)
			}
		}
	}
	return fields{n, t}
}

func (b *builder) inner(f fields, key string) fields {
	return b.fields(f.node.Get(key), f.spec.Key(key).Type)
}

// records builds each table in a list.
func records[T any](b *builder, f fields, key string, build func(fields) T) []T {
	var all []T
	for _, n := range f.node.Get(key).Items() {
		if n.Kind == tree.Table {
			all = append(all, build(b.fields(n, f.spec.Key(key).Type.Elem)))
		}
	}
	return all
}

func (f fields) has(key string) bool {
	n := f.node.Get(key)
	return n != nil && n.Kind != tree.Bad
}

// trusted reports whether a key's value, or its absence, can be relied on. It
// cannot if a reported fault may have damaged or hidden the key.
func (f fields) trusted(key string) bool {
	if n := f.node.Get(key); n != nil {
		return n.Kind != tree.Bad
	}
	return f.node == nil || f.node.Kind != tree.Bad && !f.node.Incomplete
}

// get returns nil for a key with neither value nor default.
func (f fields) get(key string) *tree.Node {
	if n := f.node.Get(key); n != nil && n.Kind != tree.Bad {
		return n
	}
	return f.spec.Key(key).Default
}

// at is where a key's value was written, or else its table.
func (f fields) at(key string) tree.Pos {
	if n := f.node.Get(key); n != nil {
		return n.At
	}
	return f.node.At
}

func (f fields) int(key string) int   { return f.get(key).Int() }
func (f fields) flag(key string) bool { return f.get(key).True() }

func (f fields) text(key string) string {
	if n := f.get(key); n != nil {
		return n.Text
	}
	return ""
}

func (f fields) words(key string) []string {
	var all []string
	for _, n := range f.get(key).Items() {
		all = append(all, n.Text)
	}
	return all
}

// span reads [least, most], or one number as both.
func (f fields) span(key string) world.Span {
	n := f.get(key)
	if ends := n.Items(); len(ends) == 2 {
		return world.Span{Min: ends[0].Int(), Max: ends[1].Int()}
	}
	return world.Span{Min: n.Int(), Max: n.Int()}
}

// reach reads a range, where one number is the far end.
func (f fields) reach(key string) world.Span {
	s := f.span(key)
	if !f.get(key).Is(tree.List) {
		s.Min = min(s.Max, 1)
	}
	return s
}
