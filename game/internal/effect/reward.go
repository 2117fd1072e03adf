package effect

import (
	"gildfall/game/internal/dungeon"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// maxItems bounds what effects can pile up in a pack, or on a floor.
const maxItems = 500

// maxLoot bounds the items that one loot effect drops.
const maxLoot = 20

// AddGold changes the party's purse.
func (e *Engine) AddGold(gold int) {
	e.State.Gold, e.State.Earned = state.Sum(e.State.Gold, gold), state.Sum(e.State.Earned, max(0, gold))
}

// unpaid reports whether an effect concerns something that must not be a source
// of gold or loot, since there is no end of it: a summoned foe, or the
// transmuting of what has paid already.
func (s step) unpaid() bool {
	summoned := func(a *state.Actor) bool { return a != nil && a.Summoned && a.Foe }
	return s.list.on.unpaid || summoned(s.list.actor) || summoned(s.list.on.other)
}

// gold is the party's whoever's effect it is: a foe can drop coins, or steal them.
func (s step) gold(e *Engine) bool {
	n := s.integer(e, 0)
	if e.State.Gold < -n {
		return false
	}
	if n == 0 || n > 0 && s.unpaid() || !e.Sight.SeesUnit(s.list.actor) {
		return true
	}
	e.AddGold(n)
	e.Emit(play.Event{Kind: play.GoldGained, Amount: n, Source: s.owner()})
	return true
}

func (s step) give(e *Engine) bool {
	for left := s.integer(e, 0); left > 0; {
		if len(*e.State.PackOf(s.to)) >= maxItems {
			return false
		}
		it := e.State.NewItem(s.effect.Item)
		if it.Def.Stacks() {
			it.Count = left
		}
		left -= it.Count
		if s.to.Hero {
			e.Gain(s.to, it, s.owner())
		} else {
			e.AddToPack(s.to, it)
		}
	}
	return true
}

func (s step) loot(e *Engine) bool {
	f := e.State.Floor
	if len(f.Piles) >= maxItems {
		return false
	}
	if s.unpaid() {
		return true
	}
	dropped, stream := 0, e.placeDice("loot", s.cell)
	for range min(s.integer(e, 0), maxLoot) {
		def := dungeon.Loot(e.State.Catalog, e.State.Depth, stream)
		if def != nil {
			e.DropPile(&state.Pile{Item: e.FoundItem(def, stream)}, s.to.At)
			dropped++
		}
	}
	if dropped > 0 {
		e.Emit(play.Event{Kind: play.Looted, At: f.Piles[len(f.Piles)-1].At, Amount: dropped, Source: s.owner()})
	}
	return true
}
