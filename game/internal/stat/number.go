package stat

import (
	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

var (
	one     = formula.Int(1)
	hundred = formula.Int(100)
)

// number is one trip through the pipeline: whose value, from what base, and
// under which modifiers.
type number struct {
	actor     *state.Actor
	modifiers []ownedModifier    // on this number and on others
	stat      *content.Stat      // nil for one of an item's own numbers
	item      content.ItemNumber // "" for a stat

	// The base is stored, plus formula if there is one.
	stored  formula.Num
	formula *formula.Formula
	low     int
	high    int

	unarmored   bool              // leave out what is worn
	explanation *play.Explanation // filled in along the way, or nil
}

// storedValue returns the value stored for a stat on an actor or its kind, if there is one.
func storedValue(a *state.Actor, st *content.Stat) (int, bool) {
	if v, ok := state.Lookup(a.Stats, st.ID); ok || a.Monster == nil {
		return v, ok
	}
	return defined(a.Monster.Stats, st)
}

func defined(values []content.StatValue, st *content.Stat) (int, bool) {
	for _, v := range values {
		if v.Stat == st {
			return v.Value, true
		}
	}
	return 0, false
}

func (c *Cache) statNumber(own *actorCache, st *content.Stat) number {
	n := number{actor: own.actor, modifiers: own.onStats[st.Index], stat: st, low: st.Min, high: st.Max, stored: formula.Int(st.Default)}
	if v, ok := storedValue(own.actor, st); ok {
		n.stored = formula.Int(v)
	} else if st.Formula != nil {
		raised, _ := state.Lookup(own.actor.Raised, st.ID)
		n.stored, n.formula = formula.Int(raised), st.Formula
	}
	return n
}

func (n *number) takes(m *ownedModifier) bool {
	return m.Stat == n.stat && m.Number == n.item && m.Property == nil && (!n.unarmored || !m.worn)
}

func (c *Cache) active(a *state.Actor, m *ownedModifier) bool {
	return m.When == nil || c.Eval(m.When, m.scope(a)).Sign() != 0
}

// operand is a modifier's value. Intelligence scales the points of a cast one.
func (c *Cache) operand(a *state.Actor, m *ownedModifier) formula.Num {
	v := c.Eval(m.Amount, m.scope(a))
	if m.scale == nil || m.Op == content.Default || m.Op == content.Override || m.Op == content.Fraction {
		return v
	}
	return formula.Int(Scaled(v, *m.scale))
}

// Scaled is points taken at a percentage, rounded.
func Scaled(points formula.Num, percent int) int {
	return points.Mul(formula.Int(percent)).Div(hundred).Round()
}

// winner is the active modifier of an operation that outranks the others, or nil.
func (c *Cache) winner(n *number, op content.Operation) *ownedModifier {
	var best *ownedModifier
	for i := range n.modifiers {
		if m := &n.modifiers[i]; m.Op == op && n.takes(m) && m.outranks(best) && c.active(n.actor, m) {
			best = m
		}
	}
	return best
}

func (c *Cache) ownBase(n *number) formula.Num {
	if n.formula == nil {
		return n.stored
	}
	return n.stored.Add(c.Eval(n.formula, Scope{Actor: n.actor}))
}

func (c *Cache) base(n *number) formula.Num {
	if m := c.winner(n, content.Default); m != nil {
		return c.operand(n.actor, m)
	}
	return c.ownBase(n)
}

// runPipeline takes a number from its base to its final value.
func (c *Cache) runPipeline(n number) int {
	base := c.base(&n)
	if len(n.modifiers) == 0 && n.explanation == nil {
		return min(max(base.Round(), n.low), n.high)
	}
	flat, percent, factor := base, formula.Num{}, one
	for i := range n.modifiers {
		m := &n.modifiers[i]
		if !n.takes(m) || m.Op == content.Default || m.Op == content.Override || !c.active(n.actor, m) {
			continue
		}
		switch v := c.operand(n.actor, m); m.Op {
		case content.Subtract:
			flat = flat.Sub(v)
		case content.Fraction:
			flat = flat.Add(base.Mul(v))
		case content.AddPercent:
			percent = percent.Add(v)
		case content.MultPercent:
			factor = factor.Mul(growth(v))
		default:
			flat = flat.Add(v)
		}
	}
	added := flat
	if percent.Sign() != 0 {
		added = flat.Mul(growth(percent))
	}
	multiplied := added
	if factor != one {
		multiplied = added.Mul(factor)
	}
	result := multiplied
	if m := c.winner(&n, content.Override); m != nil {
		result = c.operand(n.actor, m)
	}
	final := min(max(result.Round(), n.low), n.high)
	if n.explanation != nil {
		c.explainStages(&n, [...]formula.Num{base, flat, added, multiplied, result}, final)
	}
	return final
}

func growth(percent formula.Num) formula.Num { return one.Add(percent.Div(hundred)) }

// Apply is what one operation alone makes of a base: a change made for good.
func Apply(base formula.Num, op content.Operation, v formula.Num) formula.Num {
	switch op {
	case content.Default, content.Override:
		return v
	case content.Subtract:
		return base.Sub(v)
	case content.Fraction:
		return base.Add(base.Mul(v))
	case content.AddPercent, content.MultPercent:
		return base.Mul(growth(v))
	}
	return base.Add(v)
}
