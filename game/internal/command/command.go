// Package command checks the commands that exploring and battle have in common.
package command

import (
	"gildfall/content"
	"gildfall/game/internal/effect"
	"gildfall/game/internal/forecast"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
)

// PlanGear checks Equip, Unequip or Drop, which mean the same in every mode.
func PlanGear(e *effect.Engine, a *state.Actor, c play.Command) (effect.Change, *play.Refusal) {
	it := e.Rules.ItemOf(a, c.Item)
	if it == nil && c.Do == play.Equip && e.State.Mode != play.Fighting {
		_, it = e.Rules.Wearer(c.Item)
	}
	switch {
	case it == nil:
		return nil, noItem(e, a)
	case c.Do == play.Equip:
		return func() { e.Equip(a, it) }, e.Rules.CanEquip(a, it)
	case c.Do == play.Unequip:
		return func() { e.Unequip(a, it) }, e.Rules.CanUnequip(a, it)
	}
	return func() { e.Drop(a, it) }, e.Rules.CanDrop(a, it)
}

func noItem(e *effect.Engine, a *state.Actor) *play.Refusal {
	return rules.Refuse("item", "%s has no such item at hand.", e.Stats.Name(a))
}

// Target finds what a command is aimed at: the unit that it names, else its cell
// if its item is aimed at cells, else its subject.
func Target(e *effect.Engine, a *state.Actor, c play.Command) (rules.Target, *play.Refusal) {
	if c.Target != 0 {
		if t := e.Rules.VisibleUnit(c.Target); t != nil {
			return rules.UnitTarget(t), nil
		}
		return rules.Target{}, rules.Refuse("target", "There is no such target in sight.")
	}
	if it := e.Rules.ItemOf(a, c.Item); c.Do == play.Use && it != nil && it.Def.Aim == content.AtCell {
		return e.Rules.CellTarget(c.At), nil
	}
	return rules.UnitTarget(a), nil
}

// Beside is the cell in a command's direction from an actor.
func Beside(a *state.Actor, c play.Command) (world.Point, *play.Refusal) {
	offset, ok := c.Dir.Step()
	if !ok {
		return a.At, rules.Refuse("direction", "A direction is one of n, ne, e, se, s, sw, w and nw.")
	}
	return a.At.Add(offset), nil
}

// PlanAction checks Use, Invoke or Transmute, which differ between modes only
// in what follows them.
func PlanAction(f *forecast.Forecaster, a *state.Actor, c play.Command) (effect.Change, *play.Refusal) {
	e := f.Engine()
	if c.Do == play.Transmute {
		p, refusal := Beside(a, c)
		if refusal != nil {
			return nil, refusal
		}
		transmutation, refusal := e.Rules.TransmutationAt(a, p)
		return func() { e.Transmute(a, transmutation) }, refusal
	}
	aimed, refusal := Target(e, a, c)
	if refusal != nil {
		return nil, refusal
	}
	if c.Do == play.Invoke {
		cond := rules.Invocable(a, c.ID)
		if cond == nil {
			return nil, rules.Refuse("invoke", "%s has nothing of that name to invoke.", e.Stats.Name(a))
		}
		invoke := func() { e.Invoke(a, cond, aimed.Unit) }
		if refusal := e.Rules.CanInvoke(a, cond, aimed.Unit); refusal != nil {
			return nil, refusal
		}
		return invoke, Futile(f.CertainFailure(invoke))
	}
	it := e.Rules.ItemOf(a, c.Item)
	if it == nil {
		return nil, noItem(e, a)
	}
	refusal = e.Rules.CanUse(a, it, aimed)
	if refusal == nil && rules.ActionOf(a, it).Impacts() == 0 && !it.Def.Windup {
		refusal = Futile(f.CertainFailure(func() {
			held := e.Stats.Held(a, it)
			e.Pay(a, held.Cost(), held.Payments()...)
			e.FireUse(a, it, aimed)
		}))
	}
	return func() { e.Use(a, it, aimed) }, refusal
}

// Futile refuses what can do nothing, unless the reason is empty.
func Futile(reason string) *play.Refusal {
	if reason == "" {
		return nil
	}
	return &play.Refusal{Rule: "effect", Reason: reason}
}
