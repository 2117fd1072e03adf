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
// The heroes pass, and every check fails, so that no foe's plan counts on another's
// luck. It uses the run up, so it must be given a copy.
func Intents(run *state.State) []play.Intent {
	e := effect.New(run)
	e.Manual, e.Forced = true, func(play.Check) int { return 100 }
	f := forecast.New(e)
	planner, lastRound := tactics.New(f), run.Battle.Round+1
	announced := announcedBlows(f)
	var intents []play.Intent
	for run.Battle != nil && run.Battle.Round <= lastRound && !e.Exhausted() {
		a := run.Battle.Acting()
		acted := slices.ContainsFunc(intents, func(i play.Intent) bool { return i.Actor == a.ID })
		if acted || a.Hero && !a.Foe {
			skip(e, a)
		} else {
			intents = append(intents, intentOf(f, planner, a, announced[a.ID]))
		}
		Advance(f, planner)
	}
	return intents
}

// announcedBlows forecasts the blow that each unit has announced, if it has.
func announcedBlows(f *forecast.Forecaster) map[play.ActorID][]play.IntendedMove {
	e, blows := f.Engine(), map[play.ActorID][]play.IntendedMove{}
	for _, a := range e.State.Battle.Fighters {
		if w := a.Fight.Windup; w != nil {
			outcomes := slices.Clone(f.Sketch(func() { e.LandWindup(a) }))
			blows[a.ID] = []play.IntendedMove{{Item: w.Item, Name: w.Thing.Label(), Cells: w.Cells, Outcomes: outcomes}}
		}
	}
	return blows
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
