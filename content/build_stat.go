package content

import (
	"slices"
	"strings"

	"gildfall/content/formula"
	"gildfall/content/internal/layer"
	"gildfall/content/internal/spec"
	"gildfall/content/internal/tree"
)

// mentions finds the names that invent a stat: the keys of `stats` tables, and
// what modifiers are on.
func (b *builder) mentions() []*tree.Node {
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
			visit(n, group.Key == "item")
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
	case properties.Get(name) != nil || properties.Get(head) != nil || reserved(name) != "" || removed:
		return false
	case operand.Is(tree.List) || operand.Is(tree.Table):
		return false
	case operand.Is(tree.String):
		return !slices.ContainsFunc(properties.Fields(), func(p *tree.Node) bool {
			return tree.Closest(name, []string{p.Key}) != nil && b.wordy(operand.Text)
		})
	}
	return true
}

// wordy reports whether text is likelier to be words than a formula.
func (b *builder) wordy(text string) bool {
	return !strings.ContainsAny(text, "0123456789(*/") && b.Root.Get("stat").Get(text) == nil || strings.HasPrefix(text, "#")
}

// reserved says why a name cannot be a stat's, or returns "" if it can.
func reserved(name string) string {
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
		b.need("stat", id)
		if *field = b.cat.Stats.Get(id); *field == nil {
			*field = &Stat{}
		}
		b.read[*field] = true
	}
	for id, field := range map[string]**Property{"name": &k.Name, "glyph": &k.Glyph, "color": &k.Color, "traits": &k.Traits} {
		b.need("property", id)
		if *field = b.cat.Properties.Get(id); *field == nil {
			*field = &Property{}
		}
	}
}

func (b *builder) need(kind, id string) {
	if b.Root.Get(kind).Get(id) != nil || b.report.Lost(id) {
		return
	}
	name := layer.Name{Kind: kind, ID: id}
	at := b.Removed[name]
	if abstract := b.Abstract.Get(kind).Get(id); abstract != nil {
		at = abstract.At
	}
	b.report.Errorf(at, "the rules read %s, so the game cannot do without it", name)
	b.report.Lose(id)

}

