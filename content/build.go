package content

import (
	"cmp"
	"slices"

	"gildfall/content/formula"
	"gildfall/content/internal/layer"
	"gildfall/content/internal/spec"
	"gildfall/content/internal/tree"
)

// builder turns resolved definitions, whose shapes have been checked, into a
// Catalog. It reports what only shows once all content is known: unknown ids,
// formulas, and keys that do not go together. After a fault it carries on with a
// zero value, so that one pass finds everything.
type builder struct {
	layer.Resolved
	report *tree.Report
	cat    *Catalog

	literals       map[string]*formula.Formula
	formulas       map[formulaKey]*formula.Formula
	invented       []string // the stats that have no table and no damage type
	unregistered   map[fallbackKey]*DamageType
	templates      map[string]*template
	calling        []*tree.Node        // the calls that led to the named effect being scanned
	steps          int                 // effects built so far
	offers         int                 // things that the picks so far draw from
	byTrait        *traitIndex         // made for the first pick
	vaults         []drawnVault        // those that are fit to have their ways checked
	gauges         ResourceSet         // those that the definition being built has used so far
	resourceTables Table[ResourceDef]  // every [resource.ID], for a built-in resource or not
	pinned         map[tree.Pos]string // see pinResources
	orphans        []orphan
	usage
}

func newBuilder(resolved layer.Resolved, report *tree.Report) *builder {
	return &builder{
		Resolved: resolved, report: report, cat: &Catalog{},
		literals: map[string]*formula.Formula{}, unregistered: map[fallbackKey]*DamageType{}, templates: map[string]*template{},
		formulas: map[formulaKey]*formula.Formula{}, pinned: map[tree.Pos]string{}, usage: newUsage(),
	}
}

// build makes every definition first and then fills each in, so that they can
// point at one another in any order.
func (b *builder) build(mentioned []*tree.Node) {
	c := b.cat
	b.declareStats(mentioned)
	kinds, places := b.kinds(), b.placeKinds()
	for _, k := range slices.Concat(kinds, places) {
		k.declare()
	}
	b.declareResources()
	b.findStandard()
	for _, n := range b.Root.Get("item").Fields() {
		c.Items.Get(n.Key).Kind = itemKind(n)
	}
	for _, k := range kinds {
		k.fill()
	}
	b.rules()
	for _, k := range places {
		k.fill()
	}
	b.checkAffixesFit()
	if b.report.Failed() {
		return
	}
	for _, m := range c.Monsters.all {
		m.Gold = cmp.Or(m.Gold, c.Rules.FoeGold)
	}
	for _, f := range c.Furniture.all {
		f.Gold = cmp.Or(f.Gold, c.Rules.FurnitureGold)
	}
	for _, t := range c.Tiles.all {
		t.Gold = cmp.Or(t.Gold, c.Rules.TileGold)
		inferHazard(t, b.Root.Get("tile").Get(t.ID))
	}
	for _, i := range c.Items.all {
		inferAim(i)
	}
	for _, condition := range slices.Concat(c.Statuses.all, c.Blessings.all) {
		inferInvokeAim(condition)
	}
	b.features()
}

// kindBuilder builds the definitions of one kind.
type kindBuilder struct {
	name          string
	declare       func()
	fill          func()
	buildAbstract func(*tree.Node) // builds one only to check it
}

// kinds lists what can be built before the rules, in an order that lets each
// look at those before it.
func (b *builder) kinds() []kindBuilder {
	c := b.cat
	stats := newKindBuilder(b, "stat", &c.Stats, b.stat)
	stats.declare = func() {}
	return []kindBuilder{
		newKindBuilder(b, "property", &c.Properties, b.property),
		stats,
		newKindBuilder(b, "resource", &b.resourceTables, b.resourceDef),
		newKindBuilder(b, "var", &c.Vars, b.variable),
		newKindBuilder(b, "damage", &c.Damage, b.damage),
		newKindBuilder(b, "effect", &c.Effects, b.namedEffect),
		newKindBuilder(b, "tile", &c.Tiles, b.tile),
		newKindBuilder(b, "furniture", &c.Furniture, b.furniture),
		newKindBuilder(b, "item", &c.Items, b.item),
		newKindBuilder(b, "affix", &c.Affixes, b.affix),
		newKindBuilder(b, "status", &c.Statuses, b.status),
		newKindBuilder(b, "blessing", &c.Blessings, b.blessing),
		newKindBuilder(b, "perk", &c.Perks, b.perk),
		newKindBuilder(b, "event", &c.Events, b.event),
		newKindBuilder(b, "class", &c.Classes, b.class),
		newKindBuilder(b, "monster", &c.Monsters, b.monster),
		newKindBuilder(b, "encounter", &c.Encounters, b.encounter),
		newKindBuilder(b, "ending", &c.Endings, b.ending),
		newKindBuilder(b, "campaign", &c.Campaigns, b.campaign),
		newKindBuilder(b, "difficulty", &c.Difficulties, b.difficulty),
		newKindBuilder(b, "feat", &c.Feats, b.feat),
	}
}

// placeKinds lists what needs the rules' tiles.
func (b *builder) placeKinds() []kindBuilder {
	c := b.cat
	return []kindBuilder{
		newKindBuilder(b, "vault", &c.Vaults, b.vault), newKindBuilder(b, "way", &c.Ways, b.way), newKindBuilder(b, "region", &c.Regions, b.region),
	}
}

func (d *Def) def() *Def { return d }

// defined is a pointer to a definition.
type defined[T any] interface {
	*T
	def() *Def
}

func newKindBuilder[T any, P defined[T]](b *builder, kind string, table *Table[T], fill func(*T, fields)) kindBuilder {
	t, nodes := spec.Kind(kind), b.Root.Get(kind).Fields()
	build := func(target *T, n *tree.Node) {
		f, def := b.fields(n, t), P(target).def()
		def.Flavor, def.Text, def.Hidden = f.text("flavor"), f.text("text"), n.Get("hidden").True()
		if f.has("name") {
			def.Name = f.text("name")
		}
		b.gauges = 0
		fill(target, f)
		def.Gauges = b.gauges
	}
	return kindBuilder{
		name: kind,
		declare: func() {
			ids := make([]string, len(nodes))
			for i, n := range nodes {
				ids[i] = n.Key
			}
			*table = newTable[T, P](ids)
		},
		fill: func() {
			for _, n := range nodes {
				build(table.byID[n.Key], n)
			}
		},
		buildAbstract: func(n *tree.Node) { build(newTable[T, P]([]string{n.Key}).all[0], n) },
	}
}

func newTable[T any, P defined[T]](ids []string) Table[T] {
	table := Table[T]{all: make([]*T, len(ids)), ids: ids, byID: make(map[string]*T, len(ids))}
	block := make([]T, len(ids))
	for i, id := range ids {
		*P(&block[i]).def() = Def{ID: id, Index: i, Name: id}
		table.all[i], table.byID[id] = &block[i], &block[i]
	}
	return table
}
