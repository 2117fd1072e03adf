package theme

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Symbols are the characters that frames, gauges and lists are drawn with. Each
// is one cell wide.
type Symbols struct {
	Horizontal, Vertical                       string
	TopLeft, TopRight, BottomLeft, BottomRight string

	Full, Half, Empty string // of a gauge: a line, so that those on adjacent rows stay apart
	Pip, NoPip        string // of a few points
	Thumb             string // of a scroll bar

	Bullet, Pointer, Coin string
	Incoming              string // before the damage that is on its way to a hero
}

var unicodeSymbols = Symbols{
	Horizontal: "─", Vertical: "│", TopLeft: "┌", TopRight: "┐", BottomLeft: "└", BottomRight: "┘",
	Full: "━", Half: "╸", Empty: "·", Pip: "●", NoPip: "○", Thumb: "┃",
	Bullet: "·", Pointer: "›", Coin: "$", Incoming: "←",
}

var asciiSymbols = Symbols{
	Horizontal: "-", Vertical: "|", TopLeft: "+", TopRight: "+", BottomLeft: "+", BottomRight: "+",
	Full: "=", Half: "-", Empty: ".", Pip: "*", NoPip: ".", Thumb: "#",
	Bullet: "-", Pointer: ">", Coin: "$", Incoming: "-",
}

// Glyph chooses between a definition's two glyphs. A modifier may have changed
// the first and not the second, so the first stands whenever it can be shown.
func (t *Theme) Glyph(glyph, ascii string) string {
	switch {
	case !t.ASCII() || isASCII(glyph):
		return glyph
	case ascii != "":
		return ascii
	}
	return "?"
}

// lookalikes gives an ASCII character for the marks and letters that have no
// accent to take off.
var lookalikes = map[rune]string{
	'-': "–—−·─", '\'': "‘’", '"': "“”", 'x': "×", '/': "÷", '~': "…≈", '*': "•●◆",
	'>': "→›»≥▸", '<': "←‹«≤", '^': "↑▲", 'v': "↓▼", '|': "│", '#': "█", ' ': "\u00a0",
	'a': "æ", 'A': "Æ", 'd': "ð", 'i': "ı", 'l': "ł", 'L': "Ł", 'o': "øœ", 'O': "ØŒ", 's': "ß",
}

// Fold takes accents off letters and replaces typographic marks with ASCII ones
// of the same width, if the theme keeps to ASCII.
func (t *Theme) Fold(s string) string {
	if !t.ASCII() || isASCII(s) {
		return s
	}
	return strings.Map(func(r rune) rune {
		for ascii, others := range lookalikes {
			if strings.ContainsRune(others, r) {
				return ascii
			}
		}
		if unicode.Is(unicode.Latin, r) {
			r, _ = utf8.DecodeRuneInString(norm.NFD.String(string(r)))
		}
		return r
	}, norm.NFC.String(s))
}

func isASCII(s string) bool {
	for i := range len(s) {
		if s[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}
