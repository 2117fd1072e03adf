package term

import (
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/uniseg"
)

// shadow holds the frame being drawn beside the last one shown. tview clears the
// screen for each frame, which would otherwise send every cell again.
//
// A key finds the processor's caches cold, so cells are kept small: they hold
// places in lists of the styles and the longer characters met so far.
type shadow struct {
	width, height int
	next, shown   []cell

	looks    []look
	places   map[look]int32
	last     look // the style most lately asked for, which is usually the next one too
	lastAt   int32
	clusters []string
}

type cell struct {
	char  rune // or minus one more than a place in clusters; 0 if not yet shown
	style int32
}

// covered stands in the cell that holds the right half of a wide character.
const covered = unicode.MaxRune + 1

// look is the part of a style that screens use, which is quick to compare.
type look struct {
	ink, paper tcell.Color
	attributes tcell.AttrMask
}

func (s *shadow) resize(width, height int) {
	if width == s.width && height == s.height {
		return
	}
	s.width, s.height = width, height
	s.next, s.shown = make([]cell, width*height), make([]cell, width*height)
	s.fill(' ', tcell.StyleDefault)
}

// forget makes the next flush send everything.
func (s *shadow) forget() { clear(s.shown) }

func (s *shadow) place(style *tcell.Style) int32 {
	var l look
	l.ink, l.paper, l.attributes = style.Decompose()
	if s.places == nil {
		s.places = map[look]int32{}
	} else if l == s.last {
		return s.lastAt
	}
	place, known := s.places[l]
	if !known {
		place = int32(len(s.looks))
		s.looks, s.places[l] = append(s.looks, l), place
	}
	s.last, s.lastAt = l, place
	return place
}

// char is how a cell holds a character. Wide ones count as clusters.
func (s *shadow) char(text string, width int) rune {
	if r, size := utf8.DecodeRuneInString(text); size == len(text) && width == 1 {
		return r
	}
	place := slices.Index(s.clusters, text)
	if place < 0 {
		place, s.clusters = len(s.clusters), append(s.clusters, text)
	}
	return rune(-1 - place)
}

func (s *shadow) text(c cell) (text string, width int) {
	if c.char == covered {
		return " ", 1
	}
	if c.char >= 0 {
		return string(c.char), 1
	}
	text = s.clusters[-1-c.char]
	return text, uniseg.StringWidth(text)
}

func (s *shadow) fill(r rune, style tcell.Style) {
	blank := cell{r, s.place(&style)}
	for i := range s.next {
		s.next[i] = blank
	}
}

func (s *shadow) has(x, y int) bool { return x >= 0 && y >= 0 && x < s.width && y < s.height }

// put draws the first character of str, and returns the rest and its width.
func (s *shadow) put(x, y int, str string, style *tcell.Style) (rest string, width int) {
	text, rest, width := firstCharacter(str)
	if !s.has(x, y) {
		return rest, width
	}
	i := y*s.width + x
	if x > 0 && s.next[i-1].char < 0 {
		if _, before := s.text(s.next[i-1]); before > 1 { // its right half is being covered
			s.next[i-1].char = ' '
		}
	}
	s.next[i] = cell{s.char(text, width), s.place(style)}
	if width > 1 && x+1 < s.width {
		s.next[i+1] = cell{covered, s.next[i].style}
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
	text, width := s.text(c)
	l := s.looks[c.style]
	return text, tcell.StyleDefault.Foreground(l.ink).Background(l.paper).Attributes(l.attributes), width
}

// flush paints the cells that changed.
func (s *shadow) flush(p *painter) {
	cells := len(s.next)
	if p.scrollsAtTheEnd() {
		cells--
	}
	for i := 0; i < cells; i++ {
		c := s.next[i]
		if c == s.shown[i] {
			continue
		}
		x, y := i%s.width, i/s.width
		text, width := s.text(c)
		if x+width > s.width {
			text, width = " ", 1
		}
		// Painting over half of a wide character makes the terminal blank the other.
		if _, was := s.text(s.shown[i]); was > width && x+1 < s.width {
			s.shown[i+1] = cell{}
		}
		p.paint(x, y, text, width, s.looks[c.style])
		s.shown[i] = c
		if width > 1 {
			i++
			s.shown[i] = s.next[i]
		}
	}
}
