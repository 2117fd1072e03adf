package effect

import (
	"slices"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
)

// step is one effect being done to one unit or cell.
type step struct {
	list    *effectList
	effect  *content.Effect
	verb    *verb
	to      *state.Actor
	cell    world.Point
	reached *[]*state.Actor // those whom its area reaches, if it has one
}

// apply finds whom an effect is aimed at, and does it to them.
func (e *Engine) apply(f *effectList, eff *content.Effect) bool {
	v := verbs[eff.Verb]
	if e.State.Floor == nil && (v.NeedsFloor || eff.Area.Shape != "") {
		return true
	}
	s := step{list: f, effect: eff, verb: v, to: f.actor}
	switch {
	case eff.ToOther:
		s.to = f.on.other
	case f.aimed != nil:
		s.to = f.aimed
	}
	switch {
	case eff.ToOther && s.to == nil && f.on.at != nil: // an empty cell was aimed at
		s.cell = *f.on.at
	case s.to == nil:
		return true
	case s.to == f.actor && f.source.Fixture && f.aimed == nil:
		s.cell = f.source.At
	default:
		s.cell = s.to.At
	}
	if eff.Area.Shape != "" {
		return s.applyToArea(e)
	}
	if s.to == nil && !v.OnCell && !v.takesCell || !s.admits(e, s.to) {
		return true
	}
	return s.perform(e)
}

// applyToArea does an effect to everyone in its area, or to each of its cells. It
// succeeds if it does so for any, or finds nobody.
func (s step) applyToArea(e *Engine) bool {
	towards := s.cell
	if directed := s.effect.Area.Shape == content.Line || s.effect.Area.Shape == content.Cone; directed && s.list.on.other != nil {
		towards = s.list.on.other.At
	} else if directed && s.list.on.at != nil {
		towards = *s.list.on.at
	}
	var cells []world.Point
	if s.verb.OnCell || s.effect.Verb == content.DealDamage {
		cells = e.Rules.Cells(s.effect.Area, s.list.actor.At, towards)
	}
	e.Work += Work(len(cells) + len(e.State.Floor.Units))
	outer, middle := s.list.centre, s.cell
	s.list.centre = &middle
	defer func() { s.list.centre = outer }()
	if s.verb.OnCell {
		for _, s.cell = range cells {
			if s.effect.Only == nil || s.admits(e, e.State.UnitAt(s.cell)) {
				s.perform(e)
			}
		}
		return true
	}
	caught := e.Rules.UnitsInArea(s.list.actor, s.effect.Area, towards)
	caught = slices.DeleteFunc(caught, func(a *state.Actor) bool { return !s.admits(e, a) })
	if most := s.effect.Most; most > 0 && most < len(caught) {
		slices.SortStableFunc(caught, func(x, y *state.Actor) int { return x.At.Distance(middle) - y.At.Distance(middle) })
		caught = caught[:most]
	}
	succeeded := len(caught) == 0
	s.reached = &caught
	for _, s.to = range caught {
		s.cell = s.to.At
		succeeded = s.perform(e) || succeeded
	}
	if s.effect.Verb == content.DealDamage {
		e.reactEmptyCells(cells, s.effect.Damage, s.owner())
	}
	return succeeded
}

// admits reports whether a unit, which may be nil, meets the effect's `only`.
func (s step) admits(e *Engine, a *state.Actor) bool {
	if s.effect.Only == nil {
		return true
	}
	sc := s.list.scope
	sc.Actor, sc.Other = a, s.list.actor
	return a != nil && e.Stats.Holds(s.effect.Only, sc)
}

func (s step) perform(e *Engine) bool {
	if s.verb.SkipsFallen && (!s.to.Standing() || s.to.HP == 0) {
		return true
	}
	v := s.verb
	e.tried = e.tried || !v.inert
	succeeded := v.run(s, e)
	if !succeeded && v.failure != "" {
		e.failure = v.failure
	}
	return succeeded
}

// number works out the effect's nth number.
func (s step) number(e *Engine, n int) formula.Num {
	amount := s.effect.Numbers[n]
	return e.Rules.Value(amount, e.rollDice(amount.Dice, s.to, s.list.dice), s.list.scope)
}

// owner names whatever the effect belongs to.
func (s step) owner() play.Ref { return s.list.source.Ref }

func (s step) integer(e *Engine, n int) int { return s.number(e, n).Round() }

// event starts an event that names the effect's owner and recipient.
func (s step) event(e *Engine, kind play.Kind) play.Event {
	return play.Event{Kind: kind, Target: e.Rules.Who(s.to), Source: s.owner()}
}

// call runs a named effect's body with its own parameters.
func (s step) call(e *Engine) bool {
	first := len(e.params)
	for i := range s.effect.Numbers {
		e.params = append(e.params, s.number(e, i))
	}
	f := s.list
	outerParams, outerAimed := f.scope.Params, f.aimed
	f.scope.Params = e.params[first:]
	if s.effect.ToOther || s.reached != nil {
		f.aimed = s.to
	}
	succeeded := e.runList(f, s.effect.Body)
	f.scope.Params, f.aimed, e.params = outerParams, outerAimed, e.params[:first]
	return succeeded
}
