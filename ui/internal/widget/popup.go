package widget

import (
	"fmt"
	"slices"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/text"
)

// The room inside a dialog that is sized to its text.
const narrowest, widest = 30, 72

// dialog frames rows in the middle of the area, with that much room inside.
func (a Area) dialog(title string, w, h int, rows ...Part) tview.Primitive {
	return a.Center(max(w, Width(title)+2)+FrameWidth, h+FrameHeight, solid(a.Frame(title, nil, rows...)))
}

// solid keeps a click on a dialog from counting as one beside it.
func solid(p tview.Primitive) tview.Primitive {
	return mouseArea{p, func(action tview.MouseAction, _, _ int) bool { return action == tview.MouseLeftClick }}
}

// widthFor is the room that paragraphs need in a dialog.
func (a Area) widthFor(paragraphs []text.Line) int {
	w := narrowest
	for _, p := range paragraphs {
		w = max(w, LineWidth(p)+2)
	}
	return min(w, widest, a.W-FrameWidth)
}

// Read shows paragraphs in a box until they are dismissed.
func (s *Stack) Read(title string, paragraphs []text.Line, more ...Binding) {
	s.Popup(&reader{title, paragraphs, append(more, Binding{keys.Choose, "close", s.Pop}), NewPane()})
}

type reader struct {
	title      string
	paragraphs []text.Line
	bindings   []Binding
	pane       *Pane
}

func (r *reader) Layout(a Area) tview.Primitive {
	w := a.widthFor(r.paragraphs)
	return a.dialog(r.title, w, len(WrapAll(r.paragraphs, w)), Fill(r.pane.View(a, r.paragraphs)))
}

func (r *reader) Bindings() []Binding { return slices.Concat(r.bindings, r.pane.Bindings()) }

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

func (q *confirmation) TakeKey(ev *tcell.EventKey) bool {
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

// keyFor names a key of the action that is not the held one.
func (q *confirmation) keyFor(a *keys.Action) string {
	for _, key := range q.stack.Keys.Keys(a) {
		if key != q.held {
			return key.String()
		}
	}
	return q.stack.Keys.Label(a)
}

func (q *confirmation) Layout(a Area) tview.Primitive {
	button := func(word string, action *keys.Action, selected bool) string {
		label := text.Of(text.Plain, " "+word+" (").Add(text.Key, q.keyFor(action)).Add(text.Plain, ") ")
		if selected {
			label = label.Marked(text.Selected)
		}
		return markup(a.Theme, label)
	}
	yes, no := button("Yes", keys.Yes, q.onYes), button("No", keys.No, !q.onYes)
	// A modal is a third of the screen wide, and forgets the style where it wraps a line itself.
	modal := tview.NewModal().
		SetText(markupRows(a.Theme, Wrap(q.question, a.W/3))).
		AddButtons([]string{yes, no}).
		SetDoneFunc(func(button int, _ string) { q.answer(button == 0) })
	return solid(yesOrNo{modal, tview.TaggedStringWidth(yes), tview.TaggedStringWidth(no), q.onYes})
}

// yesOrNo is a modal with the terminal's cursor on its selected button.
type yesOrNo struct {
	*tview.Modal
	yesWidth, noWidth int
	onYes             bool
}

// Draw works out where the buttons are, since a modal does not tell.
func (m yesOrNo) Draw(screen tcell.Screen) {
	const between, rowsFromBottom = 5, 3
	m.Modal.Draw(screen)
	x, y, w, h := m.GetRect()
	x += (w - m.yesWidth - between - m.noWidth) / 2
	if !m.onYes {
		x += m.yesWidth + between
	}
	screen.ShowCursor(x, y+h-rowsFromBottom)
}

// Ask takes a line of text. It closes before calling done, and opens again with
// the error if there is one.
func (s *Stack) Ask(title, suggestion string, limit int, done func(string) error) {
	s.Popup(&question{stack: s, title: title, field: newField(suggestion, limit), done: done})
}

type question struct {
	stack *Stack
	title string
	field *field
	done  func(string) error
	fault []text.Line
}

func (q *question) TakeKey(ev *tcell.EventKey) bool { return q.field.takeKey(ev) }

func (q *question) TakePaste(s string) {
	q.fault = nil
	if !q.field.paste(s) {
		q.fault = []text.Line{text.Of(text.Warning, fmt.Sprintf("The paste was cut: only %d characters fit.", q.field.limit))}
	}
}

func (q *question) Bindings() []Binding {
	return []Binding{{keys.Help, "", func() {}}, {keys.Choose, "accept", q.accept}}
}

func (q *question) accept() {
	q.stack.Pop()
	err := q.done(q.field.text())
	if err != nil {
		q.fault = []text.Line{text.Of(text.Bad, err.Error())}
		q.stack.Popup(q)
	}
}

func (q *question) Layout(a Area) tview.Primitive {
	const width = 48
	fault := WrapAll(q.fault, width)
	return a.dialog(q.title, width, 1+len(fault), Fixed(1, q.field.view(a, "", true)), Fill(a.Label(fault...)))
}
