package content

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"gildfall/content/formula"
	"gildfall/content/internal/spec"
	"gildfall/content/internal/tree"
)

// A pack may define an effect whose name a later release builds in, or a stat
// whose name it gives to a standard resource. In packs the name then keeps the
// pack's meaning, and in the standard content it has the new one.

// builtin returns the built-in effect that a name stands for, or nil.
func (b *builder) builtin(name, options *tree.Node) *spec.Verb {
	v := spec.FindVerb(name.Text)
	if v == nil || b.Root.Get("effect").Get(v.Name) == nil || spec.Reserved(v.Name) || options.Get("builtin").True() {
		return v
	}
	return nil
}

// pinBuiltins adds `builtin = true` to each effect of the standard content whose
// name a pack has taken. Stored content has no files, so it needs the mark to
// tell the two meanings apart.
func pinBuiltins(root *tree.Node) *tree.Node {
	taken := func(name string) bool { return spec.FindVerb(name) != nil && root.Get("effect").Get(name) != nil }
	if !slices.ContainsFunc(spec.Verbs, func(v spec.Verb) bool { return taken(v.Name) }) {
		return root
	}
	return spec.Rewrite(root, spec.Everything(), spec.Effect, func(n *tree.Node) *tree.Node {
		if n.Kind != tree.List || n.Kids[0].At.InPack() || !taken(n.Kids[0].Text) {
			return n
		}
		name, args, options := splitEffect(n)
		if options == nil {
			options = name.AsContainer(tree.Table)
		}
		options = options.With(name.As(tree.Bool, "true").Named("builtin"))
		return n.AsContainer(tree.List, slices.Concat([]*tree.Node{name}, args, []*tree.Node{options})...)
	})
}

// pinResources keeps the meaning of a formula of the standard content. It notes how
// to write it with resource("ID") for each resource whose name a pack's stat has.
func (b *builder) pinResources(f *formula.Formula, n *tree.Node) {
	if len(b.cat.Resources.all) == 0 {
		return
	}
	var names []*formula.Node
	var visit func(part *formula.Node)
	visit = func(part *formula.Node) {
		if part.Op == formula.OpName && part.Ref.Kind == formula.Resource && b.cat.Stats.Get(part.Text) != nil {
			names = append(names, part)
		}
		for _, arg := range part.Args {
			visit(arg)
		}
	}
	visit(f.Tree())
	slices.SortFunc(names, func(x, y *formula.Node) int { return cmp.Compare(y.Offset, x.Offset) })
	text := n.Text
	for _, name := range names { // from the last, so that the offsets hold
		at := strings.Index(n.Text, f.String()) + name.Offset
		if name.Ref.Other {
			at += len("other.")
		}
		if rest, bare := strings.CutPrefix(text[at:], name.Text); bare && !strings.HasPrefix(text[at:], "resource(") {
			text = text[:at] + "resource(" + strconv.Quote(name.Text) + ")" + rest
			b.pinned[n.At] = text
		}
	}
}

// withPinned returns a value with the formulas that pinResources noted rewritten.
func (b *builder) withPinned(n *tree.Node) *tree.Node {
	if text, ok := b.pinned[n.At]; ok && n.Kind == tree.String {
		return n.As(tree.String, text)
	}
	if len(b.pinned) == 0 || len(n.Kids) == 0 {
		return n
	}
	kids := make([]*tree.Node, len(n.Kids))
	for i, kid := range n.Kids {
		kids[i] = b.withPinned(kid)
	}
	return n.AsContainer(n.Kind, kids...)
}
