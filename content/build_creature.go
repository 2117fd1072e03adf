package content

import (
	"slices"

	"gildfall/content/internal/spec"
	"gildfall/content/internal/tree"
)

func (b *builder) creature(c *Creature, f fields, glyph string) (stats []StatValue) {
	c.Look, stats = b.look(&c.Def, f, glyph)
	c.Role = f.text("role")
	c.Modifiers = b.modifiers(f, false)
	c.Triggered, c.Effects = b.triggers(f, spec.Creatures, false)
	c.Equip, c.Carry, c.Know = b.gear(f.get("equip")), b.items(f.get("carry")), b.magicList(f.get("know"))
	for i, item := range c.Equip {
		if same := slices.IndexFunc(c.Equip, func(o *Item) bool { return o.Slot == item.Slot }); same < i && item.Slot != NoSlot {
			b.report.Warnf(f.at("equip"), "%q and %q both go in the %s slot, so only one is worn", c.Equip[same].ID, item.ID, item.Slot)
		}
	}
	return stats
}

func (b *builder) class(c *Class, f fields) {
	b.creature(&c.Creature, f, "@")
	c.Minimums = b.minimums(f.get("minimums"))
	c.Favours = findAll(b, b.cat.Stats, "stat", f.get("favours"))
	c.Perks = findAll(b, b.cat.Perks, "perk", f.get("perks"))
	for _, n := range f.get("minimums").Fields() {
		b.checkAttribute(keyOf(n))
	}
	for _, n := range f.get("favours").Items() {
		b.checkAttribute(n)
	}
}

// checkAttribute checks that a stat is one of those that making a hero allocates.
func (b *builder) checkAttribute(id *tree.Node) {
	attributes := b.cat.Std.Attributes()
	if s := b.cat.Stats.Get(id.Text); s != nil && !slices.Contains(attributes[:], s) {
		b.report.Errorf(id.At, "%s is not one of the six rolled stats: str, dex, con, int, wis and cha", id.Describe())
	}
}

func (b *builder) perk(p *Perk, f fields) {
	p.Modifiers = b.modifiers(f, false)
	p.Triggered, p.Effects = b.triggers(f, spec.Creatures, false)
	p.Teaches, p.Repeats = b.magicList(f.get("teaches")), f.flag("repeats")
	p.Only, p.Path = b.formula(f.get("only"), scope{in: spec.InStat}), f.text("path")
}

func (b *builder) monster(m *Monster, f fields) {
	glyph := "m"
	if first := (m.Name + " ")[0]; first >= 'a' && first <= 'z' || first >= 'A' && first <= 'Z' {
		glyph = m.Name[:1]
	}
	m.Stats = b.creature(&m.Creature, f, glyph)
	m.Level, m.XP = f.int("level"), f.int("xp")
	m.Gold = b.amount(f.get("gold"), scope{in: spec.InStat})
	m.Transmutable, m.Boss = f.flag("transmutable"), f.flag("boss")
	m.Drops, m.Phases, m.Affixes = b.items(f.get("drops")), b.phases(f), b.affixes(f)
	t := b.inner(f, "tactics")
	m.Tactics = Tactics{Target: Preference(t.text("target")), Keep: t.int("keep"), Flank: t.flag("flank"), Guard: t.flag("guard"), Flee: t.int("flee")}
	m.Tactics.Runs = t.int("runs")
	for _, stored := range m.Stats {
		if n := f.get("stats").Get(stored.Stat.ID); n.Kind == tree.Number && n.Int() == stored.Value {
			b.checkStored(stored, n)
		}
	}
}

func (b *builder) phases(monster fields) []Phase {
	last := 0
	return records(b, monster, "phases", func(f fields) Phase {
		p := Phase{
			Under: f.int("under"), Becomes: find(b, b.cat.Monsters, "monster", f.get("becomes")), Say: oneLine(f.text("say")),
			Effects: b.effects(f.get("effects"), &site{name: "a phase"}), Holds: f.flag("holds"),
		}
		switch {
		case last > 0 && p.Under >= last:
			b.report.Errorf(f.at("under"), "phases go in falling order of under, and %d comes after %d", p.Under, last)
		case len(f.node.Kids) == 1 && f.has("under") && f.node.Valid():
			b.warnInPack(f.node.At, "this phase does nothing: it needs becomes, say or effects")
		}
		last = p.Under
		return p
	})
}

// checkStored refuses a monster's stat that the game would have to ignore.
func (b *builder) checkStored(stored StatValue, n *tree.Node) {
	s, std := stored.Stat, &b.cat.Std
	least := s.Min
	switch s {
	case std.MaxHP:
		least = max(least, 1)
	case std.MaxStamina, std.MaxMana, std.MaxAP, std.Speed:
		least = max(least, 0)
	}
	switch {
	case s.Min > s.Max || !n.At.InPack(): // a pack may narrow a stat, to clamp the standard monsters
	case stored.Value < least:
		b.report.Errorf(n.At, "stats.%s must be at least %d, not %d", s.ID, least, stored.Value)
	case stored.Value > s.Max:
		b.report.Errorf(n.At, "stats.%s must be at most %d, not %d", s.ID, s.Max, stored.Value)
	}
}

func (b *builder) encounter(e *Encounter, f fields) {
	e.Monsters = findAll(b, b.cat.Monsters, "monster", f.get("monsters"))
	e.Depth, e.Weight = f.span("depth"), f.int("weight")
	e.Asleep, e.Wanders = f.int("asleep"), f.flag("wanders")
	e.Region, e.InsteadOf = find(b, b.cat.Regions, "region", f.get("region")), f.text("instead_of")
	e.Lair = find(b, b.cat.Vaults, "vault", f.get("lair"))
	e.Aim, e.Rounds, e.Goal = f.text("aim"), f.int("rounds"), b.tileFor(f, "goal", asFloor)
}
