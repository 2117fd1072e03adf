package effect

import (
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// stun costs a unit the rest of its turn, and puts it last in the next
// round. A boss cannot lose two turns running.
func (e *Engine) stun(t *state.Actor, source play.Ref) {
	if t.Fight.Stunned || t.Fight.Steadied {
		return
	}
	t.Fight.Steadied = t.IsBoss()
	t.Fight.Stunned, t.Fight.Done, t.Fight.Walked = true, true, 0
	e.Emit(play.Event{Kind: play.Stunned, Target: e.Rules.Who(t), Source: source})
	e.interrupt(t)
}

func (s step) stunThem(e *Engine) bool {
	if s.to.Fight.In {
		e.stun(s.to, s.owner())
	}
	return s.to.Fight.In
}

// EndStun ends a unit's stun, if it has one.
func (e *Engine) EndStun(a *state.Actor) {
	if a.Fight.Stunned {
		a.Fight.Stunned = false
		e.Emit(play.Event{Kind: play.Roused, Target: e.Rules.Who(a)})
	}
}
