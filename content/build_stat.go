package content

import (
	"slices"
	"strings"

	"gildfall/content/formula"
	"gildfall/content/internal/layer"
	"gildfall/content/internal/spec"
	"gildfall/content/internal/tree"
)

// whyReserved says why a name cannot be a stat's, or returns "" if it can.
func whyReserved(name string) string {
	switch {
	case name == "stress":
		return "it is a resource, which effects and impacts change"
	case slices.Contains(spec.Resources, name):
		return `it is a resource; did you mean "max` + name + `"?`
	case name == "level" || name == "depth" || name == "night" || name == "true" || name == "false":
		return "formulas already have that name"
	case name == "other" || strings.HasPrefix(name, "other."):
		return "formulas use that word for the opponent"
	}
	return ""
}

func (b *builder) declareStats(mentioned []*tree.Node) {
	var all []string
	for _, n := range b.Root.Get("stat").Fields() {
		all = append(all, n.Key)
	}
	for _, n := range b.Root.Get("damage").Fields() {
		all = append(all, "res."+n.Key, "dmg."+n.Key)
	}
	slices.Sort(all)
	for _, n := range mentioned {
		if _, known := slices.BinarySearch(all, n.Text); !known {
			b.invented = append(b.invented, n.Text)
		}
	}
	slices.Sort(b.invented)
	b.invented = slices.Compact(b.invented)
	all = append(all, b.invented...)
	slices.Sort(all)
	b.cat.Stats = newTable[Stat](slices.Compact(all))
	for _, s := range b.cat.Stats.all {
		s.Min, s.Max = -formula.Limit, formula.Limit
	}
}

func (b *builder) stat(s *Stat, f fields) {
	if why := whyReserved(s.ID); why != "" {
		b.report.Errorf(f.node.KeyAt(), "%q cannot be a stat: %s", s.ID, why)
	}
	if property := b.Root.Get("property").Get(s.ID); property != nil {
		b.report.Errorf(latest(f.node.At, property.At), "%q cannot be both a stat and a property", s.ID)
	}
	s.Default, s.Locked = f.int("default"), f.flag("locked")
	s.Min, s.Max = -formula.Limit, formula.Limit
	if f.has("min") {
		s.Min = f.int("min")
	}
	if f.has("max") {
		s.Max = f.int("max")
	}
	if s.Min > s.Max {
		b.report.Errorf(latest(f.at("min"), f.at("max")), "min %d is above max %d", s.Min, s.Max)
	} else if f.has("default") && !f.has("formula") && (s.Default < s.Min || s.Default > s.Max) {
		b.report.Warnf(latest(f.at("default"), f.at("min"), f.at("max")), "default %d is outside min and max, so it is clamped", s.Default)
	}
	if f.has("default") && f.has("formula") && f.at("default").Compare(f.at("formula")) > 0 {
		b.warnInPack(f.at("default"), "default does nothing beside a formula: write remove.formula = true to use it")
	}
	s.Formula = b.formula(f.get("formula"), scope{in: spec.InStat})
	b.depend(baseOf(s), s.Formula, f.at("formula"))
}

// changedStat finds the stat that a modifier or a `stats` table names. Naming it
// there invents it, unless it could not be a stat.
func (b *builder) changedStat(name string, at tree.Pos) *Stat {
	s := b.cat.Stats.Get(name)
	_, removed := b.Removed[layer.Name{Kind: "stat", ID: name}]
	switch why := whyReserved(name); {
	case s != nil:
	case why != "":
		b.report.Errorf(at, "%q is not a stat: %s", name, why)
	case b.isPackResource(name):
		b.report.Errorf(at, "%q is not a stat: it is a resource, which effects, impacts and costs change", name)
	case removed:
		b.unknownID("stat", &tree.Node{Text: name, At: at}, nil)
	default:
		if b.report.Suggest(name, b.cat.Properties.ids) == "" && !b.report.MaybeUnread(name) {
			b.report.Errorf(at, "unknown property %s: text, lists and tables need a [property.%s] table", tree.Quote(name), spec.Bare(name))
		} else {
			b.unknownID("property", &tree.Node{Kind: tree.String, Text: name, At: at}, b.cat.Properties.ids)
		}
	}
	return s
}

// minimums reads a table of lowest values.
func (b *builder) minimums(table *tree.Node) []StatValue {
	var all []StatValue
	for _, n := range table.Fields() {
		s := find(b, b.cat.Stats, "stat", keyOf(n))
		if s != nil {
			b.read[s] = true
			all = append(all, StatValue{s, n.Int()})
		}
	}
	return all
}
