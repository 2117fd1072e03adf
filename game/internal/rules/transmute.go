package rules

import (
	"slices"

	"gildfall/content"
	"gildfall/game/internal/stat"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
)

// Touch is what transmuting a cell would turn to gold: a unit if one stands
// there, else furniture, else the tile.
type Touch struct {
	At        world.Point
	Unit      *state.Actor
	Furniture *state.Furniture
	Tile      *content.Tile
	Pay       content.Amount
}

// Scope is what the formulas of a transmuting see.
func (t Touch) Scope(u *state.Actor) stat.Scope { return stat.Scope{Actor: u, Other: t.Unit, At: t.At} }

// TouchAt works out what u would transmute on a cell, and whether it may.
func (r *Referee) TouchAt(u *state.Actor, p world.Point) (Touch, *play.Refusal) {
	t := Touch{At: p, Unit: r.UnitAt(p)}
	var refusal *play.Refusal
	switch {
	case t.Unit != nil:
		refusal = r.touchUnit(u, &t)
	case r.Floor.Furnished(p):
		t.Furniture = r.Floor.FurnitureAt(p)
		def := t.Furniture.Def
		t.Pay, refusal = def.Gold, r.touchable(def.Transmutable, def.Name, &def.Effects, t.Scope(u))
	default:
		t.Tile = r.Floor.Tile(p)
		if !slices.Contains(r.Floor.Paid, p) {
			t.Pay = t.Tile.Gold
		}
		refusal = r.touchable(t.Tile.Transmutable, t.Tile.Name, &t.Tile.Effects, t.Scope(u))
	}
	if refusal == nil {
		refusal = r.Affords(u, content.Cost{AP: r.Rules.TransmuteAP})
	}
	return t, refusal
}

func (r *Referee) touchable(transmutable bool, name string, effects *content.Triggers, sc stat.Scope) *play.Refusal {
	if !transmutable {
		return Refuse("transmutable", "The %s will not turn to gold.", name)
	}
	return r.Guard(effects[content.OnTransmute], sc, name)
}

func (r *Referee) touchUnit(u *state.Actor, t *Touch) *play.Refusal {
	victim, name := t.Unit, r.The(t.Unit)
	switch {
	case victim.Statue:
		return Refuse("transmutable", "It is gold already.")
	case victim.Foe == u.Foe:
		return Refuse("transmutable", "%s is an ally.", name)
	case victim.Monster != nil && !victim.Monster.Transmutable:
		return Refuse("transmutable", "%s will not turn to gold.", name)
	case !r.Under(victim, r.Rules.TransmuteUnder):
		return Refuse("health", "%s must be under %d%% of its health first.", name, r.Rules.TransmuteUnder)
	}
	if t.Pay = r.Rules.FoeGold; victim.Summoned {
		t.Pay = content.Amount{}
	} else if victim.Monster != nil {
		t.Pay = victim.Monster.Gold
	}
	for _, source := range r.Side(victim, content.OnTransmute) {
		sc := source.Scope(victim)
		sc.Other, sc.At = u, t.At
		if refusal := r.Guard(source.Effects, sc, source.Ref.Label()); refusal != nil {
			return refusal
		}
	}
	return nil
}

// Under reports whether a unit has less than a percentage of its health.
func (r *Referee) Under(a *state.Actor, percent int) bool {
	return int64(a.HP)*100 < int64(r.Book.Max(a, content.HP))*int64(percent)
}
