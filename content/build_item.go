package content

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"gildfall/content/internal/spec"
	"gildfall/content/internal/tree"
)

// look also returns the stats of a definition that has them. The fallback is its
// glyph if it has none, and its ASCII glyph if its own is not ASCII.
func (b *builder) look(def *Def, f fields, fallback string) (Look, []StatValue) {
	l := Look{Glyph: f.text("glyph"), ASCII: f.text("ascii"), Color: f.text("color"), Traits: f.words("traits")}
	stats, properties := b.baseValues(f)
	for _, p := range properties {
		switch std := &b.cat.Std; p.Property {
		case std.Name:
			def.Name = p.Value.Text
		case std.Glyph:
			l.Glyph = p.Value.Text
		case std.Color:
			l.Color = p.Value.Text
		case std.Traits:
			l.Traits = p.Value.List
		default:
			l.Properties = append(l.Properties, p)
		}
	}
	l.Glyph = cmp.Or(l.Glyph, l.ASCII, fallback)
	if l.Glyph[0] < utf8.RuneSelf {
		fallback = l.Glyph
	}
	l.ASCII = cmp.Or(l.ASCII, fallback)
	return l, stats
}

// itemKind reads an item's kind, or works it out from its other keys.
func itemKind(n *tree.Node) ItemKind {
	harms := func(impact *tree.Node) bool { return impact.Get("damage") != nil || impact.Get("power") != nil }
	impacts, slot := n.Get("impacts").Items(), NoSlot
	if written := n.Get("slot"); written != nil {
		slot = slotNamed(written.Text)
	}
	switch kind := n.Get("kind"); {
	case kind.Is(tree.String):
		return ItemKind(kind.Text)
	case slot == QuiverSlot:
		return Ammunition
	case slot == WeaponSlot || slices.ContainsFunc(impacts, harms):
		return Weapon
	case slot == NoSlot && (len(impacts) > 0 || n.Get("effects").Get("use") != nil):
		return Disposable
	}
	return Armor
}

var itemDefaults = map[ItemKind]struct {
	slot  Slot
	glyph string
}{
	Weapon: {WeaponSlot, ")"}, Ammunition: {QuiverSlot, "("}, Armor: {BodySlot, "["}, Magic: {NoSlot, "?"}, Disposable: {NoSlot, "!"},
}

func (b *builder) item(i *Item, f fields) {
	i.Kind = itemKind(f.node)
	usual, owner := itemDefaults[i.Kind], spec.Usables
	i.Look, i.Stats = b.look(&i.Def, f, usual.glyph)
	if usual.slot != NoSlot {
		i.Slot, owner = cmp.Or(slotNamed(f.text("slot")), usual.slot), spec.Items
	}
	i.Cost, i.Charges = b.cost(f)
	i.Range, i.Affixes = f.reach("range"), b.affixes(f)
	i.Durability, i.Power, i.Quantity = f.int("durability"), f.int("power"), f.int("quantity")
	i.Ammunition = f.text("ammunition")
	i.Impacts = records(b, f, "impacts", func(impact fields) Impact { return b.impact(impact, i, f.trusted("kind")) })
	i.Modifiers = b.modifiers(f, true)
	i.Triggered, i.Effects = b.triggers(f, owner, i.Kind == Magic)
	needs := b.inner(f, "requires")
	i.Requires = Requirement{
		Classes: findAll(b, b.cat.Classes, "class", needs.get("class")),
		Level:   needs.int("level"),
		Stats:   b.minimums(needs.get("stats")),
	}
	i.Aim, i.AimBinds = Aim(f.text("aim")), f.has("aim")
	i.Area, i.Windup, i.Cooldown = b.area(b.inner(f, "area")), f.flag("windup"), f.int("cooldown")
	i.Supplies, i.Natural = f.flag("supplies"), f.flag("natural")
	i.Depth, i.Weight, i.Price = f.span("depth"), f.int("weight"), f.int("price")
}

