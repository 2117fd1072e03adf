package describe

import (
	"strconv"

	"gildfall/content"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

func (w *Describer) resourcePage(r *content.ResourceDef) phrase.Page {
	v := w.voice(you)
	p := newPage(&r.Def)
	p.Title = english.Capital(naming.Resource(w.cat, r.Resource))
	p.Add(ownOr(&r.Def)...)
	if !r.Resource.Builtin() {
		start, most := v.quantity(content.Amount{Formula: r.Start}, 0).of(""), v.quantity(content.Amount{Formula: r.Max}, 0).of("")
		p.Add(phrase.Plain("It starts" + english.Pick(r.ResetInBattle, " each battle", "") + " at " + start + ", and goes up to " + most + "."))
	}
	p.Add(w.thresholds(r.Thresholds, you)...)
	return p
}

func (w *Describer) varPage(variable *content.Var) phrase.Page {
	p := newPage(&variable.Def)
	p.Title = english.Spaced(p.Title)
	p.Add(ownOr(&variable.Def, phrase.Plain("It belongs to the whole run, and starts at 0."))...)
	p.Add(w.thresholds(variable.Thresholds, party{"the first hero", "the first hero's", false})...)
	return p
}

// thresholds words each threshold by its own text, or else by what its effects do to who.
func (w *Describer) thresholds(all []content.Threshold, who party) []text.Line {
	return phrase.Each(all, func(t content.Threshold) text.Line {
		v := w.voice(who)
		if t.Party {
			v = w.voice(eachHero)
		}
		brings := phrase.Plain(unstopped(t.Text))
		if t.Text == "" {
			brings = v.effects(t.Effects)
		}
		return phrase.Labelled(english.Pick(t.Falling, "On falling to ", "At ")+strconv.Itoa(t.At), brings)
	})
}
