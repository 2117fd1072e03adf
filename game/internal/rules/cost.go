package rules

import (
	"gildfall/content"
	"gildfall/game/internal/stat"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// CanAfford says why a unit cannot pay a cost, or returns nil. Action points count only in a
// fight, and nobody pays their last hp.
func (r *Rules) CanAfford(a *state.Actor, cost content.Cost, payments ...stat.Payment) *play.Refusal {
	return r.canPayFor(usable{name: "that"}, a, cost, payments)
}

// canPayFor is CanAfford, with a refusal that names what is paid for.
func (r *Rules) canPayFor(what usable, a *state.Actor, cost content.Cost, payments []stat.Payment) *play.Refusal {
	switch {
	case r.State.Mode == play.Fighting && a.AP < cost.AP:
		return Refuse("ap", "%s %d action points, and %s has %d.", what.takes(), cost.AP, r.Stats.Name(a), a.AP)
	case a.Stamina < cost.Stamina:
		return Refuse("stamina", "%s %d stamina, and %s has %d.", what.takes(), cost.Stamina, r.Stats.Name(a), a.Stamina)
	case a.Mana < cost.Mana:
		return Refuse("mana", "%s %d mana, and %s has %d.", what.takes(), cost.Mana, r.Stats.Name(a), a.Mana)
	}
	for _, p := range payments {
		def, has := r.State.Catalog.Resource(p.Resource), r.Stats.Amount(a, p.Resource)
		switch {
		case p.Resource == content.HP && has <= p.Amount:
			return Refuse("hp", "%s %d %s, and %s has none to spare.", what.takes(), p.Amount, def.Name, r.Stats.Name(a))
		case p.Resource != content.Stress && has < p.Amount:
			return Refuse("resource", "%s %d %s, and %s has %d.", what.takes(), p.Amount, def.Name, r.Stats.Name(a), has)
		}
	}
	return nil
}

// CanAffordGold says why the party cannot pay a price, or returns nil.
func (r *Rules) CanAffordGold(price int) *play.Refusal {
	if r.State.Gold < price {
		return Refuse("gold", "That costs %d %s, and the party has %d.", price, r.Constants.GoldName, r.State.Gold)
	}
	return nil
}

// Payments names the resources of some payments.
func (r *Rules) Payments(payments []stat.Payment) []play.Payment {
	var named []play.Payment
	for _, p := range payments {
		named = append(named, play.Payment{Resource: r.ResourceID(p.Resource), Amount: p.Amount})
	}
	return named
}

// ResourceID is the name that content and events use for a resource.
func (r *Rules) ResourceID(resource content.Resource) string {
	return r.State.Catalog.Resource(resource).ID
}
