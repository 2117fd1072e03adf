package view

import (
	"slices"

	"gildfall/game/internal/command"
	"gildfall/game/internal/effect"
	"gildfall/game/internal/forecast"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
)

// Preview tells what a command would cost and could do. Use, Invoke and Transmute
// are forecast whether or not they are legal just now. Any other command has
// outcomes only if it has a change: the one that Do would make.
func Preview(forecaster *forecast.Forecaster, c play.Command, change effect.Change, detail forecast.Detail) play.Forecast {
	var f play.Forecast
	e := forecaster.Engine()
	r := e.Rules
	if e.State.Floor == nil {
		return f
	}
	a := r.VisibleUnit(c.Actor)
	if c.Actor == 0 {
		a, _ = r.Subject(0)
	}
	if a == nil {
		return f
	}
	t, refusal := command.Target(e, a, c)
	if refusal != nil {
		return f
	}
	switch c.Do {
	case play.Use:
		return previewUse(forecaster, a, KnownItem(r, a, c.Item), t, detail)
	case play.Invoke:
		if cond := rules.Invocable(a, c.ID); cond != nil {
			cost, payments := r.InvokePrice(a, cond)
			f.Cost, f.Payments, change = cost, r.Payments(payments), func() { e.Invoke(a, cond, t.Unit) }
		}
	case play.Transmute:
		at, _ := command.Beside(a, c)
		afar := c.Dir == "" && c.Target != 0
		if afar {
			at = t.Unit.At
		}
		what, refusal := r.TransmutationAt(a, at)
		f.Cost.AP, f.Stress, f.Gold = e.Constants.TransmuteAP, e.Constants.TransmuteStress, r.Span(what.Pay, what.Scope(a))
		if refusal == nil || afar && refusal.Rule == "ap" {
			change = func() { e.Transmute(a, what) }
		}
	case play.Move:
		f.Cost = r.StepCost(a)
	case play.Skip:
		f.Cost.AP = a.AP
	case play.Interact, play.Accept, play.Camp, play.Choose:
	case play.Flee:
		return play.Forecast{Stress: e.Constants.FleeStress}
	case play.Equip, play.Unequip, play.LevelUp:
		return previewChanges(forecaster, a, c)
	default:
		return f
	}
	if change != nil {
		f.Outcomes = Visible(r, forecaster.Outcomes(a, change, detail))
	}
	if detail == forecast.Exact && (c.Do == play.Transmute || c.Do == play.Invoke) {
		f.Gambles = gambles(forecaster, a, change, f.Outcomes)
	}
	return f
}

// HasOutcomes reports whether a command of that verb can be rehearsed.
func HasOutcomes(do play.Verb) bool {
	return slices.Contains([]play.Verb{play.Use, play.Invoke, play.Transmute, play.Move, play.Skip, play.Interact, play.Accept, play.Camp, play.Choose}, do)
}

func previewUse(forecaster *forecast.Forecaster, a *state.Actor, it *state.Item, t rules.Target, detail forecast.Detail) play.Forecast {
	if it == nil {
		return play.Forecast{}
	}
	r := forecaster.Engine().Rules
	targets, cells := r.Targets(a, it, t)
	targets = slices.DeleteFunc(targets, func(u *state.Actor) bool { return !r.Sight.SeesUnit(u) })
	outcomes, blows := forecaster.Use(a, it, t, targets, detail)
	held := r.Stats.Held(a, it)
	f := play.Forecast{Cost: held.Cost(), Payments: r.Payments(held.Payments()), Cells: visibleCells(r, cells), Blows: blows, Outcomes: Visible(r, outcomes)}
	if detail == forecast.Exact {
		f.Gambles = gambles(forecaster, a, func() { forecaster.Engine().Use(a, it, t) }, f.Outcomes)
	}
	return f
}

// Visible copies the outcomes that befall what the party can see.
func Visible(r *rules.Rules, outcomes []play.Outcome) []play.Outcome {
	seen := slices.Grow([]play.Outcome(nil), len(outcomes))
	for _, o := range outcomes {
		o.Cells = visibleCells(r, o.Cells)
		if o.Unit != 0 && r.VisibleUnit(o.Unit) == nil || o.Kind == play.TileChanged && len(o.Cells) == 0 {
			continue
		}
		seen = append(seen, o)
	}
	return seen
}

func visibleCells(r *rules.Rules, cells []world.Point) []world.Point {
	return slices.DeleteFunc(cells, func(p world.Point) bool { return !r.Sight.Sees(p) })
}
