package effect

import (
	"slices"
	"strings"

	"gildfall/content"
	"gildfall/game/internal/stat"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// AddStatus gives an actor a status. One that it has already keeps the longer duration.
func (e *Engine) AddStatus(a *state.Actor, def *content.Condition, rounds int, source play.Ref, by play.ActorID) {
	if rounds < 1 {
		return
	}
	ev := play.Event{Kind: play.StatusGained, Target: e.Rules.Who(a), Thing: e.Rules.ConditionRef(def), Rounds: rounds, Source: source, Quiet: def.Hidden}
	if cond := state.FindCondition(a.Statuses, def); cond == nil {
		e.Emit(ev)
		e.addCondition(a, &a.Statuses, &state.Condition{ID: def.ID, Def: def, Since: e.State.Turn, Rounds: rounds, By: by})
	} else if rounds > cond.Rounds {
		e.Emit(ev)
		cond.Rounds, cond.By = rounds, by
	}
}

// Bless binds a blessing or curse to an actor, and reports whether it can bear it.
func (e *Engine) Bless(a *state.Actor, def *content.Condition, source play.Ref) bool {
	if a.Bears(def) {
		return true
	}
	if !e.Stats.Holds(def.Only, stat.Scope{Actor: a}) {
		return false
	}
	e.Emit(play.Event{Kind: play.BlessingGained, Target: e.Rules.Who(a), Thing: e.Rules.ConditionRef(def), Source: source, Quiet: def.Hidden})
	e.addCondition(a, &a.Blessings, &state.Condition{ID: def.ID, Def: def, Since: e.State.Turn})
	return true
}

func (e *Engine) addCondition(a *state.Actor, conds *[]*state.Condition, cond *state.Condition) {
	i, _ := slices.BinarySearchFunc(*conds, cond.ID, func(b *state.Condition, id string) int { return strings.Compare(b.ID, id) })
	*conds = slices.Insert(slices.Clone(*conds), i, cond)
	e.conditionChanged(a, cond.Def)
	e.run(e.Rules.ConditionSource(cond, content.OnEquip), a, triggerInfo{trigger: content.OnEquip})
}

func (e *Engine) conditionChanged(a *state.Actor, def *content.Condition) {
	if e.Rules.IsStatus(def) {
		e.briefChanged(a)
	} else {
		e.statsChanged(a)
	}
}

// RemoveCondition takes a status or blessing off an actor, with everything that it owns.
func (e *Engine) RemoveCondition(a *state.Actor, def *content.Condition) {
	conds, kind := &a.Blessings, play.BlessingLost
	if e.Rules.IsStatus(def) {
		conds, kind = &a.Statuses, play.StatusLost
	}
	cond := state.FindCondition(*conds, def)
	if cond == nil {
		return
	}
	owner := e.Rules.ConditionRef(def)
	e.emitOnLiving(a, play.Event{Kind: kind, Target: e.Rules.Who(a), Thing: owner, Quiet: def.Hidden})
	*conds = state.Without(*conds, cond)
	e.conditionChanged(a, def)
	if a.Standing() {
		e.run(e.Rules.ConditionSource(cond, content.OnUnequip), a, triggerInfo{trigger: content.OnUnequip})
	}
	if !a.Bears(def) {
		e.RevokeGrants(func(g state.Grant) bool { return g.Bearer == a.ID && sameOwner(g.Owner, owner) })
	}
}

func (s step) addStatus(e *Engine) bool {
	e.AddStatus(s.to, s.effect.Condition, s.integer(e, 0), s.owner(), idOf(s.cause(e).actor))
	return true
}

func (s step) bless(e *Engine) bool {
	if s.to.Bears(s.effect.Condition) {
		e.failure = "That is borne already." // the list goes on, but a rite that does only this is refused
	}
	return e.Bless(s.to, s.effect.Condition, s.owner())
}

func (s step) removeCondition(e *Engine) bool {
	e.RemoveCondition(s.to, s.effect.Condition)
	return true
}

func (s step) cleanse(e *Engine) bool {
	for _, cond := range s.to.Statuses {
		if cond.Def.Harmful {
			e.RemoveCondition(s.to, cond.Def)
		}
	}
	return true
}

func (s step) liftCurse(e *Engine) bool {
	var oldest *state.Condition
	for _, cond := range s.to.Blessings {
		if cond.Def.Harmful && (oldest == nil || cond.Since < oldest.Since) {
			oldest = cond
		}
	}
	if oldest != nil {
		e.RemoveCondition(s.to, oldest.Def)
	}
	return oldest != nil
}

func sameOwner(a, b play.Ref) bool { return a.Kind == b.Kind && a.ID == b.ID }

// ownGrant is the effect's trait as its owner would grant it.
func (s step) ownGrant() state.Grant {
	g := state.Grant{Trait: s.effect.Word, Owner: s.owner()}
	if it := s.list.source.Item; it != nil && it.Def.Slot != content.NoSlot {
		g.Item = it.ID
	} else if it == nil && !s.list.source.Fixture && g.Owner.Kind != "rules" {
		g.Bearer = s.list.actor.ID
	}
	return g
}

func (s step) granted() int {
	own := s.ownGrant()
	return slices.IndexFunc(s.to.Grants, func(g state.Grant) bool {
		return g.Trait == own.Trait && g.Item == own.Item && g.Bearer == own.Bearer && sameOwner(g.Owner, own.Owner)
	})
}

func (s step) grant(e *Engine) bool {
	if s.granted() < 0 {
		ev := s.event(e, play.TraitGained)
		ev.Text = s.effect.Word
		e.Emit(ev)
		s.to.Grants = append(s.to.Grants, s.ownGrant())
		e.briefChanged(s.to)
	}
	return true
}

func (s step) revoke(e *Engine) bool {
	if i := s.granted(); i >= 0 {
		gone := s.to.Grants[i]
		e.revokeGrantsOn(s.to, func(g state.Grant) bool { return g == gone })
	}
	return true
}

// RevokeGrants takes away, from everyone, the granted traits whose owner has gone.
func (e *Engine) RevokeGrants(gone func(state.Grant) bool) {
	for a := range e.State.Everyone {
		e.revokeGrantsOn(a, gone)
	}
}

func (e *Engine) revokeGrantsOn(a *state.Actor, gone func(state.Grant) bool) {
	for _, g := range a.Grants {
		if gone(g) {
			a.Grants = state.Without(a.Grants, g)
			e.briefChanged(a)
			e.emitOnLiving(a, play.Event{Kind: play.TraitLost, Target: e.Rules.Who(a), Text: g.Trait, Source: g.Owner})
		}
	}
}

// Invoke fires the use effects of a status or blessing.
func (e *Engine) Invoke(u *state.Actor, cond *state.Condition, t *state.Actor) {
	cost, payments := e.Rules.InvokePrice(u, cond)
	e.Pay(u, cost, payments...)
	e.Emit(play.Event{Kind: play.Used, Actor: e.Rules.Who(u), Thing: e.Rules.ConditionRef(cond.Def), Target: e.Rules.Who(t), At: t.At})
	e.run(e.Rules.ConditionSource(cond, content.OnUse), u, triggerInfo{trigger: content.OnUse, other: t, guarded: true})
}
