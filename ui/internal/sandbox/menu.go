package sandbox

import (
	"slices"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/widget"
)

// rows lists what the designer's packs add, then the commands, then the rest.
func (s *Screen) rows() []widget.Row {
	added, standard := s.definitions()
	if len(added) > 0 {
		added = slices.Insert(added, 0, widget.Heading("New in your packs"))
	}
	return slices.Concat(added, s.commands(), standard)
}

func (s *Screen) repeatLast() {
	for _, e := range s.rows() {
		if e.ID == s.last && !e.Heading {
			e.Choose()
			return
		}
	}
	s.openMenu()
}

// searchMenu is a list that is being searched from the moment that it opens.
type searchMenu struct{ list *widget.List }

func (s *Screen) openMenu() {
	rows := s.rows()
	for i, row := range rows {
		rows[i].Verb, rows[i].Choose = "choose", func() {
			s.stack.Pop()
			s.last = row.ID
			row.Choose()
		}
	}
	m := &searchMenu{widget.NewList(s.stack)}
	m.list.Set(rows)
	m.list.Search()
	s.stack.Open(m)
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

// Bindings implements widget.Screen. Esc closes the menu, and does not clear the search.
func (m *searchMenu) Bindings() []widget.Binding {
	all := slices.DeleteFunc(m.list.Bindings(), func(b widget.Binding) bool { return b.Action == keys.Back })
	more := slices.IndexFunc(all, func(b widget.Binding) bool { return b.Action == keys.More })
	all[more].Action = keys.Next // its usual key is a space, which here is part of the search
	return all
}

// Layout implements widget.Screen.
func (m *searchMenu) Layout(a widget.Area) tview.Primitive {
	body := a.Split(min((a.W-widget.FrameWidth)/2, 48), m.list.View(a), m.list.DetailView(a))
	return a.Frame("Sandbox: type to search", nil, widget.Fill(body))
}
