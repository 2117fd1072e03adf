package effect

import (
	"slices"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/stat"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// cause is what harm is blamed on.
type cause struct {
	name  string
	actor *state.Actor // or nil
	using stat.Using
	other *state.Actor // the trigger's other, if the unit's own effect did it; else nil
}

func idOf(a *state.Actor) play.ActorID {
	if a == nil {
		return 0
	}
	return a.ID
}

// dealDamage takes worked-out damage from a unit, and completes and reports the
// event begun for it. It returns the amount, and the place of that event. The
// unit does not fall until it is checked.
func (e *Engine) dealDamage(t *state.Actor, kind *content.DamageType, w play.Work, ev play.Event, by cause) (amount, place int) {
	by.using.Damage = kind
	amount = rules.FinalDamage(w)
	if kind.Resource == content.HP && amount > 0 {
		left := e.fireIncoming(t, amount, by)
		if held := e.heldHP(t); held > 0 {
			left = min(left, t.HP-held)
		}
		w.Absorbed, amount = amount-left, left
	}
	ev.Kind, ev.Target, ev.Amount, ev.Work = play.Damaged, e.Rules.Who(t), amount, w
	ev.Type, ev.Resource = kind.ID, e.Rules.ResourceID(kind.Resource)
	place = len(e.events)
	e.Emit(ev)
	s := e.adjust(t, kind.Resource, worse(kind.Resource)*amount)
	e.provoke(t)
	e.followShift(s, by)
	return amount, place
}

// fireIncoming lets a unit's effects absorb some damage, and returns what is left of it.
func (e *Engine) fireIncoming(t *state.Actor, amount int, by cause) int {
	left := amount
	e.fireSide(t, triggerInfo{trigger: content.OnIncoming, other: by.actor, using: by.using, incoming: &left})
	return left
}

func (s step) absorb(e *Engine) bool {
	left := s.list.on.incoming
	if left == nil {
		return true
	}
	ev := play.Event{Kind: play.Absorbed, Target: e.Rules.Who(s.list.actor), Source: s.owner(), Amount: min(max(0, s.integer(e, 0)), *left)}
	if ev.Amount > 0 {
		*left -= ev.Amount
		e.Emit(ev)
	}
	return true
}

// conduct passes damage on through the tile under its target, to each unit that
// has not already been struck.
func (e *Engine) conduct(t *state.Actor, kind *content.DamageType, power formula.Num, struck *[]*state.Actor, by cause) {
	for _, a := range e.Rules.ConductedTo(t, kind) {
		if slices.Contains(*struck, a) || !a.Standing() {
			continue
		}
		*struck = append(slices.Clip(*struck), a)
		e.dealDamage(a, kind, e.Rules.EffectDamage(a, kind, power), play.Event{Text: "arc", Thing: state.Ref("tile", &e.State.Floor.Tile(a.At).Def)}, by)
		e.checkFall(a, by)
	}
}

// cause blames an effect on its actor. What a unit does to itself, or a tile to
// it, is blamed on whoever gave it the status or pushed it there.
func (s step) cause(e *Engine) cause {
	source, actor := s.list.source, s.list.actor
	by := cause{name: s.owner().Label()}
	switch {
	case source.Fixture:
		by.actor = e.pusher
	case s.to != actor:
		by.name, by.actor = e.Stats.Name(actor), actor
		if s.list.on.using.User == actor {
			by.using = s.list.on.using
		}
	case source.Condition != nil:
		by.actor = e.State.Actor(source.Condition.By)
	}
	if s.to == actor {
		by.other = s.list.on.other
	}
	if by.actor == s.to {
		by.actor = nil
	}
	return by
}

func (s step) damage(e *Engine) bool {
	power := s.number(e, 0)
	e.dealDamage(s.to, s.effect.Damage, e.Rules.EffectDamage(s.to, s.effect.Damage, power), play.Event{Text: "effect", Source: s.owner()}, s.cause(e))
	struck := s.reached
	if struck == nil {
		// Heroes who share the token each meet a tile's effects for themselves.
		struck = &[]*state.Actor{}
		if e.State.Battle == nil && s.to.Hero {
			*struck = e.State.Heroes
		}
	}
	e.conduct(s.to, s.effect.Damage, power, struck, s.cause(e))
	e.react(s.to.At, s.effect.Damage, s.owner())
	e.checkFall(s.to, s.cause(e))
	return true
}
