package mapscreen

import (
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"

	"gildfall/game/play"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
)

// choosing is a list over the map in which each row has a letter, so that one key picks it.
type choosing struct {
	title    string
	rows     []widget.Row // those without an ID get their letters by position
	selected int
	// passing is set if the party only walked into what the list is about, and
	// may walk on without closing it first.
	passing bool
}

func (c choosing) open(s *Screen) {
	opener := s.guard.key
	c.letterByPosition(freeLetters(s.stack.Keys), opener)
	intercept := func(ev *tcell.EventKey) bool {
		if c.passing && keys.Of(ev) != opener && walksOn(s.stack.Keys, ev) {
			s.stack.Pop()
			s.press(ev)
			return true
		}
		s.guard.admit(keys.Of(ev), s.clock.Now())
		return false
	}
	s.stack.Offer(widget.Picker{Title: c.title, Rows: c.rows, Selected: c.selected, Docked: true, Intercept: intercept})
}

// letterByPosition never uses the key that opened the list, which may still be held.
// That row takes a spare letter, so that the other rows keep theirs.
func (c choosing) letterByPosition(free []rune, opener keys.Key) {
	for i, row := range c.rows {
		if row.Heading || row.ID != "" || row.Letter != 0 || len(free) <= len(c.rows) {
			continue
		}
		c.rows[i].Letter = free[i]
		if string(free[i]) == opener.String() {
			c.rows[i].Letter = free[len(c.rows)]
		}
	}
}

// keepLetters gives rows the letters that their IDs have in a named list, so that the
// same keys never do something else as things come and go. A new thing takes the next
// free letter rather than one from its name, since most letters are keys of the map.
func (g *gameState) keepLetters(list string, rows []widget.Row, free []rune) {
	if g.letters[list] == nil {
		g.letters[list] = &widget.Letters{}
	}
	unnamed := phrase.Each(rows, func(row widget.Row) widget.Row { return widget.Row{ID: row.ID} })
	g.letters[list].Assign(unnamed, free)
	for i := range rows {
		rows[i].Letter = unnamed[i].Letter
	}
}

// freeLetters leaves out those that move, explore, open a list or mean something in one.
func freeLetters(bound *keys.Map) []rune {
	reserved := []*keys.Action{keys.Abilities, keys.Magic, keys.Travel, keys.Explore}
	return slices.DeleteFunc([]rune(widget.ListLetters), func(r rune) bool {
		ev := tcell.NewEventKey(tcell.KeyRune, r, tcell.ModNone)
		a := bound.Action(keys.Exploring, ev)
		return a != nil && (a.Dir != "" || slices.Contains(reserved, a)) || bound.Action(keys.Prompt, ev) != nil
	})
}

// commandRow makes a row give a command, or else show why the rules refuse it.
func commandRow(s *Screen, row widget.Row, c play.Command) widget.Row {
	row.Choose = func() { s.try(c, nil) }
	if refusal := s.game().Check(c); refusal != nil {
		return refusedRow(row, refusal.Reason, refusal.Reason)
	}
	return row
}

// refusedRow dims a row, with a short reason at its end and the whole one in its detail.
func refusedRow(row widget.Row, short, whole string) widget.Row {
	row.Line, row.Gist, row.Note = text.Of(text.Faint, row.Line.String()), phrase.Faint(row.Gist.String()), text.Of(text.Warning, short)
	if !slices.ContainsFunc(row.Detail, func(l text.Line) bool { return strings.Contains(l.String(), whole) }) {
		row.Detail = append([]text.Line{text.Of(text.Warning, whole)}, row.Detail...)
	}
	return row
}

// listKeys are the actions that a list has a use for.
var listKeys = []*keys.Action{keys.Choose, keys.Up, keys.Down, keys.PageUp, keys.PageDown, keys.First, keys.Last}

// walksOn reports whether a key is for exploring, and means nothing in a list.
func walksOn(bound *keys.Map, ev *tcell.EventKey) bool {
	a := bound.Action(keys.Exploring, ev)
	forList := slices.ContainsFunc(listKeys, func(own *keys.Action) bool { return bound.Is(own, ev) })
	return !forList && a != nil && (a.Dir != "" || a == keys.Explore || a == keys.Skip)
}
