package view

import (
	"slices"

	"gildfall/game/internal/effect"
	"gildfall/game/internal/forecast"
	"gildfall/game/internal/scene"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// gambles looks ahead to the event that a change would begin, going by the change's
// outcomes, and lists the open choices there that have a check.
func gambles(forecaster *forecast.Forecaster, a *state.Actor, change effect.Change, outcomes []play.Outcome) []play.Gamble {
	e := forecaster.Engine()
	if len(e.State.Scenes) > 0 || !slices.ContainsFunc(outcomes, func(o play.Outcome) bool { return o.Kind == play.SceneBegan && !o.Quiet }) {
		return nil
	}
	begin := func() {
		change()
		e.Settle()
	}
	var choices []play.Choice
	forecaster.After(begin, func() {
		if waiting := scene.View(e.Rules); waiting != nil {
			choices = waiting.Choices
		}
	})

	noRisk := func(o play.Outcome) bool {
		return !o.Harm || slices.ContainsFunc(outcomes, func(own play.Outcome) bool { return own.Kind == o.Kind && own.Unit == o.Unit && own.ID == o.ID })
	}
	var all []play.Gamble
	for _, choice := range choices {
		if choice.Odds.Check == "" || choice.Refusal != nil {
			continue
		}
		after := forecaster.Outcomes(a, func() {
			begin()
			if len(e.State.Scenes) == 0 {
				return
			}
			if answer, refusal := scene.Plan(e, choice.Command); refusal == nil {
				answer()
			}
		}, forecast.Exact)
		all = append(all, play.Gamble{Text: choice.Text, Odds: choice.Odds, Risks: slices.DeleteFunc(Visible(e.Rules, after), noRisk)})
	}
	return all
}
