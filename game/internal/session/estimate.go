package session

import (
	"gildfall/game/internal/forecast"
	"gildfall/game/internal/view"
	"gildfall/game/play"
	"gildfall/world"
)

// EstimateFrom gives the likely outcomes of a command whose actor stands on another cell.
func (s *Session) EstimateFrom(from world.Point, c play.Command) []play.Outcome {
	e := s.engine
	if e.State.Mode != play.Exploring && e.State.Mode != play.Fighting || !view.HasOutcomes(c.Do) {
		return nil
	}
	if floor := e.State.Floor; !floor.Has(from) || floor.Memory.Cells[floor.Index(from)] == 0 {
		return nil
	}
	a, refusal := e.Rules.Subject(c.Actor)
	if refusal != nil {
		return nil
	}
	home := a.At
	s.forecaster.Hold() // the next Do or Engine releases it
	s.forecaster.Stand(a, from)
	change, refusal := s.plan(c)
	var outcomes []play.Outcome
	if refusal == nil {
		outcomes = s.forecaster.Outcomes(a, change, forecast.Quick)
	}
	s.forecaster.Stand(a, home)
	e.Work = 0
	return view.Visible(e.Rules, outcomes)
}
