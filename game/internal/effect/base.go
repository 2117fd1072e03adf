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
	before := e.Book.Base(a, st).Round()
	state.Store(&a.Stats, st.ID, value)
	e.rebased(a, st, before, source)
}

func (e *Engine) rebased(a *state.Actor, st *content.Stat, before int, source play.Ref) {
	e.changed(a)
	change := state.Sum(e.Book.Base(a, st).Round(), -before)
	e.Emit(play.Event{Kind: play.BaseChanged, Target: e.Who(a), Thing: state.Ref("stat", &st.Def), Amount: change, Source: source})
}

func (s step) setBase() bool {
	s.SetBase(s.to, s.Stat, s.whole(0), s.source.Ref)
	return true
}

func (s step) raiseBase() bool {
	before := s.Book.Base(s.to, s.Stat).Round()
	s.Book.Raise(s.to, s.Stat, s.whole(0))
	s.rebased(s.to, s.Stat, before, s.source.Ref)
	return true
}

// engrave works a modifier into a base for good: that of t, or of its item in a slot.
func (e *Engine) engrave(t *state.Actor, m *content.Modifier, source play.Ref) {
	sc := stat.Scope{Actor: t}
	if !e.Book.Holds(m.When, sc) {
		return
	}
	v := e.Book.Eval(m.Amount, sc)
	switch {
	case m.Target != content.NoSlot:
		if it := t.InSlot(m.Target); it != nil {
			engraveItem(e.Book.Held(t, it), m, v)
		}
	case m.Stat != nil:
		before := e.Book.Base(t, m.Stat).Round()
		e.Book.Engrave(t, m, v)
		e.rebased(t, m.Stat, before, source)
	default:
		e.Book.Engrave(t, m, v)
		e.changed(t)
	}
}

func engraveItem(it stat.Held, m *content.Modifier, v formula.Num) {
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
	tag.Since = e.Turn
	i, found := slices.BinarySearchFunc(a.Tags, tag.Name, func(t *state.Tag, name string) int { return strings.Compare(t.Name, name) })
	if a.Tags = slices.Clone(a.Tags); found {
		a.Tags[i] = tag
	} else {
		a.Tags = slices.Insert(a.Tags, i, tag)
	}
	e.changed(a)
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
	e.changed(a)
	e.disown(func(g state.Grant) bool { return g.Bearer == a.ID && sameOwner(g.Owner, owner) })
	return true
}

func (s step) write(tag *state.Tag) bool {
	ev := s.event(play.Modified)
	ev.Text = s.Word
	s.Emit(ev)
	s.WriteTag(s.to, tag)
	return true
}

func (s step) modify() bool {
	return s.write(state.ModifierTag(s.Word, s.Stat, s.Operation, s.number(0)))
}

func (s step) imprint() bool {
	return s.write(&state.Tag{Name: s.Word, PerkID: s.Perk.ID, Perk: s.Perk})
}

func (s step) withdraw() bool {
	if s.Withdraw(s.to, s.Word) {
		s.Emit(play.Event{Kind: play.Faded, Target: s.Who(s.to), Text: s.Word})
	}
	return true
}
