package effect

import (
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// Rout makes every foe in the battle but a boss flee, as beaten.
func (e *Engine) Rout() {
	for _, a := range e.State.Battle.Fighters {
		if !a.Hero && a.Standing() && a.FoeUncharmed() && !a.IsBoss() {
			e.EndCharm(a)
			e.Emit(play.Event{Kind: play.Fled, Actor: e.Rules.Who(a), Text: "routed"})
			a.Fled, a.Routed, a.Fight = true, true, state.Fight{In: true}
		}
	}
}

func (s step) rout(e *Engine) bool {
	if e.State.Battle != nil {
		e.Rout()
	}
	return e.State.Battle != nil
}
