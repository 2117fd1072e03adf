package content

import (
	"fmt"
	"slices"

	"gildfall/content/formula"
	"gildfall/content/internal/layer"
	"gildfall/content/internal/spec"
	"gildfall/content/internal/tree"
	"gildfall/world"
)

// builder turns resolved definitions, whose shapes have been checked, into a
// Catalog. It reports what only shows once all content is known: dangling ids,
// formulas, and keys that do not go together. After a fault it carries on with a
// zero value, so that one pass finds everything.
type builder struct {
	layer.Resolved
	report *tree.Report
	cat    *Catalog

	literals     map[string]*formula.Formula
	invented     []string // the stats that have no table and no damage type
	unregistered map[fallbackKey]*DamageType
	routines     map[string]*routine
	calling      []*tree.Node // the calls that led to the named effect being studied
	steps        int          // effects built so far
	vaults       []drawnVault // those that are fit to have their ways checked
	usage
}

func newBuilder(resolved layer.Resolved, report *tree.Report) *builder {
	return &builder{
		Resolved: resolved, report: report, cat: &Catalog{},
		literals: map[string]*formula.Formula{}, unregistered: map[fallbackKey]*DamageType{}, routines: map[string]*routine{}, usage: newUsage(),
	}
}

// build makes every definition first and then fills each in, so that they can
// point at one another in any order.
func (b *builder) build(mentioned []*tree.Node) {
	c := b.cat
	b.declareStats(mentioned)
	kinds := b.kinds()
	for _, k := range kinds {
		k.declare()
	}
	b.findStandard()
	for _, n := range b.Root.Get("item").Fields() {
		c.Items.Get(n.Key).Kind = itemKind(n)
	}
	for _, k := range kinds {
		k.fill()
	}
	b.rules()
	b.places()
	if b.report.Failed() {
		return
	}
	for _, t := range c.Tiles.all {
		judgeTile(t, b.Root.Get("tile").Get(t.ID))
	}
	for _, i := range c.Items.all {
		judgeAim(i)
	}
}

// maker builds the definitions of one kind.
type maker struct {
	name    string
	declare func()
	fill    func()
	sketch  func(*tree.Node) // builds one that is no part of the catalog
}

// kinds lists what can be built before the rules, in an order that lets each
// look at those before it.
func (b *builder) kinds() []maker {
	c := b.cat
	stats := newMaker(b, "stat", &c.Stats, b.stat)
	stats.declare = func() {}
	return []maker{
		newMaker(b, "property", &c.Properties, b.property),
		stats,
		newMaker(b, "damage", &c.Damage, b.damage),
		newMaker(b, "effect", &c.Effects, b.namedEffect),
		newMaker(b, "tile", &c.Tiles, b.tile),
		newMaker(b, "furniture", &c.Furniture, b.furniture),
		newMaker(b, "item", &c.Items, b.item),
		newMaker(b, "status", &c.Statuses, b.status),
		newMaker(b, "blessing", &c.Blessings, b.blessing),
		newMaker(b, "perk", &c.Perks, b.perk),
		newMaker(b, "class", &c.Classes, b.class),
		newMaker(b, "monster", &c.Monsters, b.monster),
		newMaker(b, "encounter", &c.Encounters, b.encounter),
	}
}

// placeKinds lists what needs the rules' tiles.
func (b *builder) placeKinds() []maker {
	return []maker{newMaker(b, "vault", &b.cat.Vaults, b.vault), newMaker(b, "region", &b.cat.Regions, b.region)}
}

func (b *builder) places() {
	for _, k := range b.placeKinds() {
		k.declare()
		k.fill()
	}
}

func (d *Def) def() *Def { return d }

// defined is a pointer to a definition.
type defined[T any] interface {
	*T
	def() *Def
}

