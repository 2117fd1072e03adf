package session

import (
	"slices"

	"gildfall/game/internal/battle"
	"gildfall/game/internal/state"
	"gildfall/game/internal/view"
	"gildfall/game/play"
	"gildfall/world"
)

// Intents tells what each foe in sight would do next, if the acting hero stood on a cell.
func (s *Session) Intents(at world.Point) []play.Intent {
	run, r := s.engine.State, s.engine.Rules
	if run.Mode != play.Fighting || len(run.Scenes) > 0 {
		return nil
	}
	if at != run.Battle.Acting().At && !slices.ContainsFunc(s.Reach(), func(reach play.Reach) bool { return reach.At == at }) {
		return nil
	}
	twin, err := run.CopyFloor()
	if err != nil {
		return nil
	}
	twin.Dice = state.New(run.Catalog, "").Dice // the run's own would tell what is to come
	hero := twin.Battle.Acting()
	if ally := twin.UnitAt(at); ally != nil {
		ally.At = hero.At
	}
	hero.At = at

	intents := slices.DeleteFunc(battle.Intents(twin), func(i play.Intent) bool {
		foe := r.VisibleUnit(i.Actor)
		return foe == nil || !foe.Foe
	})
	for i := range intents {
		intent := &intents[i]
		intent.Outcomes = view.Visible(r, intent.Outcomes)
		for _, moves := range [...][]play.IntendedMove{intent.Then, intent.Again} {
			for j := range moves {
				moves[j].Outcomes = view.Visible(r, moves[j].Outcomes)
			}
		}
	}
	return intents
}
