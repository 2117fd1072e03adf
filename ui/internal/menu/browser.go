package menu

import (
	"errors"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"gildfall/game/play"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/keys"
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

// itemsShare is the share of a list of items or offers, whose rows end in a price, or in wear and a slot.
const itemsShare = 48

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

func (b *browser) fail(err error) { b.list.Notice = []text.Line{errorLine(err)} }

func (b *browser) say(s string) { b.list.Notice = []text.Line{text.Of(text.Warning, s)} }

func errorLine(err error) text.Line {
	if refusal, ok := errors.AsType[*play.Refusal](err); ok {
		return text.Of(text.Warning, english.Capital(refusal.Reason))
	}
	return text.Of(text.Bad, err.Error())
}

// confirmRemoval removes something if the player agrees, shows any error, and lists what is left.
func (b *browser) confirmRemoval(question string, remove func() error, relist func()) {
	b.Stack.Confirm(text.Of(text.Plain, question), func() {
		err := remove()
		if err != nil {
			b.fail(err)
		}
		relist()
	})
}
