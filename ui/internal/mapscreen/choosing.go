package mapscreen

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"

	"gildfall/game/play"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
)

// choice is a row of a short list, and what choosing it does. A heading does nothing.
type choice struct {
	widget.Row
	do      func()
	refused bool
	list    string // in which the row's ID keeps its letter
}

// commandChoice is a row that gives a command, or else shows why the rules refuse it.
func commandChoice(s *Screen, row widget.Row, command play.Command) choice {
	c := choice{Row: row, do: func() { s.try(command, nil) }}
	if refusal := s.game().Check(command); refusal != nil {
		c.refuse(refusal.Reason, refusal.Reason)
	}
	return c
}

// refuse dims the row, with a short reason at its end and the whole one in its detail.
func (c *choice) refuse(short, whole string) {
	c.refused, c.Line, c.Note = true, text.Of(text.Faint, c.Line.String()), text.Of(text.Warning, short)
	if !slices.ContainsFunc(c.Detail, func(l text.Line) bool { return strings.Contains(l.String(), whole) }) {
		c.Detail = append([]text.Line{text.Of(text.Warning, whole)}, c.Detail...)
	}
}

// choosing is a list over the map in which each row has a letter, so that one key picks it.
type choosing struct {
	title    string
	choices  []choice
	selected int
	// letters keeps the rows' letters from one opening to the next. Without it they go by position.
	letters *letters
	// passing is set if the party only walked into what the list is about, and
	// may walk on without closing it first.
	passing bool
}

func (c choosing) open(s *Screen) {
	opener := s.guard.key
	c.assignLetters(freeLetters(s.stack.Keys), opener)
	rows := phrase.Each(c.choices, func(ch choice) widget.Row { return ch.Row })
	intercept := func(ev *tcell.EventKey) bool {
		if c.passing && keys.Of(ev) != opener && walksOn(s.stack.Keys, ev) {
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

// assignLetters never uses the key that opened a list by position, which may still
// be held. Its row takes the first spare letter, so that the other rows keep theirs.
func (c choosing) assignLetters(free []rune, opener keys.Key) {
	if c.letters != nil {
		c.letters.assign(c.choices, free)
		return
	}
	free = slices.DeleteFunc(free, func(r rune) bool { return r == gildLetter })
	for i := range min(len(c.choices), len(free)-1) {
		letter := free[i]
		if string(letter) == opener.String() {
			letter = free[min(len(c.choices), len(free)-1)]
		}
		c.choices[i].Letter = cmp.Or(c.choices[i].Letter, letter)
	}
}

// freeLetters leaves out those that move, explore, open a list or mean something in one.
func freeLetters(bound *keys.Map) []rune {
	reserved := []*keys.Action{keys.Abilities, keys.Magic, keys.Travel, keys.Explore}
	return slices.DeleteFunc([]rune("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"), func(r rune) bool {
		ev := tcell.NewEventKey(tcell.KeyRune, r, tcell.ModNone)
		a := bound.Action(keys.Exploring, ev)
		return a != nil && (a.Dir != "" || slices.Contains(reserved, a)) || bound.Action(keys.Prompt, ev) != nil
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
