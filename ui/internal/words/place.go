package words

import (
	"cmp"
	"slices"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/text"
)

func (w *Words) tilePage(t *content.Tile) Page {
	v := w.voice(you)
	p := newPage(&t.Def)
	p.add(plain(footing(t)))
	p.add(labelled("While standing here", join(", ", v.modifiers(t.Modifiers)...)))
	p.add(v.triggers(&t.Effects, onTile)...)
	p.add(sentence(join("; ", each(t.Reactions, func(r content.Reaction) text.Line {
		return say("{} turns it to {}", plain(r.Damage.Name), thing(r.Becomes.Name))
	})...)))
	if len(t.Conducts) > 0 {
		kinds := series("and", each(t.Conducts, func(d *content.DamageType) string { return d.Name }))
		p.add(plain("It carries " + kinds + " to everyone on the same stretch."))
	}
	if t.Spreads != nil {
		p.add(plain("It spreads " + t.Spreads.Name + " to its neighbours."))
	}
	if t.Lasts > 0 {
		line := plain("made in play, it lasts " + Count(t.Lasts, "round"))
		if t.Becomes != nil {
			line = say("{} and leaves {}", line, thing(t.Becomes.Name))
		}
		p.add(sentence(line))
	}
	if into := cmp.Or(t.TransmutesTo, w.cat.Rules.GoldTile); t.Transmutable && into != nil {
		p.add(say("Transmuting it pays {} and leaves {}.", v.pay(t.Gold, w.cat.Rules.TileGold), thing(into.Name)))
	}
	p.add(labelled("Traits", plain(series("and", t.Traits))))
	w.gloss(&p, t.Effects[:]...)
	return p
}

func footing(t *content.Tile) string {
	sight := pick(t.Opaque, " It blocks sight.", "")
	switch {
	case t.Stairs != "":
		return "Leads " + string(t.Stairs) + " a floor."
	case t.Solid:
		return "Nothing can pass." + sight
	case !t.Walkable:
		return "Only those who fly or are pushed can enter." + sight
	case t.Hazard:
		return "A hazard: travel keeps off it." + sight
	}
	return "It can be walked on." + sight
}

// pay words what transmuting something brings.
func (v voice) pay(own, usual content.Amount) text.Line {
	return toned(text.Gold, v.quantity(cmp.Or(own, usual), 0).of("gold"))
}

func (w *Words) furniturePage(f *content.Furniture) Page {
	v, rules := w.voice(you), &w.cat.Rules
	p := newPage(&f.Def)
	if len(f.Effects[content.OnUse]) > 0 || trade(f) != "" {
		p.add(plain("Walk into it to use it."))
	}
	p.add(sentence(plain(trade(f))))
	p.add(v.triggers(&f.Effects, onFurniture)...)
	for _, r := range f.Rites {
		price := say("for {}", v.pay(r.Price, content.Amount{}))
		if q := v.quantity(r.Price, 0); q.fixed && q.whole == 0 {
			price = plain("free")
		}
		p.add(sentence(say("{}, {}: {}", thing(r.Name), price, w.rite(&r))))
	}
	if f.Uses > 0 {
		p.add(plain("It works " + howOften(f.Uses) + pick(f.Remains, ".", ", and then is gone.")))
	}
	if f.Transmutable {
		p.add(say("Transmuting it pays {} and destroys it.", v.pay(f.Gold, rules.FurnitureGold)))
	}
	w.gloss(&p, append(each(f.Rites, func(r content.Rite) []content.Effect { return r.Effects }), f.Effects[:]...)...)
	return p
}

// trade words what furniture offers for gold.
func trade(f *content.Furniture) string {
	var offers []string
	for offer, made := range []bool{len(f.Stock) > 0 || f.Wares.Max > 0, f.Repairs, f.LiftsCurses, f.Recruits > 0, len(f.Rites) > 0} {
		if made {
			offers = append(offers, [...]string{"goods", "repairs", "the lifting of curses", "recruits", "services"}[offer])
		}
	}
	if len(offers) == 0 {
		return ""
	}
	return "offers " + series("and", offers)
}

func (w *Words) rite(r *content.Rite) text.Line {
	return w.voice(party{pick(r.Party, "each hero", "one hero"), "their", false}).effects(r.Effects)
}

// Offer describes what gold would buy from a piece of furniture.
func (w *Words) Offer(v *play.View, from play.Furniture, o play.Offer) Page {
	w = w.At(v)
	p := Page{Title: Capital(o.Name)}
	switch o.Kind {
	case play.Ware:
		p = w.Item(o.Item)
	case play.Repair:
		p.add(wear(o.Item), say("Mending takes off all {}.", strong(itoa(o.Item.Wear)+" wear")))
		p.Lines = append(append(p.Lines, nil), w.Describe("item", o.Item.Def).Lines...)
	case play.Lift:
		p.Lines = w.Describe("blessing", o.Def).Lines
	case play.Recruit:
		if o.Hero != nil {
			p.Title = o.Name + " the " + w.Describe("class", o.Hero.Class).Title
			stats := each(o.Hero.Stats, func(s play.Score) string { return w.StatName(s.Stat) + " " + itoa(s.Value) })
			p.add(sentence(plain(series("and", stats))))
			p.Lines = append(p.Lines, w.Describe("class", o.Hero.Class).Lines...)
		}
	case play.Rite:
		if f := w.cat.Furniture.Get(from.Def); f != nil && o.Rite >= 0 && o.Rite < len(f.Rites) {
			p.add(sentence(w.rite(&f.Rites[o.Rite])))
			w.gloss(&p, f.Rites[o.Rite].Effects)
		}
	}
	if o.Price > v.Gold {
		p.Lines = slices.Insert(p.Lines, 0, toned(text.Bad, "You need "+itoa(o.Price-v.Gold)+" more gold."))
	}
	return p
}

func (w *Words) regionPage(r *content.Region) Page {
	p := newPage(&r.Def)
	p.add(plain(floors(r.Depth.Min, r.Depth.Max)+"."), plain(oneLine(r.Arrival)))
	var ground []text.Line
	for _, patch := range r.Terrain {
		ground = append(ground, thing(patch.Tile.Name))
	}
	p.add(labelled("Terrain", list(ground...)))
	return p
}

func floors(first, last int) string {
	return pick(first == last, "Floor ", "Floors ") + between(first, last)
}
