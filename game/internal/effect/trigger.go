package effect

import (
	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/stat"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
)

// maxChainEffects bounds a chain that branches: max_chain alone would let one
// that doubles at each link run for ever in all but name.
const maxChainEffects = 2000

// chain follows one trigger and everything that it sets off.
type chain struct {
	depth   int
	effects int
	cut     bool
}

// triggerInfo is what a trigger knows.
type triggerInfo struct {
	trigger content.Trigger
	other   *state.Actor
	amount  int
	at      *world.Point // the cell concerned, if that is neither the actor's nor the other's

	guarded bool // the guards that lead the list have been tested
	repeat  bool // it has fired for another hero of the token already
}

// effectList is one owner's list of effects being run.
type effectList struct {
	on     triggerInfo
	source *rules.Source
	actor  *state.Actor
	scope  stat.Scope
	// aimed is whom a call has pointed its whole body at, and centre the middle of its area.
	aimed  *state.Actor
	centre *world.Point
}

// run fires one owner's list for an actor, and reports whether all of it succeeded.
func (e *Engine) run(source rules.Source, a *state.Actor, on triggerInfo) bool {
	if len(source.Effects) == 0 {
		return true
	}
	return e.runChain(source, a, on)
}

// runChain is apart from run so that the source is copied to the heap only if it has effects.
func (e *Engine) runChain(source rules.Source, a *state.Actor, on triggerInfo) bool {
	c := &e.chain
	if c.depth == 0 {
		*c = chain{}
	}
	f := &effectList{on: on, source: &source, actor: a, scope: source.Scope(a)}
	if c.depth >= e.Constants.MaxChain {
		e.cutChain(f, e.Constants.MaxChain)
		return false
	}
	f.scope.Other, f.scope.Amount = on.other, on.amount
	if on.at != nil {
		f.scope.At = *on.at
	}
	c.depth++
	defer func() { c.depth-- }()
	return e.runList(f, source.Effects)
}

func (e *Engine) cutChain(f *effectList, limit int) {
	if !e.chain.cut {
		e.chain.cut = true
		e.Emit(play.Event{Kind: play.ChainCut, Source: f.source.Ref, Amount: limit})
	}
}

func (e *Engine) runList(f *effectList, list []content.Effect) bool {
	for i := range list {
		eff := &list[i]
		e.chain.effects++
		if e.chain.effects > maxChainEffects {
			e.cutChain(f, maxChainEffects)
		}
		if e.chain.cut {
			return false
		}
		if f.on.guarded && rules.IsGuard(eff) {
			continue // paying for the action must not undo the test that allowed it
		}
		due := e.Stats.Holds(eff.When, f.scope)
		f.on.guarded = f.on.guarded && due && rules.IsPlainCall(eff)
		if !due || f.on.repeat && (verbs[eff.Verb].once || eff.Area.Shape != "") {
			continue
		}
		if eff.Chance != nil && !e.Check(rules.EffectOdds(e.Stats.Eval(eff.Chance, f.scope).Round())).Passed() {
			continue
		}
		if !e.apply(f, eff) {
			return false
		}
	}
	return true
}

