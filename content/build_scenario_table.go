package content

import (
	"gildfall/content/internal/spec"
	"gildfall/content/internal/tree"
)

// idsIn reads a list whose entries are each an id, or a table that has one.
func idsIn(f fields, key string) *tree.Node {
	list := f.get(key)
	if !list.Is(tree.List) {
		return list
	}
	entry := f.spec.Key(key).Type.Elem
	var ids []*tree.Node
	for _, n := range list.Kids {
		if id := n.Get(entry.Short); id != nil {
			n = id
		}
		ids = append(ids, n)
	}
	return list.AsContainer(tree.List, ids...)
}

// spelledOut returns a part of a scenario as Scenario.Table gives it, and reports any id that leads nowhere.
func (b *builder) spelledOut(n *tree.Node, t *spec.Type) *tree.Node {
	switch t.Form {
	case spec.Ref:
		b.checkID(n, t.Of)
	case spec.Drawing:
		var rows []*tree.Node
		d := b.drawing(n, largestScenario)
		if d != nil {
			for _, row := range d.rows {
				rows = append(rows, tree.NewString(string(row)))
			}
		}
		return n.AsContainer(tree.List, rows...)
	case spec.Record, spec.Dict, spec.ListOf:
		if t.Form == spec.Record && n.Kind != tree.Table {
			n = n.AsContainer(tree.Table, n.Named(t.Short))
		}
		if t.Form == spec.Record {
			n = b.fields(n.Without("modifiers", "effects"), t).node
		}
		kids := make([]*tree.Node, len(n.Kids))
		for i, kid := range n.Kids {
			kids[i] = kid
			if t.Form == spec.ListOf {
				kids[i] = b.spelledOut(kid, t.Elem)
			} else if inner := t.Inner(kid.Key); inner != nil {
				kids[i] = b.spelledOut(kid, inner)
			}
		}
		return n.AsContainer(n.Kind, kids...)
	default:
	}
	return n
}

func (b *builder) checkID(id *tree.Node, kind string) {
	if b.Root.Get(kind).Get(id.Text) == nil && (kind != "stat" || b.cat.Stats.Get(id.Text) == nil) {
		b.unknownID(kind, id, keysOf(b.Root.Get(kind), nil))
	}
}
