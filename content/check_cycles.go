package content

import (
	"slices"

	"gildfall/content/formula"
	"gildfall/content/internal/tree"
)

// maxReads bounds the reads that working out one stat can take if nothing is cached.
const maxReads = 100_000

// formulaInput is a value that formulas read: a stat's final or base value, a
// resource's maximum, or the actor's traits if it has neither.
type formulaInput struct {
	stat  *Stat
	base  bool
	maxOf *ResourceDef
}

func baseOf(s *Stat) formulaInput { return formulaInput{stat: s, base: true} }

func (r formulaInput) String() string {
	if r.maxOf != nil {
		return "the max of " + r.maxOf.ID
	}
	if r.stat == nil {
		return "traits"
	}
	return r.stat.ID
}

// edge says that working out one value reads another.
type edge struct {
	from, to formulaInput
	at       tree.Pos
}

// depend notes each read of a formula that helps to make a value. Resources are
// stored, and near(), allies() and foes() look at the map, so none of them counts.
func (b *builder) depend(from formulaInput, f *formula.Formula, at tree.Pos) {
	if f == nil || len(f.Refs())+len(f.Traits()) == 0 {
		return
	}
	var visit func(n *formula.Node)
	visit = func(n *formula.Node) {
		if kind := n.Ref.Kind; n.Op == formula.OpName && (kind == formula.Stat || kind == formula.Base) {
			b.edges = append(b.edges, edge{from, formulaInput{stat: b.cat.Stats.all[n.Ref.Index], base: kind == formula.Base}, at})
		} else if n.Op == formula.OpName && kind == formula.ResourceMax && n.Ref.Index != int(Stress) {
			b.edges = append(b.edges, edge{from, b.maxOf(b.cat.FindResource(n.Text)), at})
		} else if n.Op == formula.OpHas {
			b.edges = append(b.edges, edge{from, formulaInput{}, at})
		}
		for _, arg := range n.Args {
			visit(arg)
		}
	}
	visit(f.Tree())
}

// maxOf returns what most() reads for a resource.
func (b *builder) maxOf(r *ResourceDef) formulaInput {
	if r.Resource.Builtin() {
		return formulaInput{stat: b.cat.Stats.Get("max" + r.ID)}
	}
	return formulaInput{maxOf: r}
}

// noteModifier counts a modifier as if it were always active. One with a target
// changes an item, which no formula reads.
func (b *builder) noteModifier(m *Modifier, value, when tree.Pos) {
	if m.Target != NoSlot || m.Stat == nil && m.Property != b.cat.Std.Traits {
		return
	}
	changed := formulaInput{stat: m.Stat, base: m.Stat != nil && m.Op == Default}
	b.depend(changed, m.Amount, value)
	b.depend(changed, m.When, when)
}

// cycleFinder walks the edges depth first.
type cycleFinder struct {
	*builder
	extra []edge               // those of one scenario's actor
	reads map[formulaInput]int // of each finished value
	open  map[formulaInput]int // the place in path at which each unfinished value's edge stands
	path  []edge
	loops int
}

// checkCycles checks the game's own formulas, and keeps them as a graph.
func (b *builder) checkCycles() {
	b.graph = map[formulaInput][]edge{}
	// No actor has all the game's modifiers, so one edge stands for all that are alike.
	seen := map[[2]formulaInput]bool{}
	for _, e := range slices.SortedStableFunc(slices.Values(b.edges), func(a, b edge) int { return b.at.Compare(a.at) }) {
		if pair := [2]formulaInput{e.from, e.to}; e.from.base || !seen[pair] {
			b.graph[e.from], seen[pair] = append(b.graph[e.from], e), true
		}
	}
	c := b.newCycleFinder(nil)
	for _, e := range b.edges {
		c.visit(e.from)
	}
}

// findCycles checks what further edges do to the graph.
func (b *builder) findCycles(extra []edge) {
	c := b.newCycleFinder(extra)
	for _, e := range extra {
		c.visit(e.from)
	}
}

func (b *builder) newCycleFinder(extra []edge) *cycleFinder {
	return &cycleFinder{builder: b, extra: extra, reads: map[formulaInput]int{}, open: map[formulaInput]int{}}
}

// visit returns how many reads a value takes.
func (c *cycleFinder) visit(r formulaInput) int {
	if reads, done := c.reads[r]; done {
		return reads
	}
	if start, open := c.open[r]; open {
		c.cycle(c.path[start:])
		return 0
	}
	c.open[r] = len(c.path)
	edges := slices.Clip(c.graph[r])
	for _, e := range c.extra {
		if e.from == r {
			edges = append(edges, e)
		}
	}
	if r.stat != nil && !r.base {
		edges = append(edges, edge{from: r, to: baseOf(r.stat)})
	}
	reads := 1
	for _, e := range edges {
		c.path = append(c.path, e)
		reads += c.visit(e.to)
		if reads > maxReads {
			c.report.Errorf(latestEdge(c.path).at, "%q is too costly to work out: its formulas read one another more than %d times", r, maxReads)
			reads = -maxReads // said once, not again for each value that reads it
		}
		c.path = c.path[:len(c.path)-1]
		reads = max(reads, -maxReads)
	}
	delete(c.open, r)
	c.reads[r] = reads
	return reads
}

func latestEdge(edges []edge) edge {
	return slices.MaxFunc(edges, func(a, b edge) int { return a.at.Compare(b.at) })
}

// cycle reports a loop at the edge that was written last, which is the user's.
func (c *cycleFinder) cycle(loop []edge) {
	c.loops++
	if c.loops > tree.MaxFaults {
		return
	}
	last := latestEdge(loop)
	if c.reported[last.at] {
		return
	}
	c.reported[last.at] = true
	start := slices.Index(loop, last)
	names := []string{last.from.String()}
	for i := range loop {
		if e := loop[(start+i)%len(loop)]; e.from.stat != e.to.stat || !e.to.base || e.from.base {
			names = append(names, e.to.String())
		}
	}
	c.report.Errorf(last.at, "%q reads itself, in a cycle: %s; every modifier counts, active or not, and base(STAT) reads a stat before them",
		last.from, cyclePath(names))
}
