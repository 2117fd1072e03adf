package effect

import (
	"fmt"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/stat"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
	"gildfall/world/dice"
)

// Script decides what the dice would, so that a forecast can try each way in
// which a command may go. The subject is the unit that a roll is about.
type Script interface {
	Check(odds play.Odds, subject *state.Actor) (passed bool)
	Roll(d dice.Dice, subject *state.Actor) int
	// Pick chooses one of n things that are equally likely.
	Pick(n int) int
	// Impact is told of each impact that is about to be resolved.
	Impact(act rules.Action, n int, target *state.Actor)
}

// Rehearsal is what a change did under a script.
type Rehearsal struct {
	Events  []play.Event // valid until the engine is next used
	Failure string       // why an effect last failed, or ""
	Tried   bool         // some effect ran that is more than a message or a test
	Partial bool         // an aside was passed over
}

// Rehearse makes a change under a script, and keeps its events out of the log.
// The caller takes the change back.
func (e *Engine) Rehearse(script Script, change Change) Rehearsal {
	start := len(e.events)
	e.Script, e.failure, e.tried, e.partial = script, "", false, false
	change()
	r := Rehearsal{e.events[start:], e.failure, e.tried, e.partial}
	e.Script, e.events = nil, e.events[:start]
	return r
}

// Check rolls a d100 against some odds. No odds at all always pass.
func (e *Engine) Check(odds play.Odds, subject *state.Actor) play.Roll {
	return e.check(odds, subject, &e.State.Dice.Battle)
}

func (e *Engine) check(odds play.Odds, subject *state.Actor, stream *dice.Stream) play.Roll {
	roll := play.Roll{Odds: odds}
	switch {
	case odds.Check == "":
	case e.Script != nil:
		if !e.Script.Check(odds, subject) {
			roll.Rolled = 100
		}
	case odds.Certain != "":
	case e.Forced != nil:
		roll.Rolled = e.Forced(odds.Check)
	case e.Throw != nil:
		roll.Rolled = e.Throw(odds, 100, stream)
	default:
		roll.Rolled = stream.D100()
	}
	return roll
}

func (e *Engine) rollDice(d dice.Dice, subject *state.Actor, stream *dice.Stream) int {
	if e.Script != nil && d.Count > 0 {
		return e.Script.Roll(d, subject)
	}
	if e.Throw == nil {
		return d.Roll(stream)
	}
	total := d.Bonus
	for range d.Count {
		total += e.Throw(play.Odds{}, d.Sides, stream)
	}
	return total
}

// Roll throws an amount's dice and works it out.
func (e *Engine) Roll(a content.Amount, sc stat.Scope) formula.Num {
	return e.Rules.Value(a, e.rollDice(a.Dice, sc.Actor, &e.State.Dice.Battle), sc)
}

func (e *Engine) pick(n int, stream *dice.Stream) int {
	if e.Script != nil {
		return e.Script.Pick(n)
	}
	return stream.IntN(n)
}

// placeDice returns the next dice of some kind that belong to a cell. They follow
// from the seed, the depth and the cell, so what a chest holds is the same for
// every party, whatever it has rolled on the way.
func (e *Engine) placeDice(kind string, at world.Point) *dice.Stream {
	label := PlaceLabel(kind, at)
	drawn, _ := state.Lookup(e.State.Floor.Draws, label)
	state.Store(&e.State.Floor.Draws, label, drawn+1)
	stream := dice.New(dice.Seed(e.State.Seed), fmt.Sprint(label, " ", drawn), e.State.Depth)
	return &stream
}

// PlaceLabel is the key, among a floor's Draws, of a cell's dice of some kind.
func PlaceLabel(kind string, at world.Point) string { return fmt.Sprintf("%s %d,%d", kind, at.X, at.Y) }
