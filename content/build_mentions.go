package content

import (
	"slices"
	"strings"

	"gildfall/content/internal/layer"
	"gildfall/content/internal/tree"
)

// mentionedStats finds the names that invent a stat: the keys of `stats` tables, and
// what modifiers are on.
func (b *builder) mentionedStats() []*tree.Node {
	var names []*tree.Node
	mention := func(name string, operand *tree.Node) {
		if b.inventsStat(name, operand) {
			names = append(names, tree.NewString(name))
		}
	}
	var visit func(n *tree.Node, item bool)
	visit = func(n *tree.Node, item bool) {
		for _, entry := range n.Get("stats").Fields() {
			mention(entry.Key, entry)
		}
		for _, m := range n.Get("modifiers").Items() {
			on := m.Get("on")
			if on.Is(tree.String) && b.itemNumber(on.Text, item, m.Get("target") != nil) == "" {
				mention(on.Text, firstOperand(m))
			}
		}
		for _, inner := range slices.Concat(n.Get("impacts").Items(), n.Get("actor").Fields()) {
			visit(inner, false)
		}
		if stat := n.Get("resistance"); stat.Is(tree.String) && strings.HasPrefix(stat.Text, "res.") {
			mention(stat.Text, nil)
		}
	}
	for _, group := range slices.Concat(b.Root.Fields(), b.Abstract.Fields()) {
		for _, n := range group.Kids {
			visit(n, group.Key == "item" || group.Key == "affix" && !forFoes(n))
		}
	}
	return names
}

// inventsStat reports whether giving a name a value makes it a stat. A name that
// is given a list, or is given text and resembles a property, was not meant as one.
func (b *builder) inventsStat(name string, operand *tree.Node) bool {
	properties := b.Root.Get("property")
	head, _, _ := strings.Cut(name, ".")
	_, removed := b.Removed[layer.Name{Kind: "stat", ID: name}]
	switch {
	case properties.Get(name) != nil || properties.Get(head) != nil || whyReserved(name) != "" || removed:
		return false
	case b.isPackResource(name) || operand.Is(tree.List) || operand.Is(tree.Table):
		return false
	case operand.Is(tree.String):
		return !slices.ContainsFunc(properties.Fields(), func(p *tree.Node) bool {
			return tree.Closest(name, []string{p.Key}) != nil && b.looksLikeText(operand.Text)
		})
	}
	return true
}

// isPackResource reports whether a pack defines a resource with that id. A
// standard resource does not count, since a pack may have had the name first.
func (b *builder) isPackResource(id string) bool {
	table := b.Root.Get("resource").Get(id)
	return table != nil && table.At.InPack()
}

// looksLikeText reports whether text is likelier to be words than a formula.
func (b *builder) looksLikeText(text string) bool {
	return !strings.ContainsAny(text, "0123456789(*/") && b.Root.Get("stat").Get(text) == nil || strings.HasPrefix(text, "#")
}
