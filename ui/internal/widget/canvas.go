package widget

import (
	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"gildfall/ui/internal/text"
	"gildfall/ui/internal/theme"
)

// Canvas is a rectangle of the screen, for what tview has no widget for: the map,
// its panels and gauges. Its methods count from its own corner, and draw nothing
// outside it. It draws text cell by cell, and never reads it for tags.
type Canvas struct {
	X, Y, W, H int
	Theme      *theme.Theme

	screen   tcell.Screen
	selected bool
}

// NewCanvas covers a whole screen.
func NewCanvas(screen tcell.Screen, t *theme.Theme) Canvas {
	w, h := screen.Size()
	return Canvas{W: w, H: h, Theme: t, screen: screen}
}

// Sub is a part of the canvas, cut to fit inside it.
func (c Canvas) Sub(x, y, w, h int) Canvas {
	left, top := min(max(x, 0), c.W), min(max(y, 0), c.H)
	c.W, c.H = max(min(x+w, c.W)-left, 0), max(min(y+h, c.H)-top, 0)
	c.X, c.Y = c.X+left, c.Y+top
	return c
}

// Row is one row of the canvas.
func (c Canvas) Row(y int) Canvas { return c.Sub(0, y, c.W, 1) }

// Below is the canvas from a row down.
func (c Canvas) Below(y int) Canvas { return c.Sub(0, y, c.W, c.H) }

// Highlight fills the canvas as the selected row of a list, and returns one
// that goes on drawing that way.
func (c Canvas) Highlight() Canvas {
	c.selected = true
	c.Clear()
	return c
}

// Clear fills the canvas with the background.
func (c Canvas) Clear() {
	if w, h := c.screen.Size(); c.W == w && c.H == h && !c.selected {
		c.screen.Fill(' ', c.Theme.Base())
		return
	}
	for y := range c.H {
		c.repeat(0, y, c.W, " ", c.Theme.Base())
	}
}

func (c Canvas) repeat(x, y, n int, s string, style tcell.Style) {
	for i := range n {
		c.Cell(x+i, y, s, style)
	}
}

// Cell draws a glyph that is known to be one cell wide and fit for the theme. It
// is Put without the measuring, for maps and fills.
func (c Canvas) Cell(x, y int, glyph string, style tcell.Style) {
	if x < 0 || y < 0 || x >= c.W || y >= c.H {
		return
	}
	if c.selected {
		style = c.Theme.Selected(style)
	}
	c.screen.Put(c.X+x, c.Y+y, glyph, style)
}

// Put draws a string as far as it fits, and returns the column after it.
func (c Canvas) Put(x, y int, s string, style tcell.Style) int {
	if y < 0 || y >= c.H {
		return x
	}
	if c.selected {
		style = c.Theme.Selected(style)
	}
	for cluster, width := range clusters(c.Theme.Fold(s)) {
		if x+width > c.W {
			break
		}
		if x >= 0 {
			c.screen.Put(c.X+x, c.Y+y, cluster, style)
		}
		x += width
	}
	return x
}

// Line draws a line on one row, cut with an ellipsis if it is too long, and
// returns the column after it.
func (c Canvas) Line(x, y int, l text.Line) int {
	for _, s := range Cut(l, c.W-x) {
		x = c.Put(x, y, s.Text, c.Theme.Span(s))
	}
	return x
}

// Right draws a line against the right edge, and returns the column where it begins.
func (c Canvas) Right(y int, l text.Line) int {
	x := max(c.W-LineWidth(l), 0)
	c.Line(x, y, l)
	return x
}

// Paragraphs wraps and draws lines from a row down, and returns the row after them.
func (c Canvas) Paragraphs(y int, paragraphs []text.Line) int {
	for _, row := range WrapAll(paragraphs, c.W) {
		c.Line(0, y, row)
		y++
	}
	return y
}

// Gauge draws a bar w cells wide. It is empty only at 0 and full only at most.
func (c Canvas) Gauge(x, y, w, now, most int, meter theme.Meter) {
	c.Bar(x, y, w, now, most, c.Theme.Meter(meter))
}

// Bar is a Gauge in any style.
func (c Canvas) Bar(x, y, w, now, most int, style tcell.Style) {
	halves := 0
	switch {
	case w <= 0:
		return
	case now > 0 && now >= most:
		halves = 2 * w
	case now > 0:
		halves = max(int(int64(now)*int64(2*w)/int64(most)), 1)
	}
	symbols, style := &c.Theme.Symbols, style.Bold(true)
	c.repeat(x, y, halves/2, symbols.Full, style)
	c.repeat(x+halves/2, y, halves%2, symbols.Half, style)
	filled := (halves + 1) / 2
	c.repeat(x+filled, y, w-filled, symbols.Empty, c.Theme.Frame())
}

// ShowCursor puts the terminal's cursor, which screen readers follow, on a cell.
func (c Canvas) ShowCursor(x, y int) {
	if x >= 0 && y >= 0 && x < c.W && y < c.H {
		c.screen.ShowCursor(c.X+x, c.Y+y)
	}
}

// Draw fills the canvas with one of tview's widgets.
func (c Canvas) Draw(p tview.Primitive) {
	p.SetRect(c.X, c.Y, c.W, c.H)
	p.Draw(c.screen)
}

// Rule draws a horizontal rule across a row, with a title if there is one.
func (c Canvas) Rule(y int, title string) {
	x := 0
	if title != "" {
		x = c.Line(0, y, text.Of(text.Heading, title)) + 1
	}
	c.repeat(x, y, c.W-x, c.Theme.Symbols.Horizontal, c.Theme.Frame())
}
