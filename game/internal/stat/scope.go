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
	if ref.Kind == formula.Resource && content.Resource(ref.Index).Builtin() || ref.Kind == formula.Age {
		c.lifetime = max(c.lifetime, untilVitalsChange)
	} else {
		c.lifetime = untilAnswered
	}
	return fr.circumstance(ref, a)
}

// ofAnActor lists the circumstances that read as 0 when there is no actor to ask.
var ofAnActor = []formula.Kind{formula.Resource, formula.ResourceMax, formula.Carries, formula.BearsStatus, formula.BearsBlessing, formula.Stunned}

// circumstance reads a name whose value can change while its actor and surroundings stay the same.
func (fr *frame) circumstance(ref formula.Ref, a *state.Actor) formula.Num {
	s, n := fr.cache.state, 0
	if a == nil && slices.Contains(ofAnActor, ref.Kind) {
		return formula.Num{}
	}
	switch ref.Kind {
	case formula.Resource:
		n = fr.cache.Amount(a, content.Resource(ref.Index))
	case formula.ResourceMax:
		n = fr.cache.Max(a, content.Resource(ref.Index))
	case formula.Carries:
		n = carried(s, a, s.Catalog.Items.All()[ref.Index])
	case formula.BearsStatus:
		return formula.Bool(a.Bears(s.Catalog.Statuses.All()[ref.Index]))
	case formula.BearsBlessing:
		return formula.Bool(a.Bears(s.Catalog.Blessings.All()[ref.Index]))
	case formula.Var:
		n = s.Var(s.Catalog.Vars.All()[ref.Index])
	case formula.BattleRound:
		if s.Battle != nil {
			n = s.Battle.Round
		}
	case formula.Distance:
		n = fr.distance()
	case formula.Stunned:
		return formula.Bool(a.Fight.Stunned)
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
