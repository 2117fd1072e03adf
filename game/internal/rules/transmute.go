package rules

import (
	"slices"

	"gildfall/content"
	"gildfall/game/internal/stat"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
)

// Transmutation is what transmuting a cell would turn to gold: a unit if one stands
// there, else furniture, else the tile.
type Transmutation struct {
	At        world.Point
	Unit      *state.Actor
	Furniture *state.Furniture
	Tile      *content.Tile
	Pay       content.Amount
	Unpaid    bool // it has paid already, is used up, or was summoned
}

// Scope is what the formulas of a transmuting see.
func (t Transmutation) Scope(u *state.Actor) stat.Scope {
	return stat.Scope{Actor: u, Other: t.Unit, At: t.At}
}

// TransmutationAt works out what u would transmute on a cell, and whether it may.
func (r *Rules) TransmutationAt(u *state.Actor, p world.Point) (Transmutation, *play.Refusal) {
	t := Transmutation{At: p, Unit: r.State.UnitAt(p)}
	var refusal *play.Refusal
	switch {
	case !r.State.Catalog.Features.Transmuting:
		refusal = Refuse("transmutable", "There is no such power here.")
	case t.Unit != nil:
		refusal = r.canTransmuteUnit(u, &t)
	case r.State.Floor.Furnished(p):
		t.Furniture = r.State.Floor.FurnitureAt(p)
		def := t.Furniture.Def
		t.Pay, t.Unpaid = def.Gold, t.Furniture.Spent()
		refusal = r.canTransmute(def.Transmutable, def.Name, &def.Triggered, t.Scope(u))
	default:
		t.Tile = r.State.Floor.Tile(p)
		t.Pay, t.Unpaid = t.Tile.Gold, slices.Contains(r.State.Floor.Paid, p)
		refusal = r.canTransmute(t.Tile.Transmutable, t.Tile.Name, &t.Tile.Triggered, t.Scope(u))
	}
	if t.Unpaid {
		t.Pay = content.Amount{}
	}
	if refusal == nil {
		refusal = r.CanAfford(u, content.Cost{AP: r.Constants.TransmuteAP})
	}
	return t, refusal
}

func (r *Rules) canTransmute(transmutable bool, name string, effects *content.TriggerLists, sc stat.Scope) *play.Refusal {
	if !transmutable {
		return Refuse("transmutable", "%s will not turn to %s.", The(name), r.Constants.GoldName)
	}
	return r.CheckGuards(effects[content.OnTransmute], sc, name)
}

func (r *Rules) canTransmuteUnit(u *state.Actor, t *Transmutation) *play.Refusal {
	victim, name := t.Unit, r.NameWithArticle(t.Unit)
	switch {
	case victim.Statue:
		return Refuse("transmutable", "It is %s already.", r.Constants.GoldName)
	case victim.Foe == u.Foe:
		return Refuse("transmutable", "%s is an ally.", name)
	case victim.Monster != nil && !victim.Monster.Transmutable:
		return Refuse("transmutable", "%s will not turn to %s.", name, r.Constants.GoldName)
	case !r.HealthUnder(victim, r.Constants.TransmuteUnder):
		return Refuse("health", "%s must be under %d%% of its health first.", name, r.Constants.TransmuteUnder)
	}
	t.Pay, t.Unpaid = r.Constants.FoeGold, victim.Summoned
	if victim.Monster != nil {
		t.Pay = victim.Monster.Gold
	}
	for _, source := range r.AppendSources(nil, victim, content.OnTransmute) {
		sc := source.Scope(victim)
		sc.Other, sc.At = u, t.At
		if refusal := r.CheckGuards(source.Effects, sc, source.Ref.Label()); refusal != nil {
			return refusal
		}
	}
	return nil
}

// WeakEnough reports whether a unit is of a kind that can be transmuted, and hurt enough.
func (r *Rules) WeakEnough(a *state.Actor) bool {
	return r.State.Catalog.Features.Transmuting && a.Standing() && (a.Monster == nil || a.Monster.Transmutable) && r.HealthUnder(a, r.Constants.TransmuteUnder)
}

// HealthUnder reports whether a unit has less than a percentage of its health.
func (r *Rules) HealthUnder(a *state.Actor, percent int) bool {
	return int64(a.HP)*100 < int64(r.Stats.Max(a, content.HP))*int64(percent)
}
