package effect

import (
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// Limits on one command, with all that follows from it: the foes' turns and
// their planning included. A step is an effect, or a cell or unit that an area might reach.
const (
	maxSteps  = 200_000
	maxEvents = 10_000
)

// Work counts the steps that one command has taken.
type Work int

// Exhausted reports whether the command has reached a limit. No more effects
// fire in it then, and foes pass their turns.
func (e *Engine) Exhausted() bool { return e.Work >= maxSteps || len(e.events) >= maxEvents }

// ReportExhaustion says in the log which limit the command reached, if any.
func (e *Engine) ReportExhaustion() {
	limit := maxEvents
	if e.Work >= maxSteps {
		limit = maxSteps
	}
	if e.Exhausted() {
		e.Emit(play.Event{Kind: play.ChainCut, Source: state.Named("rules", "command", "the turn"), Text: "command", Amount: limit})
	}
}
