package widget

import (
	"slices"
	"strings"

	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/text"
)

// Pane shows paragraphs that scroll if there are too many.
type Pane struct {
	top, height, rows int
	// sought holds the words of a search, in lower case. They are marked, and a
	// rewound pane opens at the first.
	sought  []string
	rewound bool
}

// Paint draws the part that is in view.
func (p *Pane) Paint(c Canvas, paragraphs []text.Line) {
	rows := WrapAll(paragraphs, c.W)
	if len(rows) > c.H {
		rows = WrapAll(paragraphs, c.W-2)
	}
	p.height, p.rows = c.H, len(rows)
	if p.rewound {
		first := slices.IndexFunc(rows, func(row text.Line) bool { return len(p.matches(row)) > 0 })
		if p.rewound = false; first >= c.H-1 {
			p.top = first - c.H/3
		}
	}
	p.scroll(0)
	for y, row := range rows[p.top:min(p.top+c.H, len(rows))] {
		c.Line(0, y, row)
		for _, m := range p.matches(row) {
			s := row.String()
			c.Put(Width(s[:m[0]]), y, s[m[0]:m[1]], c.Theme.Tone(text.Gold).Reverse(true))
		}
	}
	c.scrollBar(p.top, len(rows))
	c.OnWheel(func(by int) { p.scroll(3 * by) })
}

// Rewind goes back to the top.
func (p *Pane) Rewind() { p.top, p.rewound = 0, true }

// matches gives the first and last offset of each sought word in a row.
func (p *Pane) matches(row text.Line) (found [][2]int) {
	s := row.String()
	for _, word := range p.sought {
		for i := range s {
			if end := i + len(word); end <= len(s) && strings.EqualFold(s[i:end], word) {
				found = append(found, [2]int{i, end})
			}
		}
	}
	return found
}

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
