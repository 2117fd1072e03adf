package effect

import (
	"gildfall/content"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// checkFall downs a unit that has no hp left, and fires its death and the kill of whoever caused it.
func (e *Engine) checkFall(a *state.Actor, by cause) {
	if a.HP > 0 || !a.Standing() {
		return
	}
	e.Emit(play.Event{Kind: play.Fell, Target: e.Rules.Who(a), At: a.At, Text: by.name, Actor: e.Rules.Who(by.actor), Thing: a.KindRef()})
	a.Down, a.Aloft, a.Afflictions = true, false, nil
	a.Fight.Stunned, a.Fight.Walked, a.Fight.Windup, a.Fight.Fleeing = false, 0, nil, false
	if a.Hero {
		e.State.Fates = append(e.State.Fates, play.Fate{Hero: a.Name, Class: a.ClassID, By: by.name, Depth: e.State.Depth, Turn: e.State.Turn})
	}
	e.EndCharm(a)
	e.fireSide(a, triggerInfo{trigger: content.OnDeath, other: by.actor})
	if killer := by.actor; killer != nil && killer != a && killer.Standing() {
		e.fireForUser(killer, triggerInfo{trigger: content.OnKill, other: a, using: by.using})
	}
}

// Raise stands a downed unit up with some hp, beside its cell if that has been taken.
func (e *Engine) Raise(a *state.Actor, hp int, source play.Ref) bool {
	if a.Statue || e.Stats.Max(a, content.HP) == 0 {
		return false
	}
	if (e.State.Battle != nil || !a.Hero) && (e.State.UnitAt(a.At) != nil || !e.Rules.CanEnter(a, a.At)) {
		cell, found := e.Rules.NearestSafeCell(a.At)
		if !found {
			return false
		}
		a.At, a.Arrived = cell, e.State.Turn
	}
	a.Down = false
	e.adjust(a, content.HP, max(1, hp))
	e.Emit(play.Event{Kind: play.Rose, Target: e.Rules.Who(a), Amount: a.HP, Source: source})
	return true
}

func (s step) revive(e *Engine) bool {
	return s.to.Down && e.Raise(s.to, s.integer(e, 0), s.owner())
}
