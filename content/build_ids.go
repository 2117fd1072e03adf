package content

import (
	"fmt"
	"slices"
	"strings"

	"gildfall/content/internal/layer"
	"gildfall/content/internal/spec"
	"gildfall/content/internal/tree"
)

// find follows an id. It returns nil if there is none, or if it leads nowhere.
func find[T any](b *builder, table Table[T], kind string, n *tree.Node) *T {
	if !n.Is(tree.String) {
		return nil
	}
	found := table.byID[n.Text]
	if found == nil {
		b.unknownID(kind, n, table.ids)
	}
	b.named[layer.Name{Kind: kind, ID: n.Text}] = true
	return found
}

func findAll[T any](b *builder, table Table[T], kind string, list *tree.Node) []*T {
	var all []*T
	for _, n := range list.Items() {
		found := find(b, table, kind, n)
		if found != nil {
			all = append(all, found)
		}
	}
	return all
}

func (b *builder) unknownID(kind string, n *tree.Node, known []string) {
	name := layer.Name{Kind: kind, ID: n.Text}
	removal, removed := b.Removed[name]
	switch abstract := b.Abstract.Get(kind).Get(n.Text); {
	case b.report.MaybeUnread(n.Text) || b.report.Full():
	case removed && n.At.InPack():
		b.report.Errorf(n.At, "%s was removed at %s", name, removal)
	case removed:
		b.orphans = append(b.orphans, orphan{name, n.At})
		b.report.Errorf(removal, "%s is removed, but %s still names it", name, n.At)
	case abstract != nil:
		b.errorInPack(n.At, abstract.At, "%s is abstract, so it can only be extended", name)
	default:
		b.report.Errorf(n.At, "unknown %s %s%s", spec.Noun(kind), n.Describe(), b.hint(kind, n.Text, known))
	}
}

// hint suggests a near id, or else points out the same id under another kind.
func (b *builder) hint(kind, id string, known []string) string {
	if named := b.withName(kind, id); named != nil {
		return tree.DidYouMean(id, named)
	}
	if guess := b.report.Suggest(id, known); guess != "" {
		return guess
	}
	for _, group := range b.Root.Fields() {
		if group.Key != kind && !spec.Single(group.Key) && group.Get(id) != nil {
			return fmt.Sprintf("; that is the id of %s", spec.Article(group.Key))
		}
	}
	return ""
}

// withName returns the id of a definition whose `name` was written in its place, or nil.
func (b *builder) withName(kind, name string) []string {
	for _, n := range b.Root.Get(kind).Fields() {
		if written := n.Get("name"); written != nil && n.Key != name && strings.EqualFold(written.Text, name) {
			return []string{n.Key}
		}
	}
	return nil
}

// keyOf returns a node's key as a value, so that it can be followed as an id.
func keyOf(n *tree.Node) *tree.Node {
	if n.Kind == tree.Bad {
		return n
	}
	return &tree.Node{Kind: tree.String, Text: n.Key, At: n.KeyAt()}
}

// slotNamed returns NoSlot for a word that is no slot.
func slotNamed(word string) Slot { return Slot(max(slices.Index(slotNames[:], word), 0)) } //nolint:gosec // the list is short
