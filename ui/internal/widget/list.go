package widget

import (
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/text"
)

// Row is one entry of a list, and what can be done with it. Only Line is needed.
type Row struct {
	Line    text.Line
	Gist    text.Line // in a column after the line, on as many lines as it needs
	Stepper *Stepper  // after the line
	Note    text.Line // against the right edge
	Heading bool      // it titles the rows below, and cannot be selected
	Unruled bool      // a heading that only goes on from the row above

	Detail   []text.Line        // shown while it is selected
	Describe func() []text.Line // in place of a Detail that is slow to make or may change
	Search   string             // more text that a search looks through
	ID       string             // what the row is about, which outlasts its place in the list

	Choose   func()
	Refusal  text.Line // why it cannot be chosen now; the row is dimmed, and its description says this
	Verb     string    // what choosing it does, for the footer
	Letter   rune      // a key that chooses it; a space only keeps the column
	Bindings []Binding // that hold only while it is selected
}

// Stepper is a value between two arrows, which can be clicked.
type Stepper struct {
	Value string
	Width int // for the value; 0 takes the rest of the row
	Step  func(by int)
}

// Heading returns a row that titles those below it.
func Heading(title string) Row { return Row{Line: text.Of(text.Heading, title), Heading: true} }

// List is rows with a cursor, which scroll and can be searched. Rows are known by
// their place in what was given to Set, whatever a search hides.
//
// It is a tview.Table, since a tview.List has no rows that the cursor skips.
type List struct {
	Searchable bool
	Wraps      bool        // long rows take several lines
	OneClick   bool        // a click chooses a row without selecting it first
	Empty      string      // shown when there are no rows
	Look       func()      // on a right click, once that has selected a row
	Notice     []text.Line // what the last key led to, for the screen to show until the next

	stack      *Stack
	table      listTable
	rows       []Row
	lines      []listLine // the table's rows
	width      int        // of a line
	gistColumn int        // where gists begin, or 0 if no row has one
	detail     *Pane
	query      *field
	typing     bool
	resting    bool // nothing is selected until the cursor is next moved
}

// listLine is one line of a row that matches the search.
type listLine struct {
	row   int
	text  text.Line
	first bool
}

// NewList returns a list with no rows.
func NewList(s *Stack) *List {
	const longestQuery = 40
	l := &List{stack: s, detail: NewPane(), query: newField("", longestQuery)}
	l.detail.aside = true
	l.table = listTable{tview.NewTable().SetContent(listContent{list: l}).SetSelectable(true, false), l}
	return l
}

// Set replaces the rows. The cursor follows the ID of its row, and rests if that
// is gone, so that a repeated key never lands on something else. On a row with
// no ID it keeps its place.
func (l *List) Set(rows []Row) {
	id := l.current().ID
	l.rows, l.gistColumn = rows, 0
	for _, row := range rows {
		if len(row.Gist) > 0 {
			l.gistColumn = max(l.gistColumn, LineWidth(row.Line)+2)
		}
	}
	l.filter()
	l.selectLine(l.cursor())
	if l.current().ID != id && id != "" {
		l.Rest()
		l.Select(slices.IndexFunc(rows, func(r Row) bool { return r.ID == id }))
	}
}

// filter lists the lines of the rows that match the search.
func (l *List) filter() {
	l.detail.sought = strings.Fields(strings.ToLower(l.query.text()))
	l.lines = l.lines[:0]
	for _, i := range matching(l.rows, l.detail.sought) {
		for n, part := range l.linesOf(&l.rows[i], l.width) {
			l.lines = append(l.lines, listLine{row: i, text: part, first: n == 0})
		}
	}
}

// linesOf sets a row in a width, which is 0 until the list has been drawn.
func (l *List) linesOf(row *Row, width int) []text.Line {
	const narrowestGist = 16
	room := width - pointerWidth - LineWidth(row.Note) - 1
	switch {
	case width == 0 || row.Heading:
	case len(row.Gist) > 0:
		letter := LineWidth(letterColumn(*row))
		parts := Wrap(row.Gist, max(room-letter-l.gistColumn-1, narrowestGist))
		parts[0] = Pad(row.Line, l.gistColumn).Join(parts[0])
		for i := 1; i < len(parts); i++ {
			parts[i] = Pad(nil, letter+l.gistColumn).Join(parts[i])
		}
		return parts
	case l.Wraps:
		return Wrap(row.Line, room)
	}
	return []text.Line{row.Line}
}

// heightAt counts the lines that all the rows take in a width.
func (l *List) heightAt(width int) int {
	height := 0
	for i := range l.rows {
		height += len(l.linesOf(&l.rows[i], width))
	}
	return height
}

