package content

import (
	"iter"
	"strings"

	"gildfall/content/internal/layer"
	"gildfall/content/internal/spec"
	"gildfall/content/internal/tree"
)

// Tables yields each kind that the catalog has, with its definitions as TOML.
// Together, in a pack that stands alone, they give the same content.
func (c *Catalog) Tables() iter.Seq2[string, string] {
	return func(yield func(kind, text string) bool) {
		for _, group := range c.tree().Fields() {
			definitions := group.Kids
			if spec.Single(group.Key) {
				definitions = []*tree.Node{group}
			}
			var tables []string
			for _, n := range definitions {
				tables = append(tables, writeDefinition(layer.Name{Kind: group.Key, ID: n.Key}, n))
			}
			if !yield(group.Key, strings.Join(tables, "\n")) {
				return
			}
		}
	}
}

func writeDefinition(name layer.Name, n *tree.Node) string {
	return spec.Write(name.String(), n, spec.Kind(name.Kind))
}

// Overlay is a table that, laid over some content, changes one definition to what another has.
type Overlay struct {
	Kind, ID string // the rules have no ID
	New      bool   // the content under it has no such definition
	Removes  bool   // it deletes the definition
	Text     string // as TOML, with only the keys that differ
}

// Overlays lists an overlay for each definition that differs between two catalogs.
func Overlays(under, wanted *Catalog) []Overlay {
	var overlays []Overlay
	for _, d := range pairDefinitions(under, wanted) {
		if d.after == nil {
			overlays = append(overlays, Overlay{Kind: d.Kind, ID: d.ID, Removes: true, Text: "[" + d.String() + "]\n" + spec.Remove + " = true\n"})
			continue
		}
		set, unset := subtractTable(d.after, d.before, "")
		if len(unset) > 0 {
			set = set.With(set.AsContainer(tree.Table, unset...).Named(spec.Remove))
		}
		overlays = append(overlays, Overlay{Kind: d.Kind, ID: d.ID, New: d.before == nil, Text: writeDefinition(d.Name, set)})
	}
	return overlays
}

// subtractTable returns the keys that must be set to make one table of another, and the paths that must be unset.
func subtractTable(wanted, under *tree.Node, prefix string) (set *tree.Node, unset []*tree.Node) {
	set = wanted.AsContainer(tree.Table)
	for _, key := range keysOf(under, wanted) {
		switch has, wants := under.Get(key), wanted.Get(key); {
		case tree.Equal(has, wants):
		case wants == nil:
			unset = append(unset, tree.NewBool(true).Named(prefix+key))
		case has.Is(tree.Table) && wants.Is(tree.Table):
			inner, gone := subtractTable(wants, has, prefix+key+".")
			unset = append(unset, gone...)
			if len(inner.Kids) > 0 {
				set = set.With(inner)
			}
		default:
			set = set.With(wants)
		}
	}
	return set, unset
}
