package effect

import (
	"slices"

	"gildfall/content"
	"gildfall/game/internal/stat"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// checkFall downs a unit that has no hp left, and fires its death.
func (e *Engine) checkFall(a *state.Actor, by cause) {
	if a.HP > 0 || !a.Standing() {
		return
	}
	e.Emit(play.Event{Kind: play.Fell, Target: e.Rules.Who(a), At: a.At, Text: by.name, Actor: e.Rules.Who(by.actor), Thing: a.KindRef()})
	a.Down, a.Aloft, a.Afflictions = true, false, nil
	a.Fight.Stunned, a.Fight.Steps, a.Fight.Windup, a.Fight.Fleeing = false, 0, nil, false
	if a.Hero {
		e.State.Fates = append(e.State.Fates, play.Fate{Hero: a.Name, Class: a.ClassID, By: by.name, Depth: e.State.Depth, Turn: e.State.Turn})
	}
	e.fireSide(a, triggerInfo{trigger: content.OnDeath})
}

// raise stands a downed unit up with some hp, beside its cell if that has been taken.
func (e *Engine) raise(a *state.Actor, hp int, source play.Ref) bool {
	if e.Stats.Max(a, content.HP) == 0 {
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
	return s.to.Down && e.raise(s.to, s.integer(e, 0), s.list.source.Ref)
}

// AllDown reports whether every hero is down.
func (e *Engine) AllDown() bool {
	return !slices.ContainsFunc(e.State.Heroes, func(h *state.Actor) bool { return !h.Down })
}

// RaiseFallen ends the run if every hero is down. Otherwise it stands the downed up
// with an injury, and removes those who have fallen once too often.
func (e *Engine) RaiseFallen() {
	for _, h := range e.State.Heroes {
		if e.AllDown() {
			break
		}
		if !h.Down {
			continue
		}
		h.Falls++
		if h.Falls < e.Constants.FatalFall && e.raise(h, e.roll(e.Constants.RiseHP, stat.Scope{Actor: h}).Round(), play.Ref{}) {
			e.injure(h)
			continue
		}
		e.Emit(play.Event{Kind: play.Died, Target: e.Rules.Who(h), Text: e.markFatal(h)})
		e.RemoveHero(h)
	}
	if e.AllDown() {
		e.Lose()
	}
}

// Lose ends the run.
func (e *Engine) Lose() {
	for _, h := range e.State.Heroes {
		e.markFatal(h)
	}
	e.State.Mode, e.State.Battle = play.Defeat, nil
	e.Emit(play.Event{Kind: play.Lost})
}

// markFatal marks a hero's last fall as fatal, and returns what caused it.
func (e *Engine) markFatal(h *state.Actor) string {
	for i, fate := range slices.Backward(e.State.Fates) {
		if fate.Hero == h.Name && !fate.Fatal {
			e.State.Fates[i].Fatal = true
			return fate.By
		}
	}
	return ""
}

func (e *Engine) injure(h *state.Actor) {
	var fresh []*content.Condition
	for _, injury := range e.Constants.Injuries {
		if !h.Bears(injury) && e.Stats.Holds(injury.Only, stat.Scope{Actor: h}) {
			fresh = append(fresh, injury)
		}
	}
	if len(fresh) > 0 {
		e.Bless(h, fresh[e.State.Dice.Battle.IntN(len(fresh))], state.Named("rules", "injuries", "the fall"))
	}
}

// RemoveHero takes a hero out of the party. Its gear stays; what was bound to it goes.
func (e *Engine) RemoveHero(h *state.Actor) {
	e.State.Heroes = state.Without(e.State.Heroes, h)
	for _, it := range h.Gear {
		e.revokeGrants(func(g state.Grant) bool { return g.Item == it.ID })
		it.Holder = 0
		if !it.Def.Natural {
			e.AddToPack(e.Rules.Leader(), it)
		}
	}
	e.revokeGrants(func(g state.Grant) bool { return g.Bearer == h.ID })
	e.Stats.InvalidateParty()
}

// ClearBeaten clears the floor of the beaten and of what was summoned for a battle,
// and gives the party experience and drops for each foe. It reports whether any was beaten.
func (e *Engine) ClearBeaten() (beaten bool) {
	xp := 0
	for _, a := range e.State.Floor.Units {
		if a.Standing() && (a.Foe || !a.Summoned) {
			continue
		}
		e.State.Floor.Units = state.Without(e.State.Floor.Units, a)
		e.revokeGrants(func(g state.Grant) bool { return g.Bearer == a.ID })
		// A foe that left unhurt, or died of its own accord out of sight, was not beaten.
		if a.Monster == nil || a.Summoned || !a.InView && !a.Fight.In || a.Fled && !e.Rules.HealthUnder(a, a.Monster.Tactics.Flee) {
			continue
		}
		xp, beaten = state.Sum(xp, a.Monster.XP), true
		if a.Fled {
			continue
		}
		e.State.Kills++
		for _, def := range a.Monster.Drops {
			e.dropPile(&state.Pile{Item: e.State.NewItem(def)}, a.At)
		}
	}
	e.addExperience(xp)
	return beaten
}
