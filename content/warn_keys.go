package content

import (
	"slices"

	"gildfall/content/internal/tree"
)

// idle warns of the first of some keys that is set, since none does anything.
func (b *builder) idle(f fields, why string, keys ...string) {
	if i := slices.IndexFunc(keys, f.has); i >= 0 && f.get(keys[i]).Text != "false" {
		b.warnInPack(f.at(keys[i]), "%s does nothing %s", keys[i], why)
	}
}

func (b *builder) checkItem(i *Item, f fields) {
	if i.Slot == NoSlot {
		b.idle(f, "on a "+string(i.Kind)+" item, which is never equipped", "slot", "durability")
	}
	if i.Quantity > 1 && !i.Stacks() {
		b.idle(f, "here: only ammunition and disposables come in stacks", "quantity")
	}
	inactive := func(m Modifier) bool { return !m.Carried && (m.Number == "" || m.Target != NoSlot) }
	if i.Slot == NoSlot && slices.ContainsFunc(i.Modifiers, inactive) {
		b.warnInPack(f.at("modifiers"), `a %s item is never equipped, so its modifiers need while = "carried", or a place in an impact`, i.Kind)
	}
	if i.Kind != Weapon && i.Kind != Ammunition {
		b.idle(f, "here: only a weapon fires ammunition", "ammunition")
	}
	if i.Natural {
		b.idle(f, "on a natural item, which is never found", "depth")
	}
	switch damages := slices.ContainsFunc(i.Impacts, func(m Impact) bool { return m.Damage != nil }); {
	case i.Kind == Ammunition && i.Ammunition == "":
		b.warnInPack(f.node.KeyAt(), "no weapon can fire %q: it needs ammunition = WORD, as its weapon has", i.ID)
	case i.Kind == Ammunition:
	case i.Kind == Armor && len(i.Triggered[OnUse]) == 0:
		b.idle(f, `on armor with no effects.use, which cannot be used; is it kind = "weapon"?`, "impacts", "power", "range", "cooldown", "area")
	case !damages && i.Power != 0:
		b.idle(f, `without a damage impact: write impacts = [{ damage = "TYPE", power = N }]`, "power")
	case len(i.Impacts) == 0:
		b.idle(f, "without impacts: an effect takes a shape among its own options", "area")
	}
	b.checkItemLists(i, f)
}

func (b *builder) checkAffix(a *Affix, f fields) {
	b.checkUnitLists(&a.Triggered, f)
	if a.ForFoes() {
		b.idle(f, "on an affix for foes, which are not sold", "price")
	}
}

func (b *builder) checkCondition(c *Condition, f fields) {
	if len(c.Triggered[OnUse]) == 0 {
		b.idle(f, "without effects.use", "cost", "range")
	}
	if c.Harmful { // it is meant to hurt its bearer
		b.checkLists(&c.Triggered, f)
	} else {
		b.checkUnitLists(&c.Triggered, f)
	}
}

func (b *builder) checkTile(t *Tile, f fields) {
	if t.Solid && f.flag("walkable") && f.at("walkable").Compare(f.at("solid")) > 0 {
		b.idle(f, "on a solid tile", "walkable")
	}
	b.checkGlyph(t, f)
	b.checkLists(&t.Triggered, f)
}

// checkGlyph warns if a tile that harms looks like one that does not. Of the two, it
// is the one written last that is warned of.
func (b *builder) checkGlyph(t *Tile, f fields) {
	written := b.lastWritten("tile", t.ID)
	if !written.InPack() {
		return
	}
	for _, other := range b.cat.Tiles.all {
		if other.Glyph != t.Glyph || other.Hazard == t.Hazard || !b.validDefinition("tile", other.ID) || b.lastWritten("tile", other.ID).Compare(written) > 0 {
			continue
		}
		harmful, harmless := t, other
		if other.Hazard {
			harmful, harmless = other, t
		}
		if f.at("glyph").InPack() {
			written = f.at("glyph")
		}
		b.report.Warnf(written, "the tile %q harms and %q does not, yet both are drawn as %q: give one another glyph", harmful.ID, harmless.ID, t.Glyph)
		return
	}
}

func (b *builder) checkParams(e *NamedEffect, f fields) {
	for i, use := range b.templates[e.ID].uses {
		if use == unused && !b.report.Failed() {
			b.warnInPack(f.at("params"), "no step of %q uses the parameter %q", e.ID, e.Params[i])
		}
	}
}

func (b *builder) checkClass(c *Class, f fields) {
	b.checkGear(&c.Creature, f, func(i *Item) bool {
		return i.Requires.Level <= 1 && (len(i.Requires.Classes) == 0 || slices.Contains(i.Requires.Classes, c))
	})
}

func (b *builder) checkMonster(m *Monster, f fields) {
	lacks := func(need StatValue) bool {
		has := need.Stat.Default
		if i := slices.IndexFunc(m.Stats, func(s StatValue) bool { return s.Stat == need.Stat }); i >= 0 {
			has = m.Stats[i].Value
		}
		return has < need.Value && need.Stat.Formula == nil && !m.modifies(need.Stat)
	}
	b.checkGear(&m.Creature, f, func(i *Item) bool {
		return i.Requires.Level <= m.Level && len(i.Requires.Classes) == 0 && !slices.ContainsFunc(i.Requires.Stats, lacks)
	})
}

// modifies reports whether a creature or its gear has a modifier on a stat.
func (c *Creature) modifies(s *Stat) bool {
	all := slices.Clip(c.Modifiers)
	for _, i := range c.Equip {
		all = append(all, i.Modifiers...)
	}
	return slices.ContainsFunc(all, func(m Modifier) bool { return m.Stat == s })
}

// checkGear warns of what a creature starts with and cannot use.
func (b *builder) checkGear(c *Creature, f fields, meetsRequirement func(*Item) bool) {
	b.checkUnitLists(&c.Triggered, f)
	for _, id := range slices.Concat(f.get("equip").Items(), f.get("know").Items()) {
		b.checkUsable(c, id, meetsRequirement)
	}
}

func (b *builder) checkUsable(c *Creature, id *tree.Node, meetsRequirement func(*Item) bool) {
	i := b.cat.Items.Get(id.Text)
	fits := func(o *Item) bool { return o.Kind == Ammunition && o.Ammunition == i.Ammunition }
	switch {
	case i == nil || b.report.Failed():
	case !meetsRequirement(i):
		b.warnInPack(id.At, "%q cannot use %q, since it does not meet the item's requires", c.ID, i.ID)
	case i.Kind == Weapon && i.Ammunition != "" && !slices.ContainsFunc(slices.Concat(c.Equip, c.Carry), fits):
		b.warnInPack(id.At, "%q has no ammunition for %q: add some %q to equip", c.ID, i.ID, i.Ammunition)
	}
}
