package describe

import (
	"strconv"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/game/play"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

// services words what furniture offers for gold.
func services(f *content.Furniture) string {
	var offers []string
	for offer, made := range []bool{len(f.Stock) > 0 || f.Wares.Max > 0, f.Repairs, f.LiftsCurses, f.Recruits > 0, len(f.Rites) > 0} {
		if made {
			offers = append(offers, [...]string{"goods", "repairs", "the lifting of curses", "recruits", "services"}[offer])
		}
	}
	if len(offers) == 0 {
		return ""
	}
	return "offers " + english.Series("and", offers)
}

// rite words a service. Its other is the hero whom it is for.
func (w *Describer) rite(r *content.Rite) text.Line {
	name := english.Pick(r.Party, "each hero", "one hero")
	effects, terms := r.Effects, []text.Line(nil)
	for ; len(effects) > 0 && isTraitTestWithReason(&effects[0]); effects = effects[1:] {
		terms = append(terms, phrase.Sentence(phrase.Plain(english.OneLine(effects[0].Word))))
	}
	done := w.voice(party{name, name + "'s", false}).on(content.OnUse, onFurniture).effects(effects)
	if len(terms) == 0 {
		return done
	}
	return phrase.Say("{}. {}", done, phrase.Join(" ", terms...))
}

// isTraitTestWithReason reports whether an effect requires or rules out one trait, and says
// why. Such a trait is often only a pack's bookkeeping, so the reason tells the player more.
func isTraitTestWithReason(e *content.Effect) bool {
	if e.Verb != content.Require || e.Word == "" || e.Quiet || e.When != nil || e.Chance != nil || e.Numbers[0].Formula == nil {
		return false
	}
	test := e.Numbers[0].Formula.Tree()
	return test.Op == formula.OpHas || test.Op == formula.OpNot && test.Args[0].Op == formula.OpHas
}

// Offer describes what gold would buy from a piece of furniture.
func (w *Describer) Offer(v *play.View, from play.Furniture, o play.Offer) phrase.Page {
	w = w.At(v)
	p := phrase.Page{Title: english.Capital(o.Name)}
	switch o.Kind {
	case play.Ware:
		p = w.Item(o.Item)
	case play.Repair:
		p.Add(wear(o.Item), phrase.Say("Mending takes off all {}.", phrase.Strong(strconv.Itoa(o.Item.Wear)+" wear")))
		p.Lines = append(append(p.Lines, nil), w.Describe("item", o.Item.Def).Lines...)
	case play.Lift:
		p.Lines = w.Describe("blessing", o.Def).Lines
	case play.Recruit:
		if o.Hero != nil {
			p.Title = english.Titled(o.Name, w.Describe("class", o.Hero.Class).Title)
			stats := phrase.Each(o.Hero.Stats, func(s play.Score) string { return naming.Stat(w.cat, s.Stat) + " " + strconv.Itoa(s.Value) })
			p.Add(phrase.Sentence(phrase.Plain(english.Series("and", stats))))
			p.Lines = append(p.Lines, w.Describe("class", o.Hero.Class).Lines...)
		}
	case play.Rite:
		if f := w.cat.Furniture.Get(from.Def); f != nil && o.Rite >= 0 && o.Rite < len(f.Rites) {
			p.Add(phrase.Sentence(w.rite(&f.Rites[o.Rite])))
			w.addGlossary(&p, f.Rites[o.Rite].Effects)
			for _, e := range EventsBegun(f.Rites[o.Rite].Effects) {
				w.addGifts(&p, e.Pick)
			}
		}
	}
	return p
}
