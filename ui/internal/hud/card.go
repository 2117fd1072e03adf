package hud

import (
	"slices"

	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
)

// Card is an event, what came of one, or a moment of the run, shown over the map.
type Card struct {
	Title    string
	Corner   text.Line
	Text     []text.Line
	Choices  []Choice
	Selected int       // or -1
	Click    func(int) // on a choice; may be nil
	More     text.Line // stands for what there is no room for
}

// Choice is one answer on a card.
type Choice struct {
	Label   string
	Terms   text.Line   // its price, costs and odds
	Detail  []text.Line // what it would do, or why it is refused
	Brief   text.Line   // if set, it stands for Detail until the choice is selected
	Refused bool
}

const (
	widestCard   = 100
	choiceIndent = 4
)

// paintCard leaves the status line, the heroes and the log in view, since the choice may turn on them.
func (b *Board) paintCard(c widget.Canvas, card *Card) {
	width := min(c.W, widestCard)
	rows := card.fit(width-widget.FrameWidth, c.H-widget.FrameHeight)
	height := len(rows) + widget.FrameHeight
	c = c.Sub((c.W-width)/2, c.H-height, width, height)
	b.field = widget.Canvas{} // a click never reaches the map, or the panel
	b.spots = b.spots[:0]

	frame := widget.Area{W: c.W, H: c.H, Theme: c.Theme}.Frame(card.Title, card.Corner)
	c.Draw(frame)
	inside := c.Sub(2, 1, c.W-widget.FrameWidth, len(rows))
	inside.ShowCursor(0, 0)
	for y, row := range rows {
		line := inside.Row(y)
		if row.choice >= 0 && card.Click != nil {
			b.note(line, Spot{Do: func() { card.Click(row.choice) }})
		}
		if row.heads && row.choice == card.Selected {
			line = line.Highlight()
			line.ShowCursor(0, 0)
			line.Put(0, 0, c.Theme.Symbols.Pointer, c.Theme.Tone(text.Key))
		}
		line.Line(row.indent, 0, row.line)
	}
}

// cardRow is one row inside a card's frame.
type cardRow struct {
	line   text.Line
	indent int
	choice int  // that it belongs to, or -1
	heads  bool // it is that choice's first
}

// fit lays a card out in no more than a height. Every choice gets its label. The
// rest of the room goes to the text, a row of detail for each choice, the whole
// of the selected choice's detail, and then the others'.
func (card *Card) fit(width, height int) []cardRow {
	story := widget.WrapAll(card.Text, width)
	labels, details := make([][]text.Line, len(card.Choices)), make([][]text.Line, len(card.Choices))
	room := height
	for i, choice := range card.Choices {
		if choice.Brief != nil && i != card.Selected {
			choice.Detail = []text.Line{choice.Brief}
		}
		labels[i], details[i] = choice.label(width-2), widget.WrapAll(choice.Detail, width-choiceIndent)
		room -= len(labels[i])
	}
	take := func(wanted int) int {
		got := max(min(wanted, room), 0)
		room -= got
		return got
	}
	shown, storyRows := make([]int, len(details)), 0
	if card.Selected >= 0 { // the text has been read by now
		storyRows = take(min(len(story), 2))
		shown[card.Selected] = take(min(len(details[card.Selected]), room-len(details)+1))
	}
	storyRows += take(len(story) - storyRows)
	for i := range details {
		shown[i] += take(min(len(details[i]), 1) - shown[i])
	}
	gap := take(min(len(details), 1))
	for i := range details {
		if len(details[i])-shown[i] <= room {
			shown[i] += take(len(details[i]) - shown[i])
		}
	}

	var rows []cardRow
	for _, line := range slices.Concat(card.cut(story, storyRows, width), make([]text.Line, gap)) {
		rows = append(rows, cardRow{line: line, choice: -1})
	}
	for i := range card.Choices {
		for n, line := range labels[i] {
			rows = append(rows, cardRow{line: line, indent: 2, choice: i, heads: n == 0})
		}
		for _, line := range card.cut(details[i], shown[i], width-choiceIndent) {
			rows = append(rows, cardRow{line: line, indent: choiceIndent, choice: i})
		}
	}
	return rows[:min(len(rows), max(height, 0))]
}

// cut keeps the first n rows, and marks the last if there were more.
func (card *Card) cut(rows []text.Line, n, width int) []text.Line {
	if n > 0 && n < len(rows) {
		more := text.Of(text.Faint, " … ").Join(card.More)
		rows[n-1] = widget.Cut(rows[n-1], width-widget.LineWidth(more)).Join(more)
	}
	return rows[:n]
}

func (choice Choice) label(width int) []text.Line {
	label, terms := text.Of(text.Strong, choice.Label), choice.Terms
	if choice.Refused {
		label, terms = text.Of(text.Faint, "("+choice.Label+")"), text.Of(text.Faint, terms.String())
	}
	if widget.LineWidth(label)+2+widget.LineWidth(terms) > width {
		return widget.Wrap(label.Add(text.Plain, "  ").Join(terms), width)
	}
	return []text.Line{widget.Spread(label, terms, width)}
}
