package effect

import (
	"slices"

	"gildfall/content"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/stat"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
)

// Use pays for an item and uses it on a target, or announces that it will.
func (e *Engine) Use(u *state.Actor, it *state.Item, t rules.Target) {
	held := e.Stats.Held(u, it)
	e.Pay(u, held.Cost(), held.Payments()...)
	if !u.Standing() {
		return // paying set off something fatal
	}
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
	e.resolve(rules.ActionOf(u, it), t, targets, cells)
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
	e.resolve(rules.ActionOf(u, it), rules.Target{Unit: chosen, At: windup.At}, targets, windup.Cells)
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
	cause   cause
	struck  []*state.Actor // its targets, and whoever it has been conducted to
	damaged bool           // it has dealt damage to somebody
	fumbled bool           // it has had its one fumble check
}

// resolve does everything that follows from using an item: its impacts on each
// target, its use effects, and what it costs in wear and ammunition.
func (e *Engine) resolve(act rules.Action, aimed rules.Target, targets []*state.Actor, cells []world.Point) {
	u, it, free := act.User, act.Item, e.striking
	use := &itemUse{action: act, thing: e.Rules.ItemRef(u, it), struck: targets}
	use.cause = cause{name: e.Stats.Name(u), actor: u, using: stat.Using{User: u, Item: it}}
	used := play.Event{Kind: play.Used, Actor: e.Rules.Who(u), Thing: use.thing, Target: e.Rules.Who(aimed.Unit), At: aimed.At}
	if free {
		used.Text = "free"
	}
	e.Emit(used)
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
		e.FireUse(u, it, aimed)
	}
	if u.Standing() && !free {
		e.fireForUser(u, useInfo(content.OnAct, u, it, aimed))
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

// FireUse runs an item's use effects, once it has been paid for.
func (e *Engine) FireUse(u *state.Actor, it *state.Item, t rules.Target) {
	on := useInfo(content.OnUse, u, it, t)
	on.guarded = true
	e.fireItem(u, it, on)
}

func useInfo(trigger content.Trigger, u *state.Actor, it *state.Item, t rules.Target) triggerInfo {
	on := triggerInfo{trigger: trigger, other: t.Unit, using: stat.Using{User: u, Item: it}}
	if t.Unit == nil {
		at := t.At
		on.at = &at
	}
	return on
}

// freeBlow strikes the other with the weapon in hand, for nothing. Aimed at a
// foe, the actor strikes that foe; at an ally, the ally strikes the other. Such a blow
// cannot bring another.
func (s step) freeBlow(e *Engine) bool {
	u, t := s.to, s.list.on.other
	if actor := s.list.actor; u.Foe != actor.Foe {
		u, t = actor, s.to
	}
	weapon := e.Rules.Weapon(u)
	if e.striking || t == nil || !t.Fight.In || !u.Fight.In || u.Foe == t.Foe || !u.Standing() || u.HP == 0 || t.HP == 0 ||
		e.Rules.CanWield(u, weapon) != nil || e.Rules.CanAim(u, weapon, t) != nil || !e.Rules.Reaches(u, u.At, e.Stats.Held(u, weapon).Range(), t) {
		e.failure = "The weapon in hand does not reach." // the list goes on
		return true
	}
	e.striking = true
	targets, cells := e.Rules.Targets(u, weapon, rules.UnitTarget(t))
	e.resolve(rules.ActionOf(u, weapon), rules.UnitTarget(t), targets, cells)
	e.striking = false
	return true
}
