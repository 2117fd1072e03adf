package words

import (
	"slices"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/text"
)

func (w *Words) ofImpacts(f *fact) (clause, bool) {
	switch f.Kind {
	case play.Used:
		return f.does("use", w.instrument(f.Thing)), true
	case play.Missed:
		if f.Amount > 0 {
			return clause{}, true
		}
		return f.does("miss"), true
	case play.Fumbled:
		return f.does("fumble").in(f.who.harmTone()), true
	case play.Damaged:
		return w.damaged(f), true
	case play.Afflicted:
		amount := toned(f.who.harmTone(), f.spread()+" "+w.DamageName(f.Type))
		return f.does("suffer", amount, plain(pick(f.Rounds > 1, "a round for ", "for ")+Count(f.Rounds, "round"))), true
	case play.Stunned:
		return f.does("be", toned(f.who.harmTone(), "stunned")), true
	case play.Roused:
		return f.does("come round"), true
	case play.Recovered, play.Spent:
		return w.resourceChanged(f), true
	case play.Cured:
		if slices.Max(f.amounts) == 0 {
			return clause{}, true
		}
		return f.does("be", plain("eased of"), toned(f.who.helpTone(), f.spread()+" "+w.DamageName(f.Type))), true
	case play.Modified:
		return modified(f), true
	case play.Faded:
		return f.does("lose", plain("the effect of"), thing(f.Thing.Label()+f.Text)), true
	}
	return clause{}, false
}

func (w *Words) damaged(f *fact) clause {
	switch {
	case slices.Max(f.amounts) == 0 && f.Work.Resistance >= 100:
		return f.does("be", plain("immune to "+w.DamageName(f.Type)))
	case f.Text == byArc:
		return f.does("take", w.harm(f), plain("through"), the(f.Thing))
	case isTimed(&f.Event) && f.Resource == content.HP.String():
		return f.does("lose", toned(f.who.harmTone(), f.amount()+" health"), plain("to "+w.DamageName(f.Type)))
	case len(f.from) > 0:
		return f.does("take", w.harm(f), plain("from"), f.from.nameAmong(w.crowd))
	}
	return f.does("take", w.harm(f))
}

// harm words an amount of damage. A weapon's plain damage goes without its type.
func (w *Words) harm(f *fact) text.Line {
	amount := f.amount()
	if d := w.cat.Damage.Get(f.Type); f.Type != "" && (d == nil || !d.Physical) {
		amount += " " + w.DamageName(f.Type)
		if d != nil && d.Resistance == nil { // its name says how it hurts, not what with
			amount += " damage"
		}
	}
	switch {
	case f.Critical:
		amount += " (critical)"
	case f.Work.Resistance >= 100 && slices.Max(f.amounts) == 0:
		amount += " (immune)"
	}
	return toned(f.who.harmTone(), amount)
}

func (w *Words) resourceChanged(f *fact) clause {
	if slices.Max(f.amounts) == 0 {
		return clause{}
	}
	points := f.spread() + " " + w.StatName(f.Resource)
	isStress := f.Resource == content.Stress.String()
	switch {
	case f.Kind == play.Recovered && isStress:
		return f.does(pick(f.upTo, "shed up to", "shed"), toned(f.who.helpTone(), points))
	case f.Kind == play.Recovered:
		return f.does(pick(f.upTo, "regain up to", "regain"), toned(f.who.helpTone(), points))
	case isStress:
		return f.does("gain", toned(f.who.harmTone(), points))
	}
	return f.does("lose", toned(f.who.harmTone(), points))
}

func modified(f *fact) clause {
	switch {
	case f.Text != "":
		return f.does("gain", thing(f.Text))
	case f.Rounds == 0:
		return f.does("be", plain("changed for good"))
	}
	return f.does("be", plain("under"), thing(f.Thing.Label()), plain("for "+Count(f.Rounds, "round")))
}

func (w *Words) ofConditions(f *fact) (clause, bool) {
	name := f.Thing.Label()
	switch f.Kind {
	case play.StatusGained:
		if isState(name) {
			return f.does("be", thing(name)), true
		}
		return f.does("gain", thing(name)), true
	case play.StatusLost:
		if isState(name) {
			return f.does("be no longer", thing(name)), true
		}
		return f.does("lose", thing(name)), true
	case play.BlessingGained:
		return w.blessed(f), true
	case play.BlessingLost:
		return f.does("be", plain("parted from"), thing(name)), true
	case play.TraitGained:
		return f.does("be", plain("now"), thing(trait(f.Text))), true
	case play.TraitLost:
		return f.does("be no longer", thing(trait(f.Text))), true
	case play.BaseChanged:
		if f.Amount < 0 {
			return f.does("lose", toned(f.who.harmTone(), itoa(-f.Amount)+" "+w.StatName(f.Thing.ID)), plain("for good")), true
		}
		return f.does("gain", toned(f.who.helpTone(), f.spread()+" "+w.StatName(f.Thing.ID)), plain("for good")), true
	case play.Fell:
		if f.Target.Hero {
			return f.does("fall").in(text.Bad), true
		}
		if f.Target.Ally {
			return f.does("die").in(text.Bad), true
		}
		return f.does("die").in(text.Good), true
	case play.Rose:
		return f.does("get up", plain("with"), strong(f.spread()+" health")), true
	case play.Died:
		return f.does("be", toned(text.Bad, "dead for good")), true
	}
	return clause{}, false
}

func (w *Words) blessed(f *fact) clause {
	name := f.Thing.Label()
	switch b := w.cat.Blessings.Get(f.Thing.ID); {
	case b == nil:
		return f.does("gain", thing(name))
	case slices.Contains(w.cat.Rules.Injuries, b):
		return f.does("have", plain("an injury:"), toned(f.who.harmTone(), name))
	case b.Harmful:
		return f.does("be", plain("cursed with"), toned(f.who.harmTone(), name))
	}
	return f.does("be", plain("blessed with"), toned(f.who.helpTone(), name))
}
