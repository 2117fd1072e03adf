package effect

import (
	"slices"
	"strings"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/game/internal/stat"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// SetBase stores a stat's base on an actor, in place of any formula.
func (e *Engine) SetBase(a *state.Actor, st *content.Stat, value int, source play.Ref) {
	before := e.Stats.Base(a, st).Round()
	state.Store(&a.Stats, st.ID, value)
	e.baseChanged(a, st, before, source)
}

func (e *Engine) baseChanged(a *state.Actor, st *content.Stat, before int, source play.Ref) {
	e.statsChanged(a)
	change := state.Sum(e.Stats.Base(a, st).Round(), -before)
	e.Emit(play.Event{Kind: play.BaseChanged, Target: e.Rules.Who(a), Thing: state.Ref("stat", &st.Def), Amount: change, Source: source, Quiet: st.Hidden})
}

func (s step) setBase(e *Engine) bool {
	e.SetBase(s.to, s.effect.Stat, s.integer(e, 0), s.owner())
	return true
}

func (s step) raiseBase(e *Engine) bool {
	before := e.Stats.Base(s.to, s.effect.Stat).Round()
	e.Stats.Raise(s.to, s.effect.Stat, s.integer(e, 0))
	e.baseChanged(s.to, s.effect.Stat, before, s.owner())
	return true
}

// applyPermanently works a modifier into a base for good: that of t, or of its item in a slot.
func (e *Engine) applyPermanently(t *state.Actor, m *content.Modifier, source play.Ref) {
	sc := stat.Scope{Actor: t}
	if !e.Stats.Holds(m.When, sc) {
		return
	}
	v := e.Stats.Eval(m.Amount, sc)
	switch {
	case m.Target == content.MagicSlot:
		for _, it := range t.Magic {
			changeItemPermanently(e.Stats.Held(t, it), m, v)
		}
	case m.Target != content.NoSlot:
		if it := t.InSlot(m.Target); it != nil {
			changeItemPermanently(e.Stats.Held(t, it), m, v)
			e.Stats.Invalidate(t)
		}
	case m.Stat != nil:
		before := e.Stats.Base(t, m.Stat).Round()
		e.Stats.ApplyPermanently(t, m, v)
		e.baseChanged(t, m.Stat, before, source)
	default:
		e.Stats.ApplyPermanently(t, m, v)
		e.statsChanged(t)
	}
}

func changeItemPermanently(it stat.Held, m *content.Modifier, v formula.Num) {
	switch {
	case m.Property != nil:
		it.SetProperty(m.Property.ID, stat.Change(m.Property, it.PropertyBase(m.Property), m.Op, m.Value))
	case m.Stat != nil:
		state.Store(&it.Stats, m.Stat.ID, stat.Apply(formula.Int(it.StatBase(m.Stat)), m.Op, v).Round())
	default:
		raised, _ := state.Lookup(it.Raised, string(m.Number))
		defined := stat.DefinedNumber(it.Def, m.Number)
		after := stat.Apply(formula.Int(state.Sum(defined, raised)), m.Op, v).Round()
		state.Store(&it.Raised, string(m.Number), state.Sum(after, -defined))
	}
}

// WriteTag writes a tag on an actor, in place of any of the same name.
func (e *Engine) WriteTag(a *state.Actor, tag *state.Tag) {
	tag.Since = e.State.Turn
	i, found := slices.BinarySearchFunc(a.Tags, tag.Name, func(t *state.Tag, name string) int { return strings.Compare(t.Name, name) })
	a.Tags = slices.Clone(a.Tags)
	if found {
		a.Tags[i] = tag
	} else {
		a.Tags = slices.Insert(a.Tags, i, tag)
	}
	e.statsChanged(a)
	for _, def := range tag.Perk.Teaches {
		e.Teach(a, def)
	}
}

// Withdraw takes a tag off an actor, and reports whether it had it.
func (e *Engine) Withdraw(a *state.Actor, name string) bool {
	i := slices.IndexFunc(a.Tags, func(t *state.Tag) bool { return t.Name == name })
	if i < 0 {
		return false
	}
	owner := stat.TagRef(a.Tags[i])
	a.Tags = state.Without(a.Tags, a.Tags[i])
	e.statsChanged(a)
	e.RevokeGrants(func(g state.Grant) bool { return g.Bearer == a.ID && sameOwner(g.Owner, owner) })
	return true
}

// write writes a tag. Its event's Amount is the change that this makes to the effect's stat.
func (s step) write(e *Engine, tag *state.Tag) bool {
	ev, before := s.event(e, play.Modified), e.Stats.Final(s.to, s.effect.Stat)
	e.WriteTag(s.to, tag)
	ev.Text, ev.Amount = s.effect.Word, state.Sum(e.Stats.Final(s.to, s.effect.Stat), -before)
	ev.Quiet = s.effect.Stat != nil && s.effect.Stat.Hidden
	e.Emit(ev)
	return true
}

func (s step) modify(e *Engine) bool {
	return s.write(e, state.ModifierTag(s.effect.Word, s.effect.Stat, s.effect.Operation, s.number(e, 0)))
}

func (s step) imprint(e *Engine) bool {
	return s.write(e, &state.Tag{Name: s.effect.Word, PerkID: s.effect.Perk.ID, Perk: s.effect.Perk})
}

func (s step) withdraw(e *Engine) bool {
	if e.Withdraw(s.to, s.effect.Word) {
		e.Emit(play.Event{Kind: play.Faded, Target: e.Rules.Who(s.to), Text: s.effect.Word})
	}
	return true
}
