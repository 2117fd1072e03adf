package mapscreen

import (
	"slices"

	"github.com/gdamore/tcell/v2"

	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
)

// choice is a row of a short list, and what choosing it does. A heading does nothing.
type choice struct {
	widget.Row
	do func()
}

// choosing is a list in which each row has a letter, so that one key picks it.
type choosing struct {
	screen  *Screen
	title   string
	choices []choice
	letters []rune
	list    widget.List
	// passing is set if the party only walked into what the list is about, and
	// may walk on without closing it first.
	passing bool
	opener  keys.Key
}

// offer opens a list with the cursor on a row.
func offer(s *Screen, title string, choices []choice, selected int) *choosing {
	c := &choosing{screen: s, title: title, choices: choices, opener: s.guard.key, letters: make([]rune, len(choices))}
	free := freeLetters(s)
	rows := make([]widget.Row, len(choices))
	for i, ch := range choices {
		rows[i] = ch.Row
		if ch.Heading {
			continue
		}
		c.letters[i] = ' '
		if len(free) > 0 {
			c.letters[i], free = free[0], free[1:]
		}
		rows[i].Line = text.Of(text.Key, string(c.letters[i])+" ").Join(ch.Line)
	}
	c.list.Choose = c.choose
	c.list.Set(rows)
	c.list.Select(selected)
	s.stack.Popup(c)
	return c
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

func (c *choosing) choose(row int) {
	if row >= 0 {
		c.screen.stack.Pop()
		c.choices[row].do()
	}
}

// Type implements widget.Typist.
func (c *choosing) Type(ev *tcell.EventKey) bool {
	s := c.screen
	row := slices.Index(c.letters, ev.Rune())
	lettered := row >= 0 && ev.Key() == tcell.KeyRune && ev.Modifiers() == tcell.ModNone && ev.Rune() != ' '
	if !lettered && c.walksOn(ev) {
		s.stack.Pop()
		s.press(ev)
		return true
	}
	s.guard.admit(keys.Of(ev), s.clock.Now())
	if lettered {
		c.choose(row)
	}
	return lettered
}

// walksOn reports whether a key is for exploring, and means nothing in the list.
func (c *choosing) walksOn(ev *tcell.EventKey) bool {
	bound := c.screen.stack.Keys
	a := bound.Action(keys.Exploring, ev)
	forList := slices.ContainsFunc(c.Bindings(), func(b widget.Binding) bool { return bound.Is(b.Action, ev) })
	return c.passing && !forList && keys.Of(ev) != c.opener && a != nil && (a.Dir != "" || a == keys.Explore || a == keys.Skip)
}

// Bindings implements widget.Screen.
func (c *choosing) Bindings() []widget.Binding {
	choose := widget.Binding{Action: keys.Choose, Label: "choose", Do: func() { c.choose(c.list.Selected()) }}
	return append([]widget.Binding{choose}, c.list.Bindings()...)
}

// Paint implements widget.Screen. The box is sized for every row, so that it keeps
// still as the cursor moves.
func (c *choosing) Paint(canvas widget.Canvas) {
	width, detail, most := canvas.W-4, 0, max(canvas.H/3-len(c.choices)/2, 4)
	for _, ch := range c.choices {
		if len(ch.Detail) > 0 {
			detail = max(detail, min(len(widget.WrapAll(ch.Detail, width))+1, most))
		}
	}
	// It sits at the bottom, to leave in view the map that the choice is about.
	height := min(len(c.choices)+detail+2, canvas.H)
	canvas = canvas.Below(canvas.H-height).Dialog(c.title, width, height)
	c.list.Paint(canvas.Sub(0, 0, canvas.W, canvas.H-detail))
	if row := c.list.Selected(); detail > 0 && row >= 0 {
		canvas.Rule(canvas.H-detail, "")
		c.list.Detail.Paint(canvas.Below(canvas.H-detail+1), c.choices[row].Detail)
	}
}
