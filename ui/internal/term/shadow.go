package term

import (
	"unicode"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/uniseg"
)

// shadow holds the frame being drawn beside the last one shown. tview clears the
// screen for each frame, which makes tcell send every cell again.
type shadow struct {
	width, height int
	next, shown   []cell

	// Styles are large, so cells hold their places in a list.
	styles []tcell.Style
	places map[tcell.Style]int32
	last   int32
}

type cell struct {
	text  string // empty only in a cell that has not been shown
	style int32
	wide  bool
}

func (s *shadow) resize(width, height int) {
	if width == s.width && height == s.height {
		return
	}
	s.width, s.height = width, height
	s.next, s.shown = make([]cell, width*height), make([]cell, width*height)
	s.fill(" ", tcell.StyleDefault)
}

// forget makes the next flush send everything.
func (s *shadow) forget() { clear(s.shown) }

func (s *shadow) place(style tcell.Style) int32 {
	if s.places == nil {
		s.styles, s.places = []tcell.Style{style}, map[tcell.Style]int32{style: 0}
	}
	if s.styles[s.last] == style {
		return s.last
	}
	place, known := s.places[style]
	if !known {
		place = int32(len(s.styles))
		s.styles, s.places[style] = append(s.styles, style), place
	}
	s.last = place
	return place
}

func (s *shadow) fill(text string, style tcell.Style) {
	blank := cell{text: text, style: s.place(style)}
	for i := range s.next {
		s.next[i] = blank
	}
}

func (s *shadow) has(x, y int) bool { return x >= 0 && y >= 0 && x < s.width && y < s.height }

// put draws the first character of str, and returns the rest and its width.
func (s *shadow) put(x, y int, str string, style tcell.Style) (rest string, width int) {
	text, rest, width := firstCharacter(str)
	if !s.has(x, y) {
		return rest, width
	}
	i := y*s.width + x
	if x > 0 && s.next[i-1].wide { // its right half is being covered
		s.next[i-1].text, s.next[i-1].wide = " ", false
	}
	s.next[i] = cell{text, s.place(style), width > 1}
	if width > 1 && x+1 < s.width {
		s.next[i+1] = cell{text: " ", style: s.next[i].style}
	}
	return rest, width
}

// firstCharacter never returns a control character, which the terminal would obey.
func firstCharacter(str string) (text, rest string, width int) {
	r, size := utf8.DecodeRuneInString(str)
	switch {
	case size == 0:
		return " ", "", 1
	case unicode.IsControl(r) || r == utf8.RuneError:
		return "?", str[size:], 1
	case size == len(str) && (r < 0x300 || r >= 0x2500 && r < 0x25a0): // Latin, frames and gauges
		return str, "", 1
	}
	text, rest, width, _ = uniseg.FirstGraphemeClusterInString(str, -1)
	if width == 0 {
		return "?", rest, 1
	}
	return text, rest, width
}

func (s *shadow) get(x, y int) (string, tcell.Style, int) {
	if !s.has(x, y) {
		return " ", tcell.StyleDefault, 1
	}
	c := s.next[y*s.width+x]
	if c.wide {
		return c.text, s.styles[c.style], 2
	}
	return c.text, s.styles[c.style], 1
}

// flush passes on the cells that changed, and reports whether there were any.
func (s *shadow) flush(to tcell.Screen) bool {
	changed := false
	for i, c := range s.next {
		if c != s.shown[i] {
			to.Put(i%s.width, i/s.width, c.text, s.styles[c.style])
			s.shown[i], changed = c, true
		}
	}
	return changed
}
