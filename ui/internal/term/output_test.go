package term_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"
	"github.com/gdamore/tcell/v2/terminfo"
	"github.com/rivo/tview"
	"github.com/rivo/uniseg"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/ui/internal/term"
	"gildfall/ui/internal/termtest"
)

func TestOnlyChangedCellsAreSent(t *testing.T) {
	session, s := start(t)
	before := session.Sent()
	session.Press("x")
	assert.Equal(t, before, session.Sent(), "a frame like the last sends nothing")

	session.Do(func() { s.line = "@" })
	assert.Equal(t, "@...", session.Row(0)[:4])
	assert.Less(t, session.Sent()-before, 50)
}

func TestEveryTerminalStartsAndLeavesTheNumpadAlone(t *testing.T) {
	for _, name := range []string{"tmux-256color", "screen", "xterm", "linux", "vt100", "one-from-next-year", ""} {
		t.Run(name, func(t *testing.T) {
			session := termtest.RunOn(t, name, 80, 24, (&keyRecorder{line: "hello"}).run)
			assert.Equal(t, "hello.", session.Row(0)[:6])
			assert.False(t, session.Mode("="))
		})
	}
}

func TestALocaleThatIsNotUTF8GetsASCII(t *testing.T) {
	for locale, utf8 := range map[string]bool{"C": false, "de_DE.ISO-8859-1": false, "ja_JP.eucJP": false, "en_GB.utf8": true} {
		t.Run(locale, func(t *testing.T) {
			t.Setenv("LC_ALL", locale)
			s := &keyRecorder{line: "é"}
			session := termtest.RunOn(t, "xterm", 80, 24, s.run)
			assert.Equal(t, utf8, s.terminal.UTF8())
			assert.Equal(t, utf8, session.Cell(0, 0).Text == "é")
		})
	}
}

func TestTextIsNeverObeyed(t *testing.T) {
	session, s := start(t)
	session.Do(func() { s.line = "[a] sword\a\x1b[2J\u009b2J[:::URL]" })
	assert.Equal(t, "[a] sword??[2J?2J[:::URL].", session.Row(0)[:26])
	assert.False(t, session.Mode("bell"))
}

func TestWideCharactersLeaveNothingBehind(t *testing.T) {
	session, s := start(t)
	for _, line := range []string{"金の王", "a金の王", "abc", "金", ""} {
		session.Do(func() { s.line = line })
		assert.Equal(t, line, strings.TrimRight(session.Row(0), "."))
	}
}

func TestAfterAnyFramesTheTerminalShowsTheLast(t *testing.T) {
	type put struct {
		x, y  int
		text  string
		style tcell.Style
	}
	var frame []put
	paint := func(screen tcell.Screen, _, _, _, _ int) (int, int, int, int) {
		screen.Clear()
		for _, p := range frame {
			screen.Put(p.x, p.y, p.text, p.style)
		}
		return 0, 0, 0, 0
	}
	session := termtest.Show(t, 80, 24, func(*term.Terminal) tview.Primitive { return tview.NewBox().SetDrawFunc(paint) })
	look := func() (cells []termtest.Cell) {
		for i := range 16 {
			cell := session.Cell(i%8, i/8)
			if strings.TrimSpace(cell.Text) == "" && !cell.Reverse && !cell.Underline {
				cell.Ink = ""
			}
			cells = append(cells, cell)
		}
		return cells
	}
	rng := rand.New(rand.NewPCG(1, 2))
	colors := []tcell.Color{tcell.ColorDefault, tcell.ColorMaroon, tcell.PaletteColor(200)}
	for round := range 300 {
		frame = frame[min(len(frame), rng.IntN(5)):]
		for range rng.IntN(5) {
			style := tcell.StyleDefault.Foreground(colors[rng.IntN(3)]).Background(colors[rng.IntN(3)]).
				Bold(rng.IntN(4) == 0).Underline(rng.IntN(4) == 0).Reverse(rng.IntN(4) == 0)
			frame = append(frame, put{rng.IntN(6), rng.IntN(2), []string{" ", "a", "é", "金", "王", "e\u0301"}[rng.IntN(6)], style})
		}
		session.Do(func() {})
		patched := look()
		session.Press("Ctrl-L")
		require.Equal(t, look(), patched, "frame %d", round)
	}
}

