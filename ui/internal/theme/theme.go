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
}

// Theme is a palette fitted to one terminal. It is not safe for concurrent use.
type Theme struct {
	Symbols Symbols

	options Options
	inks    *inks
	base    tcell.Style
	tones   [len(inks{}.tones)]tcell.Style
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
	t := &Theme{Symbols: unicodeSymbols, options: o, inks: o.Palette.inks(), cells: map[cell]tcell.Style{}}
	if o.ASCII {
		t.Symbols = asciiSymbols
	}
	t.base = t.style(t.inks.tones[text.Plain], t.inks.paper)
	for tone, ink := range t.inks.tones {
		t.tones[tone] = t.style(ink, t.inks.paper)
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

// rich reports whether there are enough colours for shades.
func (t *Theme) rich() bool { return t.options.Colors >= 256 }

// Base is plain text on the background.
func (t *Theme) Base() tcell.Style { return t.base }

// Tone is the style of text with that meaning.
func (t *Theme) Tone(tone text.Tone) tcell.Style {
	if int(tone) >= len(t.tones) {
		return t.base
	}
	return t.tones[tone]
}

// Span is the style of a span.
func (t *Theme) Span(s text.Span) tcell.Style {
	if s.Color == "" || t.Mono() {
		return t.Tone(s.Tone)
	}
	return t.Cell(s.Color, "", Lit)
}

// Frame is the style of borders, rules and the empty part of a gauge.
func (t *Theme) Frame() tcell.Style { return t.style(t.inks.frame, t.inks.paper) }

// Selected is a style as it looks under the cursor of a list.
func (t *Theme) Selected(s tcell.Style) tcell.Style {
	if !t.rich() {
		return t.base.Reverse(true)
	}
	return s.Background(t.fit(t.inks.selection))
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
	paper := t.inks.paper
	ink, known := parse(c.color)
	if !known {
		ink = t.inks.tones[text.Plain]
	}
	ink = t.inks.adapt(ink)
	if tint, known := parse(c.background); known && t.rich() && c.light != Remembered {
		paper = t.inks.tint(tint)
	}
	switch {
	case c.light == Remembered && !t.rich():
		if t.inks.light && t.options.Colors >= 16 {
			return t.base.Foreground(tcell.ColorGray) // blue is for water in sight
		}
		return t.base.Foreground(tcell.ColorNavy + bright(t.options.Colors >= 16))
	case c.light == Remembered:
		return t.style(ink.mix(t.inks.memory, 80), paper)
	case c.light == Dusky && t.rich():
		ink = ink.mix(t.inks.night, 25)
	}
	return t.style(ink.legibleOn(paper), paper)
}

func (t *Theme) style(ink, paper rgb) tcell.Style {
	switch {
	case t.Mono():
		return tcell.StyleDefault
	case t.rich():
		return tcell.StyleDefault.Foreground(t.fit(ink)).Background(t.fit(paper))
	}
	background := tcell.ColorBlack
	if t.inks.light {
		background = tcell.ColorSilver + bright(t.options.Colors >= 16)
	}
	return tcell.StyleDefault.Foreground(t.fit(ink)).Background(background)
}

// fit picks the terminal's nearest colour. tcell would too, but it weighs the
// whole palette for each new colour, and turns dim ones black.
func (t *Theme) fit(c rgb) tcell.Color {
	switch {
	case t.options.Colors > 256:
		return tcell.NewHexColor(int32(c))
	case t.rich():
		return c.of256()
	}
	return c.of16(t.inks.light, t.options.Colors >= 16)
}
