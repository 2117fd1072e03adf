package kit

import (
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/text"
)

// Pane shows paragraphs that scroll if there are too many.
type Pane struct {
	top, height, rows int
}

// Paint draws the part that is in view.
func (p *Pane) Paint(c Canvas, paragraphs []text.Line) {
	rows := WrapAll(paragraphs, c.W)
	if len(rows) > c.H {
		rows = WrapAll(paragraphs, c.W-2)
	}
	p.height, p.rows = c.H, len(rows)
	p.scroll(0)
	for y, row := range rows[p.top:min(p.top+c.H, len(rows))] {
		c.Line(0, y, row)
	}
	c.scrollBar(p.top, len(rows))
	c.OnWheel(func(by int) { p.scroll(3 * by) })
}

// Rewind goes back to the top.
func (p *Pane) Rewind() { p.top = 0 }

func (p *Pane) scroll(by int) { p.top = max(min(p.top+by, p.rows-p.height), 0) }

func (p *Pane) page() int { return max(p.height-1, 1) }

// More is the one key that reads a pane beside a list: a page on, and from the
// end back to the top.
func (p *Pane) More() Binding {
	b := Binding{Action: keys.More, Do: func() {
		if p.top+p.height >= p.rows {
			p.Rewind()
		} else {
			p.scroll(p.page())
		}
	}}
	if p.rows > p.height {
		b.Label = "more"
	}
	return b
}

// Bindings are the keys of a pane that has the screen to itself.
func (p *Pane) Bindings() []Binding {
	return append(moves(p.scroll, p.page(), p.rows), p.More())
}

// moves binds the keys that go up and down.
func moves(move func(by int), page, all int) []Binding {
	by := func(a *keys.Action, n int) Binding { return Binding{Action: a, Do: func() { move(n) }} }
	return []Binding{
		by(keys.Up, -1), by(keys.Down, 1), by(keys.PageUp, -page), by(keys.PageDown, page),
		by(keys.First, -all), by(keys.Last, all),
	}
}