// apply finds whom an effect is aimed at, and does it to them.
func (e *Engine) apply(f *effectList, eff *content.Effect) bool {
	if e.State.Floor == nil && (verbs[eff.Verb].worldly || eff.Area.Shape != "") {
		return true
	}
	s := step{list: f, effect: eff, to: f.actor}
	switch {
	case eff.ToOther:
		s.to = f.on.other
	case f.aimed != nil:
		s.to = f.aimed
	}
	switch {
	case eff.ToOther && s.to == nil && f.on.at != nil: // an announced blow that found nobody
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
	if s.to == nil && !verbs[eff.Verb].onCell {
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
	}
	cells := e.Rules.Cells(s.effect.Area, s.list.actor.At, towards)
	outer, middle := s.list.centre, s.cell
	s.list.centre = &middle
	defer func() { s.list.centre = outer }()
	if verbs[s.effect.Verb].onCell {
		for _, s.cell = range cells {
			s.perform(e)
		}
		return true
	}
	caught := e.Rules.UnitsIn(s.list.actor, s.effect.Area.Affects, cells)
	succeeded := len(caught) == 0
	s.reached = &caught
	for _, s.to = range caught {
		s.cell = s.to.At
		succeeded = s.perform(e) || succeeded
	}
	if s.effect.Verb == content.DealDamage {
		e.reactEmptyCells(cells, s.effect.Damage, s.list.source.Ref)
	}
	return succeeded
}

// step is one effect being done to one unit or cell.
type step struct {
	list    *effectList
	effect  *content.Effect
	to      *state.Actor
	cell    world.Point
	reached *[]*state.Actor // those whom its area reaches, if it has one
}

func (s step) perform(e *Engine) bool {
	v := verbs[s.effect.Verb]
	if v.bodily && (!s.to.Standing() || s.to.HP == 0) {
		return true
	}
	return v.run(s, e)
}

// number works out the effect's nth number.
func (s step) number(e *Engine, n int) formula.Num { return e.roll(s.effect.Numbers[n], s.list.scope) }

func (s step) integer(e *Engine, n int) int { return s.number(e, n).Round() }

// event starts an event that names the effect's owner and recipient.
func (s step) event(e *Engine, kind play.Kind) play.Event {
	return play.Event{Kind: kind, Target: e.Rules.Who(s.to), Source: s.list.source.Ref}
}

// call runs a named effect's body with its own parameters.
func (s step) call(e *Engine) bool {
	params := make([]formula.Num, len(s.effect.Numbers))
	for i := range params {
		params[i] = s.number(e, i)
	}
	f := s.list
	outerParams, outerAimed := f.scope.Params, f.aimed
	defer func() { f.scope.Params, f.aimed = outerParams, outerAimed }()
	f.scope.Params = params
	if s.effect.ToOther || s.reached != nil {
		f.aimed = s.to
	}
	return e.runList(f, s.effect.Body)
}

// Fire sets off a trigger on an actor's side.
func (e *Engine) Fire(a *state.Actor, trigger content.Trigger) {
	e.fireSide(a, triggerInfo{trigger: trigger})
}

func (e *Engine) fireSide(a *state.Actor, on triggerInfo) {
	wasStanding := a.Standing()
	for _, source := range e.Rules.Sources(a, on.trigger) {
		if wasStanding && !a.Standing() {
			return
		}
		// An earlier owner's effects may have taken this one away.
		if source.Item != nil && !a.Wears(source.Item) || source.Condition != nil && !a.Bears(source.Condition.Def) {
			continue
		}
		e.run(source, a, on)
	}
}

// fireFixture runs a tile's or furniture's list on each of the units that share a cell.
func (e *Engine) fireFixture(source rules.Source, trigger content.Trigger, units []*state.Actor) {
	if len(source.Effects) == 0 {
		return
	}
	echo := false
	for _, a := range units {
		if a.Standing() {
			e.run(source, a, triggerInfo{trigger: trigger, repeat: echo})
			echo = true
		}
	}
}

// FireOnParty runs a list on every standing hero. What is done once for a
// party, such as paying gold, is done for the first alone.
func (e *Engine) FireOnParty(source rules.Source) {
	e.fireFixture(source, content.OnUse, e.State.Heroes)
}

// FireOn runs a list on one actor, after its leading guards have been tested if guarded is set.
func (e *Engine) FireOn(source rules.Source, a *state.Actor, guarded bool) {
	e.run(source, a, triggerInfo{trigger: content.OnUse, other: a, guarded: guarded})
}

// FireRestOrTick fires rest or tick for units that share a cell: on each one's side,
// then on the tile under them.
func (e *Engine) FireRestOrTick(units []*state.Actor, trigger content.Trigger) {
	for _, a := range units {
		if a.Standing() {
			e.Fire(a, trigger)
		}
	}
	at := units[0].At
	if len(e.State.Floor.Tile(at).Effects[trigger]) > 0 {
		e.fireFixture(e.Rules.TileSource(at, trigger), trigger, units)
	}
	if trigger != content.OnTick {
		return
	}
	for _, piece := range e.State.Floor.Furniture {
		if effects := piece.Def.Effects[trigger]; len(effects) > 0 && piece.At.Distance(at) <= 1 && !piece.Spent() {
			e.fireFixture(rules.FurnitureSource(piece, effects), trigger, units)
		}
	}
}
