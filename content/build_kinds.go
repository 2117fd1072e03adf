package content

import (
	"gildfall/content/internal/spec"
	"gildfall/content/internal/tree"
)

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
