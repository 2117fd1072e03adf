package battle

import (
	"gildfall/content"
	"gildfall/game/internal/effect"
	"gildfall/game/internal/forecast"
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

func startFighting(e *effect.Engine) {
	e.State.Mode = play.Fighting
	newRound(e)
}

func newRound(e *effect.Engine) {
	b := e.State.Battle
	b.BeginRound(b.Round + 1)
	e.State.Rounds++
	e.Emit(play.Event{Kind: play.RoundBegan, Amount: b.Round})
}

// Advance plays out whatever follows by itself, up to the next decision of the
// player's or the end of the battle.
func Advance(f *forecast.Forecaster, planner *tactics.Planner) {
	e := f.Engine()
	b := e.State.Battle
	for first := b.Round; ; {
		e.Settle()
		if endIfDecided(e) || e.State.Mode == play.Preparing {
			return
		}
		a := b.Acting()
		switch {
		case fireBattleStart(e):
		case a != nil && !e.Rules.CanAct(a):
			a.Fight.Done, a.Fight.Walked, b.Turn = true, 0, 0
		case a != nil && (a.Hero && !a.Foe || e.Manual):
			return
		case a != nil:
			playMonsterTurn(f, planner, a, func(play.Command, effect.Change) {})
		case beginNext(e):
		case b.Round-first >= maxUnplayedRounds || !e.Manual && b.Quiet >= stalemate*e.Constants.QuietRounds:
			finish(e, "parted")
			return
		default:
			endRound(e)
			if endIfDecided(e) {
				return
			}
			newRound(e)
		}
	}
}

// fireBattleStart fires battle_start for those who have joined since it last did, and reports whether any had.
func fireBattleStart(e *effect.Engine) (fired bool) {
	for _, a := range e.State.Battle.Fighters {
		if a.Fight.Fresh {
			a.Fight.Fresh, fired = false, true
			if a.Standing() {
				e.Fire(a, content.OnBattleStart)
			}
		}
	}
	return fired
}

// stalemate is how many times rules.quiet_rounds may pass before the two sides
// part, for foes that will not or cannot flee.
const stalemate = 3

func endRound(e *effect.Engine) {
	b := e.State.Battle
	e.EndRound(b.Fighters)
	e.Settle()
	if encounter := e.Rules.Encounter(); encounter != nil && encounter.Rounds > 0 && b.Round >= encounter.Rounds {
		e.Rout()
	}
	b.Quiet++
	if b.Hurt {
		b.Quiet = 0
	}
}

// beginNext gives the turn to whoever is next, and reports whether anyone was.
func beginNext(e *effect.Engine) bool {
	next := e.Rules.NextUp()
	if next != nil {
		beginTurn(e, next)
	}
	return next != nil
}

// beginTurn starts a unit's turn, or returns to one that it put off.
func beginTurn(e *effect.Engine, a *state.Actor) {
	e.State.Battle.Turn = a.ID
	if a.Fight.Begun {
		return
	}
	steadied := a.Fight.Steadied
	a.Fight.Begun, a.Fight.Steadied = true, false
	e.EndStun(a)
	a.AP = e.Stats.Max(a, content.AP)
	e.Fire(a, content.OnTurnStart)
	e.LandWindup(a)
	if steadied || a.Stress == 0 || !a.Standing() || a.Fight.Done || e.Rules.CountStanding(!a.Foe) == 0 {
		return
	}
	roll := e.Check(rules.RetreatOdds(a), a)
	if roll.Passed() {
		retreat(e, a, roll)
		a.Fight.Steadied = a.IsBoss()
	}
}

// playMonsterTurn plays a monster's turn through the same commands as a hero's. It plans
// afresh whenever a plan runs out or goes wrong. It calls before ahead of each command.
func playMonsterTurn(f *forecast.Forecaster, planner *tactics.Planner, a *state.Actor, before func(play.Command, effect.Change)) {
	e := f.Engine()
	a.Fight.Fleeing = planner.ShouldFlee(a)
	for n := 0; n < maxPlans && !e.Exhausted(); n++ {
		done := 0
		for _, c := range planner.Plan(a) {
			change, refusal := Plan(f, c)
			if refusal != nil {
				break
			}
			before(c, change)
			change()
			e.Settle()
			done++
			if !e.Rules.CanAct(a) || e.Rules.CountStanding(!a.Foe) == 0 || a.Hero && !a.Foe {
				return
			}
		}
		if done == 0 {
			break
		}
	}
	skip(e, a)
}
