package effect

import (
	"slices"

	"gildfall/content"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
)

// Use pays for an item and uses it on t, or announces that it will.
func (e *Engine) Use(u *state.Actor, it *state.Item, t *state.Actor) {
	e.Pay(u, e.Stats.Held(u, it).Cost())
	if it.Def.Cooldown > 0 && it.ID != play.Unarmed {
		it.Ready = state.Sum(e.State.Turn, it.Def.Cooldown)
	}
	// A rehearsal shows an announced blow as if it landed now.
	if it.Def.Windup && e.State.Mode == play.Fighting && e.Script == nil {
		thing := e.Rules.ItemRef(u, it)
		u.Fight.Windup = &state.Windup{Item: it.ID, Thing: thing, At: t.At, Cells: e.Rules.Cells(it.Def.Area, u.At, t.At)}
		u.Fight.Done = true
		e.Emit(play.Event{Kind: play.WoundUp, Actor: e.Rules.Who(u), Thing: thing, At: t.At})
		return
	}
	targets, cells := e.Rules.Targets(u, it, t)
	e.resolve(rules.ActionOf(u, it), t, t.At, targets, cells)
}

// LandWindup lands the blow that a unit announced, on whoever stands there now.
func (e *Engine) LandWindup(u *state.Actor) {
	windup := u.Fight.Windup
	if windup == nil {
		return
	}
	it := e.Rules.ItemOf(u, windup.Item)
	if it == nil || e.Rules.CanWield(u, it) != nil || it.Def.Kind == content.Weapon && !u.Wears(it) && it.ID != play.Unarmed {
		e.interrupt(u)
		return
	}
	u.Fight.Windup = nil
	targets := e.Rules.UnitsIn(u, it.Def.Area.Affects, windup.Cells)
	var chosen *state.Actor
	if i := slices.IndexFunc(targets, func(a *state.Actor) bool { return a.At == windup.At }); i >= 0 {
		chosen = targets[i]
	}
	e.resolve(rules.ActionOf(u, it), chosen, windup.At, targets, windup.Cells)
}

// interrupt cancels the blow that a unit announced, if there is one.
func (e *Engine) interrupt(u *state.Actor) {
	if windup := u.Fight.Windup; windup != nil {
		u.Fight.Windup = nil
		e.Emit(play.Event{Kind: play.Interrupted, Actor: e.Rules.Who(u), Thing: windup.Thing})
	}
}

// itemUse is the use of an item, while it resolves.
type itemUse struct {
	action  rules.Action
	thing   play.Ref
	struck  []*state.Actor // its targets, and whoever it has been conducted to
	damaged bool           // it has dealt damage to somebody
	fumbled bool           // it has had its one fumble check
}

// resolve does everything that follows from using an item: its impacts on each
// target, its use effects, and what it costs in wear and ammunition.
func (e *Engine) resolve(act rules.Action, chosen *state.Actor, at world.Point, targets []*state.Actor, cells []world.Point) {
	u, it := act.User, act.Item
	use := &itemUse{action: act, thing: e.Rules.ItemRef(u, it), struck: targets}
	e.Emit(play.Event{Kind: play.Used, Actor: e.Rules.Who(u), Thing: use.thing, Target: e.Rules.Who(chosen), At: at})
	blows := make([]*blow, 0, 4)
	for _, t := range targets {
		if u.Standing() && t.Standing() {
			blows = append(blows, e.strike(use, t))
		}
	}
	for _, b := range blows {
		b.finish(e)
	}
	for n := range act.Impacts() {
		if impact, _, _ := act.Impact(n); impact.Damage != nil {
			e.reactEmptyCells(cells, impact.Damage, use.thing)
		}
	}
	if u.Standing() {
		on := triggerInfo{trigger: content.OnUse, other: chosen, guarded: true}
		if chosen == nil {
			on.at = &at
		}
		e.run(e.Rules.ItemSource(u, it, content.OnUse), u, on)
	}
	if act.Ammo != nil {
		e.Consume(u, act.Ammo)
	}
	if it.Def.Kind == content.Weapon && (use.damaged || act.Ammo != nil) {
		e.wear(u, it, 1)
	}
	if it.Def.Kind == content.Disposable {
		e.Consume(u, it)
	}
}

// FireUse runs an item's use effects alone, as they would run once it is paid for.
func (e *Engine) FireUse(u *state.Actor, it *state.Item, t *state.Actor) {
	e.run(e.Rules.ItemSource(u, it, content.OnUse), u, triggerInfo{trigger: content.OnUse, other: t, guarded: true})
}
