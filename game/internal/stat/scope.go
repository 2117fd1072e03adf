package stat

import (
	"slices"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/game/internal/state"
	"gildfall/world"
)

// Scope is what a formula's names refer to. Whatever is missing reads as 0.
type Scope struct {
	Actor, Other *state.Actor
	Since, Left  *int // the turn on which the owner took effect, and its rounds left
	Amount       int
	At           world.Point
	Slot         content.Slot
	Params       []formula.Num
}

// frame is a Scope as a formula.Env. Frames are reused, so that evaluating allocates nothing.
type frame struct {
	Scope
	cache *Cache
}

// Eval works a formula out. A nil one is 0.
func (c *Cache) Eval(f *formula.Formula, sc Scope) formula.Num {
	if f == nil {
		return formula.Num{}
	}
	if n, constant := f.Const(); constant {
		return n
	}
	c.enter()
	for len(c.frames) <= c.depth {
		c.frames = append(c.frames, &frame{cache: c})
	}
	fr := c.frames[c.depth]
	fr.Scope = sc
	n := f.Eval(fr)
	c.depth--
	return n
}

// Holds reports whether a condition is true. A nil one is.
func (c *Cache) Holds(f *formula.Formula, sc Scope) bool {
	return f == nil || c.Eval(f, sc).Sign() != 0
}

func (fr *frame) who(other bool) *state.Actor {
	if other {
		return fr.Other
	}
	return fr.Actor
}

// Value reads a name.
func (fr *frame) Value(ref formula.Ref) formula.Num {
	c, a := fr.cache, fr.who(ref.Other)
	switch {
	case ref.Kind == formula.Param && ref.Index < len(fr.Params):
		return fr.Params[ref.Index]
	case ref.Kind == formula.Stat && a != nil:
		return formula.Int(c.Final(a, c.state.Catalog.Stats.All()[ref.Index]))
	case ref.Kind == formula.Base && a != nil:
		return c.Base(a, c.state.Catalog.Stats.All()[ref.Index])
	case ref.Kind == formula.Level && a != nil:
		return formula.Int(a.Level)
	case ref.Kind == formula.Night:
		return formula.Bool(c.state.Night())
	case ref.Kind == formula.InBattle:
		return formula.Bool(c.state.Battle != nil)
	case ref.Kind == formula.Depth:
		return formula.Int(c.state.Depth)
	}
	if ref.Kind == formula.Resource || ref.Kind == formula.Age {
		c.lifetime = max(c.lifetime, untilVitalsChange)
	} else {
		c.lifetime = untilAnswered
	}
	return fr.circumstance(ref, a)
}

// circumstance reads a name whose value can change while its actor and setting stay the same.
func (fr *frame) circumstance(ref formula.Ref, a *state.Actor) formula.Num {
	s, n := fr.cache.state, 0
	switch ref.Kind {
	case formula.Resource:
		if a != nil {
			n = *a.Resource(content.Resource(ref.Index))
		}
	case formula.Stunned:
		return formula.Bool(a != nil && a.Fight.Stunned)
	case formula.Gold:
		n = s.Gold
	case formula.Age:
		if fr.Since != nil {
			n = s.Turn - *fr.Since
		}
	case formula.RoundsLeft:
		if fr.Left != nil {
			n = *fr.Left
		}
	case formula.Amount:
		n = fr.Amount
	case formula.X:
		n = fr.At.X
	case formula.Y:
		n = fr.At.Y
	case formula.Slot:
		n = int(fr.Slot)
	}
	return formula.Int(n)
}

// Has answers has("TRAIT").
func (fr *frame) Has(trait string, other bool) bool {
	a := fr.who(other)
	return a != nil && fr.cache.Has(a, trait)
}

// Near answers near("TRAIT", CELLS): whether a tile, a piece of furniture or
// another unit within that many cells has the trait.
func (fr *frame) Near(trait string, cells int, other bool) bool {
	c, a := fr.cache, fr.who(other)
	c.lifetime = untilAnswered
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
	return c.nearUnit(a, trait, cells)
}

// nearUnit looks at the units that an actor could see. Their traits may in turn
// depend on who is near them; that inner question ignores units, or two
// neighbours would ask about each other for ever.
func (c *Cache) nearUnit(a *state.Actor, trait string, cells int) bool {
	if c.probing {
		return false
	}
	question := c.question
	c.probing, c.question = true, c.stamp()
	defer func() { c.probing, c.question = false, question }()
	for u := range c.state.Everyone {
		if u.ID != a.ID && u.Standing() && u.At.Distance(a.At) <= cells && c.Has(u, trait) && world.Clear(a.At, u.At, c.state.Floor.Opaque) {
			return true
		}
	}
	return false
}
