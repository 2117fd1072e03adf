// Package widget fits tview's widgets to the game: its theme, its rebindable keys,
// and text that must never be read as tags.
//
// A Screen keeps the widgets that have state (List, Pane, Field), and arranges them
// with Flex for each frame. The map and the gauges are drawn on a Canvas.
package widget

import (
	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"gildfall/ui/internal/text"
	"gildfall/ui/internal/theme"
)

// Area is the space that something is laid out in. Its methods make themed widgets.
type Area struct {
	W, H  int
	Theme *theme.Theme
}

// Part is an item of Rows or Columns. The zero Part takes no space.
type Part struct {
	primitive    tview.Primitive
	size, weight int
}

// Fixed is a part of that size. With a nil primitive it is a gap.
func Fixed(size int, p tview.Primitive) Part { return Part{primitive: p, size: size} }

// Fill is a part that shares the space left by the fixed ones.
func Fill(p tview.Primitive) Part { return Part{primitive: p, weight: 1} }

// Columns sets parts side by side.
func Columns(parts ...Part) *tview.Flex {
	flex := tview.NewFlex()
	for _, p := range parts {
		flex.AddItem(p.primitive, p.size, p.weight, false)
	}
	return flex
}

// Rows sets parts one under another.
func Rows(parts ...Part) *tview.Flex { return Columns(parts...).SetDirection(tview.FlexRow) }

// Center gives a primitive that size, or as much as there is, in the middle of the area.
func (a Area) Center(w, h int, p tview.Primitive) *tview.Flex {
	column := Rows(Fill(nil), Fixed(min(h, a.H), p), Fill(nil))
	return Columns(Fill(nil), Fixed(min(w, a.W), column), Fill(nil))
}

// Label shows rows of text as they are, and ignores the mouse.
func (a Area) Label(rows ...text.Line) *tview.TextView {
	label := newTextView().SetText(markupRows(a.Theme, rows))
	label.SetMouseCapture(func(action tview.MouseAction, _ *tcell.EventMouse) (tview.MouseAction, *tcell.EventMouse) {
		return action, nil
	})
	return label
}

func newTextView() *tview.TextView { return tview.NewTextView().SetDynamicColors(true).SetWrap(false) }

// Button is a part of Columns that can be clicked.
func (a Area) Button(label text.Line, do func()) Part {
	return Fixed(LineWidth(label), tview.NewButton(markup(a.Theme, label)).SetSelectedFunc(do))
}

// Painted draws on a canvas, and then any parts over it.
func (a Area) Painted(paint func(Canvas), over ...Part) *tview.Flex {
	flex := Rows(over...)
	flex.SetDrawFunc(func(screen tcell.Screen, x, y, w, h int) (int, int, int, int) {
		paint(NewCanvas(screen, a.Theme).Sub(x, y, w, h))
		return x, y, w, h
	})
	return flex
}

// Rule is a part of Rows that draws a line across.
func (a Area) Rule() Part { return Fixed(1, a.Painted(func(c Canvas) { c.Rule(0, "") })) }

// Split sets two primitives side by side, with a line between them.
func (a Area) Split(leftWidth int, left, right tview.Primitive) *tview.Flex {
	divider := a.Painted(func(c Canvas) {
		for y := range c.H {
			c.Cell(1, y, c.Theme.Symbols.Vertical, c.Theme.Frame())
		}
	})
	return Columns(Fixed(leftWidth, left), Fixed(DividerWidth, divider), Fill(right))
}

// The space that Split and Frame take for themselves.
const (
	DividerWidth = 3
	FrameWidth   = 4
	FrameHeight  = 2
)

// Frame puts a border round rows. The title is on the left of its top, and the
// corner, which may be nil, on the right.
func (a Area) Frame(title string, corner text.Line, rows ...Part) *tview.Flex {
	applyTheme(a.Theme) // the map screen, which is no page, frames its cards
	flex := Rows(rows...)
	flex.Box = tview.NewBox() // a Flex's own Box would not clear what lies beneath
	flex.SetBorder(true).SetBorderPadding(0, 0, 1, 1).SetTitleAlign(tview.AlignLeft)
	if title != "" {
		heading := Cut(text.Of(text.Heading, " "+title+" "), a.W-FrameWidth)
		flex.SetTitle(tag(a.Theme.Frame()) + a.Theme.Symbols.Horizontal + markup(a.Theme, heading))
	}
	if len(corner) > 0 {
		flex.SetDrawFunc(func(screen tcell.Screen, x, y, w, _ int) (int, int, int, int) {
			line := text.Of(text.Plain, " ").Join(Cut(corner, w-Width(title)-10)).Add(text.Plain, " ")
			tview.Print(screen, markup(a.Theme, line), x, y, w-2, tview.AlignRight, tcell.ColorDefault)
			return flex.GetInnerRect()
		})
	}
	return flex
}

// press sends a widget one of tview's own keys.
func press(p tview.Primitive, key tcell.Key) {
	p.InputHandler()(tcell.NewEventKey(key, 0, tcell.ModNone), keepFocus)
}
