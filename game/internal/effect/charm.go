package effect

import (
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

func (s step) charm(e *Engine) bool {
	a, rounds := s.to, s.integer(e, 0)
	if !a.Fight.In || a.IsBoss() {
		return false
	}
	if rounds <= a.Fight.Charmed {
		return true
	}
	e.Emit(play.Event{Kind: play.Charmed, Target: e.Rules.Who(a), Rounds: rounds, Source: s.owner()})
	if a.Fight.Charmed == 0 {
		a.Foe, a.Fight.Fleeing = !a.Foe, false
		e.interrupt(a)
	}
	a.Fight.Charmed = rounds
	return true
}

// EndCharm puts a unit back on its own side, if it has left it.
func (e *Engine) EndCharm(a *state.Actor) {
	if a.Fight.Charmed == 0 {
		return
	}
	a.Foe, a.Fight.Charmed = !a.Foe, 0
	if a.Standing() {
		e.Emit(play.Event{Kind: play.Uncharmed, Target: e.Rules.Who(a)})
		e.interrupt(a)
	}
}

func (e *Engine) ageCharm(a *state.Actor) {
	if a.Fight.Charmed > 1 {
		a.Fight.Charmed--
	} else {
		e.EndCharm(a)
	}
}
