package mapscreen

import (
	"slices"

	"github.com/gdamore/tcell/v2"

	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/widget"
)

// choice is a row of a short list, and what choosing it does. A heading does nothing.
type choice struct {
	widget.Row
	do func()
}

// choosing is a list over the map in which each row has a letter, so that one key picks it.
type choosing struct {
	title    string
	choices  []choice
	selected int
	// passing is set if the party only walked into what the list is about, and
	// may walk on without closing it first.
	passing bool
}

func (c choosing) open(s *Screen) {
	free, opener := freeLetters(s), s.guard.key
	rows := make([]widget.Row, len(c.choices))
	for i, ch := range c.choices {
		rows[i] = ch.Row
		if !ch.Heading && len(free) > 0 {
			rows[i].Letter, free = free[0], free[1:]
		}
	}
	intercept := func(ev *tcell.EventKey) bool {
		lettered := slices.ContainsFunc(rows, func(r widget.Row) bool { return string(r.Letter) == keys.Of(ev).String() })
		if c.passing && !lettered && keys.Of(ev) != opener && walksOn(s.stack.Keys, ev) {
			s.stack.Pop()
			s.press(ev)
			return true
		}
		s.guard.admit(keys.Of(ev), s.clock.Now())
		return false
	}
	s.stack.Offer(widget.Picker{
		Title: c.title, Rows: rows, Selected: c.selected, Docked: true, Intercept: intercept,
		Chosen: func(row int) { c.choices[row].do() },
	})
}

// freeLetters leaves out those that move, and any that could have opened the list
// and still be held.
func freeLetters(s *Screen) []rune {
	return slices.DeleteFunc([]rune("abcdefghijklmnopqrstuvwxyz"), func(r rune) bool {
		ev := tcell.NewEventKey(tcell.KeyRune, r, tcell.ModNone)
		a := s.stack.Keys.Action(keys.Exploring, ev)
		return a != nil && (a.Dir != "" || a == keys.Abilities || a == keys.Magic) ||
			keys.Of(ev) == s.guard.key || s.stack.Keys.Action(keys.Prompt, ev) != nil
	})
}

// listKeys are the actions that a list has a use for.
var listKeys = []*keys.Action{keys.Choose, keys.Up, keys.Down, keys.PageUp, keys.PageDown, keys.First, keys.Last}

// walksOn reports whether a key is for exploring, and means nothing in a list.
func walksOn(bound *keys.Map, ev *tcell.EventKey) bool {
	a := bound.Action(keys.Exploring, ev)
	forList := slices.ContainsFunc(listKeys, func(own *keys.Action) bool { return bound.Is(own, ev) })
	return !forList && a != nil && (a.Dir != "" || a == keys.Explore || a == keys.Skip)
}
