package content

import (
	"cmp"
	"slices"
	"strings"

	"gildfall/content/internal/spec"
	"gildfall/content/internal/tree"
)

// checkPlayable finds the errors that lie in no one definition. The game cannot
// run with any of them, so stored content is checked for them too.
func (b *builder) checkPlayable() {
	b.checkCycles()
	b.checkEventCycles()
	for _, v := range b.vaults {
		b.checkWays(v)
	}
	b.checkRegions()
	b.checkClasses()
	b.checkDifficulties()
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
	regions := slices.DeleteFunc(slices.Clone(b.cat.Regions.all), func(r *Region) bool { return r.InsteadOf != "" })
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
	for _, n := range b.Root.Get("region").Fields() {
		if standIn := n.Get("instead_of"); standIn != nil {
			changed = latest(changed, standIn.At)
		}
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
