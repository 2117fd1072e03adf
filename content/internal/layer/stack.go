// Package layer lays packs over one another and resolves inheritance. What comes
// out is one plain table for each definition.
package layer

import (
	"maps"
	"slices"
	"strings"

	"gildfall/content/internal/spec"
	"gildfall/content/internal/tree"
)

// Name identifies a definition. A single table has no ID.
type Name struct{ Kind, ID string }

// String is the name as a table's header spells it.
func (n Name) String() string {
	if spec.Single(n.Kind) {
		return n.Kind
	}
	return n.Kind + "." + spec.Bare(n.ID)
}

// Written is a definition as one file has it, with its shape checked.
type Written struct {
	Name
	Table *tree.Node
}

// Split takes a file apart into its definitions, and checks the shape of each.
func Split(root *tree.Node, report *tree.Report) []Written {
	var all []Written
	for _, group := range root.Kids {
		t := spec.Kind(group.Key)
		switch {
		case t == nil:
			unknownKind(group, report)
		case group.Kind != tree.Table:
			header := group.Key + ".ID"
			if spec.Single(group.Key) {
				header = group.Key
			}
			report.Errorf(group.KeyAt(), "%s must be a table, written [%s], not %s", group.Key, header, group.Describe())
			report.NoteUnreadValue(group)
		case spec.Single(group.Key):
			checked := spec.Check(group, t, group.Key, report)
			if checked.Kind == tree.Table {
				all = append(all, Written{Name{Kind: group.Key}, checked})
			}
		default:
			all = append(all, definitions(group, t, report)...)
		}
	}
	return all
}

func unknownKind(group *tree.Node, report *tree.Report) {
	report.NoteUnreadValue(group)
	hint := report.Suggest(group.Key, spec.KindNames())
	if group.Kind != tree.Table && hint == "" {
		report.Errorf(group.KeyAt(), "the key %s is outside any definition: put it under a header such as [item.ID]", tree.Quote(group.Key))
		return
	}
	if hint == "" {
		hint = "; the kinds are " + strings.Join(spec.KindNames(), ", ")
	}
	report.Errorf(group.KeyAt(), "unknown kind %s%s", tree.Quote(group.Key), hint)
}

func definitions(group *tree.Node, t *spec.Type, report *tree.Report) []Written {
	var all []Written
	for _, n := range group.Kids {
		name := Name{t.Title, n.Key}
		if t.Title == "stat" { // [stat.res.fire] is the stat res.fire
			var inner []*tree.Node
			n, inner = splitDottedStats(n, t)
			all = append(all, definitions(&tree.Node{Kids: inner}, t, report)...)
			if n == nil {
				continue
			}
		}
		switch {
		case !spec.CheckID(n, report):
		case n.Kind != tree.Table:
			report.Errorf(n.KeyAt(), "%s must be a table, not %s: each definition needs a header with its id, such as [%s.ID]",
				name, n.Describe(), t.Title)
			report.NoteUnreadValue(n)
		default:
			checked := spec.Check(n, t, name.String(), report)
			if checked.Kind == tree.Table {
				all = append(all, Written{name, checked})
			}
		}
	}
	return all
}

// splitDottedStats separates a stat from the stats nested in its table. The
// first result is nil if it holds nothing else.
func splitDottedStats(n *tree.Node, t *spec.Type) (*tree.Node, []*tree.Node) {
	var inner []*tree.Node
	var own []*tree.Node
	for _, kid := range n.Fields() {
		// A stat's id could end in .text or .hidden before those were keys.
		if kid.Kind == tree.Table && (t.Key(kid.Key) == nil || kid.Key == "text" || kid.Key == "hidden") {
			inner = append(inner, kid.Named(n.Key+"."+kid.Key))
		} else {
			own = append(own, kid)
		}
	}
	switch {
	case inner == nil:
		return n, nil
	case own == nil:
		return nil, inner
	}
	return n.AsContainer(tree.Table, own...), inner
}

