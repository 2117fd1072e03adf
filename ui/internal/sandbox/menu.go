package sandbox

import (
	"slices"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
)

// entry is one row of the menu: a command, a definition or a heading.
type entry struct {
	widget.Row
	name     string // unique, and the same after a reload
	describe func() []text.Line
	choose   func()
}

func heading(title string) entry { return entry{Row: widget.Heading(title)} }

// entries lists what the designer's packs add, then the commands, then the rest.
func (s *Screen) entries() []entry {
	added, standard := s.definitions()
	if len(added) > 0 {
		added = slices.Insert(added, 0, heading("New in your packs"))
	}
	return slices.Concat(added, s.commands(), standard)
}

func (s *Screen) repeatLast() {
	for _, e := range s.entries() {
		if e.name == s.last && !e.Heading {
			e.choose()
			return
		}
	}
	s.openMenu()
}

// searchMenu is a list that is being searched from the moment that it opens.
type searchMenu struct {
	screen  *Screen
	entries []entry
	list    *widget.List
}

func (s *Screen) openMenu() {
	m := &searchMenu{screen: s, entries: s.entries(), list: widget.NewList(s.stack)}
	m.list.Choose = m.choose
	m.list.Set(phrase.Each(m.entries, func(e entry) widget.Row { return e.Row }))
	m.list.Search()
	s.stack.Open(m)
}

func (m *searchMenu) choose(row int) {
	if row >= 0 {
		m.screen.stack.Pop()
		m.screen.last = m.entries[row].name
		m.entries[row].choose()
	}
}

// TakeKey implements widget.KeyTaker. Enter chooses at once, where in other lists it
// would only end the search.
func (m *searchMenu) TakeKey(ev *tcell.EventKey) bool {
	if keys.Of(ev).String() == "Enter" || ev.Rune() == '?' {
		return false
	}
	m.list.Search() // a click ends the typing
	return m.list.TakeKey(ev)
}

// TakePaste implements widget.PasteTaker.
func (m *searchMenu) TakePaste(s string) {
	m.list.Search()
	m.list.TakePaste(s)
}

// Bindings implements widget.Screen.
func (m *searchMenu) Bindings() []widget.Binding {
	more := m.list.Detail.More()
	more.Action = keys.Next // its usual key is a space, which here is part of the search
	choose := widget.Binding{Action: keys.Choose, Label: "choose", Do: func() { m.choose(m.list.Selected()) }}
	moves := slices.DeleteFunc(m.list.Bindings(), func(b widget.Binding) bool { return b.Action == keys.Back })
	return append([]widget.Binding{choose, more}, moves...)
}

// Layout implements widget.Screen.
func (m *searchMenu) Layout(a widget.Area) tview.Primitive {
	var about []text.Line
	if row := m.list.Selected(); row >= 0 {
		about = m.entries[row].describe()
	}
	body := a.Split(min((a.W-widget.FrameWidth)/2, 48), m.list.View(a), m.list.Detail.View(a, about))
	return a.Frame("Sandbox: type to search", nil, widget.Fill(body))
}
