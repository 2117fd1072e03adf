package table

import (
	"strings"

	"github.com/gdamore/tcell/v2"

	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/kit"
	"gildfall/ui/internal/text"
)

// choice is a row of a short list, and what choosing it does. A heading does nothing.
type choice struct {
	kit.Row
	do func()
}

// chooser is a list in which each row has a letter, so that one key picks it.
type chooser struct {
	table   *Table
	title   string
	choices []choice
	letters []rune
	list    kit.List
}

// offer opens a list with the cursor on a row.
func (t *Table) offer(title string, choices []choice, selected int) {
	c := &chooser{table: t, title: title, choices: choices, letters: make([]rune, len(choices))}
	free := t.freeLetters()
	rows := make([]kit.Row, len(choices))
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
	t.stack.Popup(c)
}

// freeLetters are those that do not move, in a list or on the map: the step that
// walked into something must not also choose what to do with it.
func (t *Table) freeLetters() []rune {
	return []rune(strings.Map(func(r rune) rune {
		ev := tcell.NewEventKey(tcell.KeyRune, r, tcell.ModNone)
		if a := t.stack.Keys.Action(keys.Exploring, ev); a != nil && a.Dir != "" || t.stack.Keys.Action(keys.Prompt, ev) != nil {
			return -1
		}
		return r
	}, "abcdefghijklmnopqrstuvwxyz"))
}

func (c *chooser) choose(row int) {
	if row >= 0 {
		c.table.stack.Pop()
		c.choices[row].do()
	}
}

// Type implements kit.Typist.
func (c *chooser) Type(ev *tcell.EventKey) bool {
	guard := &c.table.guard
	if guard.admit(keys.Of(ev), c.table.clock.Now()); ev.Key() != tcell.KeyRune || ev.Modifiers() != tcell.ModNone {
		return false
	}
	for row, letter := range c.letters {
		if letter == ev.Rune() && letter != ' ' {
			c.choose(row)
			return true
		}
	}
	return false
}

// Bindings implements kit.Screen.
func (c *chooser) Bindings() []kit.Binding {
	choose := kit.Binding{Action: keys.Choose, Label: "choose", Do: func() { c.choose(c.list.Selected()) }}
	return append([]kit.Binding{choose}, c.list.Bindings()...)
}

// Paint implements kit.Screen. The box is sized for every row, so that it keeps
// still as the cursor moves.
func (c *chooser) Paint(canvas kit.Canvas) {
	width, detail, most := canvas.W-4, 0, max(canvas.H/3-len(c.choices)/2, 4)
	for _, ch := range c.choices {
		if len(ch.Detail) > 0 {
			detail = max(detail, min(len(kit.WrapAll(ch.Detail, width))+1, most))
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
