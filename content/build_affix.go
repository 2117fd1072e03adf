package content

import (
	"slices"
	"strings"

	"gildfall/content/internal/spec"
	"gildfall/content/internal/tree"
)

// forFoes reports whether an affix's table puts it on units, and not on gear.
func forFoes(affix *tree.Node) bool {
	return slices.ContainsFunc(affix.Get("on").Items(), func(n *tree.Node) bool { return n.Text == onFoe })
}

func (b *builder) affix(a *Affix, f fields) {
	a.Prefix, a.Suffix, a.On, a.Trait = f.text("prefix"), f.text("suffix"), f.words("on"), f.text("trait")
	if a.Prefix == "" && a.Suffix == "" {
		a.Prefix = a.Name
	}
	if len(a.On) == 0 {
		a.On = []string{string(Weapon), onArmor}
	}
	if a.ForFoes() && len(a.On) > 1 {
		b.report.Errorf(f.at("on"), "an affix goes on foes or on gear, not both: make two, and let one extend the other")
	}
	if f.has("trait") {
		b.asked = append(b.asked, f.get("trait"))
	}
	owner := spec.Items
	if a.ForFoes() {
		owner = spec.Creatures
	}
	a.Modifiers = b.modifiers(f, !a.ForFoes())
	a.Triggered, _ = b.triggers(f, owner, false)
	a.Depth, a.Weight, a.Price = f.span("depth"), f.int("weight"), f.int("price")
	a.When = b.formula(f.get("when"), scope{in: spec.InGroup})
}

func (b *builder) affixes(f fields) []*Affix {
	ids := f.get("affixes").Items()
	for i, n := range ids {
		if slices.ContainsFunc(ids[:i], func(earlier *tree.Node) bool { return n.Kind == tree.String && earlier.Text == n.Text }) {
			b.report.Errorf(n.At, "the affix %s is listed twice", n.Describe())
		}
	}
	return findAll(b, b.cat.Affixes, "affix", f.get("affixes"))
}

// checkAffixesFit runs once items, monsters and affixes are all built.
func (b *builder) checkAffixesFit() {
	for _, n := range b.Root.Get("item").Fields() {
		b.checkFit(n, func(a *Affix) bool { return a.FitsItem(b.cat.Items.Get(n.Key)) })
	}
	for _, n := range b.Root.Get("monster").Fields() {
		b.checkFit(n, func(a *Affix) bool { return a.FitsMonster(b.cat.Monsters.Get(n.Key)) })
	}
}

func (b *builder) checkFit(owner *tree.Node, fits func(*Affix) bool) {
	for _, id := range owner.Get("affixes").Items() {
		a := b.cat.Affixes.Get(id.Text)
		if a == nil || fits(a) || !owner.Valid() || !b.validDefinition("affix", a.ID) {
			continue
		}
		goesOn := strings.Join(a.On, " or ")
		if a.Trait != "" {
			goesOn += " with the trait " + tree.Quote(a.Trait)
		}
		// A patch may have changed a standard item that has an affix, so this cannot be an error there.
		report := b.report.Warnf
		if id.At.InPack() {
			report = b.report.Errorf
		}
		report(id.At, "the affix %q does not fit %q: it goes on %s", a.ID, owner.Key, goesOn)
	}
}
