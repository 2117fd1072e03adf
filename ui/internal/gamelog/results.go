package gamelog

import (
	"slices"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/internal/plural"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

func (w *Narrator) ofImpacts(f *fact) (clause, bool) {
	switch f.Kind {
	case play.Used:
		return f.does("use", w.usedName(f.Thing)), true
	case play.Missed:
		if f.Amount > 0 {
			return clause{}, true
		}
		return f.does("miss"), true
	case play.Fumbled:
		return f.does("fumble").in(f.who.harmTone()), true
	case play.Damaged:
		return w.damaged(f), true
	case play.Absorbed:
		return f.does("be spared", phrase.Toned(f.who.helpTone(), f.spread()+" damage")), true
	case play.Afflicted:
		if f.Amount == 0 {
			return w.damaged(f), true
		}
		amount := phrase.Toned(f.who.harmTone(), f.spread()+" "+naming.Damage(w.cat, f.Type))
		return f.does("suffer", amount, phrase.Plain(english.Pick(f.Rounds > 1, "a round for ", "for ")+plural.Count(f.Rounds, "round"))), true
	case play.Stunned:
		return f.does("be", phrase.Toned(f.who.harmTone(), "stunned")), true
	case play.Roused:
		return f.does("come round"), true
	case play.Recovered, play.Spent:
		return w.resourceChanged(f), true
	case play.Cured:
		return f.does("be eased of", phrase.Toned(f.who.helpTone(), f.spread()+" "+naming.Damage(w.cat, f.Type))), true
	case play.Modified:
		return modified(f), true
	case play.Faded:
		if f.Thing.Label() == "" { // a named modifier, which ends as it began
			return f.does(english.Leaving(f.Text), phrase.Thing(f.Text)), true
		}
		return f.does("lose", phrase.Plain("the effect of"), phrase.Thing(f.Thing.Label()+f.Text)), true
	}
	return clause{}, false
}

func (w *Narrator) damaged(f *fact) clause {
	switch {
	case slices.Max(f.amounts) == 0 && f.Work.Resistance >= 100:
		return f.does(beImmune, phrase.Plain(naming.Damage(w.cat, f.Type)))
	case slices.Max(f.amounts) == 0:
		return f.does("be", phrase.Plain("unharmed"))
	case f.Text == byArc:
		return f.does("take", w.harm(f), phrase.Plain("through"), the(f.Thing))
	case isTimed(&f.Event) && f.Resource == content.HP.String():
		return f.does("lose", phrase.Toned(f.who.harmTone(), f.amount()+" health"), phrase.Plain("to "+naming.Damage(w.cat, f.Type)))
	}
	return w.wounded(f)
}

// harm words an amount of damage. That of a plain blade or club goes without its type.
func (w *Narrator) harm(f *fact) text.Line {
	amount := f.amount()
	if d := w.cat.Damage.Get(f.Type); f.Type != "" && (d == nil || !d.Physical || d.Attack != w.cat.Std.Atk) {
		amount += " " + naming.Damage(w.cat, f.Type)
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
	return phrase.Toned(f.who.harmTone(), amount)
}

func (w *Narrator) resourceChanged(f *fact) clause {
	points := english.Amount(f.spread(), naming.Stat(w.cat, f.Resource))
	good, bad := f.who.helpTone(), f.who.harmTone()
	if r := w.cat.Resources.Get(f.Resource); r != nil && r.Harmful {
		good, bad = bad, good
	}
	switch {
	case isCost(&f.Event) && f.Resource != content.Stress.String():
		return f.does("pay", phrase.Strong(points))
	case f.Kind == play.Recovered:
		return f.does(naming.Gaining(w.cat, f.Resource)+english.Pick(f.upTo, " up to", ""), phrase.Toned(good, points))
	}
	return f.does(naming.Losing(f.Resource), phrase.Toned(bad, points))
}

func modified(f *fact) clause {
	switch {
	case f.Text != "":
		return f.does(english.Entering(f.Text), phrase.Thing(f.Text))
	case f.Rounds == 0:
		return f.does(beChanged)
	}
	return f.does("be under", phrase.Thing(f.Thing.Label()), phrase.Plain("for "+plural.Count(f.Rounds, "round")))
}

func (w *Narrator) ofConditions(f *fact) (clause, bool) {
	name := f.Thing.Label()
	switch f.Kind {
	case play.StatusGained:
		return f.does(english.Entering(name), phrase.Thing(name)), true
	case play.StatusLost, play.BlessingLost:
		return f.does(english.Leaving(name), phrase.Thing(name)), true
	case play.BlessingGained:
		return w.blessed(f), true
	case play.TraitGained:
		return f.does("be now", phrase.Thing(english.Trait(f.Text))), true
	case play.TraitLost:
		return f.does(beNoLonger, phrase.Thing(english.Trait(f.Text))), true
	case play.BaseChanged:
		if f.Amount < 0 {
			lost := english.Between(-slices.Max(f.amounts), -slices.Min(f.amounts))
			return f.does("lose", phrase.Toned(f.who.harmTone(), lost+" "+naming.Stat(w.cat, f.Thing.ID)), phrase.Plain("for good")), true
		}
		return f.does("gain", phrase.Toned(f.who.helpTone(), f.spread()+" "+naming.Stat(w.cat, f.Thing.ID)), phrase.Plain("for good")), true
	case play.Fell:
		if f.Target.Hero {
			return f.does("fall").in(text.Bad), true
		}
		if f.Target.Ally {
			return f.does("die").in(text.Bad), true
		}
		return f.does("die").in(text.Good), true
	case play.Rose:
		return f.does("get up", phrase.Plain("with"), phrase.Strong(f.spread()+" health")), true
	case play.Died:
		return f.does("be", phrase.Toned(text.Bad, "dead for good")), true
	}
	return clause{}, false
}

func (w *Narrator) blessed(f *fact) clause {
	name := f.Thing.Label()
	switch b := w.cat.Blessings.Get(f.Thing.ID); {
	case b == nil:
		return f.does(english.Entering(name), phrase.Thing(name))
	case slices.Contains(w.cat.Rules.Injuries, b):
		return f.does("have", phrase.Plain("an injury:"), phrase.Toned(f.who.harmTone(), name))
	case english.IsState(name) && b.Harmful:
		return f.does("be now", phrase.Toned(f.who.harmTone(), name))
	case english.IsState(name):
		return f.does("be now", phrase.Toned(f.who.helpTone(), name))
	case b.Harmful:
		return f.does("be cursed with", phrase.Toned(f.who.harmTone(), name))
	}
	return f.does("be blessed with", phrase.Toned(f.who.helpTone(), name))
}
