package content

import (
	"strings"

	"gildfall/content/internal/spec"
	"gildfall/content/internal/tree"
)

func (b *builder) property(p *Property, f fields) {
	p.Shape, p.Locked = Shape(f.text("type")), f.flag("locked")
	if p.Shape == "" && f.trusted("type") {
		p.Shape = shapeOf(f.get("default"))
	}
	want, standard := map[string]Shape{"name": Text, "glyph": Text, "color": Text, "traits": List}[p.ID]
	if standard && p.Shape != want && p.Shape != "" {
		b.report.Errorf(f.at("type"), "the rules need the type of %s to be %q", p.ID, want)
		p.Shape = want
	}
	if f.has("default") {
		p.Default = b.value(f.get("default"), p, "the default of "+p.ID)
	}
}

func shapeOf(n *tree.Node) Shape {
	switch {
	case n.Is(tree.List):
		return List
	case n.Is(tree.Table):
		return Mapping
	}
	return Text
}

// value reads a whole value for a property. A lone word may stand for a list of one.
func (b *builder) value(n *tree.Node, p *Property, name string) Value {
	if p.Shape == Text && (p.ID == "glyph" || p.ID == "color") {
		return Value{Text: spec.Check(n, spec.Kind("tile").Key(p.ID).Type, name, b.report).Text}
	}
	return b.shaped(n, p.Shape, name)
}

func (b *builder) shaped(n *tree.Node, shape Shape, name string) Value {
	var v Value
	switch {
	case n.Kind == tree.Bad || shape == "":
	case shape == Text:
		v.Text = spec.Check(n, spec.Sentence, name, b.report).Text
	case shape == List && n.Kind == tree.List:
		for _, kid := range n.Kids {
			v.List = append(v.List, b.scalar(kid, name))
		}
	case shape == List && n.Kind == tree.String:
		v.List = []string{b.scalar(n, name)}
	case shape == Mapping && n.Kind == tree.Table:
		for _, kid := range spec.Flatten(n, b.report).Kids {
			v.Table = append(v.Table, Entry{Key: kid.Key, Value: b.scalar(kid, name)})
		}
	default:
		b.report.Errorf(n.At, "%s must be a %s, not %s", name, shape, n.Describe())
	}
	return v
}

func (b *builder) scalar(n *tree.Node, name string) string {
	if n.Kind == tree.Number || n.Kind == tree.Bool {
		return n.Text
	}
	return spec.Check(n, spec.Sentence, "an entry of "+name, b.report).Text
}

// baseValues reads a `stats` table and a `properties` table. The first may also
// name properties, whose tables it has flattened.
func (b *builder) baseValues(f fields) (stats []StatValue, properties []PropertyValue) {
	given := f.node.Get("properties")
	for _, n := range f.node.Get("stats").Fields() {
		head, key, _ := strings.Cut(n.Key, ".")
		if b.cat.Properties.Get(n.Key) == nil && b.cat.Properties.Get(head) == nil {
			s := b.changedStat(n.Key, n.KeyAt())
			if s != nil {
				b.noteSet(s, n.KeyAt())
				stats = append(stats, StatValue{s, spec.Check(n, spec.Integer, "stats."+n.Key, b.report).Int()})
			}
			continue
		}
		if !given.Is(tree.Table) {
			given = n.AsContainer(tree.Table)
		}
		if b.cat.Properties.Get(n.Key) == nil {
			table := given.Get(head)
			if !table.Is(tree.Table) {
				table = n.Named(head).AsContainer(tree.Table)
			}
			n = table.With(n.Named(key))
		}
		given = given.With(n)
	}
	for _, n := range given.Fields() {
		p := find(b, b.cat.Properties, "property", keyOf(n))
		if p != nil {
			properties = append(properties, PropertyValue{p, b.value(n, p, n.Key)})
		}
	}
	return stats, properties
}
