package widget

import (
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/theme"
)

// Pane is a tview.TextView of paragraphs, with a scroll bar if there are too many.
type Pane struct {
	*tview.TextView
	theme      *theme.Theme
	paragraphs []text.Line
	rows       int // once wrapped
	// sought holds the words of a search, in lower case. They are marked, and a
	// rewound pane opens at the first.
	sought  []string
	rewound bool
	aside   bool // it is beside a list, which has the terminal's cursor
}

// NewPane returns an empty pane.
func NewPane() *Pane {
	p := &Pane{TextView: newTextView()}
	p.SetMouseCapture(func(action tview.MouseAction, ev *tcell.EventMouse) (tview.MouseAction, *tcell.EventMouse) {
		const rowsPerNotch = 3
		if by := wheel(action); by != 0 && p.InRect(ev.Position()) {
			p.ScrollTo(max(p.top()+by*rowsPerNotch, 0), 0)
			return tview.MouseConsumed, nil
		}
		return action, ev
	})
	return p
}

// wheel is -1 for a turn up, 1 for a turn down, and 0 for any other action.
func wheel(action tview.MouseAction) int {
	switch action {
	case tview.MouseScrollUp:
		return -1
	case tview.MouseScrollDown:
		return 1
	}
	return 0
}

// View returns the pane with these paragraphs in it, scrolled as it was.
func (p *Pane) View(a Area, paragraphs []text.Line) tview.Primitive {
	p.theme, p.paragraphs = a.Theme, paragraphs
	return p
}

// Draw implements tview.Primitive.
func (p *Pane) Draw(screen tcell.Screen) {
	c := NewCanvas(screen, p.theme).Sub(p.GetRect())
	rows := WrapAll(p.paragraphs, c.W)
	if len(rows) > c.H {
		rows = WrapAll(p.paragraphs, c.W-scrollBarWidth)
	}
	for i, row := range rows {
		rows[i] = markWords(row, p.sought)
	}
	if first := slices.IndexFunc(rows, hasFound); p.rewound && first >= c.H-1 {
		p.ScrollTo(first-c.H/3, 0)
	}
	p.rows, p.rewound = len(rows), false
	p.SetBackgroundColor(tview.Styles.PrimitiveBackgroundColor)
	p.SetText(markupRows(p.theme, rows)).Draw(screen)
	drawScrollBar(c, p.top(), p.rows)
	if !p.aside {
		c.ShowCursor(0, 0)
	}
}

// markWords marks each place where a row has one of the words, in any case.
func markWords(row text.Line, words []string) text.Line {
	for _, word := range words {
		s := row.String()
		for i := range s {
			if end := i + len(word); end <= len(s) && strings.EqualFold(s[i:end], word) {
				before, rest := split(row, i)
				found, after := split(rest, len(word))
				row = slices.Concat(before, found.Marked(text.Found), after)
			}
		}
	}
	return row
}

func hasFound(row text.Line) bool {
	return slices.ContainsFunc(row, func(s text.Span) bool { return s.Mark == text.Found })
}

func (p *Pane) top() int {
	row, _ := p.GetScrollOffset()
	return max(row, 0)
}

func (p *Pane) rewind() {
	p.ScrollToBeginning()
	p.rewound = true
}

// More is the one key that reads a pane beside a list: a page on, and from the
// end back to the top.
func (p *Pane) More() Binding {
	_, _, _, height := p.GetRect()
	b := Binding{Action: keys.More, Do: func() { p.ScrollTo(p.top()+max(height-1, 1), 0) }}
	if p.top()+height >= p.rows {
		b.Do = p.rewind
	}
	if p.rows > height {
		b.Label = "more"
	}
	return b
}

// Bindings are the keys of a pane that has the screen to itself.
func (p *Pane) Bindings() []Binding {
	return append(moves(func(key tcell.Key) { press(p, key) }), p.More())
}

// moves binds the player's keys for going up and down to those that tview knows.
func moves(move func(tcell.Key)) []Binding {
	as := func(a *keys.Action, key tcell.Key) Binding { return Binding{Action: a, Do: func() { move(key) }} }
	return []Binding{
		as(keys.Up, tcell.KeyUp), as(keys.Down, tcell.KeyDown),
		as(keys.PageUp, tcell.KeyPgUp), as(keys.PageDown, tcell.KeyPgDn),
		as(keys.First, tcell.KeyHome), as(keys.Last, tcell.KeyEnd),
	}
}

const scrollBarWidth = 2

// drawScrollBar shows, in the last column, which rows of a longer whole are in view.
// tview has no scroll bar.
func drawScrollBar(c Canvas, top, total int) {
	if total <= c.H || c.H == 0 {
		return
	}
	length := max(c.H*c.H/total, 1)
	start := (c.H - length) * top / (total - c.H)
	for y := range length {
		c.Cell(c.W-1, start+y, c.Theme.Symbols.Thumb, c.Theme.Meter(theme.Points))
	}
}
