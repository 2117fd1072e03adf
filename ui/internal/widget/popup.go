package widget

import (
	"slices"

	"github.com/gdamore/tcell/v2"

	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/text"
)

// The room inside a dialog that is sized to its text.
const narrowest, widest = 30, 72

// Dialog frames a box in the middle of the canvas with that much room inside,
// or as much as there is, and returns the inside.
func (c Canvas) Dialog(title string, w, h int) Canvas {
	box := c.Middle(max(w, Width(title)+2)+4, h+2)
	box.OnClick(func() {})
	// Half of a wide character just outside would cover the border.
	for y := range box.H {
		if _, _, width := c.screen.Get(box.X-1, box.Y+y); width > 1 {
			c.screen.Put(box.X-1, box.Y+y, " ", c.Theme.Base())
		}
	}
	return box.Frame(title)
}

// measure is the room that paragraphs need in a dialog.
func (c Canvas) measure(paragraphs []text.Line) (w, h int) {
	for _, p := range paragraphs {
		w = max(w, LineWidth(p)+2)
	}
	w = min(max(w, narrowest), widest, c.W-4)
	return w, len(WrapAll(paragraphs, w))
}

// Read shows paragraphs in a box until they are dismissed.
func (s *Stack) Read(title string, paragraphs []text.Line) {
	s.Popup(&reader{stack: s, title: title, paragraphs: paragraphs})
}

type reader struct {
	stack      *Stack
	title      string
	paragraphs []text.Line
	extra      []Binding
	pane       Pane
}

func (r *reader) Paint(c Canvas) {
	w, h := c.measure(r.paragraphs)
	r.pane.Paint(c.Dialog(r.title, w, h), r.paragraphs)
}

func (r *reader) Bindings() []Binding {
	return slices.Concat(r.extra, []Binding{{keys.Choose, "close", r.stack.Pop}}, r.pane.Bindings())
}

// Confirm asks a question, and calls yes after closing if that is the answer.
// The key that led to it may still be held, so that key does nothing here until
// another has been pressed.
func (s *Stack) Confirm(question text.Line, yes func()) {
	s.Popup(&confirmation{stack: s, question: question, yes: yes, held: s.pressed})
}

type confirmation struct {
	stack    *Stack
	question text.Line
	yes      func()
	held     keys.Key
	onYes    bool
}

func (q *confirmation) Type(ev *tcell.EventKey) bool {
	if keys.Of(ev) == q.held && ev.Key() != tcell.KeyEsc {
		return true
	}
	q.held = keys.Key{}
	return false
}

func (q *confirmation) answer(yes bool) {
	q.stack.Pop()
	if yes {
		q.yes()
	}
}

func (q *confirmation) Bindings() []Binding {
	return []Binding{
		{keys.Yes, "", func() { q.answer(true) }},
		{keys.No, "", func() { q.answer(false) }},
		{keys.Choose, "", func() { q.answer(q.onYes) }},
		{keys.Left, "", func() { q.onYes = true }},
		{keys.Right, "", func() { q.onYes = false }},
		{keys.Next, "", func() { q.onYes = !q.onYes }},
	}
}

// label names a key of the action that is not the held one.
func (q *confirmation) label(a *keys.Action) string {
	for _, key := range q.stack.Keys.Keys(a) {
		if key != q.held {
			return key.String()
		}
	}
	return q.stack.Keys.Label(a)
}

func (q *confirmation) Paint(c Canvas) {
	paragraphs := []text.Line{q.question}
	w, h := c.measure(paragraphs)
	c = c.Dialog("", w, h+2)
	c.Paragraphs(0, paragraphs)
	button := func(x int, a *keys.Action, word string, yes bool) {
		line := text.Of(text.Plain, " "+word+" (").Add(text.Key, q.label(a)).Add(text.Plain, ") ")
		spot := c.Sub(x, c.H-1, LineWidth(line), 1)
		if q.onYes == yes {
			spot = spot.Highlight()
		}
		spot.Button(0, 0, line, func() { q.answer(yes) })
	}
	button(c.W/2-11, keys.Yes, "Yes", true)
	button(c.W/2+2, keys.No, "No", false)
}

