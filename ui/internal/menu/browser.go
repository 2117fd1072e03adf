package menu

import (
	"slices"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"gildfall/game/play"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
)

// browser is the shape of most screens: a list, the selected row's description
// beside it, and under them what the last key led to.
type browser struct {
	*Menus
	title  string
	corner text.Line
	share  int // the list's percent of the width
	list   *widget.List
}

func (m *Menus) newBrowser(title string, share int) *browser {
	return &browser{Menus: m, title: title, share: share, list: widget.NewList(m.Stack)}
}

// browse opens a screen that is nothing but its rows.
func (m *Menus) browse(title string, share int, rows []widget.Row) *browser {
	b := m.newBrowser(title, share)
	b.list.Set(rows)
	m.Stack.Open(b)
	return b
}

// TakeKey implements widget.KeyTaker.
func (b *browser) TakeKey(ev *tcell.EventKey) bool { return b.list.TakeKey(ev) }

// TakePaste implements widget.PasteTaker.
func (b *browser) TakePaste(s string) { b.list.TakePaste(s) }

// Bindings implements widget.Screen.
func (b *browser) Bindings() []widget.Binding { return b.list.Bindings() }

func bind(a *keys.Action, label string, do func()) widget.Binding {
	return widget.Binding{Action: a, Label: label, Do: do}
}

// tabKeys binds the keys that go to the next and previous tab.
func tabKeys(label string, step func(by int)) []widget.Binding {
	next, previous := func() { step(1) }, func() { step(-1) }
	return []widget.Binding{
		bind(keys.Next, label, next), bind(keys.Previous, "", previous),
		bind(keys.Right, "", next), bind(keys.Left, "", previous),
	}
}

// stepKeys binds left and right to a stepper.
func stepKeys(label string, step func(by int)) []widget.Binding {
	less, more := "", label
	if label == "" {
		less, more = "less", "more"
	}
	return []widget.Binding{bind(keys.Left, less, func() { step(-1) }), bind(keys.Right, more, func() { step(1) })}
}

// widest is the most columns that a frame takes. Text is hard to read across a very wide window.
const widest = 140

// inside is the area within a browser's frame.
func inside(a widget.Area) widget.Area {
	a.W, a.H = min(a.W, widest)-widget.FrameWidth, a.H-widget.FrameHeight
	return a
}

func (b *browser) frame(a widget.Area, rows ...widget.Part) tview.Primitive {
	return a.Center(widest, a.H, a.Frame(b.title, b.corner, rows...))
}

// Layout implements widget.Screen.
func (b *browser) Layout(a widget.Area) tview.Primitive { return b.layoutUnder(a) }

// layoutUnder is Layout with some rows over the list and its description.
func (b *browser) layoutUnder(a widget.Area, header ...widget.Part) tview.Primitive {
	in := inside(a)
	body := in.Split(in.W*b.share/100, b.list.View(in), b.list.DetailView(in))
	return b.frame(a, append(header, widget.Fill(body), b.noticePart(in))...)
}

// noticePart shows the end of the notice, in a third of the height at most.
func (b *browser) noticePart(a widget.Area) widget.Part {
	rows := widget.WrapAll(b.list.Notice, a.W)
	if len(rows) == 0 {
		return widget.Part{}
	}
	rows = rows[max(len(rows)-a.H/3, 0):]
	return widget.Fixed(1+len(rows), widget.Rows(a.Rule(), widget.Fill(a.Label(rows...))))
}

// tabs is a row of names to click, with one of them marked. If they do not all fit,
// it shows those around that one.
func tabs(a widget.Area, names []text.Line, current int, choose func(int)) widget.Part {
	const narrowest = 12
	shown := min(len(names), a.W/narrowest)
	first := min(max(current-shown/2, 0), len(names)-shown)
	var buttons []widget.Part
	for i := first; i < first+shown; i++ {
		name := widget.Cut(names[i], a.W/shown-3)
		label := text.Of(text.Plain, " ").Join(name).Add(text.Plain, " ")
		if i == current {
			label = text.Of(text.Key, "[").Join(name).Add(text.Key, "]").Marked(text.Selected)
		}
		buttons = append(buttons, a.Button(label, func() { choose(i) }), widget.Fixed(1, nil))
	}
	return widget.Fixed(1, widget.Columns(buttons...))
}

func unitTabs(a widget.Area, units []play.Unit, current int, choose func(int)) widget.Part {
	return tabs(a, phrase.Each(units, func(u play.Unit) text.Line { return unitName(&u) }), current, choose)
}

func unitIndex(units []play.Unit, id play.ActorID) int {
	return slices.IndexFunc(units, func(u play.Unit) bool { return u.ID == id })
}
