package effect

import (
	"slices"

	"gildfall/content"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
)

// AddToPack puts an item in an actor's pack, on a stack of its kind if there is one.
func (e *Engine) AddToPack(a *state.Actor, it *state.Item) {
	pack := e.State.PackOf(a)
	if i := slices.IndexFunc(*pack, it.Joins); i >= 0 {
		(*pack)[i].Count = state.Sum((*pack)[i].Count, it.Count)
		return
	}
	*pack = append(slices.Clip(*pack), it)
	e.itemMoved(a, it)
}

// Gain gives an actor's side an item. Ammunition goes straight to a hero who is shooting the same.
func (e *Engine) Gain(a *state.Actor, it *state.Item, source play.Ref) {
	it.Got = e.State.Turn
	e.Emit(play.Event{Kind: play.Gained, Thing: e.Rules.ItemRef(a, it), Amount: it.Count, Source: source})
	for _, h := range e.State.Heroes {
		if i := slices.IndexFunc(h.Gear, it.Joins); a.Hero && i >= 0 {
			h.Gear[i].Count = state.Sum(h.Gear[i].Count, it.Count)
			return
		}
	}
	e.AddToPack(a, it)
}

// Consume spends one from a stack that an actor wears or carries, unless its own effects have used it up.
func (e *Engine) Consume(a *state.Actor, it *state.Item) {
	if it.Count == 0 {
		return
	}
	it.Count--
	if it.Count > 0 {
		return
	}
	if a.Wears(it) {
		e.Emit(play.Event{Kind: play.RanOut, Actor: e.Rules.Who(a), Thing: e.Rules.ItemRef(a, it)})
	}
	e.destroy(a, it)
}

// destroy takes an item out of the game, with any trait that it granted.
func (e *Engine) destroy(a *state.Actor, it *state.Item) {
	if a.Wears(it) {
		e.takeOff(a, it, false)
	}
	it.Count, a.Magic = 0, state.Without(a.Magic, it)
	e.removeFromPack(a, it)
}

func (e *Engine) removeFromPack(a *state.Actor, it *state.Item) {
	pack := e.State.PackOf(a)
	*pack = state.Without(*pack, it)
	e.itemMoved(a, it)
}

// Equip puts an item on an actor, after taking it off any other hero and taking
// off whatever is in its slot.
func (e *Engine) Equip(a *state.Actor, it *state.Item) {
	e.swap(a, func() { e.putOn(a, it) })
}

func (e *Engine) putOn(a *state.Actor, it *state.Item) {
	if e.Rules.ChangesHands(a, it) {
		it.Handed = e.State.Turn + 1
	}
	if wearer, _ := e.Rules.Wearer(it.ID); wearer != nil {
		e.Emit(play.Event{Kind: play.Unequipped, Actor: e.Rules.Who(wearer), Thing: e.Rules.ItemRef(wearer, it)})
		e.takeOff(wearer, it, true)
	}
	if old := a.InSlot(it.Def.Slot); old != nil {
		e.Emit(play.Event{Kind: play.Unequipped, Actor: e.Rules.Who(a), Thing: e.Rules.ItemRef(a, old)})
		e.takeOff(a, old, true)
		defer e.mergeStack(a, old) // only once the new item has left the pack, or two stacks would merge
	}
	i, _ := slices.BinarySearchFunc(a.Gear, it.Def.Slot, func(worn *state.Item, slot content.Slot) int { return int(worn.Def.Slot) - int(slot) })
	a.Gear = slices.Insert(slices.Clone(a.Gear), i, it)
	it.Holder, it.Since = a.ID, e.State.Turn
	e.removeFromPack(a, it)
	e.Emit(play.Event{Kind: play.Equipped, Actor: e.Rules.Who(a), Thing: e.Rules.ItemRef(a, it)})
	e.fireItem(a, it, triggerInfo{trigger: content.OnEquip, guarded: true})
}

