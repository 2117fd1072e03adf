package theme

import (
	"math"
	"reflect"
	"testing"

	"github.com/gdamore/tcell/v2"
	"github.com/stretchr/testify/assert"

	"gildfall/ui/internal/text"
)

const trueColor = 1 << 24

// contrast is the ratio that accessibility guidelines use, from 1 to 21.
func contrast(s tcell.Style) float64 {
	luminance := func(c tcell.Color) float64 {
		r, g, b := c.RGB()
		linear := func(v int32) float64 { return math.Pow((float64(v)/255+0.055)/1.055, 2.4) }
		return 0.2126*linear(r) + 0.7152*linear(g) + 0.0722*linear(b) + 0.05
	}
	ink, paper, _ := s.Decompose()
	return max(luminance(ink)/luminance(paper), luminance(paper)/luminance(ink))
}

func TestEveryToneIsEasyToReadInEveryPalette(t *testing.T) {
	for _, palette := range Palettes() {
		for _, colors := range []int{256, trueColor} {
			th := New(Options{Colors: colors, Palette: palette})
			for tone := range text.Key + 1 {
				assert.Greater(t, contrast(th.Tone(tone)), 4.0, "%s, %d colours, tone %d", palette, colors, tone)
				assert.Greater(t, contrast(th.Selected(th.Tone(tone))), 3.0, "%s, %d colours, selected tone %d", palette, colors, tone)
			}
		}
	}
}

func TestNoColourOfContentVanishesIntoTheBackground(t *testing.T) {
	for _, palette := range Palettes() {
		for _, colors := range []int{8, 16, 256, trueColor} {
			th := New(Options{Colors: colors, Palette: palette})
			for _, color := range []string{"black", "white", "navy", "#12100e", "#f8f0dc", "cyan", "no-such-colour", ""} {
				for _, light := range []Lighting{Lit, Dusky, Remembered} {
					assert.Greater(t, contrast(th.Cell(color, color, light)), 1.25, "%s, %d colours, %q, light %d", palette, colors, color, light)
				}
			}
		}
	}
}

func TestTheLightPaletteWritesNoYellowOrCyanWithFewColours(t *testing.T) {
	for _, colors := range []int{8, 16} {
		th := New(Options{Colors: colors, Palette: Light})
		styles := []tcell.Style{th.Frame(), th.Meter(Stamina), th.Cell("gold", "", Lit), th.Cell("cyan", "", Lit)}
		for tone := range text.Key + 1 {
			styles = append(styles, th.Tone(tone))
		}
		for _, s := range styles {
			ink, _, _ := s.Decompose()
			assert.NotContains(t, []tcell.Color{tcell.ColorOlive, tcell.ColorYellow, tcell.ColorTeal, tcell.ColorAqua}, ink)
		}
	}
}

func TestStylesKeepToTheColoursThatTheTerminalHas(t *testing.T) {
	for _, colors := range []int{8, 16, 256} {
		th := New(Options{Colors: colors})
		styles := []tcell.Style{th.Frame(), th.Cell("tomato", "#203040", Lit), th.Cell("tomato", "", Remembered)}
		for mark := range Heal + 1 {
			styles = append(styles, th.Mark(th.Base(), mark))
		}
		for _, s := range styles {
			ink, paper, _ := s.Decompose()
			assert.Less(t, ink, tcell.PaletteColor(0)+tcell.Color(colors))
			assert.Less(t, paper, tcell.PaletteColor(0)+tcell.Color(colors))
		}
	}
}

func TestEveryHighlightShowsOnEveryTerminal(t *testing.T) {
	for _, palette := range Palettes() {
		for _, colors := range []int{0, 8, 16, 256, trueColor} {
			th := New(Options{Colors: colors, Palette: palette})
			assert.NotEqual(t, th.Base(), th.Selected(th.Base()))
			assert.NotEqual(t, th.Cell("tan", "", Lit), th.Cell("tan", "", Remembered))
			assert.NotEqual(t, th.Mark(th.Base(), Reach), th.Mark(th.Base(), Threat), "%s, %d colours", palette, colors)
			for mark := range Heal + 1 {
				assert.NotEqual(t, th.Base(), th.Mark(th.Base(), mark), "%s, %d colours, mark %d", palette, colors, mark)
			}
		}
	}
}

func TestWithoutColourTheSelectionIsReverseVideo(t *testing.T) {
	th := New(Options{})
	assert.Equal(t, tcell.StyleDefault.Reverse(true), th.Selected(th.Span(text.Span{Color: "red"})))
	assert.Equal(t, tcell.StyleDefault, th.Cell("red", "blue", Lit))
}

func TestTheColourBlindPaletteTellsGoodFromBadByBlue(t *testing.T) {
	th := New(Options{Colors: trueColor, Palette: ColorBlind})
	blue := func(s tcell.Style) int32 {
		ink, _, _ := s.Decompose()
		_, _, b := ink.RGB()
		return b
	}
	assert.Greater(t, blue(th.Tone(text.Good))-blue(th.Tone(text.Bad)), int32(128))
	assert.Greater(t, blue(th.Meter(Health))-blue(th.Meter(Dying)), int32(128))
	assert.Greater(t, blue(th.Cell("#40c040", "", Lit))-blue(th.Cell("#c04040", "", Lit)), int32(128))
}

func TestASCIIHasAStandInForEverySymbol(t *testing.T) {
	th := New(Options{ASCII: true})
	for field, symbol := range reflect.ValueOf(th.Symbols).Fields() {
		assert.Regexp(t, `^[!-~]$`, symbol.String(), field.Name)
	}
	assert.Equal(t, "Zoe < 3 x 4 > Orn~", th.Fold("Zoë ‹ 3 × 4 → Ørn…"))
	assert.Equal(t, "~", th.Glyph("≈", "~"))
	assert.Equal(t, "Q", th.Glyph("Q", "r"), "a glyph that a modifier has changed")
	assert.Equal(t, "Nguyen Doga Zoe 金", th.Fold("Nguyễn Doğa Zoe\u0308 金"))
	assert.Equal(t, "Zoë", New(Options{}).Fold("Zoë"))
}

func BenchmarkCell(b *testing.B) {
	th := New(Options{Colors: 256})
	for b.Loop() {
		th.Cell("#e8896a", "#203040", Lit)
	}
}
