package battle

import (
	"slices"

	"gildfall/game/internal/effect"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// decided ends the battle if one side has nobody standing on the field, and
// reports whether it did. Summoned allies do not hold the field by themselves.
func decided(e *effect.Engine) bool {
	switch {
	case e.Wiped():
		e.Lose()
	case e.Standing(true) == 0:
		finish(e, "won")
	case !slices.ContainsFunc(e.Heroes, (*state.Actor).Standing):
		finish(e, "fled")
	default:
		return false
	}
	return true
}

// finish forms the token again, and settles what the battle earned and cost.
func finish(e *effect.Engine, outcome string) {
	b := e.Battle
	e.Emit(play.Event{Kind: play.BattleEnded, Text: outcome, Amount: b.Round})
	rally := e.Leader()
	if !rally.Standing() {
		rally = e.Heroes[slices.IndexFunc(e.Heroes, func(h *state.Actor) bool { return h.Fled })]
	}
	for _, a := range b.Fighters {
		a.Fight, a.InView = state.Fight{}, a.Foe
		a.Fled = a.Fled && !a.Hero
	}
	e.Battle, e.Mode = nil, play.Exploring
	// A foe may have stepped onto the cell that a hero fled from.
	at := rally.At
	if slices.ContainsFunc(e.Floor.Units, func(a *state.Actor) bool { return a.At == at && a.Standing() }) {
		at, _ = e.Refuge(at)
	}
	e.Put(rally, at)
	if e.GetUp(); e.Mode.Over() {
		return
	}
	beaten := e.Sweep()
	if outcome != "won" {
		e.Grace = e.Rules.FleeGrace
	} else if beaten && !e.Floor.Staged {
		e.FireOnParty(rules.RuleSource("on_victory", "the victory", e.Rules.OnVictory))
	}
}
