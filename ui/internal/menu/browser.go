package menu

import (
	"slices"

	"github.com/gdamore/tcell/v2"

	"gildfall/game/play"
	"gildfall/ui/internal/keys"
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
	list    widget.List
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

// browse opens a screen that is nothing but its entries.
func (m *Menus) browse(title string, share int, entries []entry) *browser {
	b := &browser{Menus: m, title: title, share: share}
	b.set(entries)
	m.Stack.Open(b)
	return b
}

func (b *browser) set(entries []entry) {
	rows := make([]widget.Row, len(entries))
	for i, e := range entries {
		rows[i] = e.Row
	}
	b.entries = entries
	b.list.Choose = func(int) { b.choose() }
	b.list.Set(rows)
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

// Type clears the notice, which has been read by now, and feeds a search.
func (b *browser) Type(ev *tcell.EventKey) bool {
	b.notice = nil
	return b.list.Type(ev)
}

// Bindings implements widget.Screen.
func (b *browser) Bindings() []widget.Binding { return b.with() }

// with puts a screen's own keys between the selected entry's and the list's.
func (b *browser) with(own ...widget.Binding) []widget.Binding {
	e := b.selected()
	list := b.list.Bindings()
	more := slices.IndexFunc(list, func(k widget.Binding) bool { return k.Action == keys.More })
	return slices.Concat([]widget.Binding{bind(keys.Choose, e.verb, b.choose)}, e.bindings, list[more:more+1], own,
		slices.Delete(slices.Clone(list), more, more+1))
}

func bind(a *keys.Action, label string, do func()) widget.Binding {
	return widget.Binding{Action: a, Label: label, Do: do}
}

// sideways binds the keys that go to the next and previous of something.
func sideways(label string, step func(by int)) []widget.Binding {
	next, previous := func() { step(1) }, func() { step(-1) }
	return []widget.Binding{
		bind(keys.Next, label, next), bind(keys.Previous, "", previous),
		bind(keys.Right, "", next), bind(keys.Left, "", previous),
	}
}

// Paint implements widget.Screen.
func (b *browser) Paint(c widget.Canvas) { b.paintBody(b.frame(c)) }

// frame draws the border. Text is hard to read across a very wide window.
func (b *browser) frame(c widget.Canvas) widget.Canvas {
	const widest = 140
	c = c.Middle(widest, c.H)
	inside := c.Frame(b.title)
	if len(b.corner) > 0 {
		c.Corner(widget.Cut(b.corner, c.W-widget.Width(b.title)-10))
	}
	return inside
}

func (b *browser) paintBody(c widget.Canvas) {
	c = b.paintNotice(c)
	left, right := c.Columns(c.W * b.share / 100)
	b.list.Paint(left)
	b.list.Detail.Paint(right, b.detail())
}

// paintNotice takes the rows that it needs from the bottom, and returns the rest.
func (b *browser) paintNotice(c widget.Canvas) widget.Canvas {
	rows := widget.WrapAll(b.notice, c.W)
	if len(rows) == 0 {
		return c
	}
	rows = rows[max(len(rows)-c.H/3, 0):]
	top := c.H - len(rows) - 1
	c.Rule(top, "")
	c.Paragraphs(top+1, rows)
	return c.Sub(0, 0, c.W, top)
}

// paintTabs draws a row of names to click, with one of them marked. If they do
// not all fit, it shows those around that one.
func paintTabs(c widget.Canvas, names []text.Line, current int, choose func(int)) {
	const narrowest = 12
	shown := max(min(len(names), c.W/narrowest), 1)
	first := min(max(current-shown/2, 0), len(names)-shown)
	x := 0
	for i := max(first, 0); i < first+shown; i++ {
		name := widget.Cut(names[i], c.W/shown-3)
		tab, left, right := c.Sub(x, 0, widget.LineWidth(name)+2, 1), " ", " "
		if i == current {
			tab, left, right = tab.Highlight(), "[", "]"
		}
		x += 1 + tab.Button(0, 0, text.Of(text.Key, left).Join(name).Add(text.Key, right), func() { choose(i) })
	}
}

func paintUnitTabs(c widget.Canvas, units []play.Unit, current int, choose func(int)) {
	names := make([]text.Line, len(units))
	for i := range units {
		names[i] = unitName(&units[i])
	}
	paintTabs(c, names, current, choose)
}

func unitIndex(units []play.Unit, id play.ActorID) int {
	return slices.IndexFunc(units, func(u play.Unit) bool { return u.ID == id })
}

// stepper is a value between two arrows.
func stepper(value string, width int) text.Line {
	gap := max(width-widget.Width(value), 0)
	return widget.Pad(text.Of(text.Key, "‹"), 2+gap/2).Join(widget.Pad(text.Of(text.Strong, value), width-gap/2)).Add(text.Key, " ›")
}

// paintStepper draws a value between two arrows that can be clicked.
func paintStepper(c widget.Canvas, x int, value string, width int, step func(by int)) {
	width = min(width, c.W-x-4)
	end := c.Line(x, 0, stepper(value, width))
	c.Sub(x-1, 0, 3, 1).OnClick(func() { step(-1) })
	c.Sub(end-2, 0, 3, 1).OnClick(func() { step(1) })
}

// steps binds left and right to a stepper.
func steps(label string, step func(by int)) []widget.Binding {
	less, more := "", label
	if label == "" {
		less, more = "less", "more"
	}
	return []widget.Binding{bind(keys.Left, less, func() { step(-1) }), bind(keys.Right, more, func() { step(1) })}
}
