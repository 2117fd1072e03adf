// Package forecast tells what a command could do. It has no rules of its own:
// it lets the engine carry the command out, once for each way in which the dice
// could fall, and takes it back each time. So whatever an effect does is what is
// forecast, and the run's dice are never rolled.
package forecast

import (
	"slices"

	"gildfall/content"
	"gildfall/game/internal/effect"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
)

// Detail says how hard a forecast tries.
type Detail uint8

const (
	// Exact tries every result of every roll, where that is few enough. Where it is
	// not, the units in an area share their rolls, which leaves each one's own odds
	// as they are, and a sample of other rolls widens the ranges. If even that is too
	// many, shared dice come up only at their lowest and highest.
	Exact Detail = iota
	// Quick is for choosing among many moves. The units in an area share their
	// rolls, dice come up at their mean, and unlikely turns of luck are left out.
	Quick
)

// Forecaster forecasts the commands of one run.
type Forecaster struct {
	engine     *effect.Engine
	checkpoint state.Checkpoint
	held       bool // see Hold
	saved      bool // the checkpoint is of the state that is held
	script     script
	tally      tally
}

// New returns the forecaster of an engine's run.
func New(e *effect.Engine) *Forecaster { return &Forecaster{engine: e} }

// Engine is the engine whose commands are forecast.
func (f *Forecaster) Engine() *effect.Engine { return f.engine }

// Hold promises that the state will not change until Release, except by Stand.
// The forecasts in between then share one checkpoint.
func (f *Forecaster) Hold() { f.held = true }

// Release ends a Hold, if there is one.
func (f *Forecaster) Release() { f.held, f.saved = false, false }

// Stand puts an actor on a cell, with nothing following from it.
func (f *Forecaster) Stand(a *state.Actor, at world.Point) {
	a.At = at
	f.checkpoint.SaveActor(a)
}

// paths is a script that can go several ways.
type paths interface {
	effect.Script
	next() bool // moves to the next way, and reports whether there is one
}

// rehearse makes a change in each way that a script allows, and takes it back.
// visit sees the changed state, and reports whether to go on.
func (f *Forecaster) rehearse(script paths, change effect.Change, visit func(effect.Rehearsal) bool) {
	e := f.engine
	if !f.saved {
		f.checkpoint.Save(e.State)
		f.saved = f.held
	}
	for more := true; more; more = more && !e.Exhausted() && script.next() {
		e.Work += effect.Work(1 + len(e.State.Floor.Units)/4)
		e.Sight.Guard(func() {
			e.Stats.BeginRehearsal()
			more = visit(e.Rehearse(script, change))
			f.checkpoint.Restore()
			e.Stats.EndRehearsal()
		})
	}
}

// After shows look the state as a change would most likely leave it.
func (f *Forecaster) After(change effect.Change, look func()) {
	f.script.start(quick)
	f.rehearse(&f.script, change, func(effect.Rehearsal) bool {
		look()
		return false
	})
}

// Outcomes tells what may come of a change that an actor makes. The slice is reused.
func (f *Forecaster) Outcomes(a *state.Actor, change effect.Change, detail Detail) []play.Outcome {
	e := f.engine
	waiting, strong := unready(e.Rules, a), strongFoes(e.Rules, a)
	settled := func() {
		change()
		e.Settle()
		for _, it := range waiting {
			if isReady(e.Rules, a, it) {
				e.Emit(play.Event{Kind: play.Readied, Actor: play.Who{ID: a.ID}, Thing: play.Ref{ID: it.DefID}})
			}
		}
		for _, foe := range strong {
			if e.Rules.WeakEnough(foe) {
				e.Emit(play.Event{Kind: play.Transmutable, Target: play.Who{ID: foe.ID}})
			}
		}
	}
	attempts := exact[:]
	if detail == Quick {
		attempts = []settings{quick}
	}
	for _, attempt := range attempts {
		f.tally.start(attempt.shared)
		if f.walk(attempt, settled) || e.Exhausted() {
			break
		}
	}
	if detail == Exact && f.tally.shared {
		f.sample(settled)
	}
	return f.tally.outcomes()
}

// walk adds every path of a script to the tally, and reports whether they were few enough.
func (f *Forecaster) walk(with settings, change effect.Change) (finished bool) {
	f.script.start(with)
	f.rehearse(&f.script, change, func(r effect.Rehearsal) bool {
		f.tally.add(f.engine.State.Catalog, r.Events, f.script.weight)
		finished = f.tally.rehearsals < with.most && (with.shared || f.script.width() <= 2*with.most)
		return finished
	})
	return finished
}

// sample widens the tally's ranges with what shared rolls cannot show: how one
// unit's luck changes another's lot. It leaves the chances as they are.
func (f *Forecaster) sample(change effect.Change) {
	f.rehearse(newSampler(f.script.blows), change, func(r effect.Rehearsal) bool {
		f.tally.add(f.engine.State.Catalog, r.Events, 0)
		return true
	})
}

// strongFoes lists the foes in a hero's battle that are not yet weak enough to transmute.
func strongFoes(r *rules.Rules, a *state.Actor) []*state.Actor {
	if !a.Hero || r.State.Battle == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(r.State.Battle.Fighters), func(t *state.Actor) bool { return !t.Foe || !t.Standing() || r.WeakEnough(t) })
}

// unready lists the items that an actor cannot use for want of something that
// another move might give it.
func unready(r *rules.Rules, a *state.Actor) []*state.Item {
	var items []*state.Item
	for it := range r.Usable(a) {
		if it.Ready <= r.State.Turn && !isReady(r, a, it) {
			items = append(items, it)
		}
	}
	return items
}

// isReady reports whether an actor could use an item on somebody, given the
// action points and the range.
func isReady(r *rules.Rules, a *state.Actor, it *state.Item) bool {
	held := r.Stats.Held(a, it)
	cost := held.Cost()
	if a.Stamina < cost.Stamina || a.Mana < cost.Mana || r.CanWield(a, it) != nil || r.CanAfford(a, content.Cost{}, held.Payments()...) != nil {
		return false
	}
	if !rules.HasGuard(it) {
		return true
	}
	for t := range r.State.Everyone {
		if (t.Hero || t.Fight.In) && rules.FitsAim(it.Def.Aim, a, t) && r.CanAim(a, it, t) == nil {
			return true
		}
	}
	return false
}
