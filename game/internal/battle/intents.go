package battle

import (
	"slices"

	"gildfall/game/internal/effect"
	"gildfall/game/internal/forecast"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/state"
	"gildfall/game/internal/tactics"
	"gildfall/game/play"
)

// Intents plays a fight on until every foe has had a turn, and tells what each did.
// A foe's second turn is played only if some hero has not had one in between.
// The heroes pass, and every check fails, so that no foe's plan counts on another's
// luck. It uses the run up, so it must be given a copy.
func Intents(run *state.State) []play.Intent {
	e := effect.New(run)
	e.Manual, e.Forced = true, func(play.Check) int { return 100 }
	f := forecast.New(e)
	planner, lastRound := tactics.New(f), run.Battle.Round+1
	announced := map[play.ActorID][]play.IntendedMove{}
	for _, a := range run.Battle.Fighters {
		announced[a.ID] = announcedBlow(f, a)
	}
	waiting := slices.DeleteFunc(slices.Clone(run.Heroes), func(h *state.Actor) bool { return !h.Standing() || h.Foe }) // for their next turn
	var intents []play.Intent
	for first := true; run.Battle != nil && run.Battle.Round <= lastRound && !e.Exhausted(); first = false {
		a := run.Battle.Acting()
		switch earlier := slices.IndexFunc(intents, func(i play.Intent) bool { return i.Actor == a.ID }); {
		case a.Hero && !a.Foe:
			if !first {
				waiting = state.Without(waiting, a)
			}
			skip(e, a)
		case earlier < 0:
			intents = append(intents, intentOf(f, planner, a, announced[a.ID]))
			announced[a.ID] = announcedBlow(f, a)
		case len(waiting) > 0:
			second := intentOf(f, planner, a, announced[a.ID])
			intents[earlier].Again = movesAgainst(waiting, second.Moves())
		default:
			skip(e, a)
		}
		Advance(f, planner)
	}
	return intents
}

// announcedBlow forecasts the blow that a unit has announced. It is nil if there is none.
func announcedBlow(f *forecast.Forecaster, a *state.Actor) []play.IntendedMove {
	w := a.Fight.Windup
	if w == nil {
		return nil
	}
	outcomes := slices.Clone(f.Sketch(func() { f.Engine().LandWindup(a) }))
	return []play.IntendedMove{{Item: w.Item, Name: w.Thing.Label(), Cells: w.Cells, Outcomes: outcomes}}
}

// movesAgainst keeps the outcomes that befall some heroes, and the moves that have any.
func movesAgainst(heroes []*state.Actor, moves []play.IntendedMove) []play.IntendedMove {
	var kept []play.IntendedMove
	for _, move := range moves {
		move.Outcomes = slices.DeleteFunc(move.Outcomes, func(o play.Outcome) bool {
			return !slices.ContainsFunc(heroes, func(h *state.Actor) bool { return h.ID == o.Unit })
		})
		if len(move.Outcomes) > 0 {
			kept = append(kept, move)
		}
	}
	return kept
}

// intentOf plays a unit's turn. The moves given are those that landed as it began.
func intentOf(f *forecast.Forecaster, planner *tactics.Planner, a *state.Actor, moves []play.IntendedMove) play.Intent {
	r := f.Engine().Rules
	intent := play.Intent{Actor: a.ID, Flees: planner.ShouldFlee(a)}
	playMonsterTurn(f, planner, a, func(c play.Command, change effect.Change) {
		if c.Do != play.Use {
			return
		}
		it := r.ItemOf(a, c.Item)
		move := play.IntendedMove{Item: it.ID, Name: r.ItemRef(a, it).Label(), Announces: it.Def.Windup}
		if move.Announces {
			_, move.Cells = r.Targets(a, it, rules.UnitTarget(r.State.Actor(c.Target)))
		} else {
			move.Target, move.Outcomes = c.Target, slices.Clone(f.Sketch(change))
		}
		moves = append(moves, move)
	})
	intent.To = a.At
	if len(moves) > 0 {
		intent.IntendedMove, intent.Then = moves[0], moves[1:]
	}
	return intent
}
