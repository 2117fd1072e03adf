package battle

import (
	"gildfall/content"
	"gildfall/game/internal/effect"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/state"
	"gildfall/game/internal/tactics"
	"gildfall/game/play"
)

// Content can give a unit endless points, or leave no hero able to act. These
// bounds make sure that play always comes back to the player.
const (
	maxPlans          = 12  // in one monster's turn
	maxUnplayedRounds = 100 // rounds in a row with no hero to command
)

func fight(e *effect.Engine) {
	e.Mode = play.Fighting
	newRound(e)
}

func newRound(e *effect.Engine) {
	b := e.Battle
	b.Round++
	e.Rounds++
	b.Turn, b.Waits, b.Hurt = 0, 0, false
	for _, a := range b.Fighters {
		a.Fight.Begun, a.Fight.Done, a.Fight.Waited, a.Fight.Steps = false, false, 0, 0
	}
	e.Emit(play.Event{Kind: play.RoundBegan, Amount: b.Round})
}

// Advance plays out whatever follows by itself, up to the next decision of the
// player's or the end of the battle.
func Advance(e *effect.Engine, mind *tactics.Mind) {
	b := e.Battle
	for first := b.Round; ; {
		e.Settle()
		if decided(e) || e.Mode == play.Preparing {
			return
		}
		a := b.Acting()
		switch {
		case a != nil && !e.CanAct(a):
			a.Fight.Done, a.Fight.Steps, b.Turn = true, 0, 0
		case a != nil && (a.Hero || e.Manual):
			return
		case a != nil:
			act(e, mind, a)
		case beginNext(e):
		case b.Round-first >= maxUnplayedRounds || !e.Manual && b.Quiet >= stalemate*e.Rules.QuietRounds:
			finish(e, "parted")
			return
		default:
			if endRound(e); decided(e) {
				return
			}
			newRound(e)
		}
	}
}

// stalemate is how many times rules.quiet_rounds may pass before the two sides
// part, for foes that will not or cannot flee.
const stalemate = 3

func endRound(e *effect.Engine) {
	b := e.Battle
	e.EndRound(b.Fighters)
	e.Settle()
	if b.Quiet++; b.Hurt {
		b.Quiet = 0
	}
}

// beginNext gives the turn to whoever is next, and reports whether anyone was.
func beginNext(e *effect.Engine) bool {
	next := e.NextUp()
	if next != nil {
		begin(e, next)
	}
	return next != nil
}

// begin starts a unit's turn, or returns to one that it put off.
func begin(e *effect.Engine, a *state.Actor) {
	e.Battle.Turn = a.ID
	if a.Fight.Begun {
		return
	}
	a.Fight.Begun = true
	e.Rouse(a)
	a.AP = e.Book.Max(a, content.AP)
	if e.Release(a); a.Stress == 0 || !a.Standing() || a.Fight.Done || e.Standing(!a.Foe) == 0 {
		return
	}
	if roll := e.Check(rules.RetreatOdds(a)); roll.Passed() {
		retreat(e, a, roll)
	}
}

// act plays a monster's turn through the same commands as a hero's. It plans
// afresh whenever a plan runs out or goes wrong.
func act(e *effect.Engine, mind *tactics.Mind, a *state.Actor) {
	a.Fight.Fleeing = mind.Routed(a)
	for range maxPlans {
		done := 0
		for _, c := range mind.Plan(a) {
			deed, refusal := Plan(e, c)
			if refusal != nil {
				break
			}
			deed()
			e.Settle()
			if done++; !e.CanAct(a) || e.Standing(!a.Foe) == 0 {
				return
			}
		}
		if done == 0 {
			break
		}
	}
	skip(e, a)
}
