// Package rules gives the read-only answers: what is allowed, what it costs and
// what its odds are. Nothing here changes the game or rolls its dice, so a
// forecast and its resolution can share every function.
package rules

import (
	"gildfall/content"
	"gildfall/game/internal/sight"
	"gildfall/game/internal/stat"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
)

// Rules answers questions about one run.
type Rules struct {
	State     *state.State
	Constants *content.Rules
	Std       *content.Known
	Stats     *stat.Cache
	Sight     *sight.Visibility

	fists *state.Item
	flood world.Flood
}

// New returns the rules of a run.
func New(s *state.State) *Rules {
	unarmed := s.Catalog.Rules.Unarmed
	return &Rules{
		State: s, Constants: &s.Catalog.Rules, Std: &s.Catalog.Std, Stats: stat.New(s), Sight: sight.New(s),
		fists: &state.Item{ID: play.Unarmed, DefID: unarmed.ID, Def: unarmed, Count: 1},
	}
}

// Who names an actor for an event. A nil actor is nobody.
func (r *Rules) Who(a *state.Actor) play.Who {
	if a == nil {
		return play.Who{}
	}
	return play.Who{ID: a.ID, Name: r.Stats.Name(a), Hero: a.Hero, Ally: !a.Hero && !a.Foe}
}

// ItemRef names an item for an event, as it is called in its holder's hands.
func (r *Rules) ItemRef(holder *state.Actor, it *state.Item) play.Ref {
	return state.Named("item", it.DefID, r.Stats.Held(holder, it).Name())
}

// Leader is the first hero standing, or failing that the first hero.
func (r *Rules) Leader() *state.Actor {
	for _, h := range r.State.Heroes {
		if h.Standing() {
			return h
		}
	}
	return r.State.Heroes[0]
}

// Subject is the actor that a command speaks for.
func (r *Rules) Subject(id play.ActorID) (*state.Actor, *play.Refusal) {
	if r.State.Mode == play.Fighting {
		acting := r.State.Battle.Acting()
		if id != 0 && id != acting.ID {
			return nil, Refuse("turn", "It is %s's turn.", r.Stats.Name(acting))
		}
		return acting, nil
	}
	if id == 0 {
		return r.Leader(), nil
	}
	return r.Hero(id)
}

// Hero finds a member of the party.
func (r *Rules) Hero(id play.ActorID) (*state.Actor, *play.Refusal) {
	if a := r.State.Actor(id); a != nil && a.Hero {
		return a, nil
	}
	return nil, Refuse("actor", "The party has no such hero.")
}

// VisibleUnit finds a unit that the party can see, or returns nil. A unit out of sight
// and one that does not exist get the same answer.
func (r *Rules) VisibleUnit(id play.ActorID) *state.Actor {
	if a := r.State.Actor(id); a != nil && r.Sight.SeesUnit(a) {
		return a
	}
	return nil
}

// ItemOf finds an item that an actor wears, knows or has in its pack, or returns nil.
func (r *Rules) ItemOf(a *state.Actor, id play.ItemID) *state.Item {
	if id == play.Unarmed && a.InSlot(content.WeaponSlot) == nil {
		return r.fists
	}
	return state.FindItem(id, a.Gear, a.Magic, *r.State.PackOf(a))
}

// Weapon is what an actor wields, which may be its bare hands.
func (r *Rules) Weapon(a *state.Actor) *state.Item {
	if it := a.InSlot(content.WeaponSlot); it != nil {
		return it
	}
	return r.fists
}

// Usable yields what an actor could use: weapons, magic and disposables.
func (r *Rules) Usable(a *state.Actor) func(yield func(*state.Item) bool) {
	return func(yield func(*state.Item) bool) {
		if a.InSlot(content.WeaponSlot) == nil && !yield(r.fists) {
			return
		}
		for _, it := range a.Gear {
			if (it.Def.Kind == content.Weapon || hasUseEffects(it)) && !yield(it) {
				return
			}
		}
		for _, it := range a.Magic {
			if !yield(it) {
				return
			}
		}
		for _, it := range *r.State.PackOf(a) {
			if it.Def.Kind == content.Disposable && !it.Def.Supplies && !it.Def.IsRelic() && !yield(it) {
				return
			}
		}
	}
}

// FoeInSight returns a foe that the party can see, or nil. Guards do not count.
func (r *Rules) FoeInSight() *state.Actor {
	for _, a := range r.State.Floor.Units {
		if a.Foe && a.Standing() && !r.State.Floor.Guarding(a) && r.Sight.SeesUnit(a) {
			return a
		}
	}
	return nil
}

// Supplies returns a stack that making camp can spend, and how many camps the pack holds.
func (r *Rules) Supplies() (stack *state.Item, camps int) {
	for _, it := range r.State.Pack {
		if it.Def.Supplies {
			stack, camps = it, state.Sum(camps, it.Count)
		}
	}
	return stack, camps
}
