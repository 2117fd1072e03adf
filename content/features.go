package content

import (
	"slices"

	"gildfall/content/internal/spec"
)

// features turns off what `rules.without` names, and works out what is left.
func (b *builder) features() {
	c, r := b.cat, &b.cat.Rules
	for _, part := range b.Root.Get(spec.RulesKind).Get("without").Items() {
		c.turnOff(part.Text)
	}
	foes := r.TransmuteUnder > 0 && slices.ContainsFunc(c.Monsters.all, func(m *Monster) bool { return m.Transmutable })
	tiles := slices.ContainsFunc(c.Tiles.all, func(t *Tile) bool { return t.Transmutable })
	furniture := slices.ContainsFunc(c.Furniture.all, func(p *Furniture) bool { return p.Transmutable })
	transmuting := foes || tiles || furniture
	c.Features = Features{
		DayNight:    r.NightLength > 0 && (r.NightSight != r.Sight || b.readsNight),
		Camp:        slices.ContainsFunc(c.Items.all, func(i *Item) bool { return i.Supplies }),
		Stress:      r.MaxStress > 0 && (b.raised.Has(Stress) || r.FleeStress > 0 || transmuting && r.TransmuteStress > 0),
		Transmuting: transmuting,
	}
}

// turnOff changes the catalog so that a part of the game never comes up.
func (c *Catalog) turnOff(part string) {
	switch r := &c.Rules; part {
	case "night":
		r.NightLength = 0
	case "stress":
		r.MaxStress, r.FleeStress, r.TransmuteStress = 0, 0, 0
	case "camp":
		for _, i := range c.Items.all {
			i.Supplies = false
		}
	case "transmuting":
		for _, t := range c.Tiles.all {
			t.Transmutable = false
		}
		for _, p := range c.Furniture.all {
			p.Transmutable = false
		}
		for _, m := range c.Monsters.all {
			m.Transmutable = false
		}
	}
}
