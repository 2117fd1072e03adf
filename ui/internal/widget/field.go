package widget

import (
	"slices"
	"unicode"

	"github.com/gdamore/tcell/v2"

	"gildfall/ui/internal/text"
)

// Field is one line of typed text.
type Field struct {
	Limit int // in characters

	chars  []rune
	cursor int
	// offered is set while the text is a suggestion, which typing replaces.
	offered bool
}

// Offer suggests a text.
func (f *Field) Offer(s string) {
	f.chars = []rune(s)
	f.cursor, f.offered = len(f.chars), s != ""
}

// String is the text so far.
func (f *Field) String() string { return string(f.chars) }

// Type edits the text, and reports whether the key was one that edits.
func (f *Field) Type(ev *tcell.EventKey) bool {
	switch ev.Key() {
	case tcell.KeyRune:
		if ev.Modifiers()&(tcell.ModCtrl|tcell.ModAlt) != 0 {
			return false
		}
		f.insert(ev.Rune())
	case tcell.KeyBackspace:
		f.remove(max(f.cursor-1, 0), f.cursor)
	case tcell.KeyDelete:
		f.remove(f.cursor, min(f.cursor+1, len(f.chars)))
	case tcell.KeyCtrlU:
		f.remove(0, len(f.chars))
	case tcell.KeyLeft:
		f.cursor = max(f.cursor-1, 0)
	case tcell.KeyRight:
		f.cursor = min(f.cursor+1, len(f.chars))
	case tcell.KeyHome, tcell.KeyCtrlA:
		f.cursor = 0
	case tcell.KeyEnd, tcell.KeyCtrlE:
		f.cursor = len(f.chars)
	default:
		return false
	}
	f.offered = false
	return true
}

func (f *Field) insert(r rune) {
	if f.offered {
		f.remove(0, len(f.chars))
	}
	if unicode.IsGraphic(r) && len(f.chars) < f.Limit {
		f.chars = slices.Insert(f.chars, f.cursor, r)
		f.cursor++
	}
}

func (f *Field) remove(from, to int) { f.chars, f.cursor = slices.Delete(f.chars, from, to), from }

// Paint draws the text, and if the field is being typed in, its cursor.
func (f *Field) Paint(c Canvas, typing bool) {
	style := c.Theme.Tone(text.Strong)
	if !typing {
		c.Line(0, 0, text.Of(text.Strong, f.String()))
		return
	}
	before, under, after := string(f.chars[:f.cursor]), " ", ""
	if f.cursor < len(f.chars) {
		under, after = string(f.chars[f.cursor]), string(f.chars[f.cursor+1:])
	}
	x := min(c.W-Width(before+under), 0)
	x = c.Put(x, 0, before, style.Underline(f.offered))
	x = c.Put(x, 0, under, style.Reverse(true))
	c.Put(x, 0, after, style)
}