func newMaker[T any, P defined[T]](b *builder, kind string, table *Table[T], fill func(*T, fields)) maker {
	t, nodes := spec.Kind(kind), b.Root.Get(kind).Fields()
	build := func(target *T, n *tree.Node) {
		f, def := b.fields(n, t), P(target).def()
		if def.Flavor = f.text("flavor"); f.has("name") {
			def.Name = f.text("name")
		}
		fill(target, f)
	}
	return maker{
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
		sketch: func(n *tree.Node) { build(newTable[T, P]([]string{n.Key}).all[0], n) },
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

// fields reads a table whose shape has been checked. A key that is absent or at
// fault gives its default.
type fields struct {
	node *tree.Node
	spec *spec.Type
}

// fields also reports any required key that is missing.
func (b *builder) fields(n *tree.Node, t *spec.Type) fields {
	if n.Is(tree.Table) && !n.Partial {
		for i := range t.Keys {
			if k := &t.Keys[i]; k.Required && n.Get(k.Name) == nil {
				b.report.Errorf(n.At, "this %s needs the key %q", t.Title, k.Name)
			}
		}
	}
	return fields{n, t}
}

func (b *builder) inner(f fields, key string) fields {
	return b.fields(f.node.Get(key), f.spec.Key(key).Type)
}

// records builds each table in a list.
func records[T any](b *builder, f fields, key string, build func(fields) T) []T {
	var all []T
	for _, n := range f.node.Get(key).Items() {
		if n.Kind == tree.Table {
			all = append(all, build(b.fields(n, f.spec.Key(key).Type.Elem)))
		}
	}
	return all
}

func (f fields) has(key string) bool {
	n := f.node.Get(key)
	return n != nil && n.Kind != tree.Bad
}

// sure reports whether a key reads as its author meant, set or not.
func (f fields) sure(key string) bool {
	if n := f.node.Get(key); n != nil {
		return n.Kind != tree.Bad
	}
	return f.node == nil || f.node.Kind != tree.Bad && !f.node.Partial
}

// get returns nil for a key with neither value nor default.
func (f fields) get(key string) *tree.Node {
	if n := f.node.Get(key); n != nil && n.Kind != tree.Bad {
		return n
	}
	return f.spec.Key(key).Default
}

// at is where a key's value was written, or else its table.
func (f fields) at(key string) tree.Pos {
	if n := f.node.Get(key); n != nil {
		return n.At
	}
	return f.node.At
}

func (f fields) int(key string) int   { return f.get(key).Int() }
func (f fields) flag(key string) bool { return f.get(key).True() }

func (f fields) text(key string) string {
	if n := f.get(key); n != nil {
		return n.Text
	}
	return ""
}

func (f fields) words(key string) []string {
	var all []string
	for _, n := range f.get(key).Items() {
		all = append(all, n.Text)
	}
	return all
}

// span reads [least, most], or one number as both.
func (f fields) span(key string) world.Span {
	n := f.get(key)
	if ends := n.Items(); len(ends) == 2 {
		return world.Span{Min: ends[0].Int(), Max: ends[1].Int()}
	}
	return world.Span{Min: n.Int(), Max: n.Int()}
}

// reach reads a range, where one number is the far end.
func (f fields) reach(key string) world.Span {
	s := f.span(key)
	if !f.get(key).Is(tree.List) {
		s.Min = min(s.Max, 1)
	}
	return s
}

// find follows an id. It returns nil if there is none, or if it leads nowhere.
func find[T any](b *builder, table Table[T], kind string, n *tree.Node) *T {
	if !n.Is(tree.String) {
		return nil
	}
	found := table.byID[n.Text]
	if found == nil {
		b.dangling(kind, n, table.ids)
	}
	return found
}

func findAll[T any](b *builder, table Table[T], kind string, list *tree.Node) []*T {
	var all []*T
	for _, n := range list.Items() {
		if found := find(b, table, kind, n); found != nil {
			all = append(all, found)
		}
	}
	return all
}

func (b *builder) dangling(kind string, n *tree.Node, known []string) {
	name := layer.Name{Kind: kind, ID: n.Text}
	removal, removed := b.Removed[name]
	switch abstract := b.Abstract.Get(kind).Get(n.Text); {
	case b.report.Lost(n.Text) || b.report.Full():
	case removed && n.At.InPack():
		b.report.Errorf(n.At, "%s was removed at %s", name, removal)
	case removed:
		b.report.Errorf(removal, "%s is removed, but %s still names it", name, n.At)
	case abstract != nil:
		b.blame(n.At, abstract.At, "%s is abstract, so it can only be extended", name)
	default:
		b.report.Errorf(n.At, "unknown %s %s%s", spec.Noun(kind), n.Describe(), b.hint(kind, n.Text, known))
	}
}

// hint suggests a near id, or else points out the same id under another kind.
func (b *builder) hint(kind, id string, known []string) string {
	if guess := b.report.Suggest(id, known); guess != "" {
		return guess
	}
	for _, group := range b.Root.Fields() {
		if group.Key != kind && !spec.Single(group.Key) && group.Get(id) != nil {
			return fmt.Sprintf("; that is the id of %s", spec.Article(group.Key))
		}
	}
	return ""
}

// blame reports an error that takes two places to make. It goes to the first,
// unless only the second is in a file that the user can edit.
func (b *builder) blame(at, cause tree.Pos, format string, args ...any) {
	if !at.InPack() && cause.InPack() {
		at = cause
	}
	b.report.Errorf(at, format, args...)
}

// origin is where the last of a definition's keys was written, which may be in a
// patch over a parent.
func (b *builder) origin(kind, id string) tree.Pos {
	var last tree.Pos
	for _, n := range b.Root.Get(kind).Get(id).Fields() {
		last = latest(last, n.At)
	}
	return last
}

// sound reports whether a definition is free of reported faults of shape, so that
// it is fair to hold its values against it.
func (b *builder) sound(kind, id string) bool {
	n := b.Root.Get(kind).Get(id)
	return n == nil || n.Sound()
}

func latest(places ...tree.Pos) tree.Pos { return slices.MaxFunc(places, tree.Pos.Compare) }
