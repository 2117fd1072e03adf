// Package theme decides how things look: it turns tones and the colours that
// content names into styles that the terminal at hand can show.
//
// Whenever there is colour the theme paints its own background, so it is as
// legible on a light terminal as on a dark one. Without colour it uses the
// terminal's own, with bold, underline and reverse video.
package theme

import (
	"github.com/gdamore/tcell/v2"

	"gildfall/ui/internal/text"
)

// Options describe the terminal and the player's taste.
type Options struct {
	Colors  int // as tcell.Screen.Colors reports it
	Palette Palette
	ASCII   bool
	// NarrowMap keeps the cells of a battle one column wide.
	NarrowMap bool
}

// Theme is a palette fitted to one terminal. It is not safe for concurrent use.
type Theme struct {
	Symbols Symbols

	options Options
	scheme  *scheme
	base    tcell.Style
	tones   [len(scheme{}.tones)]tcell.Style
	cells   map[cell]tcell.Style
}

type cell struct {
	color, background string
	light             Lighting
}

// Lighting is how well a cell of the map is seen.
type Lighting uint8

// The kinds of light.
const (
	Lit        Lighting = iota
	Dusky               // in sight, at night
	Remembered          // out of sight
)

// New fits a palette to a terminal.
func New(o Options) *Theme {
	t := &Theme{Symbols: unicodeSymbols, options: o, scheme: o.Palette.scheme(), cells: map[cell]tcell.Style{}}
	if o.ASCII {
		t.Symbols = asciiSymbols
	}
	t.base = t.style(t.scheme.tones[text.Plain], t.scheme.bg)
	for tone, fg := range t.scheme.tones {
		t.tones[tone] = t.style(fg, t.scheme.bg)
	}
	bold := []text.Tone{text.Strong, text.Heading, text.Key}
	if o.Colors < 16 { // bold is the only way to stand out, or to brighten a dull red
		bold = append(bold, text.Bad, text.Warning, text.Hero)
	}
	for _, tone := range bold {
		t.tones[tone] = t.tones[tone].Bold(true)
	}
	return t
}

// Mono reports whether there is no colour at all.
func (t *Theme) Mono() bool { return t.options.Colors < 8 }

// ASCII reports whether glyphs and symbols are kept to ASCII.
func (t *Theme) ASCII() bool { return t.options.ASCII }

// NarrowMap reports whether the cells of a battle stay one column wide.
func (t *Theme) NarrowMap() bool { return t.options.NarrowMap }

// HasShades reports whether there are enough colours for shades.
func (t *Theme) HasShades() bool { return t.options.Colors >= 256 }

// Base is plain text on the background.
func (t *Theme) Base() tcell.Style { return t.base }

// Tone is the style of text with that meaning.
func (t *Theme) Tone(tone text.Tone) tcell.Style {
	if int(tone) >= len(t.tones) {
		return t.base
	}
	return t.tones[tone]
}

// Inked is a style with the colour of a tone, on its own background.
func (t *Theme) Inked(s tcell.Style, tone text.Tone) tcell.Style {
	ink, _, _ := t.Tone(tone).Decompose()
	return s.Foreground(ink)
}

// Span is the style of a span.
func (t *Theme) Span(s text.Span) tcell.Style {
	if s.Color == "" || t.Mono() {
		return t.Tone(s.Tone)
	}
	return t.Cell(s.Color, "", Lit)
}

// Frame is the style of borders, rules and the empty part of a gauge.
func (t *Theme) Frame() tcell.Style { return t.style(t.scheme.frame, t.scheme.bg) }

// Selected is a style as it looks under the cursor of a list.
func (t *Theme) Selected(s tcell.Style) tcell.Style {
	if !t.HasShades() {
		return t.base.Reverse(true)
	}
	return s.Background(t.fit(t.scheme.selection))
}

// Cell is the style of something on the map, from colours as content writes
// them. Either may be empty or unknown.
func (t *Theme) Cell(color, background string, light Lighting) tcell.Style {
	key := cell{color, background, light}
	s, known := t.cells[key]
	if !known {
		s = t.shade(key)
		t.cells[key] = s
	}
	return s
}

func (t *Theme) shade(c cell) tcell.Style {
	if t.Mono() {
		return t.base.Dim(c.light == Remembered)
	}
	bg := t.scheme.bg
	fg, known := parse(c.color)
	if !known {
		fg = t.scheme.tones[text.Plain]
	}
	fg = t.scheme.adapt(fg)
	if tint, known := parse(c.background); known && t.HasShades() && c.light != Remembered {
		bg = t.scheme.tint(tint)
	}
	switch {
	case c.light == Remembered && !t.HasShades():
		if t.scheme.light && t.options.Colors >= 16 {
			return t.base.Foreground(tcell.ColorGray) // blue is for water in sight
		}
		return t.base.Foreground(tcell.ColorNavy + bright(t.options.Colors >= 16))
	case c.light == Remembered:
		return t.style(fg.mix(t.scheme.memory, 80), bg)
	case c.light == Dusky && t.HasShades():
		fg = fg.mix(t.scheme.night, 25)
	}
	return t.style(fg.legibleOn(bg), bg)
}

func (t *Theme) style(fg, bg rgb) tcell.Style {
	switch {
	case t.Mono():
		return tcell.StyleDefault
	case t.HasShades():
		return tcell.StyleDefault.Foreground(t.fit(fg)).Background(t.fit(bg))
	}
	background := tcell.ColorBlack
	if t.scheme.light {
		background = tcell.ColorSilver + bright(t.options.Colors >= 16)
	}
	return tcell.StyleDefault.Foreground(t.fit(fg)).Background(background)
}

// fit picks the terminal's nearest colour. tcell would too, but it weighs the
// whole palette for each new colour, and turns dim ones black.
func (t *Theme) fit(c rgb) tcell.Color {
	switch {
	case t.options.Colors > 256:
		return tcell.NewHexColor(int32(c))
	case t.HasShades():
		return c.of256()
	}
	return c.of16(t.scheme.light, t.options.Colors >= 16)
}
