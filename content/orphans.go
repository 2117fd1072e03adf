package content

import (
	"maps"
	"slices"
	"strings"

	"gildfall/content/internal/layer"
	"gildfall/content/internal/spec"
	"gildfall/content/internal/tree"
)

// A pack that removes a definition must also remove what names it. But a pack written
// for the first release could not know what later standard content would name it, so
// the loader leaves those mentions out.

// orphan is a place where the standard content names something that was removed.
type orphan struct {
	name layer.Name
	at   tree.Pos
}

func orphansOf(resolved layer.Resolved) []orphan {
	b := newBuilder(resolved, &tree.Report{})
	b.build(b.mentionedStats())
	return b.orphans
}

// is reports whether a value is the orphan's id, or the formula that holds it.
func (o orphan) is(n *tree.Node) bool {
	if !n.Is(tree.String) || n.At.File != o.at.File {
		return false
	}
	return n.At == o.at && n.Text == o.name.ID || strings.Contains(n.Text, `"`+o.name.ID+`"`) && n.At.Line() == o.at.Line()
}

func (o orphan) within(n *tree.Node) bool { return o.is(n) || slices.ContainsFunc(n.Kids, o.within) }

// cut returns a table or list without the innermost entry of a list that holds the orphan.
// It reports whether there was such an entry.
func (o orphan) cut(n *tree.Node) (*tree.Node, bool) {
	i := slices.IndexFunc(n.Kids, o.within)
	if i < 0 {
		return n, false
	}
	kids := slices.Clone(n.Kids)
	inner, done := o.cut(kids[i])
	switch {
	case done:
		kids[i] = inner
	case n.Kind == tree.List && (!kids[i].Is(tree.String) || !isEffect(n)):
		kids = slices.Delete(kids, i, i+1)
	default:
		return n, false
	}
	return n.AsContainer(n.Kind, kids...), true
}

// unlist returns a table without the orphan in its lists of ids, and reports whether that
// rids it of the orphan and leaves each such list something.
func (o orphan) unlist(n *tree.Node) (*tree.Node, bool) {
	switch {
	case !o.within(n):
		return n, true
	case n.Kind == tree.List && !isEffect(n):
		kids := slices.DeleteFunc(slices.Clone(n.Kids), o.is)
		return n.AsContainer(n.Kind, kids...), len(kids) > 0 && !slices.ContainsFunc(kids, o.within)
	case n.Kind != tree.Table:
		return n, false
	}
	kids := slices.Clone(n.Kids)
	for i, kid := range kids {
		shorter, done := o.unlist(kid)
		if !done {
			return n, false
		}
		kids[i] = shorter
	}
	return n.AsContainer(n.Kind, kids...), true
}

// unset returns a table without the key that names the orphan, however deep it lies.
func (o orphan) unset(n *tree.Node) *tree.Node {
	kids := slices.DeleteFunc(slices.Clone(n.Kids), o.is)
	for i, kid := range kids {
		if o.within(kid) {
			kids[i] = o.unset(kid)
		}
	}
	return n.AsContainer(n.Kind, kids...)
}

// isEffect reports whether a list is a verb and its arguments, none of which can go alone.
func isEffect(list *tree.Node) bool { return spec.FindVerb(list.Kids[0].Text) != nil }

// leaveOutOrphans takes what a pack has removed off the lists of later definitions, and
// removes those that cannot do without it. Older definitions then stop naming those.
func leaveOutOrphans(resolved layer.Resolved, report *tree.Report) layer.Resolved {
	if len(resolved.Removed) == 0 {
		return resolved
	}
	resolved.Removed = maps.Clone(resolved.Removed)
	p := pruner{Resolved: resolved, report: report}
	for changed := true; changed; {
		changed = false
		for _, o := range orphansOf(p.Resolved) {
			changed = p.prune(o) || changed
		}
	}
	return p.Resolved
}

type pruner struct {
	layer.Resolved
	report  *tree.Report
	leftOut []layer.Name
}

// prune deals with each definition that holds an orphan, and reports whether any changed.
func (p *pruner) prune(o orphan) (changed bool) {
	for _, group := range p.Root.Fields() {
		if spec.Single(group.Key) {
			if pruned, done := o.cut(group); done && slices.Contains(p.leftOut, o.name) {
				p.Root, changed = p.Root.With(pruned), true
			}
			continue
		}
		for _, def := range group.Fields() {
			if o.within(def) {
				changed = p.pruneDefinition(o, layer.Name{Kind: group.Key, ID: def.Key}, def) || changed
			}
		}
	}
	return changed
}

func (p *pruner) pruneDefinition(o orphan, name layer.Name, def *tree.Node) (changed bool) {
	group := p.Root.Get(name.Kind)
	switch {
	case !slices.Contains(layer.FirstRelease(), name) && !def.At.InPack():
		if shorter, done := o.unlist(def); done {
			p.Root = p.Root.With(group.With(shorter))
			return true
		}
		p.report.Warnf(p.Removed[o.name], "%s is left out too, since it names %s", name, o.name)
		p.Removed[name], p.leftOut = p.Removed[o.name], append(p.leftOut, name)
		p.Root = p.Root.With(group.Without(def.Key))
	case slices.Contains(p.leftOut, o.name):
		pruned, done := o.cut(def)
		if !done {
			pruned = o.unset(def)
		}
		p.Root = p.Root.With(group.With(pruned))
	default:
		return false
	}
	return true
}

// followMoved makes the standard content name each of its definitions that a pack
// has moved aside by the id that it now has.
func followMoved(resolved layer.Resolved) layer.Resolved {
	if len(resolved.Moved) == 0 {
		return resolved
	}
	// The body of a named effect is read only once a call finds it, so this may take several rounds.
	for changed := true; changed; {
		without := resolved
		without.Removed, changed = map[layer.Name]tree.Pos{}, false
		for _, name := range resolved.Moved {
			without.Root, without.Removed[name] = without.Root.With(without.Root.Get(name.Kind).Without(name.ID)), tree.Pos{}
		}
		for _, o := range orphansOf(without) {
			changed = changed || o.within(resolved.Root)
			resolved.Root = o.renamed(resolved.Root)
		}
	}
	return resolved
}

// renamed returns a value with the orphan's id changed to its MovedID.
func (o orphan) renamed(n *tree.Node) *tree.Node {
	id, moved := o.name.ID, layer.MovedID(o.name.ID)
	switch {
	case o.is(n) && n.Text == id:
		return n.As(tree.String, moved)
	case o.is(n):
		return n.As(tree.String, strings.ReplaceAll(n.Text, `"`+id+`"`, `"`+moved+`"`))
	case !o.within(n):
		return n
	}
	kids := make([]*tree.Node, len(n.Kids))
	for i, kid := range n.Kids {
		kids[i] = o.renamed(kid)
	}
	return n.AsContainer(n.Kind, kids...)
}
