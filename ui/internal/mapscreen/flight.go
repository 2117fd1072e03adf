package mapscreen

import (
	"slices"
	"strings"

	"gildfall/content"
	"gildfall/game/play"
)

// flightLeft is the number of turns after which the acting hero, or outside battle
// some hero, stops flying. timed is false if nothing is known to end the flight.
func (g *gameState) flightLeft() (turns int, timed bool) {
	var ends []int
	for _, u := range g.view().Heroes {
		if g.view().Battle != nil && u.ID != g.hero() {
			continue
		}
		if rounds := g.roundsOfFlight(&u); len(rounds) > 0 && !slices.Contains(rounds, 0) {
			ends = append(ends, slices.Max(rounds))
		}
	}
	if len(ends) == 0 {
		return 0, false
	}
	return slices.Min(ends), true
}

// roundsOfFlight has the rounds left to each thing that makes a hero fly: 0 if it lasts.
func (g *gameState) roundsOfFlight(u *play.Unit) []int {
	traits, _ := g.run.Game().Explain(play.Question{Actor: u.ID, Name: "traits"}) // every hero has traits
	var rounds []int
	for _, stage := range traits.Stages {
		for _, m := range stage.Modifiers {
			if m.Idle != "" || m.Op == content.Subtract || !slices.Contains(strings.Split(m.Value, ", "), "flying") {
				continue
			}
			left := 0
			for _, c := range u.Conditions {
				if c.Kind == m.Owner.Kind && c.ID == m.Owner.ID {
					left = c.Rounds
				}
			}
			rounds = append(rounds, left)
		}
	}
	return rounds
}
