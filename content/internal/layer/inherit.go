package layer

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"gildfall/content/internal/spec"
	"gildfall/content/internal/tree"
)

// The limits of inheritance, which could otherwise make a small pack enormous.
const (
	maxAncestry    = 50
	maxValues      = 2_000_000
	maxDefinitions = 20_000 // of one kind
)

// Resolved is content with all inheritance worked out.
type Resolved struct {
	// Root holds a table for each kind, and in it a table for each id.
	Root *tree.Node
	// Abstract is the same for the definitions that are only parents.
	Abstract *tree.Node
	// Removed tells where each deleted definition was deleted.
	Removed map[Name]tree.Pos
	// Parents holds the definitions that another extends.
	Parents map[Name]bool
	// Strays holds the tables that look like a patch, and have nothing under them.
	Strays map[Name]bool
	// Moved holds the ids that a pack has taken from standard definitions. The
	// standard content may still name those by them.
	Moved []Name
}

type resolver struct {
	*Stack
	report  *tree.Report
	done    map[Name]resolution
	open    []link // the chain of children that led to the present definition
	values  int
	parents map[Name]bool
	known   map[string][]string
}

type resolution struct {
	table    *tree.Node
	ancestry int
}

// link is one entry of a definition's `extends`.
type link struct {
	child  Name
	parent *tree.Node
}

// Resolve works out every definition. A patch over a parent reaches its children.
func (s *Stack) Resolve(report *tree.Report) Resolved {
	r := resolver{Stack: s, report: report, done: make(map[Name]resolution, len(s.layers)), known: map[string][]string{}, parents: map[Name]bool{}}
	names := slices.SortedFunc(maps.Keys(s.layers), func(a, b Name) int {
		return cmp.Or(strings.Compare(a.Kind, b.Kind), strings.Compare(a.ID, b.ID))
	})
	resolved := Resolved{Root: &tree.Node{Kind: tree.Table}, Abstract: &tree.Node{Kind: tree.Table}, Removed: s.removed, Parents: r.parents, Strays: s.strays, Moved: s.moved}
	for _, name := range names {
		table, root := r.resolve(name).table, resolved.Root
		if r.latest(name, spec.Abstract).True() {
			root = resolved.Abstract
		}
		if spec.Single(name.Kind) {
			root.Kids = append(root.Kids, table)
			continue
		}
		if root.Get(name.Kind) == nil {
			root.Kids = append(root.Kids, &tree.Node{Kind: tree.Table, Key: name.Kind})
		}
		group := root.Kids[len(root.Kids)-1]
		group.Kids = append(group.Kids, table)
		if len(group.Kids) == maxDefinitions+1 {
			report.Errorf(table.KeyAt(), "there are too many of the kind %s: the limit is %d", name.Kind, maxDefinitions)
		}
	}
	return resolved
}

// latest returns what the last pack to set a key of a definition set it to.
func (r *resolver) latest(name Name, key string) *tree.Node {
	for _, layer := range slices.Backward(r.layers[name]) {
		if n := layer.Get(key); n != nil {
			return n
		}
	}
	return nil
}

func (r *resolver) resolve(name Name) resolution {
	if known, ok := r.done[name]; ok {
		return known
	}
	layers := r.layers[name]
	result := r.inherit(name)
	for i, layer := range layers {
		result.table = merge(result.table, layer.Without(spec.Extends, spec.Abstract, spec.Add, spec.Remove, spec.Scale))
		result.table = edit(result.table, dropRepeatedEdits(layer, layers[:i]), name, r.report)
	}
	before := r.values
	r.values += result.table.Size()
	if r.values > maxValues {
		if before <= maxValues {
			r.report.Errorf(result.table.KeyAt(), "with what it inherits, the content is too large: the limit is %d values", maxValues)
		}
		result.table = result.table.AsContainer(tree.Table)
		result.table.Incomplete = true
	}
	r.done[name] = result
	return result
}

// dropRepeatedEdits drops the edits that a patch only restates. A definition that is copied
// into a pack with its `extends` would otherwise be scaled and added to twice.
func dropRepeatedEdits(layer *tree.Node, earlier []*tree.Node) *tree.Node {
	if layer.Get(spec.Extends) == nil {
		return layer
	}
	for _, key := range []string{spec.Add, spec.Remove, spec.Scale} {
		if slices.ContainsFunc(earlier, func(old *tree.Node) bool { return tree.Equal(old.Get(key), layer.Get(key)) }) {
			layer = layer.Without(key)
		}
	}
	return layer
}

// inherit merges a definition's parents. The table is nil if it has none.
func (r *resolver) inherit(name Name) resolution {
	var result resolution
	parents := r.latest(name, spec.Extends)
	missing := parents.Is(tree.Bad)
	for _, parent := range parents.Items() {
		r.open = append(r.open, link{name, parent})
		r.parents[Name{name.Kind, parent.Text}] = true
		from, ok := r.parent(Name{name.Kind, parent.Text}, parent)
		if ok {
			result = resolution{merge(result.table, from.table), max(result.ancestry, from.ancestry+1)}
		} else {
			missing = true
		}
		r.open = r.open[:len(r.open)-1]
	}
	if missing {
		result.table = merge(result.table, &tree.Node{Kind: tree.Table, Incomplete: true})
	}
	return result
}

func (r *resolver) parent(name Name, at *tree.Node) (resolution, bool) {
	loop := slices.IndexFunc(r.open, func(l link) bool { return l.child == name })
	switch {
	case at.Kind == tree.Bad:
	case r.layers[name] == nil:
		r.unknownParent(name, at)
	case loop >= 0:
		r.cycle(r.open[loop:])
	default:
		if len(r.open) <= maxAncestry {
			from := r.resolve(name)
			if from.ancestry < maxAncestry {
				return from, true
			}
		}
		r.report.Errorf(at.At, "the chain of extends is too long: the limit is %d parents deep", maxAncestry)
	}
	return resolution{}, false
}

func (r *resolver) unknownParent(name Name, at *tree.Node) {
	if removal, removed := r.removed[name]; removed && !at.At.InPack() {
		r.report.Errorf(removal, "%s is removed, but %s still extends it", name, r.open[len(r.open)-1].child)
		return
	}
	if r.known[name.Kind] == nil {
		r.known[name.Kind] = r.ids(name.Kind)
	}
	if !r.report.MaybeUnread(name.ID) {
		r.report.Errorf(at.At, "extends names an unknown %s, %s%s", spec.Noun(name.Kind), at.Describe(), r.report.Suggest(name.ID, r.known[name.Kind]))
	}
}

// cycle reports a loop of parents at the link that was written last.
func (r *resolver) cycle(loop []link) {
	last := slices.MaxFunc(loop, func(a, b link) int { return a.parent.At.Compare(b.parent.At) })
	start := slices.Index(loop, last)
	ids := []string{last.child.ID}
	for i := range loop {
		ids = append(ids, loop[(start+i)%len(loop)].parent.Text)
	}
	r.report.Errorf(last.parent.At, "%s extends itself, in a cycle: %s", last.child, strings.Join(ids, " -> "))
}
