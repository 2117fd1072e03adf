package widget

import (
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"

	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/text"
)

// Row is one entry of a list.
type Row struct {
	Line   text.Line
	Note   text.Line   // against the right edge
	Detail []text.Line // what Pick shows for it
	Search string      // more text that a search looks through
	ID     string      // what the row is about, which outlasts its place in the list
	Letter rune        // the key that chooses it; a space only keeps the column
	// Paint, if set, draws over the row, and may add things to click.
	Paint   func(Canvas)
	Heading bool // it titles the rows below, and cannot be selected
}

// Heading returns a row that titles those below it.
func Heading(title string) Row { return Row{Line: text.Of(text.Heading, title), Heading: true} }

// List is rows with a cursor, which scroll and can be searched. Rows are known by
// their place in what was given to Set, whatever a search hides.
type List struct {
	Searchable bool
	Wraps      bool      // long rows take several lines
	Empty      string    // shown when there are no rows
	Choose     func(int) // on a click on the selected row
	Look       func(int) // on a right click
	// Detail is a pane for the selected row, which rewinds when the cursor moves.
	Detail Pane

	rows   []Row
	shown  []int // the rows that match the search
	cursor int   // a place in shown, or -1
	top    int
	height int
	query  Field
	typing bool
	// resting hides the cursor until it is next moved.
	resting bool
}

// Set replaces the rows, and keeps the cursor at the same place if it can.
func (l *List) Set(rows []Row) {
	l.rows = rows
	l.filter()
	l.settle(l.cursor, 1)
}

// Selected returns the row under the cursor, or -1.
func (l *List) Selected() int {
	if l.resting || l.cursor < 0 || l.cursor >= len(l.shown) {
		return -1
	}
	return l.shown[l.cursor]
}

// Select puts the cursor on a row, unless a search hides it.
func (l *List) Select(row int) {
	if at, shown := slices.BinarySearch(l.shown, row); shown {
		l.settle(at, 1)
	}
}

// Rest selects nothing until the cursor is moved, and then it comes back where it
// was. After a choice, that keeps a held key from making the next one too.
func (l *List) Rest() { l.resting = true }

// Query is what is being searched for.
func (l *List) Query() string { return strings.TrimSpace(l.query.String()) }

func (l *List) filter() {
	words := strings.Fields(strings.ToLower(l.query.String()))
	l.shown, l.Detail.sought = l.shown[:0], words
	heading := -1
	for i, row := range l.rows {
		switch {
		case len(words) == 0:
			l.shown = append(l.shown, i)
		case row.Heading:
			heading = i
		case holdsAll(row.Line.String()+" "+row.Note.String()+" "+row.Search, words):
			if heading >= 0 {
				l.shown, heading = append(l.shown, heading), -1
			}
			l.shown = append(l.shown, i)
		}
	}
}

func holdsAll(s string, words []string) bool {
	s = strings.ToLower(s)
	return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(s, word) })
}

// settle puts the cursor on the nearest row that is no heading, looking first
// in one direction.
func (l *List) settle(at, direction int) {
	was := l.Selected()
	l.cursor, l.resting = -1, false
	at = max(min(at, len(l.shown)-1), 0)
	for _, step := range [...]int{direction, -direction} {
		for i := at; l.cursor < 0 && i >= 0 && i < len(l.shown); i += step {
			if !l.rows[l.shown[i]].Heading {
				l.cursor = i
			}
		}
	}
	if l.Selected() != was {
		l.Detail.Rewind()
	}
}

func (l *List) move(by int) { l.settle(l.cursor+by, by/max(by, -by, 1)|1) }

// step is move for one press of an arrow, which goes round from either end.
func (l *List) step(by int) {
	if l.resting {
		l.resting = false
		return
	}
	was := l.cursor
	if l.move(by); l.cursor == was && !l.Wraps {
		l.move(-by * len(l.shown))
	}
}

// Bindings are the keys that move the cursor, read the detail and search.
func (l *List) Bindings() []Binding {
	all := moves(l.move, max(l.height-1, 1), len(l.shown)+1)
	all[0].Do, all[1].Do = func() { l.step(-1) }, func() { l.step(1) }
	all = append(all, l.Detail.More())
	if l.typing || l.Query() != "" {
		all = append(all, Binding{keys.Back, "clear", l.clearSearch})
	}
	if l.Searchable && !l.typing {
		all = append(all, Binding{keys.Search, "search", l.Search})
	}
	return all
}

// Search starts taking the text of a search.
func (l *List) Search() { l.typing, l.query.Limit = true, 40 }

