package stat

import (
	"gildfall/content"
	"gildfall/game/internal/state"
)

// Amount is how much of a resource an actor has.
func (c *Cache) Amount(a *state.Actor, r content.Resource) int {
	if r.Builtin() {
		return *a.Resource(r)
	}
	n, _ := state.Lookup(a.Meters, c.state.Catalog.Resource(r).ID)
	return n
}

// SetAmount stores how much of a resource an actor has. Nothing follows from it.
func (c *Cache) SetAmount(a *state.Actor, r content.Resource, n int) {
	if r.Builtin() {
		*a.Resource(r) = n
	} else if n != c.Amount(a, r) {
		state.Store(&a.Meters, c.state.Catalog.Resource(r).ID, n)
	}
}

// Start is what an actor begins with of a resource that content defines.
func (c *Cache) Start(a *state.Actor, def *content.ResourceDef) int {
	return min(max(0, c.Eval(def.Start, Scope{Actor: a}).Round()), c.Max(a, def.Resource))
}

// Max is the most of a resource that an actor can have.
func (c *Cache) Max(a *state.Actor, r content.Resource) int {
	if !r.Builtin() {
		return max(0, c.Eval(c.state.Catalog.Resource(r).Max, Scope{Actor: a}).Round())
	}
	st := c.std.MaxHP
	switch r {
	case content.Stress:
		return c.state.Catalog.Rules.MaxStress
	case content.Stamina:
		st = c.std.MaxStamina
	case content.Mana:
		st = c.std.MaxMana
	case content.AP:
		st = c.std.MaxAP
	}
	return max(0, c.Final(a, st))
}

// ClampResources cuts each of an actor's resources to a maximum that has fallen.
func (c *Cache) ClampResources(a *state.Actor) {
	own := c.of(a)
	a.HP = min(a.HP, max(0, c.final(own, c.std.MaxHP)))
	a.Stamina = min(a.Stamina, max(0, c.final(own, c.std.MaxStamina)))
	a.Mana = min(a.Mana, max(0, c.final(own, c.std.MaxMana)))
	for _, meter := range a.Meters {
		if meter.Value <= 0 {
			continue // no maximum is lower
		}
		if def := c.state.Catalog.Resources.Get(meter.Stat); def != nil && meter.Value > c.Max(a, def.Resource) {
			c.SetAmount(a, def.Resource, c.Max(a, def.Resource))
		}
	}
	if a.AP > 0 {
		a.AP = min(a.AP, max(0, c.final(own, c.std.MaxAP)))
	}
}

// Payment is a part of a price that content.Cost does not hold.
type Payment struct {
	Resource content.Resource
	Amount   int
}

// Price works out a cost and its charges.
func (c *Cache) Price(cost content.Cost, charges []content.Charge, sc Scope) (content.Cost, []Payment) {
	var payments []Payment
	for _, charge := range charges {
		switch amount := max(0, c.Eval(charge.Amount, sc).Round()); {
		case charge.Resource == content.AP:
			cost.AP = max(1, amount)
		case charge.Resource == content.Stamina:
			cost.Stamina = amount
		case charge.Resource == content.Mana:
			cost.Mana = amount
		case amount > 0:
			payments = append(payments, Payment{charge.Resource, amount})
		}
	}
	return cost, payments
}
