package stat

import (
	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/game/internal/state"
)

// Raise adds to a stat's base for good. A base that is a formula goes on
// following it, so that a tonic of health does not stop the next level's gain.
func (c *Cache) Raise(a *state.Actor, st *content.Stat, points int) {
	if stored, ok := storedValue(a, st); ok {
		state.Store(&a.Stats, st.ID, state.Sum(stored, points))
	} else if st.Formula == nil {
		state.Store(&a.Stats, st.ID, state.Sum(st.Default, points))
	} else {
		raised, _ := state.Lookup(a.Raised, st.ID)
		state.Store(&a.Raised, st.ID, state.Sum(raised, points))
	}
	c.Invalidate(a)
}

// ApplyPermanently works a modifier whose amount came to v into an actor's own base, for good.
func (c *Cache) ApplyPermanently(a *state.Actor, m *content.Modifier, v formula.Num) {
	switch {
	case m.Property != nil:
		a.SetProperty(m.Property.ID, Change(m.Property, c.PropertyBase(a, m.Property), m.Op, m.Value))
	case m.Stat == nil:
	case m.Op == content.Default || m.Op == content.Override:
		state.Store(&a.Stats, m.Stat.ID, v.Round())
	default:
		base := c.Base(a, m.Stat)
		c.Raise(a, m.Stat, state.Sum(Apply(base, m.Op, v).Round(), -base.Round()))
	}
	c.Invalidate(a)
}