func (l *List) clearSearch() {
	was := l.Selected()
	l.typing, l.query = false, Field{}
	l.filter()
	l.Select(max(was, 0))
}

// Type takes the keys of a search that is being typed.
func (l *List) Type(ev *tcell.EventKey) bool {
	switch {
	case !l.typing:
		return false
	case keys.Of(ev).String() == "Enter":
		l.typing = false
		return true
	case !l.query.Type(ev):
		return false
	}
	l.filter()
	l.Detail.Rewind()
	l.settle(l.bestMatch(), 1)
	return true
}

// bestMatch is the first row that is named for the search, or else the one that
// mentions it most. Where rows wrap they are a history, and the latest is best.
func (l *List) bestMatch() int {
	if l.Wraps {
		return len(l.shown)
	}
	const named = 1000
	query, best, most := strings.ToLower(l.Query()), 0, 0
	for at, i := range l.shown {
		row := &l.rows[i]
		name, score := strings.ToLower(strings.TrimSpace(row.Line.String())), 0
		switch {
		case row.Heading || query == "":
		case name == query:
			return at
		case strings.Contains(name, query):
			score = named
		default:
			score = min(strings.Count(strings.ToLower(row.Search), query), named-1)
		}
		if score > most {
			best, most = at, score
		}
	}
	return best
}

// Paint draws the rows that are in view.
func (l *List) Paint(c Canvas) {
	c.OnWheel(l.move)
	if l.typing || l.Query() != "" {
		x := c.Line(0, 0, text.Of(text.Key, "Search: "))
		l.query.Paint(c.Sub(x, 0, c.W, 1), l.typing)
		c = c.Below(1)
	}
	l.height = c.H
	switch {
	case len(l.rows) == 0:
		c.Paragraphs(0, []text.Line{text.Of(text.Faint, l.Empty)})
	case len(l.shown) == 0:
		c.Line(0, 0, text.Of(text.Faint, "Nothing matches."))
	default:
		l.paintRows(c)
	}
}

func (l *List) paintRows(c Canvas) {
	body := c
	if len(l.shown) > c.H || l.Wraps {
		body = c.Sub(0, 0, c.W-2, c.H)
	}
	l.reveal(body)
	for at, y := l.top, 0; at < len(l.shown) && y < c.H; at++ {
		lines := l.lines(at, body.W)
		l.paintRow(body.Sub(0, y, body.W, len(lines)), at, lines)
		y += len(lines)
	}
	c.scrollBar(min(l.top, len(l.shown)-c.H), len(l.shown))
}

// margin is the room at the left of a row for the pointer.
const margin = 2

func (l *List) lines(at, width int) []text.Line {
	row := l.rows[l.shown[at]]
	if l.Wraps && !row.Heading {
		return Wrap(row.Line, width-margin-LineWidth(row.Note)-1)
	}
	return []text.Line{row.Line}
}

// reveal scrolls to the cursor and the heading over it, and no further down than
// fills the canvas. It measures only the rows near the view, however long the list.
func (l *List) reveal(c Canvas) {
	topFor := func(last int) int {
		room := c.H - len(l.lines(last, c.W))
		for ; last > 0; last-- {
			if room -= len(l.lines(last-1, c.W)); room < 0 {
				break
			}
		}
		return last
	}
	l.top = min(l.top, topFor(len(l.shown)-1))
	if l.cursor >= 0 {
		l.top = max(min(l.top, l.cursor-1), topFor(l.cursor))
	}
}

func (l *List) paintRow(c Canvas, at int, lines []text.Line) {
	index := l.shown[at]
	row := l.rows[index]
	if row.Heading {
		c.Rule(0, row.Line.String())
		return
	}
	if index == l.Selected() {
		c = c.Highlight()
		c.Line(0, 0, text.Of(text.Key, c.Theme.Symbols.Pointer))
	}
	end := c.W
	if len(row.Note) > 0 { // the name comes first, but leaves the note a third
		end = c.Right(0, Cut(row.Note, max(c.W-margin-LineWidth(lines[0])-1, c.W/3))) - 1
	}
	for y, line := range lines {
		c.Sub(0, 0, end, c.H).Line(margin, y, line)
	}
	c.OnClick(func() {
		l.typing = false
		if index != l.Selected() {
			l.settle(at, 1)
		} else if l.Choose != nil {
			l.Choose(index)
		}
	})
	if l.Look != nil {
		c.OnLook(func() { l.settle(at, 1); l.Look(index) })
	}
	if row.Paint != nil {
		row.Paint(c.Sub(margin, 0, c.W, c.H))
	}
}
