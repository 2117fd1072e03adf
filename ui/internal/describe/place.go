package describe

import (
	"cmp"

	"gildfall/content"
	"gildfall/internal/plural"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

func (w *Describer) tilePage(t *content.Tile) phrase.Page {
	v := w.partyVoice()
	p := newPage(&t.Def)
	p.Add(phrase.Plain(passability(t)))
	standing := phrase.Labelled("While standing here", phrase.Join(", ", v.modifiers(t.Modifiers)...))
	p.Add(ownOr(&t.Def, append([]text.Line{standing}, v.triggers(&t.Triggered, onTile)...)...)...)
	p.Add(phrase.Sentence(phrase.Join("; ", phrase.Each(t.Reactions, func(r content.Reaction) text.Line {
		return phrase.Say("{} turns it to {}", phrase.Plain(r.Damage.Name), phrase.Thing(r.Becomes.Name))
	})...)))
	if len(t.Conducts) > 0 {
		kinds := english.Series("and", phrase.Each(t.Conducts, func(d *content.DamageType) string { return d.Name }))
		p.Add(phrase.Plain("It carries " + kinds + " to everyone on the same stretch."))
	}
	if t.Spreads != nil {
		p.Add(phrase.Plain("It spreads " + t.Spreads.Name + " to its neighbours."))
	}
	if t.Lasts > 0 {
		line := phrase.Plain("made in play, it lasts " + plural.Count(t.Lasts, "round"))
		if t.Becomes != nil {
			line = phrase.Say("{} and leaves {}", line, phrase.Thing(t.Becomes.Name))
		}
		p.Add(phrase.Sentence(line))
	}
	if into := cmp.Or(t.TransmutesTo, w.cat.Rules.GoldTile); t.Transmutable && into != nil {
		p.Add(phrase.Say("{} it pays {} and leaves {}.", v.transmuting(), v.pay(t.Gold, w.cat.Rules.TileGold), phrase.Thing(into.Name)))
	}
	p.Add(phrase.Labelled("Traits", phrase.Plain(english.Series("and", t.Traits))))
	w.addGlossary(&p, t.Triggered[:]...)
	return p
}

func passability(t *content.Tile) string {
	sight := english.Pick(t.Opaque, " It blocks sight.", "")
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
	q := v.quantity(cmp.Or(own, usual), 0)
	if q.fixed && q.whole == 0 {
		return phrase.Plain("nothing")
	}
	return phrase.Toned(text.Gold, q.of(naming.Money(v.cat)))
}

func (v voice) transmuting() text.Line { return phrase.Plain(naming.Reword(v.cat, "Transmuting")) }

func (w *Describer) furniturePage(f *content.Furniture) phrase.Page {
	v, rules := w.partyVoice(), &w.cat.Rules
	p := newPage(&f.Def)
	if len(f.Triggered[content.OnUse]) > 0 || services(f) != "" {
		p.Add(phrase.Plain("Walk into it to use it."))
	}
	p.Add(phrase.Sentence(phrase.Plain(services(f))))
	p.Add(v.rules(&f.Def, nil, &f.Triggered, onFurniture)...)
	for _, r := range f.Rites {
		price := phrase.Say("for {}", v.pay(r.Price, content.Amount{}))
		if q := v.quantity(r.Price, 0); q.fixed && q.whole == 0 {
			price = phrase.Plain("free")
		}
		p.Add(phrase.Sentence(phrase.Say("{}, {}: {}", phrase.Thing(r.Name), price, w.rite(&r))))
	}
	switch trades := len(f.Stock) > 0 || f.Wares.Max > 0 || f.Repairs; {
	case f.Uses > 0 && trades && f.Remains && len(f.Triggered[content.OnUse]) == 0:
		p.Add(phrase.Plain("It performs a service " + english.HowOften(f.Uses) + ", and trades as usual afterwards."))
	case f.Uses > 0:
		p.Add(phrase.Plain("It works " + english.HowOften(f.Uses) + english.Pick(f.Remains, ".", ", and then is gone.")))
	}
	if f.Transmutable {
		p.Add(phrase.Say("{} it pays {} and destroys it.", v.transmuting(), v.pay(f.Gold, rules.FurnitureGold)))
	}
	w.addGlossary(&p, append(phrase.Each(f.Rites, func(r content.Rite) []content.Effect { return r.Effects }), f.Triggered[:]...)...)
	return p
}
