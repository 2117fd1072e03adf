package widget

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"
	"github.com/rivo/uniseg"

	"gildfall/ui/internal/text"
	"gildfall/ui/internal/theme"
)

// markup turns a line into the tagged string that tview's widgets take. All text
// reaches them this way, so nothing that a player or a pack wrote is read as a tag.
//
// tview.Escape would not do: it misses "[:::URL]", and pieces that it has passed can
// join into a tag. Here every "[" is followed by a tag that does nothing, so no "["
// can begin one, whatever comes after it.
func markup(t *theme.Theme, l text.Line) string {
	var b strings.Builder
	for _, span := range l {
		if span.Text == "" {
			continue
		}
		b.WriteString(tag(spanStyle(t, span)))
		b.WriteString(strings.ReplaceAll(strings.Map(printable, t.Fold(span.Text)), "[", "[[:]"))
	}
	return b.String()
}

// markupRows is markup for the rows of a text.
func markupRows(t *theme.Theme, rows []text.Line) string {
	tagged := make([]string, len(rows))
	for i, row := range rows {
		tagged[i] = markup(t, row)
	}
	return strings.Join(tagged, "\n")
}

// printable replaces a character that tview or the terminal would act on.
func printable(r rune) rune {
	switch {
	case unicode.IsControl(r) || r == '\u2028' || r == '\u2029':
		return ' '
	case r == utf8.RuneError:
		return '?'
	case !standsAlone(r) && uniseg.GraphemeClusterCount(string(r)+"[") == 1:
		return '?' // a prefix mark, such as U+0600, would swallow the start of the next tag
	}
	return r
}

func spanStyle(t *theme.Theme, span text.Span) tcell.Style {
	switch span.Mark {
	case text.Selected:
		return t.Selected(t.Span(span))
	case text.Found:
		return t.Tone(text.Gold).Reverse(true)
	}
	return t.Span(span)
}

// tag switches to a style. A capital letter turns an attribute off, and a small one on.
func tag(style tcell.Style) string {
	ink, paper, attributes := style.Decompose()
	flags := "BR"
	if attributes&tcell.AttrBold != 0 {
		flags += "b"
	}
	if attributes&tcell.AttrReverse != 0 {
		flags += "r"
	}
	return fmt.Sprintf("[%s:%s:%s]", colorName(ink), colorName(paper), flags)
}

func colorName(c tcell.Color) string {
	switch {
	case !c.Valid():
		return "default"
	case c.IsRGB():
		return c.CSS()
	}
	return "palette" + strconv.Itoa(int(c-tcell.ColorValid))
}

// A tag gives a colour by name or in RGB. The theme has already chosen from the
// terminal's palette, so each entry of the palette needs a name.
func init() {
	for i := range 256 {
		tcell.ColorNames[colorName(tcell.PaletteColor(i))] = tcell.PaletteColor(i)
	}
}

// applyTheme sets tview's defaults, which a widget reads as it is made.
func applyTheme(t *theme.Theme) {
	ink, paper, _ := t.Base().Decompose()
	frame, _, _ := t.Frame().Decompose()
	tview.Styles = tview.Theme{
		PrimaryTextColor: ink, BorderColor: frame,
		PrimitiveBackgroundColor: paper, ContrastBackgroundColor: paper,
	}
	b, symbols := &tview.Borders, &t.Symbols
	set := func(plain, focused *rune, symbol string) {
		*plain, _ = utf8.DecodeRuneInString(symbol)
		*focused = *plain
	}
	set(&b.Horizontal, &b.HorizontalFocus, symbols.Horizontal)
	set(&b.Vertical, &b.VerticalFocus, symbols.Vertical)
	set(&b.TopLeft, &b.TopLeftFocus, symbols.TopLeft)
	set(&b.TopRight, &b.TopRightFocus, symbols.TopRight)
	set(&b.BottomLeft, &b.BottomLeftFocus, symbols.BottomLeft)
	set(&b.BottomRight, &b.BottomRightFocus, symbols.BottomRight)
}