func (b *builder) impact(f fields, i *Item, kindIsSure bool) Impact {
	magic, in := i.Kind == Magic, scope{in: spec.InImpact}
	impact := Impact{Modifiers: b.modifiers(f, false), Chance: b.formula(f.get("chance"), in), Duration: f.int("duration")}
	b.checkChance(f.get("chance"), impact.Chance)
	if f.has("damage") || f.has("power") {
		damage := f.get("damage")
		if damage == nil {
			damage = f.node.As(tree.String, map[bool]string{true: "magical", false: "physical"}[magic])
		}
		impact.Damage, impact.Power = b.damageType(damage, magic), b.amount(f.get("power"), in)
	}
	for _, n := range f.get("recover").Fields() {
		r := b.resource(keyOf(n))
		b.noteChange(Recover, r)
		b.noteGauge(r)
		impact.Recover = append(impact.Recover, Recovery{r, b.amount(n, in)})
	}
	slices.SortFunc(impact.Recover, func(x, y Recovery) int { return cmp.Compare(x.Resource, y.Resource) })
	for _, n := range f.get("cure").Fields() {
		if n.Kind != tree.Bad {
			impact.Cures = append(impact.Cures, Remedy{b.damageType(keyOf(n), magic), b.amount(n, in)})
		}
	}
	impact.Effects = b.effects(f.get("effects"), &site{
		name: "an impact", gives: spec.GivesOther | spec.GivesAmount | spec.GivesSlot | spec.GivesItem | spec.GivesThing, magic: magic,
	})

	changes := slices.IndexFunc(modificationKeys, f.has)
	switch {
	case impact.Damage != nil && changes >= 0:
		key := modificationKeys[changes]
		b.report.Errorf(f.at(key), "an impact is damage or a modification, not both: give %s an impact of its own", key)
	case impact.Damage == nil && changes < 0 && !f.has("effects") && f.node.Valid():
		b.report.Errorf(f.node.At, "this impact does nothing: it needs damage, power, modifiers, recover, cure or effects")
	case f.has("modifiers") && !f.has("duration") && f.trusted("duration") && i.Kind != Disposable && kindIsSure:
		b.report.Errorf(f.at("modifiers"), "these modifiers need a duration: only a disposable changes a base for good")
	}
	return impact
}

var modificationKeys = []string{"modifiers", "recover", "cure"}

// checkMagic checks that the item with an id can be known.
func (b *builder) checkMagic(i *Item, id *tree.Node) {
	if i != nil && i.Kind != Magic && b.validDefinition("item", i.ID) {
		b.errorInPack(id.At, b.lastWritten("item", i.ID), "only magic can be known, and the kind of %s is %s", id.Describe(), i.Kind)
	}
}

func (b *builder) magicList(list *tree.Node) []*Item {
	for _, id := range list.Items() {
		b.checkMagic(b.cat.Items.Get(id.Text), id)
	}
	return b.items(list)
}

func (b *builder) gear(list *tree.Node) []*Item {
	for _, id := range list.Items() {
		if i := b.cat.Items.Get(id.Text); i != nil && itemDefaults[i.Kind].slot == NoSlot && b.validDefinition("item", i.ID) {
			b.errorInPack(id.At, b.lastWritten("item", i.ID), "%s cannot be equipped, since its kind is %s: list it under know or carry", id.Describe(), i.Kind)
		}
	}
	return b.items(list)
}

func (b *builder) items(list *tree.Node) []*Item { return findAll(b, b.cat.Items, "item", list) }

func (b *builder) condition(c *Condition, f fields) {
	c.Look, _ = b.look(&c.Def, f, "*")
	c.Modifiers = b.modifiers(f, false)
	c.Triggered, c.Effects = b.triggers(f, spec.Conditions, false)
	c.Cost, c.Charges = b.cost(f)
	c.Range = f.reach("range")
}

func (b *builder) status(c *Condition, f fields) {
	b.condition(c, f)
	c.Harmful = f.flag("harmful")
}

func (b *builder) blessing(c *Condition, f fields) {
	b.condition(c, f)
	c.Harmful, c.Only = f.flag("curse"), b.formula(f.get("only"), scope{in: spec.InStat})
}
