package effect

import (
	"slices"

	"gildfall/content"
	"gildfall/game/internal/stat"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// checkFall downs a unit that has no hp left, and fires its death.
func (e *Engine) checkFall(a *state.Actor, by culprit) {
	if a.HP > 0 || !a.Standing() {
		return
	}
	e.Emit(play.Event{Kind: play.Fell, Target: e.Who(a), At: a.At, Text: by.name, Actor: e.Who(by.actor), Thing: a.KindRef()})
	a.Down, a.Aloft, a.Afflictions = true, false, nil
	a.Fight.Stunned, a.Fight.Steps, a.Fight.Windup, a.Fight.Fleeing = false, 0, nil, false
	if a.Hero {
		e.Fates = append(e.Fates, play.Fate{Hero: a.Name, Class: a.ClassID, By: by.name, Depth: e.Depth, Turn: e.Turn})
	}
	e.fireSide(a, occasion{trigger: content.OnDeath})
}

// raise stands a downed unit up with some hp, beside its cell if that has been taken.
func (e *Engine) raise(a *state.Actor, hp int, source play.Ref) bool {
	if e.Book.Max(a, content.HP) == 0 {
		return false
	}
	if (e.Battle != nil || !a.Hero) && (e.UnitAt(a.At) != nil || !e.CanEnter(a, a.At)) {
		cell, found := e.Refuge(a.At)
		if !found {
			return false
		}
		a.At, a.Arrived = cell, e.Turn
	}
	a.Down = false
	e.shift(a, content.HP, max(1, hp))
	e.Emit(play.Event{Kind: play.Rose, Target: e.Who(a), Amount: a.HP, Source: source})
	return true
}

func (s step) revive() bool { return s.to.Down && s.raise(s.to, s.whole(0), s.source.Ref) }

// Wiped reports whether every hero is down.
func (e *Engine) Wiped() bool {
	return !slices.ContainsFunc(e.Heroes, func(h *state.Actor) bool { return !h.Down })
}

// GetUp ends the run if every hero is down. Otherwise it stands the downed up
// with an injury, or buries those who have fallen once too often.
func (e *Engine) GetUp() {
	for _, h := range e.Heroes {
		if e.Wiped() {
			break
		}
		if !h.Down {
			continue
		}
		h.Falls++
		if h.Falls < e.Rules.FatalFall && e.raise(h, e.roll(e.Rules.RiseHP, stat.Scope{Actor: h}).Round(), play.Ref{}) {
			e.injure(h)
			continue
		}
		e.Emit(play.Event{Kind: play.Died, Target: e.Who(h), Text: e.seal(h)})
		e.Discharge(h)
	}
	if e.Wiped() {
		e.Lose()
	}
}

// Lose ends the run.
func (e *Engine) Lose() {
	for _, h := range e.Heroes {
		e.seal(h)
	}
	e.Mode, e.Battle = play.Defeat, nil
	e.Emit(play.Event{Kind: play.Lost})
}

// seal marks a hero's last fall as fatal, and returns what caused it.
func (e *Engine) seal(h *state.Actor) string {
	for i, fate := range slices.Backward(e.Fates) {
		if fate.Hero == h.Name && !fate.Fatal {
			e.Fates[i].Fatal = true
			return fate.By
		}
	}
	return ""
}

func (e *Engine) injure(h *state.Actor) {
	var fresh []*content.Condition
	for _, injury := range e.Rules.Injuries {
		if !h.Bears(injury) && e.Book.Holds(injury.Only, stat.Scope{Actor: h}) {
			fresh = append(fresh, injury)
		}
	}
	if len(fresh) > 0 {
		e.Bless(h, fresh[e.Dice.Battle.IntN(len(fresh))], state.Named("rules", "injuries", "the fall"))
	}
}

// Discharge takes a hero out of the party. Its gear stays; what was bound to it goes.
func (e *Engine) Discharge(h *state.Actor) {
	e.Heroes = state.Without(e.Heroes, h)
	for _, it := range h.Gear {
		e.disown(func(g state.Grant) bool { return g.Item == it.ID })
		if it.Holder = 0; !it.Def.Natural {
			e.Stow(e.Leader(), it)
		}
	}
	e.disown(func(g state.Grant) bool { return g.Bearer == h.ID })
	e.Book.TouchParty()
}

// Sweep clears the floor of the beaten and of what was summoned for a battle,
// and gives the party its due for each foe. It reports whether any was beaten.
func (e *Engine) Sweep() (beaten bool) {
	xp := 0
	for _, a := range e.Floor.Units {
		if a.Standing() && (a.Foe || !a.Summoned) {
			continue
		}
		e.Floor.Units = state.Without(e.Floor.Units, a)
		e.disown(func(g state.Grant) bool { return g.Bearer == a.ID })
		// A foe that left unhurt, or died of its own accord out of sight, was not beaten.
		if a.Monster == nil || a.Summoned || !a.InView && !a.Fight.In || a.Fled && !e.Under(a, a.Monster.Tactics.Flee) {
			continue
		}
		if xp, beaten = state.Sum(xp, a.Monster.XP), true; a.Fled {
			continue
		}
		e.Kills++
		for _, def := range a.Monster.Drops {
			e.deposit(&state.Pile{Item: e.NewItem(def)}, a.At)
		}
	}
	e.award(xp)
	return beaten
}
