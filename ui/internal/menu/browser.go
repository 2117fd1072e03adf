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

// browser is the shape of most screens: a list, the selected entry's description
// beside it, and under them what the last key led to.
type browser struct {
	*Menus
	title   string
	corner  text.Line
	share   int // the list's percent of the width
	list    *widget.List
	entries []entry
	notice  []text.Line
}

// entry is a row, and what can be done with it. Any function may be nil.
type entry struct {
	widget.Row
	describe func() []text.Line
	verb     string // what choosing it does, for the footer
	choose   func()
	bindings []widget.Binding // that hold only while it is selected
}

func heading(title string) entry { return entry{Row: widget.Heading(title)} }

func paragraphs(lines ...text.Line) func() []text.Line { return func() []text.Line { return lines } }

func (m *Menus) newBrowser(title string, share int) *browser {
	b := &browser{Menus: m, title: title, share: share, list: widget.NewList(m.Stack)}
	b.list.Choose = func(int) { b.choose() }
	return b
}

// browse opens a screen that is nothing but its entries.
func (m *Menus) browse(title string, share int, entries []entry) *browser {
	b := m.newBrowser(title, share)
	b.set(entries)
	m.Stack.Open(b)
	return b
}

func rowsOf(entries []entry) []widget.Row {
	return phrase.Each(entries, func(e entry) widget.Row { return e.Row })
}

func (b *browser) set(entries []entry) {
	b.entries = entries
	b.list.Set(rowsOf(entries))
}

func (b *browser) selected() entry {
	if i := b.list.Selected(); i >= 0 {
		return b.entries[i]
	}
	return entry{}
}

func (b *browser) choose() {
	if e := b.selected(); e.choose != nil {
		b.notice = nil
		e.choose()
	}
}

func (b *browser) detail() []text.Line {
	if e := b.selected(); e.describe != nil {
		return e.describe()
	}
	return nil
}

// TakeKey clears the notice, which has been read by now, and offers the list the key.
func (b *browser) TakeKey(ev *tcell.EventKey) bool {
	b.notice = nil
	return b.list.TakeKey(ev)
}

// TakePaste implements widget.PasteTaker.
func (b *browser) TakePaste(s string) { b.list.TakePaste(s) }

// Bindings implements widget.Screen.
func (b *browser) Bindings() []widget.Binding { return b.with() }

// with puts a screen's own keys between the selected entry's and the list's.
func (b *browser) with(own ...widget.Binding) []widget.Binding {
	e := b.selected()
	choose, more := bind(keys.Choose, e.verb, b.choose), b.list.Detail.More()
	return slices.Concat([]widget.Binding{choose}, e.bindings, []widget.Binding{more}, own, b.list.Bindings())
}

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

// widest is the limit of a frame. Text is hard to read across a very wide window.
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
	body := in.Split(in.W*b.share/100, b.list.View(in), b.list.Detail.View(in, b.detail()))
	return b.frame(a, append(header, widget.Fill(body), b.noticePart(in))...)
}

// noticePart shows the end of the notice, in a third of the height at most.
func (b *browser) noticePart(a widget.Area) widget.Part {
	rows := widget.WrapAll(b.notice, a.W)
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
