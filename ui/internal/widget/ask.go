package widget

import (
	"fmt"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/text"
)

// Ask takes a line of text. It closes before calling done, and opens again with
// the error if there is one.
func (s *Stack) Ask(title, suggestion string, limit int, done func(string) error) {
	s.popup(&question{stack: s, title: title, field: newField(suggestion, limit), done: done})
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
		q.stack.popup(q)
	}
}

func (q *question) Layout(a Area) tview.Primitive {
	const width = 48
	fault := WrapAll(q.fault, width)
	return a.dialog(q.title, width, 1+len(fault), Fixed(1, q.field.view(a, "", true)), Fill(a.Label(fault...)))
}
