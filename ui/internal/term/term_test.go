package term_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/ui/internal/term"
	"gildfall/ui/internal/termtest"
)

// keyRecorder fills the screen, shows a line of text, and notes the keys that it gets.
type keyRecorder struct {
	*tview.Box
	terminal *term.Terminal
	line     string
	keys     []string
	pressed  func(key string)
}

func (s *keyRecorder) Draw(screen tcell.Screen) {
	w, h := screen.Size()
	for i := range w * h {
		screen.Put(i%w, i/w, ".", tcell.StyleDefault.Foreground(tcell.PaletteColor(i%200)))
	}
	screen.PutStr(0, 0, s.line)
}

func (s *keyRecorder) InputHandler() func(*tcell.EventKey, func(tview.Primitive)) {
	return func(ev *tcell.EventKey, _ func(tview.Primitive)) {
		key := strings.NewReplacer("Rune[", "", "]", "").Replace(ev.Name())
		if ev.Rune() == ']' {
			key += "]"
		}
		s.keys = append(s.keys, key)
		if s.pressed != nil {
			s.pressed(key)
		}
	}
}

func (s *keyRecorder) run(terminal *term.Terminal) error {
	s.Box, s.terminal = tview.NewBox(), terminal
	terminal.SetMouse(true)
	return terminal.Run(func() (tview.Primitive, error) { return s, nil })
}

func start(t *testing.T) (*termtest.Session, *keyRecorder) {
	s := &keyRecorder{}
	return termtest.Run(t, 80, 24, s.run), s
}

func requireEnded(t *testing.T, session *termtest.Session) error {
	t.Helper()
	ended, err := session.Ended()
	require.True(t, ended)
	assert.True(t, session.Restored())
	return err
}

func TestOnlyChangedCellsAreSent(t *testing.T) {
	session, s := start(t)
	before := session.Sent()
	session.Press("x")
	assert.Equal(t, before, session.Sent(), "a frame like the last sends nothing")

	session.Do(func() { s.line = "@" })
	assert.Equal(t, "@...", session.Row(0)[:4])
	assert.Less(t, session.Sent()-before, 50)
}

func TestQuittingWithThousandsOfKeysWaitingRestoresTheTerminal(t *testing.T) {
	session, s := start(t)
	saved := false
	session.Do(func() {
		s.terminal.Leaving = func() { saved = !session.Restored() }
		s.pressed = func(key string) {
			if key == "S" {
				s.terminal.Quit()
			}
		}
	})
	session.Raw("abcS" + strings.Repeat("x", 20000))
	require.NoError(t, requireEnded(t, session))
	assert.True(t, saved, "saving comes before giving the terminal back")
	assert.Equal(t, []string{"a", "b", "c", "S"}, s.keys)
}

func TestAPanicWithKeysWaitingRestoresTheTerminal(t *testing.T) {
	session, s := start(t)
	session.Do(func() { s.pressed = func(string) { panic("a bug") } })
	session.Raw(strings.Repeat("x", 20000))
	var caught *term.Panic
	require.ErrorAs(t, requireEnded(t, session), &caught)
	assert.Equal(t, "a bug", caught.Value)
	assert.Contains(t, caught.Stack, "term_test.go")
}

func TestWorkPostedFromAnotherGoroutinePanicsOnTheLoop(t *testing.T) {
	session, s := start(t)
	s.terminal.Post(func() { panic("a late bug") })
	for ended := false; !ended; ended, _ = session.Ended() {
		session.Raw("")
	}
	assert.EqualError(t, requireEnded(t, session), "a late bug")
}

func TestAKeyHandlerMayPostWithoutDeadlock(t *testing.T) {
	session, s := start(t)
	posted := make(chan struct{})
	session.Do(func() {
		s.pressed = func(string) { s.terminal.Post(func() { s.line = "later"; close(posted) }) }
	})
	session.Press("x")
	<-posted
	session.Raw("")
	assert.Contains(t, session.Row(0), "later")
}

func TestCtrlCAndALostTerminalBothSave(t *testing.T) {
	for name, end := range map[string]func(*termtest.Session){
		"Ctrl-C":                  func(s *termtest.Session) { s.Press("Ctrl-C") },
		"Ctrl-C as kitty has it":  func(s *termtest.Session) { s.Raw("\x1b[99;5u") },
		"Ctrl-C as xterm has it":  func(s *termtest.Session) { s.Raw("\x1b[27;5;99~") },
		"the terminal disappears": (*termtest.Session).HangUp,
	} {
		t.Run(name, func(t *testing.T) {
			session, s := start(t)
			saves := 0
			session.Do(func() { s.terminal.Leaving = func() { saves++ } })
			end(session)
			require.NoError(t, requireEnded(t, session))
			assert.Equal(t, 1, saves)
		})
	}
}

type brokenTty struct{ tcell.Tty }

func (brokenTty) Start() error        { return errors.New("no such device") }
func (brokenTty) NotifyResize(func()) {}
func (brokenTty) WindowSize() (tcell.WindowSize, error) {
	return tcell.WindowSize{}, errors.New("no such device")
}

func TestATerminalThatWillNotStartIsAnError(t *testing.T) {
	_, err := term.New(brokenTty{}, "xterm")
	require.EqualError(t, err, "cannot start the terminal: no such device")
	_, err = term.New(brokenTty{}, "dumb")
	assert.ErrorContains(t, err, "set TERM")
}

func TestKeysThatJamTheParserArrive(t *testing.T) {
	for name, c := range map[string]struct {
		bytes string
		keys  []string
	}{
		"Alt-]":                       {"\x1b]x", []string{"Esc", "]", "x"}},
		"Alt-Shift-X":                 {"\x1bXx", []string{"Esc", "X", "x"}},
		"Alt-_ and Alt-^":             {"\x1b_\x1b^x", []string{"Esc", "_", "Esc", "^", "x"}},
		"two Escs":                    {"\x1b\x1bx", []string{"Esc", "Esc", "x"}},
		"Esc and an arrow":            {"\x1b\x1b[A", []string{"Esc", "Up"}},
		"Esc and Enter":               {"\x1b\r", []string{"Esc", "Enter"}},
		"bytes that are not UTF-8":    {"a\xff\xc3(é", []string{"a", "(", "é"}},
		"a numpad in application use": {"\x1bOq\x1bOt\x1bOy\x1bOM\x1bOA", []string{"1", "4", "9", "Enter", "Up"}},
	} {
		t.Run(name, func(t *testing.T) {
			session, s := start(t)
			session.Raw(c.bytes)
			assert.Equal(t, c.keys, s.keys)
		})
	}
}

func TestAnAltKeyThatIsWantedStaysWhole(t *testing.T) {
	session, s := start(t)
	session.Do(func() { s.terminal.WantsAlt = func(ev *tcell.EventKey) bool { return ev.Rune() == 'X' } })
	session.Press("Alt-X", "Alt-y")
	assert.Equal(t, []string{"Alt+X", "Esc", "y"}, s.keys)
}

func TestALongBurstOfArrowsLosesNone(t *testing.T) {
	session, s := start(t)
	session.Raw(strings.Repeat("\x1b[A", 1400))
	assert.Equal(t, 1400, len(s.keys))
	assert.Equal(t, []string{"Up"}, slices.Compact(s.keys))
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
