package stat

import (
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
	Using        Using
}

// Using is what using("TRAIT") asks about: the item in use, and the type of the damage in question.
type Using struct {
	User   *state.Actor
	Item   *state.Item
	Damage *content.DamageType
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
	switch ref.Kind {
	case formula.Param:
		if ref.Index < len(fr.Params) {
			return fr.Params[ref.Index]
		}
		return formula.Num{}
	case formula.Amount:
		return formula.Int(fr.Amount)
	case formula.X:
		return formula.Int(fr.At.X)
	case formula.Y:
		return formula.Int(fr.At.Y)
	case formula.Slot:
		return formula.Int(int(fr.Slot))
	case formula.Distance:
		return formula.Int(fr.distance())
	case formula.Stat, formula.Base, formula.Level, formula.ResourceMax, formula.Resource, formula.Carries,
		formula.BearsStatus, formula.BearsBlessing, formula.Stunned:
		if a == nil {
			return formula.Num{}
		}
	}
	switch ref.Kind {
	case formula.Stat:
		return formula.Int(c.Final(a, c.state.Catalog.Stats.All()[ref.Index]))
	case formula.Base:
		return c.Base(a, c.state.Catalog.Stats.All()[ref.Index])
	case formula.Level:
		return formula.Int(a.Level)
	case formula.ResourceMax:
		return formula.Int(c.Max(a, content.Resource(ref.Index)))
	}
	in := input{ref: ref, since: fr.Since, left: fr.Left}
	in.was = c.circumstance(&in, a)
	c.note(in)
	return formula.Int(in.was)
}

// circumstance reads a name whose value can change without its actor being invalidated.
func (c *Cache) circumstance(in *input, a *state.Actor) int {
	s, index := c.state, in.ref.Index
	switch in.ref.Kind {
	case formula.Resource:
		return c.Amount(a, content.Resource(index))
	case formula.Carries:
		return carried(s, a, s.Catalog.Items.All()[index])
	case formula.BearsStatus:
		return oneIf(a.Bears(s.Catalog.Statuses.All()[index]))
	case formula.BearsBlessing:
		return oneIf(a.Bears(s.Catalog.Blessings.All()[index]))
	case formula.Stunned:
		return oneIf(a.Fight.Stunned)
	case formula.Var:
		return s.Var(s.Catalog.Vars.All()[index])
	case formula.Night:
		return oneIf(s.Night())
	case formula.InBattle:
		return oneIf(s.Battle != nil)
	case formula.Depth:
		return s.Depth
	case formula.Gold:
		return s.Gold
	case formula.BattleRound:
		if s.Battle != nil {
			return s.Battle.Round
		}
	case formula.Age:
		if in.since != nil {
			return s.Turn - *in.since
		}
	case formula.RoundsLeft:
		if in.left != nil {
			return *in.left
		}
	}
	return 0
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