func TestASmallWindowSaysWhatItNeedsAndRecovers(t *testing.T) {
	session, s := start(t)
	session.Do(func() { s.line = "the game" })
	whole := session.Text()
	for _, size := range [][2]int{{79, 24}, {80, 23}, {12, 2}} {
		session.Resize(size[0], size[1])
		assert.Contains(t, session.Text(), "Needs 80x24")
		session.Press("x")
	}
	session.Resize(1, 1)
	assert.Empty(t, s.keys, "keys do nothing unseen")
	for range 2 { // the second time, it ends at the size that it had
		session.Resize(80, 24)
		assert.Equal(t, whole, session.Text())
	}
}

func TestATerminalWithDirectColourGetsIt(t *testing.T) {
	// This is tmux-direct as tcell loads it from the system's terminfo.
	tmux, err := tcell.LookupTerminfo("tmux")
	require.NoError(t, err)
	direct := *tmux
	direct.Name, direct.Colors, direct.SetFgBg = "test-direct", 1<<24, ""
	direct.SetFg = "\x1b[%?%p1%{8}%<%t3%p1%d%e38:2::%p1%{65536}%/%d:%p1%{256}%/%{255}%&%d:%p1%{255}%&%d%;m"
	direct.SetFgRGB, direct.SetBgRGB, direct.SetFgBgRGB = "", "", ""
	terminfo.AddTerminfo(&direct)
	t.Setenv("NO_COLOR", "")
	t.Setenv("COLORTERM", "")

	session := termtest.RunOn(t, direct.Name, 80, 24, func(terminal *term.Terminal) error {
		box := tview.NewBox().SetBackgroundColor(tcell.NewRGBColor(18, 16, 14))
		return terminal.Run(func() (tview.Primitive, error) { return box, nil })
	})
	assert.Equal(t, "48;2;18;16;14", session.Cell(0, 0).Paper)
}

func TestWhereAmbiguousCharactersAreWideTheyTakeTwoCells(t *testing.T) {
	uniseg.EastAsianAmbiguousWidth = 2 // as tcell sets it under RUNEWIDTH_EASTASIAN=1
	t.Cleanup(func() { uniseg.EastAsianAmbiguousWidth = 1 })
	session, s := start(t)
	session.Do(func() { s.line = "─·x─" })
	assert.False(t, s.terminal.UTF8())
	assert.Equal(t, "x", session.Cell(4, 0).Text)
	assert.Equal(t, "─·x─", strings.TrimRight(session.Row(0), "."))
}

func TestWidgetsOfTviewRepaintForNothingAndShowTheirCursor(t *testing.T) {
	field := tview.NewInputField()
	table := tview.NewTable().SetSelectable(true, false).SetCellSimple(0, 0, "金の王")
	layout := tview.NewFlex().SetDirection(tview.FlexRow).AddItem(field, 1, 0, true).AddItem(table, 0, 1, false)
	session := termtest.Show(t, 80, 24, func(*term.Terminal) tview.Primitive { return layout })
	assert.Equal(t, "金の王", session.Row(1))

	session.Paste("midas")
	before := session.Sent()
	session.Do(func() {})
	assert.Equal(t, before, session.Sent())
	session.Press("Left")
	x, y, shown := session.Cursor()
	assert.Equal(t, [2]int{4, 0}, [2]int{x, y})
	assert.True(t, shown)

	session.Do(func() { layout.RemoveItem(field) })
	_, _, shown = session.Cursor()
	assert.False(t, shown)
}

// BenchmarkFrameOfWidgets moves the selection in a full screen of tview's own widgets.
func BenchmarkFrameOfWidgets(b *testing.B) {
	table := tview.NewTable().SetSelectable(true, false)
	for row := range 22 {
		table.SetCellSimple(row, 0, "a tarnished buckler").SetCellSimple(row, 1, "12 gold")
	}
	page := tview.NewTextView().SetText(strings.Repeat("The palace sank roof first. ", 30))
	layout := tview.NewFlex().AddItem(table, 0, 1, true).AddItem(page, 0, 1, false)
	layout.SetBorder(true)
	var app *tview.Application
	session := termtest.Show(b, 80, 24, func(terminal *term.Terminal) tview.Primitive {
		app = terminal.App
		return layout
	})
	before := session.Sent()
	b.ReportAllocs()
	session.Do(func() {
		for i := 0; b.Loop(); i++ {
			table.Select(i%2, 0)
			app.ForceDraw()
		}
	})
	b.ReportMetric(float64(session.Sent()-before)/float64(b.N), "sent-B/op")
}
