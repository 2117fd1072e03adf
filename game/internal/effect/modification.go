package effect

import (
	"gildfall/content"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// modify applies an impact that is not damage. The boost names the
// impact, and stays on the target if it has a duration.
func (b *blow) modify(e *Engine, boost *state.Boost, ev play.Event) {
	impact, t := boost.Impact(), b.target
	points := func(a content.Amount) int {
		return e.Rules.Points(b.use.action, a, e.rollDice(a.Dice, t, &e.State.Dice.Battle), t)
	}
	for _, recovery := range impact.Recover {
		boost.Recovers = append(boost.Recovers, points(recovery.Points))
	}
	for _, remedy := range impact.Cures {
		boost.Cures = append(boost.Cures, points(remedy.Points))
	}
	boost.Scale, boost.Since, boost.Rounds = e.Rules.Scale(b.use.action.User), e.State.Turn, impact.Duration
	if len(impact.Modifiers) > 0 {
		modified := ev
		modified.Kind, modified.Target, modified.Rounds = play.Modified, e.Rules.Who(t), impact.Duration
		e.Emit(modified)
	}
	if impact.Duration > 0 {
		t.AddBoost(boost)
		e.briefChanged(t)
	} else {
		for i := range impact.Modifiers {
			e.applyPermanently(t, &impact.Modifiers[i], b.use.thing)
		}
	}
	e.applyRecovery(t, boost, ev)
}

// applyRecovery gives a boost's recoveries and cures, once.
func (e *Engine) applyRecovery(t *state.Actor, boost *state.Boost, ev play.Event) {
	impact := boost.Impact()
	for i, points := range boost.Recovers {
		e.restore(t, impact.Recover[i].Resource, points, ev, cause{})
	}
	for i, points := range boost.Cures {
		e.cure(t, impact.Cures[i].Damage, points, ev)
	}
}
