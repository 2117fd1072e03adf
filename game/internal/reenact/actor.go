package reenact

import (
	"gildfall/content"
	"gildfall/game/internal/battle"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// applyToActor applies what an event tells of whoever did it.
func (s *stage) applyToActor(a *state.Actor, ev *play.Event) {
	switch ev.Kind {
	case play.Stepped:
		s.pay(a, s.Rules.StepCost(a))
		a.Fight.Walked++
		s.put(a, ev.At)
	case play.Displaced:
		s.put(a, ev.At)
		if ev.Text == "place" && s.State.Battle != nil {
			battle.RememberFormation(s.State)
		}
	case play.Sighted:
		s.put(a, ev.At)
	case play.Woke:
		if !s.inBattle {
			s.tick() // it woke in the monsters' turn
		}
		s.Wake(a)
	case play.Used:
		s.use(a, ev)
	case play.WoundUp:
		s.windUp(a, ev)
	case play.Interrupted:
		a.Fight.Windup = nil
	case play.Transmuted:
		s.pay(a, content.Cost{AP: s.Constants.TransmuteAP})
		s.add(a, content.Stress, s.Constants.TransmuteStress)
	case play.Rested:
		a.AP = 0
	case play.Retreated:
		a.AP = 0
		s.add(a, content.Stress, -ev.Amount)
	case play.Waited:
		if b := s.State.Battle; b != nil {
			b.Waits++
			a.Fight.Waited, b.Turn = b.Waits, 0
		}
	case play.Fled:
		if a.Hero {
			s.add(a, content.Stress, s.Constants.FleeStress)
		}
		s.EndCharm(a)
		a.Fled, a.Fight = true, state.Fight{In: a.Fight.In}
	case play.PhaseBegan:
		a.Phase = max(0, ev.Amount)
	default:
	}
}

// pay takes the part of a cost that has no event.
func (s *stage) pay(a *state.Actor, cost content.Cost) {
	s.Pay(a, cost)
	a.AP = max(0, a.AP)
}

func (s *stage) use(a *state.Actor, ev *play.Event) {
	if cond := rules.Invocable(a, ev.Thing.ID); cond != nil && ev.Thing.Kind != "item" {
		cost, _ := s.Rules.InvokePrice(a, cond)
		s.pay(a, cost)
		return
	}
	it := s.usable(a, ev.Thing)
	switch {
	case ev.Text == "free":
	case a.Fight.Windup != nil: // it was paid for when it was announced
		a.Fight.Windup = nil
	case it != nil:
		s.payFor(a, it)
	}
	if it == nil {
		return
	}
	if ammo := rules.ActionOf(a, it).Ammo; ammo != nil {
		s.Consume(a, ammo)
	}
	if it.Def.Kind == content.Disposable {
		s.Consume(a, it)
	}
}

func (s *stage) windUp(a *state.Actor, ev *play.Event) {
	if it := s.usable(a, ev.Thing); it != nil && s.State.Floor.Has(ev.At) {
		s.payFor(a, it)
		a.Fight.Windup = &state.Windup{Item: it.ID, Thing: ev.Thing, At: ev.At, Cells: s.Rules.Cells(it.Def.Area, a.At, ev.At)}
	}
}

func (s *stage) payFor(a *state.Actor, it *state.Item) {
	s.pay(a, s.Stats.Held(a, it).Cost())
	if it.Def.Cooldown > 0 && it.ID != play.Unarmed {
		it.Ready = state.Sum(s.State.Turn, it.Def.Cooldown)
	}
}

// usable finds the item that an actor used, which may be its bare hands.
func (s *stage) usable(a *state.Actor, thing play.Ref) *state.Item {
	return s.find(thing, []*state.Item{s.Rules.Weapon(a)}, a.Gear, a.Magic, *s.State.PackOf(a))
}
