package effect

import (
	"slices"

	"gildfall/content"
	"gildfall/game/internal/dungeon"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
)

// Stow puts an item in an actor's pack, on a stack of its kind if there is one.
func (e *Engine) Stow(a *state.Actor, it *state.Item) {
	pack := e.PackOf(a)
	if i := slices.IndexFunc(*pack, it.Joins); i >= 0 {
		(*pack)[i].Count = state.Sum((*pack)[i].Count, it.Count)
		return
	}
	*pack = append(slices.Clip(*pack), it)
	e.moved(a, it)
}

// Gain gives an actor's side an item. Ammunition goes straight to a hero who is shooting the same.
func (e *Engine) Gain(a *state.Actor, it *state.Item, source play.Ref) {
	it.Got = e.Turn
	e.Emit(play.Event{Kind: play.Gained, Thing: e.Thing(a, it), Amount: it.Count, Source: source})
	for _, h := range e.Heroes {
		if i := slices.IndexFunc(h.Gear, it.Joins); a.Hero && i >= 0 {
			h.Gear[i].Count = state.Sum(h.Gear[i].Count, it.Count)
			return
		}
	}
	e.Stow(a, it)
}

// Consume spends one from a stack that an actor wears or carries.
func (e *Engine) Consume(a *state.Actor, it *state.Item) {
	if it.Count--; it.Count > 0 {
		return
	}
	if a.Wears(it) {
		e.Emit(play.Event{Kind: play.RanOut, Actor: e.Who(a), Thing: e.Thing(a, it)})
		e.takeOff(a, it, false)
	}
	e.unpack(a, it)
}

func (e *Engine) unpack(a *state.Actor, it *state.Item) {
	pack := e.PackOf(a)
	*pack = state.Without(*pack, it)
	e.moved(a, it)
}

// Equip puts an item on an actor, after taking it off any other hero and taking
// off whatever is in its slot.
func (e *Engine) Equip(a *state.Actor, it *state.Item) {
	if e.ChangesHands(a, it) {
		it.Handed = e.Turn + 1
	}
	if wearer, _ := e.Wearer(it.ID); wearer != nil {
		e.Emit(play.Event{Kind: play.Unequipped, Actor: e.Who(wearer), Thing: e.Thing(wearer, it)})
		e.takeOff(wearer, it, true)
	}
	if old := a.InSlot(it.Def.Slot); old != nil {
		e.Emit(play.Event{Kind: play.Unequipped, Actor: e.Who(a), Thing: e.Thing(a, old)})
		e.takeOff(a, old, true)
		defer e.restack(a, old) // only once the new item has left the pack, or two stacks would merge
	}
	i, _ := slices.BinarySearchFunc(a.Gear, it.Def.Slot, func(worn *state.Item, slot content.Slot) int { return int(worn.Def.Slot) - int(slot) })
	a.Gear = slices.Insert(slices.Clone(a.Gear), i, it)
	it.Holder, it.Since = a.ID, e.Turn
	e.unpack(a, it)
	e.Emit(play.Event{Kind: play.Equipped, Actor: e.Who(a), Thing: e.Thing(a, it)})
	e.run(e.ItemSource(a, it, content.OnEquip), a, occasion{trigger: content.OnEquip, guarded: true})
}

// Unequip takes an item off an actor and puts it in the pack.
func (e *Engine) Unequip(a *state.Actor, it *state.Item) {
	e.Emit(play.Event{Kind: play.Unequipped, Actor: e.Who(a), Thing: e.Thing(a, it)})
	e.takeOff(a, it, true)
	e.restack(a, it)
}

// takeOff moves an item straight from its slot to the pack, so that what it
// gives by being carried never lapses.
func (e *Engine) takeOff(a *state.Actor, it *state.Item, guarded bool) {
	pack := e.PackOf(a)
	a.Gear, *pack = state.Without(a.Gear, it), append(slices.Clip(*pack), it)
	e.moved(a, it)
	e.run(e.ItemSource(a, it, content.OnUnequip), a, occasion{trigger: content.OnUnequip, guarded: guarded})
	e.disown(func(g state.Grant) bool { return g.Item == it.ID })
}

