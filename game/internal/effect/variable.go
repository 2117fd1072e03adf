package effect

import (
	"slices"

	"gildfall/content"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// SetVar writes one of the run's variables, and fires the thresholds that it crosses.
func (e *Engine) SetVar(v *content.Var, value int, source play.Ref) {
	before, ref := e.State.Var(v), state.Ref("var", &v.Def)
	if value == before {
		return
	}
	e.State.SetVar(v, value)
	e.Emit(play.Event{Kind: play.VarChanged, Thing: ref, Amount: state.Sum(value, -before), Source: source, Quiet: v.Hidden})
	for threshold := range crossed(v.Thresholds, before, value) {
		if !slices.ContainsFunc(e.State.Heroes, (*state.Actor).Standing) {
			return
		}
		e.Emit(play.Event{Kind: play.Crossed, Thing: ref, Amount: threshold.At, Text: threshold.Text, Quiet: v.Hidden})
		if source := (rules.Source{Ref: ref, Effects: threshold.Effects}); threshold.Party {
			e.FireOnParty(source)
		} else {
			e.run(source, e.Rules.Leader(), triggerInfo{})
		}
	}
}

func (s step) setVar(e *Engine) bool {
	e.SetVar(s.effect.Var, s.integer(e, 0), s.owner())
	return true
}

func (s step) addVar(e *Engine) bool {
	e.SetVar(s.effect.Var, state.Sum(e.State.Var(s.effect.Var), s.integer(e, 0)), s.owner())
	return true
}
