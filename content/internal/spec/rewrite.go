package spec

import "gildfall/content/internal/tree"

// Rewrite returns a checked value with each value of one form replaced by what
// change returns for it.
func Rewrite(n *tree.Node, t *Type, form Form, change func(*tree.Node) *tree.Node) *tree.Node {
	if t.Form == form {
		return change(n)
	}
	return each(n, func(kid *tree.Node) *tree.Node { return Rewrite(kid, innerOr(t, kid.Key), form, change) })
}

// Everything is the type of resolved content: a table for each kind.
func Everything() *Type {
	all := record("", "")
	for _, t := range Kinds {
		group := dict(t.Title, t)
		if Single(t.Title) {
			group = t
		}
		all.Keys = append(all.Keys, key(t.Title, group, ""))
	}
	return all
}
