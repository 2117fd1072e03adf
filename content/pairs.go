package content

import (
	"slices"

	"gildfall/content/internal/layer"
	"gildfall/content/internal/spec"
	"gildfall/content/internal/tree"
)

// definitionPair is a definition as two sets of content have it. Either side may be nil.
type definitionPair struct {
	layer.Name
	before, after *tree.Node
}

// pairDefinitions lists the definitions that are not written alike in two catalogs.
func pairDefinitions(before, after *Catalog) []definitionPair {
	var pairs []definitionPair
	oldRoot, newRoot := before.tree(), after.tree()
	for _, kind := range spec.KindNames() {
		olds, news := oldRoot.Get(kind), newRoot.Get(kind)
		if spec.Single(kind) {
			pairs = append(pairs, definitionPair{layer.Name{Kind: kind}, olds, news})
			continue
		}
		for _, id := range keysOf(olds, news) {
			pairs = append(pairs, definitionPair{layer.Name{Kind: kind, ID: id}, olds.Get(id), news.Get(id)})
		}
	}
	return slices.DeleteFunc(pairs, func(d definitionPair) bool { return tree.Equal(d.before, d.after) })
}

// tree is the catalog's definitions by kind and id. A stat that is only mentioned gets an empty table.
func (c *Catalog) tree() *tree.Node {
	encoded, _ := tree.ParseJSON(c.encoding()) // it is valid: Decode checked it, or encode wrote it
	root := encoded.Get("kinds")
	for _, name := range encoded.Get("mentioned").Items() {
		if stats := root.Get("stat"); stats != nil && stats.Get(name.Text) == nil {
			root = root.With(stats.With(&tree.Node{Kind: tree.Table, Key: name.Text}))
		}
	}
	return root
}

// keysOf lists the keys that either table has, in order.
func keysOf(a, b *tree.Node) []string {
	var keys []string
	for _, n := range slices.Concat(a.Fields(), b.Fields()) {
		keys = append(keys, n.Key)
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}
