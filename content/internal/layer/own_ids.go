package layer

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"gildfall/content/internal/spec"
	"gildfall/content/internal/tree"
)

// A pack written for the first release may have defined an id that the standard
// content took later. It keeps its own meaning: the standard definition moves to
// another id, where it would otherwise be patched.

// firstReleaseIDs holds the names of the first release's definitions, as in "item.dagger".
//
//go:embed first-release-ids.txt
var firstReleaseIDs string

// FirstRelease lists the definitions that the first release had.
var FirstRelease = sync.OnceValue(func() []Name {
	var names []Name
	for field := range strings.FieldsSeq(firstReleaseIDs) {
		kind, id, _ := strings.Cut(field, ".")
		names = append(names, Name{kind, id})
	}
	return names
})

// movableKinds are those that the first release had, and that are named only by id.
var movableKinds = []string{"effect", "tile", "furniture", "item", "status", "blessing", "perk", "class", "monster", "encounter", "vault", "region"}

// definingKeys are those that say what a thing is, and not how much of it there is.
var definingKeys = []string{spec.Extends, spec.Abstract, "kind", "slot", "glyph", "flavor", "do", "monsters", "map", "modifiers", "effects", "impacts"}

// MovedID is the new id of a standard definition whose id a pack has taken.
func MovedID(id string) string { return id + "-standard" }

// moveAsideForOwnIDs moves each later standard definition whose id a pack defines afresh.
func (s *Stack) moveAsideForOwnIDs(pack []Written, report *tree.Report) {
	if slices.ContainsFunc(pack, func(w Written) bool { return w.Kind == spec.PackKind && w.Table.Get("release").Int() > 1 }) {
		return
	}
	for _, w := range pack {
		if layers := s.layers[w.Name]; len(layers) == 1 && !layers[0].KeyAt().InPack() && definesAfresh(w, layers[0]) {
			s.moveAside(w.Name)
			warnIfItMayBeAPatch(w, report)
		}
	}
}

func warnIfItMayBeAPatch(w Written, report *tree.Report) {
	if len(w.Table.Kids) > 0 && !hasAny(w.Table, spec.Extends, spec.Abstract, "kind", "slot") {
		report.Warnf(w.Table.KeyAt(), "%s is taken as this pack's own, and the standard one becomes %s; to patch that instead, write release = 2 under [pack]",
			w.Name, MovedID(w.ID))
	}
}

func definesAfresh(w Written, standard *tree.Node) bool {
	edits := hasAny(w.Table, spec.Add, spec.Remove, spec.Scale) && !hasAny(w.Table, spec.Extends)
	copied := tree.Equal(w.Table, standard) || standard.Get("flavor") != nil && tree.Equal(w.Table.Get("flavor"), standard.Get("flavor")) ||
		w.Table.Get(spec.Abstract).True() && standard.Get(spec.Abstract).True() && slices.EqualFunc(w.Table.Kids, standard.Kids, sameKey)
	whole := len(w.Table.Kids) == 0 || hasAny(w.Table, definingKeys...)
	return whole && !edits && !copied && slices.Contains(movableKinds, w.Kind) && !slices.Contains(FirstRelease(), w.Name)
}

func sameKey(a, b *tree.Node) bool { return a.Key == b.Key }

// moveAside gives a standard definition its other id, and has its standard children follow it.
func (s *Stack) moveAside(name Name) {
	moved, table := Name{name.Kind, MovedID(name.ID)}, s.layers[name][0]
	if !hasAny(table, "name", spec.Abstract) {
		table = table.With(table.As(tree.String, name.ID).Named("name"))
	}
	s.layers[moved], s.moved = []*tree.Node{table.Named(moved.ID)}, append(slices.Clip(s.moved), name)
	delete(s.layers, name)
	for child, layers := range s.layers {
		parents := layers[0].Get(spec.Extends)
		i := slices.IndexFunc(parents.Items(), func(parent *tree.Node) bool { return parent.Text == name.ID && !parent.At.InPack() })
		if child.Kind == name.Kind && i >= 0 {
			ids := slices.Clone(parents.Items())
			ids[i] = ids[i].As(tree.String, moved.ID)
			s.layers[child] = slices.Concat([]*tree.Node{layers[0].With(parents.AsContainer(tree.List, ids...))}, layers[1:])
		}
	}
}
