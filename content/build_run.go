package content

import (
	"slices"

	"gildfall/content/internal/spec"
	"gildfall/content/internal/tree"
)

func (b *builder) way(w *Way, f fields) {
	w.Depth, w.Weight = f.span("depth"), f.int("weight")
	w.Services, w.Danger, w.Prize = f.words("services"), f.text("danger"), f.text("prize")
	w.Battles, w.Elites, w.Loot = f.int("battles"), f.int("elites"), f.int("loot")
	w.Prizes = findAll(b, b.cat.Furniture, "furniture", f.get("prizes"))
	w.Terrain, w.Furniture = records(b, f, "terrain", b.patch), records(b, f, "furniture", b.placement)
}

func (b *builder) ending(e *Ending, f fields) {
	e.When, e.Priority = b.formula(f.get("when"), scope{in: spec.InStat}), f.int("priority")
}

func (b *builder) feat(feat *Feat, f fields) {
	feat.When, feat.Won = b.formula(f.get("when"), scope{in: spec.InStat}), f.flag("won")
	feat.Campaign = find(b, b.cat.Campaigns, "campaign", f.get("campaign"))
	feat.Difficulty = find(b, b.cat.Difficulties, "difficulty", f.get("difficulty"))
}

func (b *builder) variant(v *Variant, f fields) {
	hook := func(key string) []Effect { return b.effects(f.get(key), &site{name: f.spec.Title + "." + key}) }
	v.Order, v.OnStart, v.OnDescend = f.int("order"), hook("on_start"), hook("on_descend")
	v.Birthright = findAll(b, b.cat.Blessings, "blessing", f.get("birthright"))
	v.FoeBlessings = findAll(b, b.cat.Blessings, "blessing", f.get("foe_blessings"))
}

func (b *builder) campaign(c *Campaign, f fields) {
	b.variant(&c.Variant, f)
	c.LevelWithDepth = f.flag("level_with_depth")
	for _, n := range f.get("floors").Items() {
		c.Floors = append(c.Floors, n.Int())
	}
	if f.trusted("floors") && !slices.IsSorted(c.Floors) {
		b.report.Errorf(f.at("floors"), "list the floors from the top down, as in [1, 3, 6]")
	}
}

func (b *builder) difficulty(d *Difficulty, f fields) {
	b.variant(&d.Variant, f)
	d.Includes = find(b, b.cat.Difficulties, "difficulty", f.get("includes"))
}

// checkDifficulties makes sure that no difficulty includes itself, by way of others or not.
func (b *builder) checkDifficulties() {
	for _, d := range b.cat.Difficulties.all {
		if d.Includes != nil && d.Includes.Order >= d.Order {
			own, other := b.Root.Get("difficulty").Get(d.ID), b.Root.Get("difficulty").Get(d.Includes.ID)
			var orders tree.Pos
			for _, order := range []*tree.Node{own.Get("order"), other.Get("order")} {
				if order != nil {
					orders = latest(orders, order.At)
				}
			}
			b.errorInPack(own.Get("includes").At, orders, "the difficulty %q includes %q, so its order must be above %d", d.ID, d.Includes.ID, d.Includes.Order)
		}
	}
}
