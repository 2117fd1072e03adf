package stat

import (
	"slices"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/game/internal/state"
	"gildfall/world"
)

// A formula only asks whether its Env has these methods, so a slip in one would read as 0.
var _ formula.Surroundings = (*frame)(nil)

// Has answers has("TRAIT").
func (fr *frame) Has(trait string, other bool) bool {
	a := fr.who(other)
	return a != nil && fr.cache.Has(a, trait)
}

// Near answers near("TRAIT", CELLS): whether a tile, a piece of furniture or
// another unit within that many cells has the trait.
func (fr *frame) Near(trait string, cells int, other bool) bool {
	c, a := fr.cache, fr.who(other)
	c.passing = true
	f := c.state.Floor
	if a == nil || f == nil {
		return false
	}
	cells = min(cells, f.Width+f.Height)
	for y := max(0, a.At.Y-cells); y <= min(f.Height-1, a.At.Y+cells); y++ {
		for x := max(0, a.At.X-cells); x <= min(f.Width-1, a.At.X+cells); x++ {
			if slices.Contains(f.Tile(world.Point{X: x, Y: y}).Traits, trait) {
				return true
			}
		}
	}
	for _, piece := range f.Furniture {
		if piece.At.Distance(a.At) <= cells && slices.Contains(piece.Def.Traits, trait) {
			return true
		}
	}
	return c.countUnits(a, trait, cells, func(u *state.Actor) bool { return world.Clear(a.At, u.At, f.Opaque) }) > 0
}

// Count answers allies("TRAIT", CELLS) and foes("TRAIT", CELLS). In a battle only those who are in it count.
func (fr *frame) Count(foes bool, trait string, cells int, other bool) int {
	c, a := fr.cache, fr.who(other)
	c.passing = true
	if a == nil {
		return 0
	}
	return c.countUnits(a, trait, cells, func(u *state.Actor) bool { return (u.Foe != a.Foe) == foes && u.Fight.In == a.Fight.In })
}

// countUnits counts the other units near an actor that have a trait, or all of
// them if it is "". Their traits may in turn depend on who is near them; that
// inner question finds no traits, or two neighbours would ask about each other for ever.
func (c *Cache) countUnits(a *state.Actor, trait string, cells int, counts func(*state.Actor) bool) int {
	if trait != "" {
		if c.probing {
			return 0
		}
		question := c.question
		c.probing, c.question = true, c.stamp()
		defer func() { c.probing, c.question = false, question }()
	}
	n := 0
	for u := range c.state.Everyone {
		if u.ID != a.ID && u.Standing() && u.At.Distance(a.At) <= cells && (trait == "" || c.Has(u, trait)) && counts(u) {
			n++
		}
	}
	return n
}

// Using answers using("TRAIT"). An item's kind counts as a trait, and so does a type of damage.
func (fr *frame) Using(trait string) bool {
	using, c := fr.Scope.Using, fr.cache
	switch {
	case using.Damage != nil && using.Damage.ID == trait:
		return true
	case using.Item == nil:
		return false
	}
	return string(using.Item.Def.Kind) == trait || slices.Contains(c.Held(using.User, using.Item).Property(c.std.Traits).List, trait)
}

// distance answers distance(). With nobody there, it is to the cell that was aimed at.
func (fr *frame) distance() int {
	switch {
	case fr.Actor == nil:
		return 0
	case fr.Other != nil:
		return fr.Actor.At.Distance(fr.Other.At)
	case fr.Scope.Using.Item != nil:
		return fr.Actor.At.Distance(fr.At)
	}
	return 0
}

// carried answers carries("ITEM"): how many there are in an actor's pack, or on anyone who shares it.
func carried(s *state.State, a *state.Actor, def *content.Item) int {
	n := 0
	for it := range s.Belongings(a) {
		if it.Def == def {
			n = state.Sum(n, it.Count)
		}
	}
	return n
}
