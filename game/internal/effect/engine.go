// Package effect is what things do: damage, statuses, movement, the use of
// items, and the triggers that all of these set off. Battle and exploring both
// act through it, for heroes and foes alike. It trusts that package rules has
// allowed whatever it is asked to do.
package effect

import (
	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/sight"
	"gildfall/game/internal/stat"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world/dice"
)

// Engine changes one run, and collects the events that result.
type Engine struct {
	State *state.State
	Rules *rules.Rules
	// These four are the same as those of Rules.
	Constants *content.Rules
	Std       *content.Known
	Stats     *stat.Cache
	Sight     *sight.Visibility

	// Forced, if set, gives the d100 of every check in place of the dice.
	Forced func(play.Check) int
	// Throw, if set, is asked for each die that would be drawn from a stream: the d100
	// of a check, or with no odds, a die of an amount.
	Throw func(odds play.Odds, sides int, stream *dice.Stream) int
	// Manual leaves the foes' turns to whoever gives commands.
	Manual bool
	// Muted keeps every effect from firing, since a recording tells what they did.
	Muted bool

	// Rewarding makes the rules' on_victory fire even on a floor that a tool built.
	Rewarding bool
	// Script, if set, stands in for the dice: a command is being rehearsed.
	Script Script
	// Work counts what the present command has done, to bound it.
	Work Work

	events   []play.Event
	chain    chain
	lists    []*effectList  // one for each depth of the chain, reused
	sources  []rules.Source // a stack of those that are firing
	params   []formula.Num  // a stack of those of the calls under way
	failure  string         // why an effect last failed
	pusher   *state.Actor   // who is forcing a unit to move
	striking bool           // a free blow is under way
	quiet    bool           // a quiet effect is running
	swapping *state.Actor   // who is between one item and the next
	tried    bool           // for Rehearsal.Tried
	partial  bool           // for Rehearsal.Partial
}

// Change carries out a command that has been found legal. Separating the two is
// what keeps a refused command from changing anything.
type Change func()

// New returns the engine of a run.
func New(s *state.State) *Engine {
	r := rules.New(s)
	return &Engine{State: s, Rules: r, Constants: r.Constants, Std: r.Std, Stats: r.Stats, Sight: r.Sight}
}

// Emit reports an event, unless it befalls a unit or cell that the party cannot
// see. A rehearsal is told everything.
func (e *Engine) Emit(ev play.Event) {
	if e.Script == nil && e.State.Floor != nil && e.State.Battle == nil && !e.perceived(&ev) {
		return
	}
	ev.Quiet = ev.Quiet || e.quiet && ev.Kind != play.Fell && ev.Kind != play.SceneBegan
	e.events = append(e.events, ev)
}

// emitOnLiving reports that a unit has lost something, unless it is a monster that is out of the fight.
func (e *Engine) emitOnLiving(a *state.Actor, ev play.Event) {
	if a.Hero || a.Standing() {
		e.Emit(ev)
	}
}

func (e *Engine) perceived(ev *play.Event) bool {
	subject := ev.Target
	if subject.ID == 0 {
		subject = ev.Actor
	}
	if a := e.State.Actor(subject.ID); a != nil {
		return e.Sight.SeesUnit(a)
	}
	return ev.Kind != play.TileChanged || e.Sight.Sees(ev.At)
}

// Silently makes a change that the party is not there to see.
func (e *Engine) Silently(change Change) {
	reported := len(e.events)
	change()
	e.events = e.events[:reported]
}

// TakeEvents hands over the events since it was last called.
func (e *Engine) TakeEvents() []play.Event {
	taken := append([]play.Event(nil), e.events...)
	e.events = e.events[:0]
	return taken
}
