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
	e.Pay(u, e.Book.Held(u, it).Cost())
	if it.Def.Cooldown > 0 && it.ID != play.Unarmed {
		it.Ready = state.Sum(e.Turn, it.Def.Cooldown)
	}
	if it.Def.Windup && e.Mode == play.Fighting {
		thing := e.Thing(u, it)
		u.Fight.Windup = &state.Windup{Item: it.ID, Thing: thing, At: t.At, Cells: e.Cells(it.Def.Area, u.At, t.At)}
		u.Fight.Done = true
		e.Emit(play.Event{Kind: play.WoundUp, Actor: e.Who(u), Thing: thing, At: t.At})
		return
	}
	targets, cells := e.Targets(u, it, t)
	e.resolve(rules.ActionOf(u, it), t, t.At, targets, cells)
}

// Release lands the blow that a unit announced, on whoever stands there now.
func (e *Engine) Release(u *state.Actor) {
	windup := u.Fight.Windup
	if windup == nil {
		return
	}
	it := e.ItemOf(u, windup.Item)
	if it == nil || !rules.Loaded(u, it) || it.Def.Kind == content.Weapon && !u.Wears(it) && it.ID != play.Unarmed {
		e.interrupt(u)
		return
	}
	u.Fight.Windup = nil
	targets := e.Caught(u, it.Def.Area.Affects, windup.Cells)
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
		e.Emit(play.Event{Kind: play.Interrupted, Actor: e.Who(u), Thing: windup.Thing})
	}
}

// swing is an action under way.
type swing struct {
	rules.Action
	thing   play.Ref
	struck  []*state.Actor // its targets, and whoever it has been conducted to
	damaged bool           // it has dealt damage to somebody
	fumbled bool           // it has had its one fumble check
}

// resolve does everything that follows from using an item: its impacts on each
// target, its use effects, and what it costs in wear and ammunition.
func (e *Engine) resolve(act rules.Action, chosen *state.Actor, at world.Point, targets []*state.Actor, cells []world.Point) {
	u, it := act.User, act.Item
	sw := &swing{Action: act, thing: e.Thing(u, it), struck: targets}
	e.Emit(play.Event{Kind: play.Used, Actor: e.Who(u), Thing: sw.thing, Target: e.Who(chosen), At: at})
	for _, t := range targets {
		if u.Standing() && t.Standing() {
			e.strike(sw, t)
		}
	}
	for n := range act.Impacts() {
		if impact, _, _ := act.Impact(n); impact.Damage != nil {
			e.scorch(cells, impact.Damage, sw.thing)
		}
	}
	if u.Standing() {
		on := occasion{trigger: content.OnUse, other: chosen, guarded: true}
		if chosen == nil {
			on.at = &at
		}
		e.run(e.ItemSource(u, it, content.OnUse), u, on)
	}
	if act.Ammo != nil {
		e.Consume(u, act.Ammo)
	}
	if it.Def.Kind == content.Weapon && (sw.damaged || act.Ammo != nil) {
		e.wear(u, it, 1)
	}
	if it.Def.Kind == content.Disposable {
		e.Consume(u, it)
	}
}
