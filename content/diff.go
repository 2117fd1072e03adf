package content

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"gildfall/content/internal/spec"
	"gildfall/content/internal/tree"
)

// Change is one way in which two sets of content differ.
type Change struct {
	Definition string          `json:"definition"`    // KIND.ID, or "rules"
	Key        string          `json:"key,omitempty"` // such as impacts[0].power; empty if one side lacks the definition
	Old        json.RawMessage `json:"old,omitempty"` // nil where there is none
	New        json.RawMessage `json:"new,omitempty"`

	words string
}

// String words the change, without its definition and key.
func (c Change) String() string { return c.words }

// Diff lists what differs between two sets of content, in order of definition and
// key. It compares what the game reads: inheritance is worked out, and a key that
// is left out has its default.
func Diff(before, after *Catalog) []Change {
	var changes []Change
	for _, d := range pairDefinitions(before, after) {
		complete := func(n *tree.Node) *tree.Node { return spec.WithDefaults(n, spec.Kind(d.Kind)) }
		switch {
		case d.before == nil:
			changes = append(changes, Change{Definition: d.String(), New: asJSON(d.after), words: "added"})
		case d.after == nil:
			changes = append(changes, Change{Definition: d.String(), Old: asJSON(d.before), words: "removed"})
		default:
			changes = appendChanges(changes, Change{Definition: d.String()}, complete(d.before), complete(d.after))
		}
	}
	return changes
}

// appendChanges goes into tables, and into lists of tables that have kept their length.
func appendChanges(changes []Change, at Change, before, after *tree.Node) []Change {
	tableOrNone := func(n *tree.Node) bool { return n == nil || n.Kind == tree.Table }
	inner := at
	switch {
	case tree.Equal(before, after):
	case tableOrNone(before) && tableOrNone(after) && len(before.Fields())+len(after.Fields()) > 0:
		for _, key := range keysOf(before, after) {
			inner.Key = strings.TrimPrefix(at.Key+"."+key, ".")
			changes = appendChanges(changes, inner, before.Get(key), after.Get(key))
		}
	case len(before.Items()) == len(after.Items()) && slices.ContainsFunc(before.Items(), func(n *tree.Node) bool { return len(n.Kids) > 0 }) && !isCall(before):
		for i := range before.Kids {
			inner.Key = fmt.Sprintf("%s[%d]", at.Key, i)
			changes = appendChanges(changes, inner, before.Kids[i], after.Kids[i])
		}
	default:
		at.Old, at.New, at.words = asJSON(before), asJSON(after), wordChange(before, after)
		changes = append(changes, at)
	}
	return changes
}

// isCall reports whether a list is an effect, which reads best whole.
func isCall(list *tree.Node) bool { return list.Kids[0].Kind == tree.String }

func asJSON(n *tree.Node) json.RawMessage {
	if n == nil {
		return nil
	}
	return tree.AppendJSON(nil, n)
}

// wordChange gives both values, or for a long list only what it has gained and lost.
func wordChange(before, after *tree.Node) string {
	const short = 60
	spell := func(n *tree.Node) string {
		if n == nil {
			return "none"
		}
		return spec.Inline(n)
	}
	whole := spell(before) + " -> " + spell(after)
	if len(whole) <= short || !before.Is(tree.List) || !after.Is(tree.List) {
		return whole
	}
	lost, gained := slices.Clone(before.Kids), []*tree.Node(nil)
	for _, n := range after.Kids {
		if i := slices.IndexFunc(lost, func(old *tree.Node) bool { return tree.Equal(old, n) }); i >= 0 {
			lost = slices.Delete(lost, i, i+1)
		} else {
			gained = append(gained, n)
		}
	}
	var parts []string
	if len(lost) > 0 {
		parts = append(parts, "loses "+spell(before.AsContainer(tree.List, lost...)))
	}
	if len(gained) > 0 {
		parts = append(parts, "gains "+spell(after.AsContainer(tree.List, gained...)))
	}
	if len(parts) == 0 || len(before.Kids) == len(after.Kids) && len(lost) > 0 {
		return whole
	}
	return strings.Join(parts, ", ")
}
