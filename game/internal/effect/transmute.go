package effect

import (
	"cmp"
	"slices"

	"gildfall/content"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// Transmute turns a foe, a piece of furniture or a tile to gold.
func (e *Engine) Transmute(u *state.Actor, t rules.Touch) {
	e.Pay(u, content.Cost{AP: e.Rules.TransmuteAP})
	e.Strain(u, e.Rules.TransmuteStress)
	ev := play.Event{Kind: play.Transmuted, Actor: e.Who(u), At: t.At, Target: e.Who(t.Unit)}
	if !u.Foe {
		ev.Amount = max(0, e.roll(t.Pay, t.Scope(u)).Round())
		e.Earn(ev.Amount)
	}
	var target rules.Source
	if t.Furniture != nil {
		target = rules.FurnitureSource(t.Furniture, t.Furniture.Def.Effects[content.OnTransmute])
	} else if t.Tile != nil {
		target = e.TileSource(t.At, content.OnTransmute)
	}
	ev.Thing = target.Ref
	e.Emit(ev)

	e.fireSide(u, occasion{trigger: content.OnTransmute, other: t.Unit, at: &t.At})
	on := occasion{trigger: content.OnTransmute, at: &t.At, guarded: true}
	switch {
	case t.Unit != nil:
		on.other = u
		e.fireSide(t.Unit, on)
		e.petrify(t.Unit, u)
	case t.Furniture != nil:
		e.run(target, u, on)
		e.Dismantle(t.Furniture, u, false)
	default:
		e.run(target, u, on)
		e.ChangeTile(t.At, cmp.Or(t.Tile.TransmutesTo, e.Rules.GoldTile), play.Ref{})
		if !slices.Contains(e.Floor.Paid, t.At) {
			e.Floor.Paid = append(e.Floor.Paid, t.At)
		}
	}
}

// petrify makes a foe a statue. A hero has a little of the touch already, and is only downed by it.
func (e *Engine) petrify(a, by *state.Actor) {
	e.shift(a, content.HP, -a.HP)
	if a.Hero {
		e.checkFall(a, culprit{e.Book.Name(by), by})
	} else if a.Standing() {
		a.Statue, a.Afflictions, a.Fight = true, nil, state.Fight{In: a.Fight.In}
	}
}

// Dismantle fires the death of furniture that an actor has used up or transmuted,
// and takes it away unless it remains.
func (e *Engine) Dismantle(piece *state.Furniture, by *state.Actor, remains bool) {
	if !remains {
		e.Floor.Unfurnish(piece)
	}
	e.run(rules.FurnitureSource(piece, piece.Def.Effects[content.OnDeath]), by, occasion{trigger: content.OnDeath})
}