// restack puts a stack in an actor's pack on another of its kind, if there is one.
func (e *Engine) restack(a *state.Actor, it *state.Item) {
	for _, other := range *e.PackOf(a) {
		if other != it && other.Joins(it) {
			other.Count = state.Sum(other.Count, it.Count)
			e.unpack(a, it)
			return
		}
	}
}

// Drop puts an item on the floor under an actor.
func (e *Engine) Drop(a *state.Actor, it *state.Item) {
	thing := e.Thing(a, it)
	if a.Wears(it) {
		e.takeOff(a, it, true)
	}
	e.unpack(a, it)
	pile := &state.Pile{Item: it, Dropped: true, Seen: true}
	e.deposit(pile, a.At)
	e.Emit(play.Event{Kind: play.Dropped, Actor: e.Who(a), Thing: thing, At: pile.At})
}

// deposit puts a pile on a cell, or on the nearest from which it can safely be fetched.
func (e *Engine) deposit(pile *state.Pile, at world.Point) {
	if safe, found := e.Nearest(at, e.Floor.Safe); found {
		at = safe
	}
	pile.At = at
	e.Floor.Piles = append(e.Floor.Piles, pile)
}

// Learn moves magic from the pack to a hero.
func (e *Engine) Learn(a *state.Actor, it *state.Item) {
	a.Magic = append(a.Magic, it)
	e.unpack(a, it)
	e.Emit(play.Event{Kind: play.Learned, Actor: e.Who(a), Thing: e.Thing(a, it)})
}

// Teach gives an actor some magic, and reports whether that was new to it.
func (e *Engine) Teach(a *state.Actor, def *content.Item) bool {
	if a.Knows(def) {
		return false
	}
	e.Learn(a, e.NewItem(def))
	return true
}

func (s step) teach() bool { return s.Teach(s.to, s.Item) }

// Earn changes the party's purse.
func (e *Engine) Earn(gold int) {
	e.Gold, e.Earned = state.Sum(e.Gold, gold), state.Sum(e.Earned, max(0, gold))
}

// gold is the party's whoever's effect it is: a foe can drop coins, or steal them.
func (s step) gold() bool {
	n := s.whole(0)
	if s.Gold < -n {
		return false
	}
	if n != 0 && s.Eyes.SeesUnit(s.actor) {
		s.Earn(n)
		s.Emit(play.Event{Kind: play.GoldGained, Amount: n, Source: s.source.Ref})
	}
	return true
}

// Bounds on what effects can pile up.
const (
	maxGift   = 20
	maxHoard  = 500
	maxImbued = 8
)

func (s step) give() bool {
	if len(*s.PackOf(s.to)) >= maxHoard {
		return false
	}
	for range min(s.whole(0), maxGift) {
		if it := s.NewItem(s.Item); s.to.Hero {
			s.Gain(s.to, it, s.source.Ref)
		} else {
			s.Stow(s.to, it)
		}
	}
	return true
}

func (s step) loot() bool {
	if len(s.Floor.Piles) >= maxHoard {
		return false
	}
	for range min(s.whole(0), maxGift) {
		if def := dungeon.Loot(s.Catalog, s.Depth, &s.Dice.Battle); def != nil {
			s.deposit(&state.Pile{Item: s.NewItem(def)}, s.to.At)
		}
	}
	return true
}

func (s step) imbue() bool {
	it, def := s.to.InSlot(s.Slot), s.Catalog.Effects.Get(s.Name)
	if it == nil || def == nil || len(it.Imbued) >= maxImbued {
		return false
	}
	gained := state.Imbuement{Imbuement: play.Imbuement{Trigger: s.Trigger.String(), Effect: def.ID}, On: s.Trigger, Def: def}
	for i := range s.Numbers {
		gained.Args = append(gained.Args, s.whole(i))
	}
	it.Imbued = append(it.Imbued, gained)
	s.Emit(play.Event{Kind: play.Imbued, Actor: s.Who(s.to), Thing: s.Thing(s.to, it), Text: def.Name, Source: s.source.Ref})
	return true
}
