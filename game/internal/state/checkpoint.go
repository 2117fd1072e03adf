package state

import (
	"slices"

	"gildfall/game/play"
)

// Checkpoint remembers the party and its floor, so that a command can be tried
// and taken back. Everything is restored in place: pointers stay valid.
//
// It copies structs, and not the slices inside actors and items. So whoever
// changes an element of one of those must copy the slice first.
type Checkpoint struct {
	states     structs[State]
	floors     structs[Floor]
	battles    structs[Battle]
	actors     structs[Actor]
	items      structs[Item]
	conditions structs[Condition]
	boosts     structs[Boost]
	groups     structs[Group]
	piles      structs[Pile]
	furniture  structs[Furniture]

	tiles, memory    elements[uint16]
	furnished, field elements[bool]
	fleeting         elements[Fleeting]
	fates            elements[play.Fate]
	vars             elements[play.Score]
}

// structs holds copies of structs, and where each came from.
type structs[T any] struct {
	places []*T
	copies []T
}

func (s *structs[T]) save(places ...*T) {
	s.places = append(s.places, places...)
}

// copy copies the structs, once they are all listed.
func (s *structs[T]) copy() {
	s.copies = slices.Grow(s.copies[:0], len(s.places))[:len(s.places)]
	for i, place := range s.places {
		s.copies[i] = *place
	}
}

func (s *structs[T]) restore() {
	for i, place := range s.places {
		*place = s.copies[i]
	}
}

func (s *structs[T]) reset() { s.places = s.places[:0] }

// elements holds a copy of a slice's elements.
type elements[T any] struct{ live, saved []T }

func (e *elements[T]) save(live []T) { e.live, e.saved = live, append(e.saved[:0], live...) }

func (e *elements[T]) restore() { copy(e.live, e.saved) }

type savedStructs interface {
	copy()
	restore()
	reset()
}

func (c *Checkpoint) all() [10]savedStructs {
	return [...]savedStructs{&c.states, &c.floors, &c.battles, &c.actors, &c.items, &c.conditions, &c.boosts, &c.groups, &c.piles, &c.furniture}
}

// Save replaces what the checkpoint holds. The party must be on a floor.
func (c *Checkpoint) Save(s *State) {
	for _, saved := range c.all() {
		saved.reset()
	}
	c.states.save(s)
	c.items.save(s.Pack...)
	c.fates.save(s.Fates)
	c.vars.save(s.Vars)
	c.saveFloor(s.Floor)
	c.field.save(nil)
	if s.Battle != nil {
		c.battles.save(s.Battle)
		c.field.save(s.Battle.Field)
	}
	for a := range s.Everyone {
		c.actors.save(a)
		c.items.save(a.Gear...)
		c.items.save(a.Magic...)
		c.items.save(a.Pack...)
		c.conditions.save(a.Statuses...)
		c.boosts.save(a.Boosts...)
	}
	for _, saved := range c.all() {
		saved.copy()
	}
}

func (c *Checkpoint) saveFloor(f *Floor) {
	c.floors.save(f)
	c.groups.save(f.Groups...)
	c.piles.save(f.Piles...)
	c.furniture.save(f.Furniture...)
	for _, piece := range f.Furniture {
		c.items.save(piece.Stock...)
	}
	for _, pile := range f.Piles {
		if pile.Item != nil {
			c.items.save(pile.Item)
		}
	}
	c.tiles.save(f.Tiles.Cells)
	c.memory.save(f.Memory.Cells)
	c.furnished.save(f.furnished)
	c.fleeting.save(f.Fleeting)
}

// SaveActor saves again an actor whose own fields alone have changed since Save.
func (c *Checkpoint) SaveActor(a *Actor) {
	if i := slices.Index(c.actors.places, a); i >= 0 {
		c.actors.copies[i] = *a
	}
}

// Restore puts back all that was saved. It may be called again and again.
func (c *Checkpoint) Restore() {
	for _, saved := range c.all() {
		saved.restore()
	}
	c.tiles.restore()
	c.memory.restore()
	c.furnished.restore()
	c.field.restore()
	c.fleeting.restore()
	c.fates.restore()
	c.vars.restore()
}