func (b *builder) stat(s *Stat, f fields) {
	if why := reserved(s.ID); why != "" {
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
	s.Formula = b.formula(f.get("formula"), scope{in: spec.InStat})
	b.depend(baseOf(s), s.Formula, f.at("formula"))
}

func (b *builder) property(p *Property, f fields) {
	p.Shape, p.Locked = Shape(f.text("type")), f.flag("locked")
	if p.Shape == "" && f.sure("type") {
		p.Shape = shapeOf(f.get("default"))
	}
	want, standard := map[string]Shape{"name": Text, "glyph": Text, "color": Text, "traits": List}[p.ID]
	if standard && p.Shape != want && p.Shape != "" {
		b.report.Errorf(f.at("type"), "the rules need the type of %s to be %q", p.ID, want)
		p.Shape = want
	}
	if f.has("default") {
		p.Default = b.value(f.get("default"), p, "the default of "+p.ID)
	}
}

func shapeOf(n *tree.Node) Shape {
	switch {
	case n.Is(tree.List):
		return List
	case n.Is(tree.Table):
		return Mapping
	}
	return Text
}

// value reads a whole value for a property. A lone word may stand for a list of one.
func (b *builder) value(n *tree.Node, p *Property, name string) Value {
	if p.Shape == Text && (p.ID == "glyph" || p.ID == "color") {
		return Value{Text: spec.Check(n, spec.Kind("tile").Key(p.ID).Type, name, b.report).Text}
	}
	return b.shaped(n, p.Shape, name)
}

func (b *builder) shaped(n *tree.Node, shape Shape, name string) Value {
	var v Value
	switch {
	case n.Kind == tree.Bad || shape == "":
	case shape == Text:
		v.Text = spec.Check(n, spec.Sentence, name, b.report).Text
	case shape == List && n.Kind == tree.List:
		for _, kid := range n.Kids {
			v.List = append(v.List, b.scalar(kid, name))
		}
	case shape == List && n.Kind == tree.String:
		v.List = []string{b.scalar(n, name)}
	case shape == Mapping && n.Kind == tree.Table:
		for _, kid := range spec.Flatten(n, b.report).Kids {
			v.Table = append(v.Table, Entry{Key: kid.Key, Value: b.scalar(kid, name)})
		}
	default:
		b.report.Errorf(n.At, "%s must be a %s, not %s", name, shape, n.Describe())
	}
	return v
}

func (b *builder) scalar(n *tree.Node, name string) string {
	if n.Kind == tree.Number || n.Kind == tree.Bool {
		return n.Text
	}
	return spec.Check(n, spec.Sentence, "an entry of "+name, b.report).Text
}

// baseValues reads a `stats` table and a `properties` table. The first may also
// name properties, whose tables it has flattened.
func (b *builder) baseValues(f fields) (stats []StatValue, properties []PropertyValue) {
	given := f.node.Get("properties")
	for _, n := range f.node.Get("stats").Fields() {
		head, key, _ := strings.Cut(n.Key, ".")
		if b.cat.Properties.Get(n.Key) == nil && b.cat.Properties.Get(head) == nil {
			if s := b.changedStat(n.Key, n.KeyAt()); s != nil {
				b.noteSet(s, n.KeyAt())
				stats = append(stats, StatValue{s, spec.Check(n, spec.Integer, "stats."+n.Key, b.report).Int()})
			}
			continue
		}
		if !given.Is(tree.Table) {
			given = n.Holding(tree.Table)
		}
		if b.cat.Properties.Get(n.Key) == nil {
			table := given.Get(head)
			if !table.Is(tree.Table) {
				table = n.Named(head).Holding(tree.Table)
			}
			n = table.With(n.Named(key))
		}
		given = given.With(n)
	}
	for _, n := range given.Fields() {
		if p := find(b, b.cat.Properties, "property", keyOf(n)); p != nil {
			properties = append(properties, PropertyValue{p, b.value(n, p, n.Key)})
		}
	}
	return stats, properties
}

// keyOf returns a node's key as a value, so that it can be followed as an id.
func keyOf(n *tree.Node) *tree.Node {
	if n.Kind == tree.Bad {
		return n
	}
	return &tree.Node{Kind: tree.String, Text: n.Key, At: n.KeyAt()}
}

// changedStat finds the stat that a modifier or a `stats` table names. Naming it
// there invents it, unless it could not be a stat.
func (b *builder) changedStat(name string, at tree.Pos) *Stat {
	s := b.cat.Stats.Get(name)
	_, removed := b.Removed[layer.Name{Kind: "stat", ID: name}]
	switch why := reserved(name); {
	case s != nil:
	case why != "":
		b.report.Errorf(at, "%q is not a stat: %s", name, why)
	case removed:
		b.dangling("stat", &tree.Node{Text: name, At: at}, nil)
	default:
		if b.report.Suggest(name, b.cat.Properties.ids) == "" && !b.report.Lost(name) {
			b.report.Errorf(at, "unknown property %s: text, lists and tables need a [property.%s] table", tree.Quote(name), spec.Bare(name))
		} else {
			b.dangling("property", &tree.Node{Kind: tree.String, Text: name, At: at}, b.cat.Properties.ids)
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

func (b *builder) damage(d *DamageType, f fields) {
	stat := func(key string) *Stat { return find(b, b.cat.Stats, "stat", f.get(key)) }
	d.Attack, d.Defense, d.Resistance = stat("attack"), stat("defense"), stat("resistance")
	if !f.has("resistance") {
		d.Resistance = b.cat.Stats.Get("res." + d.ID)
	}
	d.Bonus = b.cat.Stats.Get("dmg." + d.ID)
	d.Resource, d.Physical, d.Color = resourceNamed(f.text("resource")), f.flag("physical"), f.text("color")
	for _, s := range []*Stat{d.Attack, d.Defense, d.Resistance, d.Bonus} {
		b.read[s] = true
	}
}

type fallbackKey struct {
	id    string
	magic bool
}

// damageType finds the type that an impact or effect names, or makes one up.
func (b *builder) damageType(n *tree.Node, magic bool) *DamageType {
	if d := b.cat.Damage.Get(n.Text); d != nil {
		return d
	}
	if !b.report.Lost(n.Text) {
		at := n.At
		if removal, removed := b.Removed[layer.Name{Kind: "damage", ID: n.Text}]; removed && !at.InPack() {
			at = removal
		}
		b.report.Warnf(at, "the damage type %s is unregistered, so nothing resists it%s",
			n.Describe(), b.report.Suggest(n.Text, b.cat.Damage.ids))
	}
	key := fallbackKey{n.Text, magic}
	if b.unregistered[key] == nil {
		std := &b.cat.Std
		d := &DamageType{Def: Def{ID: n.Text, Index: -1, Name: n.Text}, Attack: std.Atk, Defense: std.Def}
		if magic {
			d.Attack, d.Defense = std.Matk, std.Mdef
		}
		b.unregistered[key] = d
	}
	return b.unregistered[key]
}

// named returns the place of a word in a list of names, or 0 if it is not there.
func named[T ~uint8](names []string, word string) T { return T(max(slices.Index(names, word), 0)) } //nolint:gosec // the lists are short

func resourceNamed(word string) Resource { return named[Resource](resourceNames[:], word) }
func slotNamed(word string) Slot         { return named[Slot](slotNames[:], word) }
