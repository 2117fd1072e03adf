package widget

import (
	"flag"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/theme"
)

// hostile pairs pieces of text with how each must look.
var hostile = [][2]string{
	{"[", "["}, {"]", "]"}, {"[]", "[]"}, {"[[", "[["}, {":", ":"}, {"-", "-"}, {`"`, `"`}, {"a", "a"}, {"red", "red"}, {"#ff0000", "#ff0000"},
	{"[a] sword", "[a] sword"}, {"[red]", "[red]"}, {"[red[]", "[red[]"}, {"[:]", "[:]"}, {"[::r]", "[::r]"}, {"[-:-:-]", "[-:-:-]"},
	{"[:::https://a.b/c]", "[:::https://a.b/c]"}, {"[:::", "[:::"}, {`["x"]`, `["x"]`}, {"金", "金"}, {"e\u0301", "e\u0301"},
	{"\x1b[31m", " [31m"}, {"\a", " "}, {"\t", " "}, {"\r", " "}, {"\u0085", " "}, {"\u2028", " "}, {"\xff", "?"}, {"\u0600", "?"},
}

// holders are all the ways that a line reaches a tview widget. A title has one tone.
var holders = map[string]func(Area, *Stack, text.Line) tview.Primitive{
	"label":  func(a Area, _ *Stack, l text.Line) tview.Primitive { return a.Label(l) },
	"button": func(a Area, _ *Stack, l text.Line) tview.Primitive { return Columns(a.Button(l, nil)) },
	"pane":   func(a Area, _ *Stack, l text.Line) tview.Primitive { return NewPane().View(a, []text.Line{l}) },
	"corner": func(a Area, _ *Stack, l text.Line) tview.Primitive { return a.Frame("", l) },
	"title":  func(a Area, _ *Stack, l text.Line) tview.Primitive { return a.Frame(l.String(), nil) },
	"modal": func(a Area, s *Stack, l text.Line) tview.Primitive {
		return (&confirmation{stack: s, question: l}).Layout(a)
	},
	"row": func(a Area, s *Stack, l text.Line) tview.Primitive {
		list := NewList(s)
		list.Set([]Row{{Line: text.Of(text.Plain, "first")}, {Line: l}})
		return list.View(a)
	},
}

// drawn is the text on a screen, and the style of each of its bytes.
func drawn(screen tcell.Screen) (all string, styles []tcell.Style) {
	var b strings.Builder
	w, h := screen.Size()
	for y := range h {
		for x := 0; x < w; {
			s, style, width := screen.Get(x, y)
			b.WriteString(s)
			for range len(s) {
				styles = append(styles, style)
			}
			x += width
		}
	}
	return b.String(), styles
}

func TestAnyTextShowsAsItIsWrittenAndInItsOwnStyleInEveryWidget(t *testing.T) {
	if seed := flag.Lookup("rapid.seed"); seed.Value.String() == "0" {
		require.NoError(t, seed.Value.Set("1"))
	}
	screen := tcell.NewSimulationScreen("")
	require.NoError(t, screen.Init())
	screen.SetSize(360, 7)
	rapid.Check(t, func(t *rapid.T) {
		look := theme.New(theme.Options{Colors: rapid.SampledFrom([]int{0, 16, 256, 1 << 24}).Draw(t, "colors")})
		applyTheme(look)
		line, want, tones := text.Of(text.Plain, "<"), "<", []text.Tone{text.Plain}
		for _, piece := range rapid.SliceOfN(rapid.SampledFrom(hostile), 1, 6).Draw(t, "pieces") {
			tone := rapid.SampledFrom([]text.Tone{text.Plain, text.Key, text.Bad}).Draw(t, "tone")
			line, want = line.Add(tone, piece[0]), want+piece[1]
			for range len(piece[1]) {
				tones = append(tones, tone)
			}
		}
		line, want = line.Add(text.Plain, ">"), want+">"

		name := rapid.SampledFrom(slices.Sorted(maps.Keys(holders))).Draw(t, "widget")
		p := holders[name](Area{W: 360, H: 7, Theme: look}, NewStack(look, keys.Defaults()), line)
		screen.Clear()
		p.SetRect(0, 0, 360, 7)
		p.Draw(screen)
		shown, styles := drawn(screen)
		require.Contains(t, shown, want)
		for i, tone := range tones {
			if name == "title" {
				tone = text.Heading
			}
			require.Equal(t, look.Tone(tone), styles[strings.Index(shown, want)+i], "byte %d of %q", i, want)
		}
	})
}

func TestALineMayEndInABracket(t *testing.T) {
	look := theme.New(theme.Options{})
	label := Area{Theme: look}.Label(text.Of(text.Plain, "a["), text.Of(text.Plain, "red]["))
	assert.Equal(t, "a[\nred][", label.GetText(true))
}
