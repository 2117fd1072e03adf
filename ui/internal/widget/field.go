package widget

import (
	"strings"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"gildfall/ui/internal/text"
)

// field is a tview.InputField with a limit, and a suggestion that typing replaces.
// What is typed into one is not read for tags.
type field struct {
	input     *tview.InputField
	limit     int // in characters
	suggested bool
}

func newField(suggestion string, limit int) *field {
	return &field{input: tview.NewInputField().SetText(suggestion), limit: limit, suggested: suggestion != ""}
}

func (f *field) text() string { return f.input.GetText() }

// takeKey edits the text, and reports whether the key was one that edits.
func (f *field) takeKey(ev *tcell.EventKey) bool {
	switch ev.Key() {
	case tcell.KeyRune:
		if ev.Modifiers()&(tcell.ModCtrl|tcell.ModAlt) != 0 {
			return false
		}
		f.insert(string(ev.Rune()))
	case tcell.KeyBackspace, tcell.KeyDelete, tcell.KeyLeft, tcell.KeyRight, tcell.KeyHome, tcell.KeyEnd,
		tcell.KeyCtrlA, tcell.KeyCtrlE, tcell.KeyCtrlK, tcell.KeyCtrlU, tcell.KeyCtrlW:
		f.suggested = false
		f.input.InputHandler()(ev, keepFocus)
	default:
		return false
	}
	return true
}

// paste inserts text as one line, and reports whether all of it fitted.
func (f *field) paste(s string) bool { return f.insert(strings.Join(strings.Fields(s), " ")) }

func (f *field) insert(s string) (fitted bool) {
	if f.suggested {
		f.suggested = false
		f.input.SetText("")
	}
	chars := []rune(strings.Map(printable, s))
	room := max(f.limit-utf8.RuneCountInString(f.text()), 0)
	f.input.PasteHandler()(string(chars[:min(len(chars), room)]), keepFocus)
	return len(chars) <= room
}

// view shows the field, with the terminal's cursor in it if it is being typed in.
func (f *field) view(a Area, label string, typing bool) tview.Primitive {
	f.input.SetLabel(markup(a.Theme, text.Of(text.Key, label))).SetLabelStyle(a.Theme.Base())
	f.input.SetFieldStyle(a.Theme.Tone(text.Strong).Underline(f.suggested))
	f.input.SetBackgroundColor(tview.Styles.PrimitiveBackgroundColor)
	f.input.Blur()
	if typing {
		f.input.Focus(keepFocus)
	}
	return f.input
}
