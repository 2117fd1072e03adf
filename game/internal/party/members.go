// Package party is the heroes between battles: joining and leaving, getting up
// after a fall, experience and levels.
package party

import (
	"slices"

	"gildfall/game/internal/effect"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// AddHero adds a hero to the party, at the party's level and under a name of its own.
func AddHero(e *effect.Engine, hero play.Hero) *state.Actor {
	h := &state.Actor{
		Name: e.Rules.FreeName(hero.Name), ClassID: hero.Class, Class: e.State.Catalog.Classes.Get(hero.Class), Hero: true, Level: e.State.Level,
		Appearance: slices.Clone(hero.Appearance), At: e.State.Token, Bases: state.Bases{Stats: slices.Clone(hero.Stats)},
	}
	e.AddActor(h, effect.Kit{})
	e.Silently(func() {
		birthright := e.Constants.Birthright
		for _, v := range e.State.Variants() {
			birthright = slices.Concat(birthright, v.Birthright)
		}
		for _, def := range birthright {
			e.Bless(h, def, play.Ref{})
		}
		e.Refill(h)
	})
	offerPerks(e, h)
	e.Emit(play.Event{Kind: play.Joined, Actor: e.Rules.Who(h), Thing: h.KindRef()})
	return h
}

// RemoveHero takes a hero out of the party. Its gear stays; what was bound to it goes.
func RemoveHero(e *effect.Engine, h *state.Actor) {
	e.State.Heroes = state.Without(e.State.Heroes, h)
	for _, it := range h.Gear {
		e.RevokeGrants(func(g state.Grant) bool { return g.Item == it.ID })
		it.Holder = 0
		if !it.Def.Natural {
			e.AddToPack(e.Rules.Leader(), it)
		}
	}
	e.RevokeGrants(func(g state.Grant) bool { return g.Bearer == h.ID })
	e.Stats.InvalidateParty()
}
