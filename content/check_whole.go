package content

import (
	"cmp"
	"slices"
	"strings"

	"gildfall/content/formula"
	"gildfall/content/internal/spec"
	"gildfall/content/internal/tree"
)

// usage is what the definitions do with stats and traits, gathered as they are
// built for the checks that need all of them.
type usage struct {
	read     map[*Stat]bool
	set      map[*Stat]tree.Pos // the first place that gives each a value
	edges    []edge
	graph    map[formulaInput][]edge // the edges of the game itself, by what they lead from
	asked    []*tree.Node            // the traits that formulas ask about
	reported map[tree.Pos]bool       // the edges at which a cycle has been reported
}

func newUsage() usage {
	return usage{read: map[*Stat]bool{}, set: map[*Stat]tree.Pos{}, reported: map[tree.Pos]bool{}}
}

func (b *builder) noteSet(s *Stat, at tree.Pos) {
	if first, seen := b.set[s]; !seen || at.Compare(first) < 0 {
		b.set[s] = at
	}
}

func (b *builder) noteReads(f *formula.Formula, n *tree.Node) {
	for _, ref := range f.Refs() {
		if ref.Kind == formula.Stat || ref.Kind == formula.Base {
			b.read[b.cat.Stats.all[ref.Index]] = true
		}
	}
	for _, trait := range slices.Concat(f.Traits(), f.NearTraits()) {
		b.asked = append(b.asked, n.As(tree.String, trait))
	}
}

// checkPlayable finds the errors that lie in no one definition. The game cannot
// run with any of them, so stored content is checked for them too.
func (b *builder) checkPlayable() {
	b.checkCycles()
	for _, v := range b.vaults {
		b.checkWays(v)
	}
	b.checkRegions()
	b.checkClasses()
}

// checkLikelyMistakes warns of what loads, but is probably not what was meant.
func (b *builder) checkLikelyMistakes() {
	b.checkSize()
	b.checkUnread()
	b.checkTraits()
	b.checkAmmunition()
}

// checkAbstract looks for unknown names in parents, which their children may
// all override. Nothing else is asked of a parent, which may be incomplete.
func (b *builder) checkAbstract() {
	report, used := b.report, b.usage
	b.report, b.usage = &tree.Report{}, newUsage()
	b.report.Merge(report)
	for _, k := range slices.Concat(b.kinds(), b.placeKinds()) {
		for _, n := range b.Abstract.Get(k.name).Fields() {
			k.buildAbstract(n)
		}
	}
	for _, f := range b.report.Faults() {
		if strings.HasPrefix(f.Message, "unknown ") {
			report.Add(f)
		}
	}
	b.report, b.usage = report, used
}

// checkRegions makes sure that every floor has exactly one region.
func (b *builder) checkRegions() {
	regions := slices.Clone(b.cat.Regions.all)
	if slices.ContainsFunc(regions, func(r *Region) bool { return r.Depth.Min == 0 }) || b.report.MaybeUnread("region") {
		return
	}
	at := func(r *Region) tree.Pos { return b.Root.Get("region").Get(r.ID).Get("depth").At }
	var changed tree.Pos
	for name, where := range b.Removed {
		if name.Kind == "region" {
			changed = latest(changed, where)
		}
	}
	for _, r := range regions {
		changed = latest(changed, at(r))
	}
	if len(regions) == 0 {
		b.report.Errorf(changed, "the dungeon needs at least one region")
	}
	slices.SortStableFunc(regions, func(a, b *Region) int { return cmp.Compare(a.Depth.Min, b.Depth.Min) })
	var above *Region
	for _, r := range regions {
		next, place := 1, at(r)
		if above != nil {
			next, place = above.Depth.Max+1, latest(place, at(above))
		}
		if r.Depth.Min > next {
			b.errorInPack(place, changed, "no region has the depth %d: regions must cover the dungeon from floor 1, without gaps", next)
		} else if r.Depth.Min < next {
			b.report.Errorf(place, "the regions %q and %q both have the depth %d: change the depth of one, or remove it", above.ID, r.ID, r.Depth.Min)
		}
		if above == nil || r.Depth.Max > above.Depth.Max {
			above = r
		}
	}
}

