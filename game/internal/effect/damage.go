package effect

import (
	"slices"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// cause is what a fall is blamed on.
type cause struct {
	name  string
	actor *state.Actor // or nil
}

// adjust moves a resource by some points, within its bounds, and returns how far it went.
func (e *Engine) adjust(a *state.Actor, r content.Resource, points int) int {
	now := a.Resource(r)
	before := *now
	*now = max(0, state.Sum(before, points))
	if points > 0 {
		*now = max(before, min(*now, e.Stats.Max(a, r)))
	}
	if r == content.HP && *now < before && e.State.Battle != nil {
		e.State.Battle.Hurt = true
	}
	return *now - before
}

// worse is the direction in which harm moves a resource.
func worse(r content.Resource) int {
	if r == content.Stress {
		return 1
	}
	return -1
}

// AddStress adds stress that nothing resists.
func (e *Engine) AddStress(a *state.Actor, points int) int {
	return e.adjust(a, content.Stress, points)
}

// Refill brings every resource but stress to its maximum.
func (e *Engine) Refill(a *state.Actor) {
	// A maximum may depend on a resource, so start from plenty and cut down.
	a.HP, a.Stamina, a.Mana = formula.Limit, formula.Limit, formula.Limit
	e.Stats.ClampResources(a)
	e.Stats.ClampResources(a)
	a.AP = e.Stats.Max(a, content.AP)
}

// dealDamage takes worked-out damage from a unit, and completes and reports the event
// begun for it. The unit does not fall until it is checked.
func (e *Engine) dealDamage(t *state.Actor, kind *content.DamageType, w play.Work, ev play.Event) int {
	ev.Kind, ev.Target, ev.Amount, ev.Work = play.Damaged, e.Rules.Who(t), rules.FinalDamage(w), w
	ev.Type, ev.Resource = kind.ID, kind.Resource.String()
	e.Emit(ev)
	e.adjust(t, kind.Resource, worse(kind.Resource)*ev.Amount)
	e.provoke(t)
	return ev.Amount
}

// conduct passes damage on through the tile under its target, to each unit that
// has not already been struck.
func (e *Engine) conduct(t *state.Actor, kind *content.DamageType, power formula.Num, struck *[]*state.Actor, by cause) {
	for _, a := range e.Rules.ConductedTo(t, kind) {
		if slices.Contains(*struck, a) || !a.Standing() {
			continue
		}
		*struck = append(slices.Clip(*struck), a)
		e.dealDamage(a, kind, e.Rules.EffectDamage(a, kind, power), play.Event{Text: "arc", Thing: state.Ref("tile", &e.State.Floor.Tile(a.At).Def)})
		e.checkFall(a, by)
	}
}

func (s step) cause(e *Engine) cause {
	if s.list.source.Fixture || s.to == s.list.actor {
		return cause{name: s.owner().Label()}
	}
	return cause{e.Stats.Name(s.list.actor), s.list.actor}
}

func (s step) damage(e *Engine) bool {
	power := s.number(e, 0)
	e.dealDamage(s.to, s.effect.Damage, e.Rules.EffectDamage(s.to, s.effect.Damage, power), play.Event{Text: "effect", Source: s.owner()})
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

func (s step) spend(e *Engine) bool {
	ev := s.event(e, play.Spent)
	ev.Resource = s.effect.Resource.String()
	ev.Amount = worse(s.effect.Resource) * e.adjust(s.to, s.effect.Resource, worse(s.effect.Resource)*max(0, s.integer(e, 0)))
	if ev.Amount != 0 {
		e.Emit(ev)
	}
	e.checkFall(s.to, s.cause(e))
	return true
}

// maxAfflictions bounds the stacks of timed damage on one unit.
const maxAfflictions = 100

// afflict starts timed damage, and completes and reports the event begun for it.
func (e *Engine) afflict(t *state.Actor, kind *content.DamageType, w play.Work, rounds int, ev play.Event) {
	ev.Kind, ev.Target, ev.Amount, ev.Rounds, ev.Work = play.Afflicted, e.Rules.Who(t), w.Result, rounds, w
	ev.Type, ev.Resource = kind.ID, kind.Resource.String()
	e.Emit(ev)
	if w.Result > 0 && rounds > 0 && len(t.Afflictions) < maxAfflictions {
		t.Afflictions = append(t.Afflictions, play.Affliction{Type: kind.ID, Amount: w.Result, Rounds: rounds})
	}
	e.provoke(t)
}

func (s step) afflictWith(e *Engine) bool {
	e.afflict(s.to, s.effect.Damage, e.Rules.EffectDamage(s.to, s.effect.Damage, s.number(e, 0)), s.integer(e, 1), play.Event{Source: s.owner()})
	return true
}

// tickAfflictions deals one round of a unit's timed damage.
func (e *Engine) tickAfflictions(a *state.Actor) {
	for _, wound := range slices.Clone(a.Afflictions) {
		kind := e.State.Catalog.Damage.Get(wound.Type)
		if kind == nil {
			kind = &content.DamageType{Def: content.Def{ID: wound.Type, Name: wound.Type}}
		}
		if a.Standing() {
			e.dealDamage(a, kind, play.Work{Power: wound.Amount, Result: wound.Amount}, play.Event{Text: "timed"})
			e.checkFall(a, cause{name: kind.Name})
		}
	}
}

// cure takes points off a unit's timed damage of one type, oldest first.
func (e *Engine) cure(t *state.Actor, kind *content.DamageType, points int, ev play.Event) {
	ev.Kind, ev.Target, ev.Type = play.Cured, e.Rules.Who(t), kind.ID
	t.Afflictions = slices.Clone(t.Afflictions)
	for i := range t.Afflictions {
		if wound := &t.Afflictions[i]; wound.Type == kind.ID {
			taken := min(wound.Amount, max(0, points-ev.Amount))
			wound.Amount -= taken
			ev.Amount += taken
		}
	}
	t.Afflictions = slices.DeleteFunc(t.Afflictions, func(wound play.Affliction) bool { return wound.Amount == 0 })
	if ev.Amount > 0 {
		e.Emit(ev)
	}
}

func (s step) cureOf(e *Engine) bool {
	e.cure(s.to, s.effect.Damage, s.integer(e, 0), play.Event{Source: s.owner()})
	return true
}

// restore lowers stress or raises another resource, and completes and reports
// the event begun for it. An effect that changes nothing is not reported.
func (e *Engine) restore(t *state.Actor, r content.Resource, points int, ev play.Event) {
	ev.Amount = -worse(r) * e.adjust(t, r, -worse(r)*points)
	if ev.Amount == 0 && ev.Actor.ID == 0 {
		return
	}
	ev.Kind, ev.Target, ev.Resource = play.Recovered, e.Rules.Who(t), r.String()
	if ev.Amount < 0 {
		ev.Kind, ev.Amount = play.Spent, -ev.Amount
	}
	e.Emit(ev)
}

func (s step) recoverBy(e *Engine) bool {
	if s.to.Down && s.to == s.list.actor && s.list.on.trigger == content.OnDeath && s.effect.Resource == content.HP {
		return s.revive(e) // healing oneself in the act of falling can mean nothing else
	}
	if !s.to.Standing() || s.to.HP == 0 {
		return false
	}
	e.restore(s.to, s.effect.Resource, s.integer(e, 0), play.Event{Source: s.owner()})
	e.checkFall(s.to, s.cause(e))
	return true
}

// stun costs a unit the rest of its turn, and puts it last in the next round.
func (e *Engine) stun(t *state.Actor, source play.Ref) {
	if t.Fight.Stunned {
		return
	}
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
