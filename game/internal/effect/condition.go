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
func (e *Engine) AddStatus(a *state.Actor, def *content.Condition, rounds int, source play.Ref) {
	if rounds < 1 {
		return
	}
	ev := play.Event{Kind: play.StatusGained, Target: e.Who(a), Thing: e.ConditionRef(def), Rounds: rounds, Source: source}
	if bond := state.FindBond(a.Statuses, def); bond == nil {
		e.Emit(ev)
		e.bind(a, &a.Statuses, &state.Bond{ID: def.ID, Def: def, Since: e.Turn, Rounds: rounds})
	} else if rounds > bond.Rounds {
		e.Emit(ev)
		bond.Rounds = rounds
	}
}

// Bless binds a blessing or curse to an actor, and reports whether it can bear it.
func (e *Engine) Bless(a *state.Actor, def *content.Condition, source play.Ref) bool {
	if a.Bears(def) {
		return true
	}
	if !e.Book.Holds(def.Only, stat.Scope{Actor: a}) {
		return false
	}
	e.Emit(play.Event{Kind: play.BlessingGained, Target: e.Who(a), Thing: e.ConditionRef(def), Source: source})
	e.bind(a, &a.Blessings, &state.Bond{ID: def.ID, Def: def, Since: e.Turn})
	return true
}

func (e *Engine) bind(a *state.Actor, bonds *[]*state.Bond, bond *state.Bond) {
	i, _ := slices.BinarySearchFunc(*bonds, bond.ID, func(b *state.Bond, id string) int { return strings.Compare(b.ID, id) })
	*bonds = slices.Insert(slices.Clone(*bonds), i, bond)
	e.changed(a)
	e.run(e.BondSource(bond, content.OnEquip), a, occasion{trigger: content.OnEquip})
}

// Unbind takes a status or blessing off an actor, with everything that it owns.
func (e *Engine) Unbind(a *state.Actor, def *content.Condition) {
	bonds, kind := &a.Blessings, play.BlessingLost
	if e.IsStatus(def) {
		bonds, kind = &a.Statuses, play.StatusLost
	}
	bond := state.FindBond(*bonds, def)
	if bond == nil {
		return
	}
	owner := e.ConditionRef(def)
	e.Emit(play.Event{Kind: kind, Target: e.Who(a), Thing: owner})
	*bonds = state.Without(*bonds, bond)
	e.changed(a)
	if a.Standing() {
		e.run(e.BondSource(bond, content.OnUnequip), a, occasion{trigger: content.OnUnequip})
	}
	if !a.Bears(def) {
		e.disown(func(g state.Grant) bool { return g.Bearer == a.ID && sameOwner(g.Owner, owner) })
	}
}

func (s step) addStatus() bool {
	s.AddStatus(s.to, s.Condition, s.whole(0), s.source.Ref)
	return true
}

func (s step) bless() bool { return s.Bless(s.to, s.Condition, s.source.Ref) }

func (s step) removeCondition() bool {
	s.Unbind(s.to, s.Condition)
	return true
}

func (s step) cleanse() bool {
	for _, bond := range s.to.Statuses {
		if bond.Def.Harmful {
			s.Unbind(s.to, bond.Def)
		}
	}
	return true
}

func (s step) liftCurse() bool {
	var oldest *state.Bond
	for _, bond := range s.to.Blessings {
		if bond.Def.Harmful && (oldest == nil || bond.Since < oldest.Since) {
			oldest = bond
		}
	}
	if oldest != nil {
		s.Unbind(s.to, oldest.Def)
	}
	return oldest != nil
}

func sameOwner(a, b play.Ref) bool { return a.Kind == b.Kind && a.ID == b.ID }

// ownGrant is the effect's trait as its owner would grant it.
func (s step) ownGrant() state.Grant {
	g := state.Grant{Trait: s.Word, Owner: s.source.Ref}
	if it := s.source.Item; it != nil && it.Def.Slot != content.NoSlot {
		g.Item = it.ID
	} else if it == nil && !s.source.Fixture && g.Owner.Kind != "rules" {
		g.Bearer = s.actor.ID
	}
	return g
}

func (s step) granted() int {
	own := s.ownGrant()
	return slices.IndexFunc(s.to.Grants, func(g state.Grant) bool {
		return g.Trait == own.Trait && g.Item == own.Item && g.Bearer == own.Bearer && sameOwner(g.Owner, own.Owner)
	})
}

func (s step) grant() bool {
	if s.granted() < 0 {
		ev := s.event(play.TraitGained)
		ev.Text = s.Word
		s.Emit(ev)
		s.to.Grants = append(s.to.Grants, s.ownGrant())
		s.changed(s.to)
	}
	return true
}

func (s step) revoke() bool {
	if i := s.granted(); i >= 0 {
		gone := s.to.Grants[i]
		s.disownOn(s.to, func(g state.Grant) bool { return g == gone })
	}
	return true
}

// disown takes away, from everyone, the granted traits whose owner has gone.
func (e *Engine) disown(gone func(state.Grant) bool) {
	for a := range e.Everyone {
		e.disownOn(a, gone)
	}
}

func (e *Engine) disownOn(a *state.Actor, gone func(state.Grant) bool) {
	for _, g := range a.Grants {
		if gone(g) {
			a.Grants = state.Without(a.Grants, g)
			e.changed(a)
			e.Emit(play.Event{Kind: play.TraitLost, Target: e.Who(a), Text: g.Trait, Source: g.Owner})
		}
	}
}

// Invoke fires the use effects of a status or blessing.
func (e *Engine) Invoke(u *state.Actor, bond *state.Bond, t *state.Actor) {
	e.Pay(u, bond.Def.Cost)
	e.Emit(play.Event{Kind: play.Used, Actor: e.Who(u), Thing: e.ConditionRef(bond.Def), Target: e.Who(t), At: t.At})
	e.run(e.BondSource(bond, content.OnUse), u, occasion{trigger: content.OnUse, other: t, guarded: true})
}
