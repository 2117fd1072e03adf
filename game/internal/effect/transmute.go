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
func (e *Engine) Transmute(u *state.Actor, t rules.Transmutation) {
	e.Pay(u, content.Cost{AP: e.Constants.TransmuteAP})
	ev := play.Event{Kind: play.Transmuted, Actor: e.Rules.Who(u), At: t.At, Target: e.Rules.Who(t.Unit)}
	if !u.Foe {
		ev.Amount = max(0, e.Roll(t.Pay, t.Scope(u)).Round())
		e.AddGold(ev.Amount)
	}
	var target rules.Source
	if t.Furniture != nil {
		target = rules.FurnitureSource(t.Furniture, t.Furniture.Def.Triggered[content.OnTransmute])
	} else if t.Tile != nil {
		target = e.Rules.TileSource(t.At, content.OnTransmute)
	}
	ev.Thing = target.Ref
	e.Emit(ev)
	e.AddStress(u, e.Constants.TransmuteStress, nil)

	e.fireSide(u, triggerInfo{trigger: content.OnTransmute, other: t.Unit, at: &t.At, unpaid: t.Unpaid})
	on := triggerInfo{trigger: content.OnTransmute, at: &t.At, guarded: true, unpaid: t.Unpaid}
	switch {
	case t.Unit != nil:
		on.other = u
		e.fireSide(t.Unit, on)
		e.petrify(t.Unit, u)
	case t.Furniture != nil:
		e.run(target, u, on)
		if t.Unpaid {
			e.State.Floor.Unfurnish(t.Furniture) // its death fired when it was used up
		} else {
			e.DestroyFurniture(t.Furniture, u, false)
		}
	default:
		e.run(target, u, on)
		e.ChangeTile(t.At, cmp.Or(t.Tile.TransmutesTo, e.Constants.GoldTile, t.Tile), play.Ref{})
		if !slices.Contains(e.State.Floor.Paid, t.At) {
			e.State.Floor.Paid = append(e.State.Floor.Paid, t.At)
		}
	}
}

// petrify makes a foe a statue. A hero is only downed.
func (e *Engine) petrify(a, by *state.Actor) {
	a.HP = 0
	if e.State.Battle != nil {
		e.State.Battle.Hurt = true
	}
	if a.Hero {
		e.checkFall(a, cause{name: e.Stats.Name(by), actor: by})
	} else if a.Standing() {
		e.EndCharm(a)
		a.Statue, a.Afflictions, a.Fight = true, nil, state.Fight{In: a.Fight.In}
	}
}

// petrifyForGood makes a statue of a foe, or of a hero, who is then lost.
func (s step) petrifyForGood(e *Engine) bool {
	a := s.to
	e.Emit(s.event(e, play.Petrified))
	if !a.Hero {
		e.petrify(a, s.list.actor)
		return true
	}
	a.HP = 0
	e.checkFall(a, s.cause(e))
	a.HP, a.Down, a.Statue = 0, true, true // even if a death effect revived it
	return true
}

// DestroyFurniture fires the death of furniture that an actor has used up or transmuted,
// and takes it away unless it remains.
func (e *Engine) DestroyFurniture(piece *state.Furniture, by *state.Actor, remains bool) {
	if !remains && slices.Contains(e.State.Floor.Furniture, piece) {
		e.State.Floor.Unfurnish(piece)
	}
	e.run(rules.FurnitureSource(piece, piece.Def.Triggered[content.OnDeath]), by, triggerInfo{trigger: content.OnDeath})
}
