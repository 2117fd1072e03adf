package effect

import (
	"slices"

	"gildfall/content"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// maxAfflictions bounds the stacks of timed damage on one unit.
const maxAfflictions = 100

// afflict starts timed damage, and completes and reports the event begun for it.
func (e *Engine) afflict(t *state.Actor, kind *content.DamageType, w play.Work, rounds int, ev play.Event, by cause) {
	ev.Kind, ev.Target, ev.Amount, ev.Rounds, ev.Work = play.Afflicted, e.Rules.Who(t), w.Result, rounds, w
	ev.Type, ev.Resource = kind.ID, e.Rules.ResourceID(kind.Resource)
	e.Emit(ev)
	if w.Result > 0 && rounds > 0 && len(t.Afflictions) < maxAfflictions {
		t.Afflictions = append(t.Afflictions, play.Affliction{Type: kind.ID, Amount: w.Result, Rounds: rounds, By: idOf(by.actor)})
	}
	e.provoke(t)
}

func (s step) afflictWith(e *Engine) bool {
	e.afflict(s.to, s.effect.Damage, e.Rules.EffectDamage(s.to, s.effect.Damage, s.number(e, 0)), s.integer(e, 1), play.Event{Source: s.owner()}, s.cause(e))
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
			by := cause{name: kind.Name, actor: e.State.Actor(wound.By)}
			e.dealDamage(a, kind, play.Work{Power: wound.Amount, Result: wound.Amount}, play.Event{Text: "timed"}, by)
			e.checkFall(a, by)
		}
	}
}

// cure lessens a unit's timed damage, and completes and reports the event begun for it.
func (e *Engine) cure(t *state.Actor, kind *content.DamageType, points int, ev play.Event) {
	ev.Kind, ev.Target, ev.Type = play.Cured, e.Rules.Who(t), kind.ID
	ev.Amount = t.Cure(kind.ID, points)
	if ev.Amount > 0 {
		e.Emit(ev)
	}
}

func (s step) cureOf(e *Engine) bool {
	e.cure(s.to, s.effect.Damage, s.integer(e, 0), play.Event{Source: s.owner()})
	return true
}
