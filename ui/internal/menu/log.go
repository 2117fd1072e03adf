package menu

import (
	"strings"

	"gildfall/content"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
	"gildfall/ui/internal/words"
)

// history is the whole log. Any blow opens into its rolls and its arithmetic.
type history struct{ browser }

// Log opens a run's log at its end.
func (m *Menus) Log(cat *content.Catalog, log []words.Entry) {
	w := words.New(cat)
	h := &history{browser{Menus: m, title: "The log", share: 52}}
	h.corner = text.Of(text.Key, "+").Add(text.Faint, " opens into its rolls")
	h.list = widget.List{Searchable: true, Wraps: true, Empty: "Nothing has happened yet.", Look: func(int) { h.choose() }}
	opens := text.Of(text.Key, "+")
	h.set(each(log, func(e words.Entry) entry {
		if !e.Opens() {
			return entry{Row: widget.Row{Line: e.Line}}
		}
		detail := func() []text.Line { return w.Detail(e) }
		return entry{
			Row: widget.Row{Line: e.Line, Note: opens, Search: particulars(e)}, describe: detail,
			verb: "open", choose: func() { m.Stack.Read("How it came about", detail()) },
		}
	}))
	h.list.Select(len(log) - 1)
	m.Stack.Open(h)
}

// Bindings implements widget.Screen.
func (h *history) Bindings() []widget.Binding {
	earlier, later := func() { h.toBlow(-1) }, func() { h.toBlow(1) }
	return h.with(bind(keys.Left, "last blow", earlier), bind(keys.Right, "next blow", later))
}

// toBlow moves to the nearest entry in that direction that opens.
func (h *history) toBlow(by int) {
	from := h.list.Selected()
	for i := from + by; from >= 0 && i >= 0 && i < len(h.entries) && h.list.Selected() == from; i += by {
		if h.entries[i].choose != nil {
			h.list.Select(i)
		}
	}
}

// Paint keeps the detail beside the log if the window is wide enough for both.
func (h *history) Paint(c widget.Canvas) {
	const wide = 130
	if c.W >= wide {
		h.browser.Paint(c)
		return
	}
	h.list.Paint(h.frame(c))
}

// particulars names the items and kinds of damage that an entry's line may leave out.
func particulars(e words.Entry) string {
	var all strings.Builder
	for _, event := range e.Events {
		all.WriteString(event.Thing.Label() + " " + event.Type + " ")
	}
	return all.String()
}
