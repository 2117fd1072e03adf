package content

import (
	"cmp"
	"slices"
	"strings"

	"gildfall/content/internal/layer"
	"gildfall/content/internal/tree"
	"gildfall/world"
)

// checkDungeon warns of what no run can come across, and of floors left empty.
func (b *builder) checkDungeon() {
	c := b.cat
	checkEach(b, "item", c.Items, func(i *Item, f fields) { b.checkDepth(i.Depth, f) })
	checkEach(b, "encounter", c.Encounters, func(e *Encounter, f fields) {
		b.checkDepth(e.Depth, f)
		if f.has("instead_of") {
			b.checkStandIn(f, "the boss of a region", b.bossIDs())
		} else if !f.has("depth") && !f.has("weight") {
			b.checkNamed(f, "give it a depth, or make it a region's boss")
		}
	})
	checkEach(b, "vault", c.Vaults, func(v *Vault, f fields) {
		b.checkDepth(v.Depth, f)
		if !f.has("depth") && !f.has("weight") {
			b.checkNamed(f, "give it a depth, or make it a region's lair")
		}
	})
	checkEach(b, "affix", c.Affixes, func(a *Affix, f fields) {
		b.checkDepth(a.Depth, f)
		chance, key := c.Rules.GearAffixChance.Formula, "gear_affix_chance"
		if a.ForFoes() {
			chance, key = c.Rules.FoeAffixChance.Formula, "foe_affix_chance"
		}
		if value, fixed := chance.Const(); !f.has("depth") && !f.has("weight") || fixed && value.Sign() == 0 {
			b.checkNamed(f, "it needs a depth and a rules."+key+" above 0, or a place under affixes")
		}
	})
	checkEach(b, "event", c.Events, func(_ *Event, f fields) {
		b.checkNamed(f, `start it with the effect ["event", ID], under furniture, a tile, camp or a threshold`)
	})
	checkEach(b, "monster", c.Monsters, func(_ *Monster, f fields) { b.checkNamed(f, "list it in an [encounter.ID] that has a depth") })
	checkEach(b, "furniture", c.Furniture, func(_ *Furniture, f fields) { b.checkNamed(f, "add it to a region's furniture, or to a vault") })
	checkEach(b, "perk", c.Perks, func(_ *Perk, f fields) { b.checkNamed(f, "add it to a class's perks, or to rules.perks") })
	checkEach(b, "way", c.Ways, func(w *Way, f fields) {
		b.checkDepth(w.Depth, f)
		b.checkNamed(f, "add it to a region's ways")
	})
	checkEach(b, "region", c.Regions, b.checkRegion)
}

func (b *builder) bossIDs() []string {
	var ids []string
	for _, r := range b.cat.Regions.all {
		if r.Boss != nil && r.InsteadOf == "" {
			ids = append(ids, r.Boss.ID)
		}
	}
	return ids
}

// checkStandIn warns if `instead_of` names nothing that can be stood in for. It is
// no error, since a pack may remove or move what standard content stands in for.
func (b *builder) checkStandIn(f fields, what string, ids []string) {
	if id := f.text("instead_of"); !slices.Contains(ids, id) {
		b.warnInPack(f.at("instead_of"), "no run can meet this, since %q is not %s: it could be %s", id, what, cmp.Or(strings.Join(ids, " or "), "left out"))
	}
}

// checkNamed warns of a definition that nothing refers to or extends.
func (b *builder) checkNamed(f fields, advice string) {
	if name := (layer.Name{Kind: f.spec.Title, ID: f.node.Key}); !b.named[name] && !b.Parents[name] {
		b.warnInPack(f.node.KeyAt(), "no run can meet %s: %s", name, advice)
	}
}

func (b *builder) checkDepth(depth world.Span, f fields) {
	if depth.Min > b.cat.Floors() {
		b.warnInPack(f.at("depth"), "this depth is never reached: the dungeon has %d floors", b.cat.Floors())
	}
}

func (b *builder) checkRegion(r *Region, f fields) {
	if r.InsteadOf != "" {
		var alike []string
		if first := b.cat.RegionAt(r.Depth.Min); first != nil && first.Depth == r.Depth {
			alike = append(alike, first.ID)
		}
		b.checkStandIn(f, "a region with the same depth", alike)
	}
	for i, n := range f.get("furniture").Items() {
		if depth := r.Furniture[i].Depth; depth.Min > r.Depth.Max || depth.Max < r.Depth.Min {
			b.warnInPack(n.Get("depth").At, "this depth is outside the region, which has floors %d to %d", r.Depth.Min, r.Depth.Max)
		}
	}
	hasLoot := slices.ContainsFunc(b.cat.Items.all, func(i *Item) bool { return i.Depth.Min > 0 })
	for depth := r.Depth.Min; depth <= r.Depth.Max; depth++ {
		foes := slices.ContainsFunc(b.cat.Encounters.all, func(e *Encounter) bool { return e.Weight > 0 && e.Depth.Has(depth) && r.Holds(e.Region) })
		loot := slices.ContainsFunc(b.cat.Items.all, func(i *Item) bool { return i.Weight > 0 && i.Depth.Has(depth) })
		bossAlone := r.Boss != nil && depth == r.Depth.Max && r.Battles.Max == 1
		switch {
		case !foes && r.Battles.Max > 0 && !bossAlone:
			b.warnInPack(b.causeOfGap(f, "encounter"),
				"floor %d of the region %q has no foes, since no encounter has that depth: give one the depth, or set battles = 0", depth, r.ID)
			return
		case !loot && hasLoot && r.Loot.Max > 0:
			b.warnInPack(b.causeOfGap(f, "item"),
				"floor %d of the region %q has no loot, since no item has that depth: give one the depth, or set loot = 0", depth, r.ID)
			return
		}
	}
}

// causeOfGap is a region's depth if a pack set it, and otherwise the last change
// to the kind of definition that the region lacks.
func (b *builder) causeOfGap(region fields, kind string) tree.Pos {
	at := region.at("depth")
	if at.InPack() {
		return at
	}
	for _, n := range b.Root.Get(kind).Fields() {
		at = latest(at, n.At)
	}
	for name, removal := range b.Removed {
		if name.Kind == kind {
			at = latest(at, removal)
		}
	}
	return at
}
