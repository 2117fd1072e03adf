// Package battle runs a fight: the prepare phase, the rounds and their end.
package battle

import (
	"slices"

	"gildfall/game/internal/effect"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
)

// Start opens the prepare phase of a battle against a foe's group. Any other
// pauses with the rest of the floor, unless it is provoked.
func Start(e *effect.Engine, foe *state.Actor) {
	f := e.State.Floor
	b := newBattle(e)
	b.Group, b.Facing = foe.Group, facing(foe.At.Sub(e.State.Token))
	var flood world.Flood
	for _, p := range flood.Fill(f.Size, []world.Point{e.State.Token}, e.Constants.FieldSteps, f.Passable) {
		b.Field[f.Index(p)] = true
	}
	for _, h := range e.State.Heroes {
		e.ResetResources(h, false)
	}
	e.JoinBattle(foe)
	began := play.Event{Kind: play.BattleBegan, Amount: e.Rules.CountStanding(true)}
	if encounter := e.Rules.Encounter(); encounter != nil {
		began.Thing = state.Ref("encounter", &encounter.Def)
	}
	e.Emit(began)
	placeHeroes(e)
	sleepers := slices.DeleteFunc(slices.Clone(b.Fighters), func(a *state.Actor) bool { return !f.Asleep(a) })
	for _, a := range sleepers {
		f.GroupOf(a).Asleep = false
		e.FireOn(rules.RuleSource("on_ambush", "the ambush", e.Constants.OnAmbush), a, false)
	}
}

// Stage begins a fight between everyone on the floor, where they stand, with the
// whole map as its field.
func Stage(e *effect.Engine) {
	b := newBattle(e)
	for i := range b.Field {
		b.Field[i] = true
	}
	for _, a := range e.State.Floor.Units {
		b.Join(a)
	}
	startFighting(e)
}

func newBattle(e *effect.Engine) *state.Battle {
	b := &state.Battle{Field: make(state.Mask, e.State.Floor.Area()), Facing: world.Point{X: 1}}
	e.State.Battle, e.State.Mode = b, play.Preparing
	e.State.Battles++
	for _, h := range e.State.Heroes {
		b.Join(h)
	}
	return b
}
