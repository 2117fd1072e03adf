package content

import (
	"cmp"
	"slices"

	"gildfall/content/formula"
	"gildfall/content/internal/layer"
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