// Unequip takes an item off an actor and puts it in the pack.
func (e *Engine) Unequip(a *state.Actor, it *state.Item) {
	e.Emit(play.Event{Kind: play.Unequipped, Actor: e.Rules.Who(a), Thing: e.Rules.ItemRef(a, it)})
	e.takeOff(a, it, true)
	e.mergeStack(a, it)
}

// takeOff moves an item straight from its slot to the pack, so that what it
// gives by being carried never lapses.
func (e *Engine) takeOff(a *state.Actor, it *state.Item, guarded bool) {
	pack := e.State.PackOf(a)
	a.Gear, *pack = state.Without(a.Gear, it), append(slices.Clip(*pack), it)
	e.itemMoved(a, it)
	e.fireItem(a, it, triggerInfo{trigger: content.OnUnequip, guarded: guarded})
	e.RevokeGrants(func(g state.Grant) bool { return g.Item == it.ID })
}

// mergeStack puts a stack in an actor's pack on another of its kind, if there is one.
func (e *Engine) mergeStack(a *state.Actor, it *state.Item) {
	for _, other := range *e.State.PackOf(a) {
		if other != it && other.Joins(it) {
			other.Count = state.Sum(other.Count, it.Count)
			e.removeFromPack(a, it)
			return
		}
	}
}

// Drop puts an item on the floor under an actor.
func (e *Engine) Drop(a *state.Actor, it *state.Item) {
	thing := e.Rules.ItemRef(a, it)
	if a.Wears(it) {
		e.takeOff(a, it, true)
	}
	e.removeFromPack(a, it)
	pile := &state.Pile{Item: it, Dropped: true, Seen: true}
	e.DropPile(pile, a.At)
	e.Emit(play.Event{Kind: play.Dropped, Actor: e.Rules.Who(a), Thing: thing, At: pile.At, Amount: it.Count})
}

// DropPile puts a pile on a cell, or on the nearest from which it can safely be fetched.
func (e *Engine) DropPile(pile *state.Pile, at world.Point) {
	if safe, found := e.Rules.Nearest(at, e.State.Floor.Safe); found {
		at = safe
	}
	pile.At = at
	e.State.Floor.Piles = append(e.State.Floor.Piles, pile)
}

// Learn moves magic from the pack to a hero.
func (e *Engine) Learn(a *state.Actor, it *state.Item) {
	a.Magic = append(a.Magic, it)
	e.removeFromPack(a, it)
	e.Emit(play.Event{Kind: play.Learned, Actor: e.Rules.Who(a), Thing: e.Rules.ItemRef(a, it)})
}

// Teach gives an actor some magic, and reports whether that was new to it.
func (e *Engine) Teach(a *state.Actor, def *content.Item) bool {
	if a.Knows(def) {
		return false
	}
	e.Learn(a, e.State.NewItem(def))
	return true
}

func (s step) teach(e *Engine) bool { return e.Teach(s.to, s.effect.Item) }

// maxImbued bounds the effects that one item gains in play.
const maxImbued = 8

func (s step) imbue(e *Engine) bool {
	it, def := s.to.InSlot(s.effect.Slot), e.State.Catalog.Effects.Get(s.effect.Name)
	if it == nil || def == nil || len(it.Imbued) >= maxImbued {
		return false
	}
	gained := state.Imbuement{Imbuement: play.Imbuement{Trigger: s.effect.Trigger.String(), Effect: def.ID}, On: s.effect.Trigger, Def: def}
	for i := range s.effect.Numbers {
		gained.Args = append(gained.Args, s.integer(e, i))
	}
	it.Imbued = append(it.Imbued, gained)
	e.Stats.Invalidate(s.to)
	e.Emit(play.Event{Kind: play.Imbued, Actor: e.Rules.Who(s.to), Thing: e.Rules.ItemRef(s.to, it), Text: def.Name, Source: s.owner()})
	return true
}