// Stack is packs laid one over another.
type Stack struct {
	// layers holds what each pack in turn says of a definition.
	layers  map[Name][]*tree.Node
	removed map[Name]tree.Pos
	strays  map[Name]bool
	moved   []Name // standard definitions that now have their MovedID
}

// Clone returns a stack that further packs can be laid on without changing this one.
func (s *Stack) Clone() *Stack {
	return &Stack{layers: maps.Clone(s.layers), removed: maps.Clone(s.removed), strays: maps.Clone(s.strays), moved: s.moved}
}

// Lay puts one pack on the stack.
func (s *Stack) Lay(pack []Written, report *tree.Report) {
	pack = dropDuplicates(pack, report)
	standalone := slices.ContainsFunc(pack, func(w Written) bool {
		return w.Kind == spec.PackKind && w.Table.Get("standalone").True()
	})
	if s.layers == nil || standalone {
		*s = Stack{layers: map[Name][]*tree.Node{}, removed: map[Name]tree.Pos{}, strays: map[Name]bool{}}
	}
	s.findStrays(pack, report)
	s.moveAsideForOwnIDs(pack, report)
	for _, w := range pack {
		switch removal := w.Table.Get(spec.Remove); {
		case w.Kind == spec.PackKind:
		case removal.True():
			s.remove(w, removal, report)
		default:
			s.layers[w.Name] = append(slices.Clip(s.layers[w.Name]), w.Table)
			delete(s.removed, w.Name)
		}
	}
}

// dropDuplicates reports and drops a pack's repeated definitions. A single table may be
// spread over files, so long as no key of it is repeated.
func dropDuplicates(pack []Written, report *tree.Report) []Written {
	var kept []Written
	places := make(map[Name]int, len(pack))
	for _, w := range pack {
		i, repeated := places[w.Name]
		switch {
		case !repeated:
			places[w.Name] = len(kept)
			kept = append(kept, w)
		case spec.Single(w.Kind):
			for _, kid := range w.Table.Kids {
				if first := kept[i].Table.Get(kid.Key); first != nil {
					report.Errorf(kid.KeyAt(), "%s.%s is set twice in this pack; it is already at %s", w.Kind, kid.Key, first.KeyAt())
				}
			}
			kept[i].Table = merge(kept[i].Table, w.Table)
		default:
			report.Errorf(w.Table.KeyAt(), "%s is defined twice in this pack; it is already at %s", w.Name, kept[i].Table.KeyAt())
			report.NoteUnreadValue(w.Table)
		}
	}
	return kept
}

func (s *Stack) remove(w Written, removal *tree.Node, report *tree.Report) {
	switch {
	case spec.Single(w.Kind):
		report.Errorf(removal.At, "%s cannot be removed", w.Kind)
	case len(w.Table.Kids) > 1:
		report.Errorf(removal.At, "remove = true deletes all of %s, so it cannot have other keys", w.Name)
	case s.layers[w.Name] == nil && report.Full():
	case s.layers[w.Name] == nil:
		report.Errorf(w.Table.KeyAt(), "there is no %s to remove%s", w.Name, report.Suggest(w.ID, s.ids(w.Kind)))
	default:
		delete(s.layers, w.Name)
		s.removed[w.Name] = removal.At
	}
}

func (s *Stack) ids(kind string) []string {
	var ids []string
	for name := range s.layers {
		if name.Kind == kind {
			ids = append(ids, name.ID)
		}
	}
	slices.Sort(ids)
	return ids
}

// merge lays one table over another: tables merge, and anything else replaces.
func merge(under, over *tree.Node) *tree.Node {
	if !under.Is(tree.Table) || over.Kind != tree.Table {
		return over
	}
	kids := make([]*tree.Node, 0, len(under.Kids)+len(over.Kids))
	for _, kid := range under.Kids {
		if over.Get(kid.Key) == nil {
			kids = append(kids, kid)
		}
	}
	for _, kid := range over.Kids {
		kids = append(kids, merge(under.Get(kid.Key), kid))
	}
	merged := over.AsContainer(tree.Table, kids...)
	merged.Incomplete = under.Incomplete || over.Incomplete
	return merged
}