// Picker is a short list in a box, with the selected row's Detail below it.
type Picker struct {
	Title    string
	Rows     []Row
	Selected int
	// Docked puts the box across the bottom, to leave the map in view.
	Docked bool
	// Intercept, if set, is offered each key before the list is.
	Intercept func(*tcell.EventKey) (taken bool)
	// Chosen is called after the box has closed.
	Chosen func(row int)
}

// Pick offers rows in the middle of the screen.
func (s *Stack) Pick(title string, rows []Row, chosen func(row int)) {
	s.Offer(Picker{Title: title, Rows: rows, Chosen: chosen})
}

// Offer opens a picker.
func (s *Stack) Offer(o Picker) {
	o.Rows = slices.Clone(o.Rows)
	for i, row := range o.Rows {
		if row.Detail == nil && margin+LineWidth(row.Line)+1+LineWidth(row.Note) > widest {
			o.Rows[i].Detail = []text.Line{row.Note} // which will be cut short
		}
		if row.Letter != 0 {
			o.Rows[i].Line = text.Of(text.Key, string(row.Letter)+" ").Join(row.Line)
		}
	}
	p := &picker{Picker: o}
	p.list = List{Searchable: len(o.Rows) > 10 && !o.Docked, Empty: "There is nothing to choose."}
	p.list.Choose = func(row int) {
		if row >= 0 {
			s.Pop()
			o.Chosen(row)
		}
	}
	p.list.Set(o.Rows)
	p.list.Select(o.Selected)
	s.Popup(p)
}

type picker struct {
	Picker
	list List
}

func (p *picker) Type(ev *tcell.EventKey) bool {
	if p.Intercept != nil && p.Intercept(ev) || p.list.Type(ev) {
		return true
	}
	row := slices.IndexFunc(p.Rows, func(r Row) bool { return r.Letter > ' ' && string(r.Letter) == keys.Of(ev).String() })
	p.list.Choose(row)
	return row >= 0
}

func (p *picker) Bindings() []Binding {
	return append([]Binding{{keys.Choose, "choose", func() { p.list.Choose(p.list.Selected()) }}}, p.list.Bindings()...)
}

func (p *picker) Paint(c Canvas) {
	// The box is sized for every row, so that it keeps still as the cursor moves.
	var all []text.Line
	for _, row := range p.Rows {
		all = append(append(all, row.Detail...), text.Of(text.Plain, "     ").Join(row.Line).Join(row.Note))
	}
	w, _ := c.measure(all)
	detail, most := 0, c.H/2
	if p.Docked {
		w, most = c.W-4, max(c.H/3-len(p.Rows)/2, 4)
	}
	for _, row := range p.Rows {
		if len(row.Detail) > 0 {
			detail = max(detail, min(len(WrapAll(row.Detail, w))+1, most))
		}
	}
	h := max(len(p.Rows), 1) + detail
	if p.Docked {
		c = c.Below(c.H - min(h+2, c.H))
	}
	c = c.Dialog(p.Title, w, h)
	p.list.Paint(c.Sub(0, 0, c.W, c.H-detail))
	if i := p.list.Selected(); detail > 0 && i >= 0 {
		c.Rule(c.H-detail, "")
		p.list.Detail.Paint(c.Below(c.H-detail+1), p.Rows[i].Detail)
	}
}

// Ask takes a line of text. It closes before calling done, and opens again with
// the error if there is one.
func (s *Stack) Ask(title, suggestion string, limit int, done func(string) error) {
	q := &question{stack: s, title: title, field: Field{Limit: limit}, done: done}
	q.field.Offer(suggestion)
	s.Popup(q)
}

type question struct {
	stack *Stack
	title string
	field Field
	done  func(string) error
	fault []text.Line
}

func (q *question) Type(ev *tcell.EventKey) bool { return q.field.Type(ev) }

func (q *question) Bindings() []Binding {
	return []Binding{{keys.Help, "", func() {}}, {keys.Choose, "accept", func() {
		q.stack.Pop()
		if err := q.done(q.field.String()); err != nil {
			q.fault = []text.Line{text.Of(text.Bad, err.Error())}
			q.stack.Popup(q)
		}
	}}}
}

func (q *question) Paint(c Canvas) {
	const width = 48
	c = c.Dialog(q.title, width, 1+len(WrapAll(q.fault, width)))
	q.field.Paint(c.Row(0), true)
	c.Paragraphs(1, q.fault)
}
