package sandbox

import (
	"slices"

	"github.com/gdamore/tcell/v2"

	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
)

// entry is one row of the menu: a command, a definition or a heading.
type entry struct {
	widget.Row
	name     string // tells it from every other, whatever is reloaded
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

func (s *Screen) again() {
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
	list    widget.List
}

func (s *Screen) openMenu() {
	m := &searchMenu{screen: s, entries: s.entries()}
	rows := make([]widget.Row, len(m.entries))
	for i, e := range m.entries {
		rows[i] = e.Row
	}
	m.list = widget.List{Searchable: true, Choose: m.choose}
	m.list.Set(rows)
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

// Type implements widget.Typist. Enter chooses at once, where in other lists it
// would only end the search.
func (m *searchMenu) Type(ev *tcell.EventKey) bool {
	if keys.Of(ev).String() == "Enter" || ev.Rune() == '?' {
		return false
	}
	m.list.Search() // a click ends the typing
	return m.list.Type(ev)
}

// Bindings implements widget.Screen.
func (m *searchMenu) Bindings() []widget.Binding {
	more := m.list.Detail.More()
	more.Action = keys.Next // its usual key is a space, which here is part of the search
	return append([]widget.Binding{
		{Action: keys.Choose, Label: "choose", Do: func() { m.choose(m.list.Selected()) }},
		more,
	}, slices.DeleteFunc(m.list.Bindings(), func(b widget.Binding) bool { return b.Action == keys.Back || b.Action == keys.More })...)
}

// Paint implements widget.Screen.
func (m *searchMenu) Paint(c widget.Canvas) {
	c = c.Frame("Sandbox: type to search")
	left, right := c.Columns(min(c.W/2, 48))
	m.list.Paint(left)
	if row := m.list.Selected(); row >= 0 {
		m.list.Detail.Paint(right, m.entries[row].describe())
	}
}
