package term

import (
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/uniseg"
)

// shadow holds the frame being drawn beside the last one shown. tview clears the
// screen for each frame, after which tcell would send every cell again.
//
// Cells are small so that filling and comparing them is quick: they hold indexes
// into lists of the styles and the clusters met so far.
type shadow struct {
	width, height int
	next, shown   []cell

	styles       []tcell.Style
	styleIndexes map[styleKey]int32
	lastKey      styleKey // the last style asked for, which is usually the next one too
	lastIndex    int32
	clusters     []string // characters that are wide, or made of several runes
}

type cell struct {
	char  rune // a narrow rune, or -1-i for clusters[i]
	style int32
}

// styleKey is the part of a style that is shown. It leaves out hyperlinks.
type styleKey struct {
	foreground, background tcell.Color
	attributes             tcell.AttrMask
}

func (s *shadow) resize(width, height int) {
	if width == s.width && height == s.height {
		return
	}
	s.width, s.height = width, height
	s.next, s.shown = make([]cell, width*height), make([]cell, width*height)
	s.fill(' ', tcell.StyleDefault)
}

func (s *shadow) styleIndex(style *tcell.Style) int32 {
	var key styleKey
	key.foreground, key.background, key.attributes = style.Decompose()
	if s.styleIndexes == nil {
		s.styleIndexes = map[styleKey]int32{}
	} else if key == s.lastKey {
		return s.lastIndex
	}
	index, known := s.styleIndexes[key]
	if !known {
		index = int32(len(s.styles))
		s.styleIndexes[key] = index
		s.styles = append(s.styles, tcell.StyleDefault.Foreground(key.foreground).Background(key.background).
			Attributes(key.attributes).Underline(key.attributes&tcell.AttrUnderline != 0))
	}
	s.lastKey, s.lastIndex = key, index
	return index
}

// isNarrow picks out the common printable runes that are one cell wide: ASCII,
// and unless ambiguous characters are wide, Latin letters, frames and gauges.
func isNarrow(r rune) bool {
	if r < utf8.RuneSelf {
		return r >= ' ' && r <= '~'
	}
	return !ambiguousIsWide() && (r >= 0xae && r < 0x300 || r >= 0x2500 && r < 0x25a0)
}

// ambiguousIsWide reports whether RUNEWIDTH_EASTASIAN is set, which tcell reads.
func ambiguousIsWide() bool { return uniseg.EastAsianAmbiguousWidth > 1 }

// firstChar returns the first character of str as a cell holds it. It never
// returns a control character, which the terminal would obey.
func (s *shadow) firstChar(str string) (char rune, rest string, width int) {
	r, size := utf8.DecodeRuneInString(str)
	switch {
	case size == 0:
		return ' ', "", 1
	case size == len(str) && isNarrow(r):
		return r, "", 1
	case unicode.IsControl(r) || r == utf8.RuneError:
		return '?', str[size:], 1
	}
	cluster, rest, width, _ := uniseg.FirstGraphemeClusterInString(str, -1)
	switch {
	case width == 0:
		return '?', rest, 1
	case width == 1 && len(cluster) == size:
		return r, rest, 1
	}
	if !slices.Contains(s.clusters, cluster) {
		s.clusters = append(s.clusters, cluster)
	}
	return rune(-1 - slices.Index(s.clusters, cluster)), rest, width
}

func (s *shadow) text(c cell) (text string, width int) {
	if c.char >= 0 {
		return string(c.char), 1
	}
	text = s.clusters[-1-c.char]
	return text, uniseg.StringWidth(text)
}

func (s *shadow) fill(r rune, style tcell.Style) {
	blank := cell{r, s.styleIndex(&style)}
	for i := range s.next {
		s.next[i] = blank
	}
}

func (s *shadow) has(x, y int) bool { return x >= 0 && y >= 0 && x < s.width && y < s.height }

func (s *shadow) set(x, y int, char rune, width int, style *tcell.Style) {
	if !s.has(x, y) {
		return
	}
	i := y*s.width + x
	if x > 0 && s.next[i-1].char < 0 {
		if _, before := s.text(s.next[i-1]); before > 1 {
			if char == ' ' {
				return // tview's Table puts back the space that it read from the right half
			}
			s.next[i-1].char = ' ' // half of it is covered
		}
	}
	s.next[i] = cell{char, s.styleIndex(style)}
	if width > 1 && x+1 < s.width {
		s.next[i+1] = cell{' ', s.next[i].style}
	}
}

// at returns a cell of the frame being drawn, or a blank outside it.
func (s *shadow) at(x, y int) cell {
	if !s.has(x, y) {
		return cell{' ', s.styleIndex(&tcell.StyleDefault)}
	}
	return s.next[y*s.width+x]
}

// flush puts the cells that changed, or all of them, on a screen. It reports
// whether there were any.
func (s *shadow) flush(to tcell.Screen, all bool) (changed bool) {
	for i, c := range s.next {
		if all || c != s.shown[i] {
			text, _ := s.text(c)
			to.Put(i%s.width, i/s.width, text, s.styles[c.style])
			s.shown[i], changed = c, true
		}
	}
	return changed
}
