package gamelog

import (
	"gildfall/game/play"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/explain"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

// Detail opens an entry into its rolls against their chances, and each step of
// its damage.
func (w *Narrator) Detail(entry Entry) []text.Line {
	var p phrase.Page
	explainer := explain.New(w.cat)
	for i := range entry.Events {
		e := &entry.Events[i]
		if !hasWorking(*e) || i > 0 && sameRoll(e, &entry.Events[i-1]) {
			continue
		}
		var lines, after []text.Line
		for _, r := range e.Rolls {
			if r.Check == play.Stun { // it is rolled on the damage, so it is told after it
				after = append(after, explainer.Roll(r)...)
			} else {
				lines = append(lines, explainer.Roll(r)...)
			}
		}
		if e.Work != (play.Work{}) {
			lines = append(lines, explainer.Damage(e)...)
		}
		if len(p.Lines) > 0 {
			p.Lines = append(p.Lines, nil)
		}
		p.Add(phrase.Capital(w.caption(e)))
		p.Add(phrase.Each(append(lines, after...), phrase.Indent)...)
	}
	return p.Lines
}

func hasWorking(e play.Event) bool { return len(e.Rolls) > 0 || e.Work != (play.Work{}) }

// sameRoll reports whether two events are results of one modification's check.
func sameRoll(e, before *play.Event) bool {
	return e.Work == (play.Work{}) && e.Kind != play.Missed && e.Target == before.Target &&
		len(e.Rolls) == 1 && len(before.Rolls) == 1 && e.Rolls[0].Check == play.Modify &&
		e.Rolls[0].Check == before.Rolls[0].Check && e.Rolls[0].Rolled == before.Rolls[0].Rolled
}

// caption says whose working follows.
func (w *Narrator) caption(e *play.Event) text.Line {
	actor, target := unitList{e.Actor}.name(), unitList{e.Target}.name()
	switch {
	case e.Kind == play.Chosen:
		return phrase.Say("{} try at {}", phrase.Possessive(actor), quoted(e.Text))
	case e.Kind == play.Retreated:
		return phrase.Say("{} nerve", phrase.Possessive(actor))
	case e.Kind == play.Damaged && e.Text == byExhaustion:
		return phrase.Say("what {} gear stopped, felt as exhaustion", phrase.Possessive(target))
	case e.Kind == play.Damaged && e.Text == byFumble:
		return phrase.Say("{} critical miss", phrase.Possessive(target))
	case e.Kind == play.Damaged && e.Text == byArc:
		return phrase.Say("through {} to {}", the(e.Thing), target)
	case e.Source.ID != "":
		return phrase.Say("{} on {}", phrase.Thing(e.Source.Label()), target)
	case e.Actor.ID == 0:
		return phrase.Say("{} on {}", phrase.Plain(naming.Damage(w.cat, e.Type)), target)
	case e.Kind == play.Missed && e.Amount > 0:
		return phrase.Say("{}, {} impact, on {}", phrase.Owned(actor, e.Thing.Label()), phrase.Plain(english.Ordinal(e.Amount+1)), target)
	}
	return phrase.Say("{} on {}", phrase.Owned(actor, e.Thing.Label()), target)
}
