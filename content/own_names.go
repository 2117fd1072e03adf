package content

import (
	"slices"

	"gildfall/content/internal/spec"
	"gildfall/content/internal/tree"
)

// A pack may define an effect whose name a later release builds in. In packs the
// name then goes on meaning the pack's effect. In the standard content it means
// the built-in one.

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
