package menu

import (
	"strings"

	"github.com/rivo/tview"

	"gildfall/content"
	"gildfall/ui/internal/gamelog"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
)

// logScreen is the whole log. Choosing a blow shows its rolls and its arithmetic.
type logScreen struct{ *browser }

// Log opens a run's log at its end.
func (m *Menus) Log(cat *content.Catalog, log []gamelog.Entry) {
	w := gamelog.New(cat)
	h := &logScreen{m.newBrowser("The log", 52)}
	h.corner = text.Of(text.Key, "+").Add(text.Faint, " opens into its rolls")
	h.list.Searchable, h.list.Wraps, h.list.Empty = true, true, "Nothing has happened yet."
	h.list.Look = h.list.Choose
	opens := text.Of(text.Key, "+")
	h.list.Set(phrase.Each(log, func(e gamelog.Entry) widget.Row {
		if !e.Opens() {
			return widget.Row{Line: e.Line}
		}
		detail := func() []text.Line { return w.Detail(e) }
		return widget.Row{
			Line: e.Line, Note: opens, Search: searchText(e), Describe: detail,
			Verb: "open", Choose: func() { m.Stack.Read("How it came about", detail()) },
		}
	}))
	h.list.Select(len(log) - 1)
	m.Stack.Open(h)
}

// Bindings implements widget.Screen.
func (h *logScreen) Bindings() []widget.Binding {
	earlier, later := func() { h.toBlow(-1) }, func() { h.toBlow(1) }
	return h.list.Bindings(bind(keys.Left, "last blow", earlier), bind(keys.Right, "next blow", later))
}

// toBlow moves to the nearest entry in that direction that has rolls to show.
func (h *logScreen) toBlow(by int) {
	from := h.list.Selected()
	for i := from + by; from >= 0 && i >= 0 && i < len(h.list.Rows()) && h.list.Selected() == from; i += by {
		if h.list.Rows()[i].Choose != nil {
			h.list.Select(i)
		}
	}
}

// Layout keeps the detail beside the log if the window is wide enough for both.
func (h *logScreen) Layout(a widget.Area) tview.Primitive {
	const wide = 130
	if a.W >= wide {
		return h.layoutUnder(a)
	}
	return h.frame(a, widget.Fill(h.list.View(a)))
}

// searchText names the items and kinds of damage that a row's line may leave out.
func searchText(e gamelog.Entry) string {
	var all strings.Builder
	for _, event := range e.Events {
		all.WriteString(event.Thing.Label() + " " + event.Type + " ")
	}
	return all.String()
}