// checkClasses makes sure that any roll of the dice can be made into a hero.
func (b *builder) checkClasses() {
	rules := &b.cat.Rules
	var last tree.Pos
	open := len(b.cat.Classes.all) == 0 // rules.quick_party reports that
	for _, c := range b.cat.Classes.all {
		written := b.Root.Get("class").Get(c.ID)
		open = open || !slices.ContainsFunc(c.Minimums, func(m StatValue) bool { return m.Value > rules.StatMin })
		last = latest(last, written.At)
		for _, m := range c.Minimums {
			if m.Value > rules.StatMax && rules.StatMin <= rules.StatMax {
				b.errorInPack(written.Get("minimums").Get(m.Stat.ID).At, b.Root.Get(spec.RulesKind).At,
					"no hero can be a %s: its minimum %s is %d, and rules.stat_max is %d", c.ID, m.Stat.ID, m.Value, rules.StatMax)
			}
		}
	}
	for name, where := range b.Removed {
		if name.Kind == "class" {
			last = latest(last, where)
		}
	}
	if !open && !b.report.MaybeUnread("class") {
		b.report.Errorf(last, "one class must have no minimums, so that any roll can be made into a hero")
	}
}

func (b *builder) checkUnread() {
	var read []string
	for _, s := range b.cat.Stats.all {
		if b.read[s] {
			read = append(read, s.ID)
		}
	}
	for _, s := range b.cat.Stats.all {
		if at, set := b.set[s]; set && !b.read[s] && !b.report.MaybeUnread(s.ID) {
			b.report.Warnf(at, "the stat %s is set and never read%s", tree.Quote(s.ID), b.report.Suggest(s.ID, read))
		}
	}
}

// checkTraits warns of a trait that nothing has, if it is close to one that
// something has. Any other may be meant for a pack that comes later.
func (b *builder) checkTraits() {
	if len(b.asked) == 0 {
		return
	}
	var given []string
	var visit func(n *tree.Node)
	visit = func(n *tree.Node) {
		granted := n.Kind == tree.List && len(n.Kids) > 1 && n.Kids[0].Text == string(Grant)
		if on := n.Get("on"); n.Key == "traits" || granted || on != nil && on.Text == "traits" {
			given = append(given, texts(n)...)
			return
		}
		for _, kid := range n.Kids {
			visit(kid)
		}
	}
	visit(b.Root)
	slices.Sort(given)
	given = slices.Compact(given)
	for _, n := range b.asked {
		if _, found := slices.BinarySearch(given, n.Text); !found && !b.report.MaybeUnread(n.Text) && n.At.InPack() {
			if hint := b.report.Suggest(n.Text, given); hint != "" {
				b.report.Warnf(n.At, "nothing has the trait %s%s", n.Describe(), hint)
			}
		}
	}
}

func texts(n *tree.Node) []string {
	all := []string{n.Text}
	for _, kid := range n.Kids {
		all = append(all, texts(kid)...)
	}
	return all
}

func (b *builder) checkAmmunition() {
	var supplied []string
	for _, i := range b.cat.Items.all {
		if i.Kind == Ammunition {
			supplied = append(supplied, i.Ammunition)
		}
	}
	slices.Sort(supplied)
	for _, i := range b.cat.Items.all {
		if _, found := slices.BinarySearch(supplied, i.Ammunition); !found && i.Kind == Weapon && i.Ammunition != "" && !b.report.MaybeUnread(i.Ammunition) {
			b.report.Warnf(b.Root.Get("item").Get(i.ID).Get("ammunition").At, "no ammunition has the word %q, so this weapon cannot be fired%s",
				i.Ammunition, b.report.Suggest(i.Ammunition, supplied))
		}
	}
}