// cursor is the line that the table has selected.
func (l *List) cursor() int {
	line, _ := l.table.GetSelection()
	return line
}

func (l *List) selectable(line int) bool {
	return line >= 0 && line < len(l.lines) && l.lines[line].first && !l.rows[l.lines[line].row].Heading
}

// Selected returns the row under the cursor, or -1.
func (l *List) Selected() int {
	if l.resting || !l.selectable(l.cursor()) {
		return -1
	}
	return l.lines[l.cursor()].row
}

// current is the row under the cursor, or an empty one.
func (l *List) current() Row {
	if i := l.Selected(); i >= 0 {
		return l.rows[i]
	}
	return Row{}
}

// Rows returns what was given to Set.
func (l *List) Rows() []Row { return l.rows }

// Choose chooses the row under the cursor.
func (l *List) Choose() {
	if choose := l.current().Choose; choose != nil {
		l.Notice = nil
		choose()
	}
}

// Description is the Detail of the row under the cursor, with any Refusal under its first line.
// While the cursor rests, it is that of the row on which it will come back.
func (l *List) Description() []text.Line {
	if !l.selectable(l.cursor()) {
		return nil
	}
	row := l.rows[l.lines[l.cursor()].row]
	lines := row.Detail
	if row.Describe != nil {
		lines = row.Describe()
	}
	if row.Refusal != nil {
		lines = slices.Insert(slices.Clone(lines), min(len(lines), 1), row.Refusal)
	}
	return lines
}

// Select puts the cursor on a row, unless a search hides it.
func (l *List) Select(row int) {
	line, shown := slices.BinarySearchFunc(l.lines, row, func(line listLine, row int) int { return line.row - row })
	if shown {
		l.selectLine(line)
	}
}

// selectLine puts the cursor on the first row from a line down, or else on the last.
func (l *List) selectLine(line int) {
	for line < len(l.lines) && !l.selectable(line) {
		line++
	}
	for line > 0 && !l.selectable(line) {
		line--
	}
	if line != l.cursor() || l.resting {
		l.detail.rewind()
	}
	l.table.Select(line, 0)
	l.resting = false
}

// Rest selects nothing until the cursor is moved, and then it comes back where it
// was. After a choice, that keeps a held key from making the next one too.
func (l *List) Rest() { l.resting = true }

// Wake undoes Rest.
func (l *List) Wake() { l.resting = false }

// move gives the table a key. With round set, an arrow goes round from either end.
func (l *List) move(key tcell.Key, round bool) {
	was := l.cursor()
	if arrow := key == tcell.KeyUp || key == tcell.KeyDown; !l.resting || !arrow {
		press(l.table.SetWrapSelection(round, false), key)
	}
	if l.cursor() != was || l.resting {
		l.detail.rewind()
	}
	l.resting = false
}

// Bindings puts a screen's own keys between the selected row's and the list's.
func (l *List) Bindings(own ...Binding) []Binding {
	row := l.current()
	all := slices.Concat([]Binding{{keys.Choose, row.Verb, l.Choose}}, row.Bindings, []Binding{l.detail.More()}, own)
	all = append(all, moves(func(key tcell.Key) { l.move(key, !l.Wraps) })...)
	if l.searching() {
		all = append(all, Binding{keys.Back, "clear", l.clearSearch})
	}
	if l.Searchable && !l.typing {
		all = append(all, Binding{keys.Search, "search", l.Search})
	}
	return all
}

// TakeKey takes the keys of a search that is being typed, and otherwise a row's letter.
func (l *List) TakeKey(ev *tcell.EventKey) bool {
	l.Notice = nil
	if l.typing {
		return l.editSearch(ev)
	}
	key := keys.Of(ev).String()
	row := slices.IndexFunc(l.rows, func(r Row) bool { return r.Letter > ' ' && string(r.Letter) == key })
	if row < 0 {
		return false
	}
	l.clearSearch()
	l.Select(row)
	l.Choose()
	return true
}

// View returns the list, under its search if there is one.
func (l *List) View(a Area) tview.Primitive {
	var search Part
	if l.searching() {
		search = Fixed(1, l.query.view(a, "Search: ", l.typing))
	}
	var body tview.Primitive = mouseArea{l.table, l.mouse}
	switch {
	case len(l.rows) == 0:
		body = NewPane().View(a, []text.Line{text.Of(text.Faint, l.Empty)})
	case len(l.lines) == 0:
		body = a.Label(text.Of(text.Faint, "Nothing matches."))
	}
	return Rows(search, Fill(body))
}

// DetailView returns a pane of the Description, which rewinds when the cursor moves.
func (l *List) DetailView(a Area) tview.Primitive { return l.detail.View(a, l.Description()) }
