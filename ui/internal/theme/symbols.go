package theme

import (
	"strings"
	"unicode/utf8"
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
}

var unicodeSymbols = Symbols{
	Horizontal: "─", Vertical: "│", TopLeft: "┌", TopRight: "┐", BottomLeft: "└", BottomRight: "┘",
	Full: "━", Half: "╸", Empty: "·", Pip: "●", NoPip: "○", Thumb: "┃",
	Bullet: "·", Pointer: "›", Coin: "$",
}

var asciiSymbols = Symbols{
	Horizontal: "-", Vertical: "|", TopLeft: "+", TopRight: "+", BottomLeft: "+", BottomRight: "+",
	Full: "=", Half: "-", Empty: ".", Pip: "*", NoPip: ".", Thumb: "#",
	Bullet: "-", Pointer: ">", Coin: "$",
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

// folds pairs each ASCII character with those that it stands in for.
var folds = [...]struct {
	to   rune
	from string
}{
	{'-', "–—−·─"}, {'\'', "‘’"}, {'"', "“”"}, {'x', "×"}, {'/', "÷"}, {'~', "…≈"}, {'*', "•●◆"},
	{'>', "→›»≥▸"}, {'<', "←‹«≤"}, {'^', "↑▲"}, {'v', "↓▼"}, {'|', "│"}, {'#', "█"}, {' ', "\u00a0"},
	{'a', "àáâãäåāąæ"}, {'c', "çćč"}, {'d', "ðď"}, {'e', "èéêëēęě"}, {'i', "ìíîïīı"}, {'l', "ł"}, {'n', "ñńň"},
	{'o', "òóôõöøōőœ"}, {'r', "ř"}, {'s', "ßśšş"}, {'u', "ùúûüūůű"}, {'y', "ýÿ"}, {'z', "źżž"},
	{'A', "ÀÁÂÃÄÅÆ"}, {'C', "ÇĆČ"}, {'E', "ÈÉÊË"}, {'I', "ÌÍÎÏ"}, {'L', "Ł"}, {'N', "Ñ"},
	{'O', "ÒÓÔÕÖØŒ"}, {'S', "ŚŠŞ"}, {'U', "ÙÚÛÜ"}, {'Y', "Ý"}, {'Z', "ŹŻŽ"},
}

// Fold replaces accented letters and typographic marks with ASCII ones of the
// same width, if the theme keeps to ASCII.
func (t *Theme) Fold(s string) string {
	if !t.ASCII() || isASCII(s) {
		return s
	}
	return strings.Map(func(r rune) rune {
		for _, fold := range folds {
			if strings.ContainsRune(fold.from, r) {
				return fold.to
			}
		}
		return r
	}, s)
}

func isASCII(s string) bool {
	for i := range len(s) {
		if s[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}
