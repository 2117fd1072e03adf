package battle

import (
	"slices"

	"gildfall/content"
	"gildfall/game/internal/effect"
	"gildfall/game/internal/party"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// endIfDecided ends the battle if one side has nobody standing on the field, and
// reports whether it did. Summoned allies do not hold the field by themselves.
func endIfDecided(e *effect.Engine) bool {
	// A side is not beaten by being charmed. With nobody left on it, the charms end.
	if e.Rules.CountStanding(true) == 0 || e.Rules.CountStanding(false) == 0 {
		for _, a := range e.State.Battle.Fighters {
			e.EndCharm(a)
		}
	}
	switch {
	case party.AllDown(e):
		party.Lose(e)
	case e.Rules.CountStanding(true) == 0:
		finish(e, "won")
	case !slices.ContainsFunc(e.State.Heroes, (*state.Actor).Standing):
		finish(e, "fled")
	default:
		return false
	}
	return true
}

// finish ends the battle, and settles what it earned and cost.
func finish(e *effect.Engine, outcome string) {
	b := e.State.Battle
	e.Emit(play.Event{Kind: play.BattleEnded, Text: outcome, Amount: b.Round})
	for _, a := range b.Fighters {
		if a.Standing() {
			e.Fire(a, content.OnBattleEnd)
		}
	}
	FormToken(e)
	party.RaiseFallen(e)
	if e.State.Mode.Over() {
		return
	}
	if outcome != "won" {
		regroup(e, b.Fighters)
	}
	beaten := party.ClearBeaten(e)
	if outcome != "won" {
		e.State.Grace = e.Constants.FleeGrace
	} else if beaten && !e.State.Floor.Staged || e.Rewarding {
		e.FireOnParty(rules.RuleSource("on_victory", "the victory", e.Constants.OnVictory))
	}
}

// FormToken goes back to exploring, with the token where the first hero still on the
// field stands, or else where the first one fled.
func FormToken(e *effect.Engine) {
	rally := e.Rules.Leader()
	if fled := slices.IndexFunc(e.State.Heroes, func(h *state.Actor) bool { return h.Fled }); !rally.Standing() && fled >= 0 {
		rally = e.State.Heroes[fled]
	}
	for _, a := range e.State.Battle.Fighters {
		e.EndCharm(a)
		e.ResetResources(a, false)
		a.Fight, a.InView = state.Fight{}, a.Foe
		a.Fled = a.Fled && !a.Hero
	}
	e.State.Battle, e.State.Mode = nil, play.Exploring
	// A foe may have stepped onto the cell that a hero fled from.
	at := rally.At
	if slices.ContainsFunc(e.State.Floor.Units, func(a *state.Actor) bool { return a.At == at && a.Standing() }) {
		at, _ = e.Rules.NearestSafeCell(at)
	}
	e.Place(rally, at)
}

// regroup fires the rules' list on the foes who have kept the field, and on their fallen.
func regroup(e *effect.Engine, fighters []*state.Actor) {
	for _, a := range fighters {
		if a.Foe && !a.Fled && !a.Statue && (!a.Summoned || a.Standing()) {
			e.FireOn(rules.RuleSource("on_regroup", "the respite", e.Constants.OnRegroup), a, false)
		}
	}
}
