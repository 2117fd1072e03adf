package content

import (
	"cmp"
	"slices"

	"gildfall/content/formula"
	"gildfall/content/internal/layer"
	"gildfall/content/internal/spec"
	"gildfall/content/internal/tree"
)

// declareResources numbers the resources. A table for a built-in one is filled
// in where the catalog keeps that one.
func (b *builder) declareResources() {
	c := b.cat
	for _, r := range Resources() {
		c.builtinResources[r] = ResourceDef{Def: Def{ID: r.String(), Index: -1, Name: r.String()}, Resource: r, Harmful: r == Stress}
	}
	var ids []string
	for _, n := range b.Root.Get("resource").Fields() {
		if len(ids) == spec.MaxResources && !slices.Contains(spec.Resources, n.Key) {
			b.report.Errorf(n.KeyAt(), "there are too many resources: the limit is %d", spec.MaxResources)
			b.report.NoteUnread(n.Key)
		} else if !slices.Contains(spec.Resources, n.Key) {
			ids = append(ids, n.Key)
		}
	}
	c.Resources = newTable[ResourceDef](ids)
	r := Stress
	for _, def := range c.Resources.all {
		r++
		def.Resource = r
	}
	for _, id := range b.resourceTables.ids {
		b.resourceTables.byID[id] = cmp.Or(c.FindResource(id), b.resourceTables.byID[id])
	}
}

func (b *builder) resourceDef(r *ResourceDef, f fields) {
	r.Color, r.Thresholds = f.text("color"), b.thresholds(f, spec.GivesOther)
	if slices.Contains(spec.Resources, r.ID) {
		fixed := []string{"max", "start", "reset", "always", "harmful"}
		if r.Resource == AP {
			fixed = append(fixed, "thresholds")
		}
		for _, key := range fixed {
			if f.has(key) {
				b.report.Errorf(f.at(key), "%s is built in, so its table cannot set %s%s", r.ID, key, whereMaxIs(r.ID, key))
			}
		}
		return
	}
	b.checkResourceID(f.node)
	const usualMax = 100
	r.Max = cmp.Or(b.formula(f.get("max"), scope{in: spec.InStat}), formula.Constant(formula.Int(usualMax)))
	r.Start = cmp.Or(b.formula(f.get("start"), scope{in: spec.InStat}), formula.Constant(formula.Int(0)))
	r.ResetInBattle, r.Always, r.Harmful = f.text("reset") == "battle", f.flag("always"), f.flag("harmful")
	b.depend(formulaInput{maxOf: r}, r.Max, f.at("max"))
}

func whereMaxIs(id, key string) string {
	switch {
	case key != "max":
		return ""
	case id == Stress.String():
		return ": that is rules.max_stress"
	}
	return ": that is the stat max" + id
}

// checkResourceID refuses an id that formulas or scenarios would read as something
// else. A pack's stat may be older than a standard resource, and then both stand.
func (b *builder) checkResourceID(table *tree.Node) {
	id := table.Key
	switch twin := cmp.Or(b.Root.Get("stat").Get(id), b.Root.Get("property").Get(id)); {
	case findName(id) != nil || whyReserved(id) != "":
		b.report.Errorf(table.KeyAt(), "%q cannot be a resource: formulas already have that name", id)
	case spec.Actor.Key(id) != nil:
		b.report.Errorf(table.KeyAt(), "%q cannot be a resource: a scenario's actor already has that key", id)
	case table.At.InPack() && (twin != nil || slices.Contains(spec.Stats, id)):
		b.report.Errorf(table.KeyAt(), "%q cannot be a resource: it is a stat or a property already", id)
	}
}

// resource follows the id of a resource. It returns HP if that leads nowhere.
func (b *builder) resource(id *tree.Node) Resource {
	if !id.Is(tree.String) {
		return HP
	}
	def := b.cat.FindResource(id.Text)
	if def == nil {
		b.unknownID("resource", id, b.resourceIDs())
		return HP
	}
	return def.Resource
}

func (b *builder) resourceIDs() []string { return slices.Concat(spec.Resources, b.cat.Resources.ids) }

// noteGauge notes that the definition being built has a use for a resource.
func (b *builder) noteGauge(r Resource) {
	if !r.Builtin() {
		b.gauges = b.gauges.with(r)
	}
}

// noteChange notes a `recover` or `spend` of a resource.
func (b *builder) noteChange(v Verb, r Resource) {
	if (v == Recover) != (r == Stress) {
		b.raised = b.raised.with(r)
	}
}

// resourceValue is a key of a record that is the id of a resource.
type resourceValue struct {
	resource Resource
	node     *tree.Node
}

// resourceKeys lists the keys of a cost or of a scenario's actor that are
// resources, in order of resource. The name is what messages call the record.
func (b *builder) resourceKeys(f fields, name string) []resourceValue {
	var all []resourceValue
	for _, n := range f.node.Fields() {
		def := b.cat.FindResource(n.Key)
		_, removed := b.Removed[layer.Name{Kind: "resource", ID: n.Key}]
		switch listed := f.spec.Key(n.Key) != nil; {
		case n.Kind == tree.Bad:
		case def != nil && (listed || !def.Resource.Builtin()):
			b.noteGauge(def.Resource)
			all = append(all, resourceValue{def.Resource, n})
		case removed && !listed:
			b.unknownID("resource", keyOf(n), nil)
		case !listed && !b.report.MaybeUnread(n.Key):
			spec.ReportUnknownKey(n, f.spec, name, b.cat.Resources.ids, b.report)
		}
	}
	slices.SortFunc(all, func(x, y resourceValue) int { return cmp.Compare(x.resource, y.resource) })
	return all
}

// cost builds a table's `cost`.
func (b *builder) cost(owner fields) (Cost, []Charge) {
	f := b.inner(owner, "cost")
	cost := Cost{Stamina: f.int("stamina"), Mana: f.int("mana")}
	if f.spec.Key("ap") != nil {
		cost.AP = f.int("ap")
	}
	var charges []Charge
	for _, part := range b.resourceKeys(f, "cost") {
		if part.node.Kind == tree.String || !slices.Contains([]Resource{AP, Stamina, Mana}, part.resource) {
			charges = append(charges, Charge{part.resource, b.formula(part.node, scope{in: spec.InStat})})
		}
		if part.resource == Stress {
			b.raised = b.raised.with(Stress)
		}
	}
	return cost, charges
}

func (b *builder) variable(v *Var, f fields) {
	v.Thresholds, v.Color, v.Always = b.thresholds(f, 0), f.text("color"), f.flag("always")
}

func (b *builder) thresholds(owner fields, gives spec.Inputs) []Threshold {
	all := records(b, owner, "thresholds", func(f fields) Threshold {
		return Threshold{
			At: f.int("at"), Falling: f.flag("falling"), Party: f.node.Get("party").True(), Text: f.text("text"),
			Effects: b.effects(f.get("effects"), &site{name: "a threshold", gives: gives}),
		}
	})
	slices.SortStableFunc(all, func(x, y Threshold) int { return cmp.Compare(x.At, y.At) })
	return all
}
