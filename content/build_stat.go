package content

import (
	"slices"
	"strings"

	"gildfall/content/formula"
	"gildfall/content/internal/layer"
	"gildfall/content/internal/spec"
	"gildfall/content/internal/tree"
)

// mentionedStats finds the names that invent a stat: the keys of `stats` tables, and
// what modifiers are on.
func (b *builder) mentionedStats() []*tree.Node {
	var names []*tree.Node
	mention := func(name string, operand *tree.Node) {
		if b.inventsStat(name, operand) {
			names = append(names, tree.NewString(name))
		}
	}
	var visit func(n *tree.Node, item bool)
	visit = func(n *tree.Node, item bool) {
		for _, entry := range n.Get("stats").Fields() {
			mention(entry.Key, entry)
		}
		for _, m := range n.Get("modifiers").Items() {
			on := m.Get("on")
			if on.Is(tree.String) && b.itemNumber(on.Text, item, m.Get("target") != nil) == "" {
				mention(on.Text, firstOperand(m))
			}
		}
		for _, inner := range slices.Concat(n.Get("impacts").Items(), n.Get("actor").Fields()) {
			visit(inner, false)
		}
		if stat := n.Get("resistance"); stat.Is(tree.String) && strings.HasPrefix(stat.Text, "res.") {
			mention(stat.Text, nil)
		}
	}
	for _, group := range slices.Concat(b.Root.Fields(), b.Abstract.Fields()) {
		for _, n := range group.Kids {
			visit(n, group.Key == "item" || group.Key == "affix" && !forFoes(n))
		}
	}
	return names
}

// inventsStat reports whether giving a name a value makes it a stat. A name that
// is given a list, or is given text and resembles a property, was not meant as one.
func (b *builder) inventsStat(name string, operand *tree.Node) bool {
	properties := b.Root.Get("property")
	head, _, _ := strings.Cut(name, ".")
	_, removed := b.Removed[layer.Name{Kind: "stat", ID: name}]
	switch {
	case properties.Get(name) != nil || properties.Get(head) != nil || whyReserved(name) != "" || removed:
		return false
	case b.isPackResource(name) || operand.Is(tree.List) || operand.Is(tree.Table):
		return false
	case operand.Is(tree.String):
		return !slices.ContainsFunc(properties.Fields(), func(p *tree.Node) bool {
			return tree.Closest(name, []string{p.Key}) != nil && b.looksLikeText(operand.Text)
		})
	}
	return true
}

// isPackResource reports whether a pack defines a resource with that id. A
// standard resource does not count, since a pack may have had the name first.
func (b *builder) isPackResource(id string) bool {
	table := b.Root.Get("resource").Get(id)
	return table != nil && table.At.InPack()
}

// looksLikeText reports whether text is likelier to be words than a formula.
func (b *builder) looksLikeText(text string) bool {
	return !strings.ContainsAny(text, "0123456789(*/") && b.Root.Get("stat").Get(text) == nil || strings.HasPrefix(text, "#")
}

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

// findStandard fills in Catalog.Std. What is missing is reported and stood in for.
func (b *builder) findStandard() {
	k := &b.cat.Std
	for id, field := range map[string]**Stat{
		"str": &k.Str, "dex": &k.Dex, "con": &k.Con, "int": &k.Int, "wis": &k.Wis, "cha": &k.Cha,
		"endurance": &k.Endurance, "initiative": &k.Initiative, "luck": &k.Luck,
		"atk": &k.Atk, "matk": &k.Matk, "def": &k.Def, "mdef": &k.Mdef, "speed": &k.Speed,
		"maxhp": &k.MaxHP, "maxstamina": &k.MaxStamina, "maxmana": &k.MaxMana, "maxap": &k.MaxAP,
	} {
		b.needDefinition("stat", id)
		*field = b.cat.Stats.Get(id)
		if *field == nil {
			*field = &Stat{}
		}
		b.read[*field] = true
	}
	for id, field := range map[string]**Property{"name": &k.Name, "glyph": &k.Glyph, "color": &k.Color, "traits": &k.Traits} {
		b.needDefinition("property", id)
		*field = b.cat.Properties.Get(id)
		if *field == nil {
			*field = &Property{}
		}
	}
}

func (b *builder) needDefinition(kind, id string) {
	if b.Root.Get(kind).Get(id) != nil || b.report.MaybeUnread(id) {
		return
	}
	name := layer.Name{Kind: kind, ID: id}
	at := b.Removed[name]
	if abstract := b.Abstract.Get(kind).Get(id); abstract != nil {
		at = abstract.At
	}
	b.report.Errorf(at, "the rules read %s, so the game cannot do without it", name)
	b.report.NoteUnread(id)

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
		if s := find(b, b.cat.Stats, "stat", keyOf(n)); s != nil {
			b.read[s] = true
			all = append(all, StatValue{s, n.Int()})
		}
	}
	return all
}
