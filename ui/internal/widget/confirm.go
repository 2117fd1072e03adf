package widget

import (
	"time"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/text"
)

// Confirm asks a question, and calls yes after closing if that is the answer.
// The key that led to it may still be held, so that key does nothing here until
// another has been pressed.
func (s *Stack) Confirm(question text.Line, yes func()) {
	s.popup(&confirmation{stack: s, question: question, yes: yes, held: s.pressed})
}

// ConfirmChoice is Confirm for what the player has just chosen to do. It starts on yes,
// and the key that led to it answers too, after a pause that no held key would leave.
func (s *Stack) ConfirmChoice(question text.Line, yes func()) {
	s.popup(&confirmation{stack: s, question: question, yes: yes, held: s.pressed, heldAt: time.Now(), onYes: true})
}

// longestRepeatDelay is longer than keyboards usually wait before they repeat a held key.
const longestRepeatDelay = 750 * time.Millisecond

type confirmation struct {
	stack    *Stack
	question text.Line
	yes      func()
	held     keys.Key
	heldAt   time.Time // when held last came, or zero if no pause releases it
	onYes    bool
}

func (q *confirmation) TakeKey(ev *tcell.EventKey) bool {
	if keys.Of(ev) == q.held && ev.Key() != tcell.KeyEsc && !q.pausedBefore(ev) {
		return true
	}
	q.held = keys.Key{}
	return false
}

// pausedBefore notes a press of the held key, and reports whether it was let go since the last.
func (q *confirmation) pausedBefore(ev *tcell.EventKey) bool {
	if q.heldAt.IsZero() {
		return false
	}
	pause := ev.When().Sub(q.heldAt)
	q.heldAt = ev.When()
	return pause > longestRepeatDelay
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
