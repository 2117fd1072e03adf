package term_test

import (
	"errors"
	"fmt"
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
	events   []*tcell.EventKey
	pastes   []string
	clicks   []string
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
		s.keys, s.events = append(s.keys, key), append(s.events, ev)
		if s.pressed != nil {
			s.pressed(key)
		}
	}
}

func (s *keyRecorder) PasteHandler() func(string, func(tview.Primitive)) {
	return func(text string, _ func(tview.Primitive)) { s.pastes = append(s.pastes, text) }
}

func (s *keyRecorder) MouseHandler() func(tview.MouseAction, *tcell.EventMouse, func(tview.Primitive)) (bool, tview.Primitive) {
	return func(action tview.MouseAction, ev *tcell.EventMouse, _ func(tview.Primitive)) (bool, tview.Primitive) {
		names := map[tview.MouseAction]string{tview.MouseLeftClick: "left", tview.MouseScrollDown: "wheel"}
		if name, known := names[action]; known {
			x, y := ev.Position()
			s.clicks = append(s.clicks, fmt.Sprintf("%s %d,%d", name, x, y))
		}
		return true, nil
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
	session.AwaitEnd()
	assert.EqualError(t, requireEnded(t, session), "a late bug")
}

func TestAPanicOnAnotherGoroutineSavesAndRestoresTheTerminal(t *testing.T) {
	session, s := start(t)
	saved := false
	session.Do(func() { s.terminal.Leaving = func() { saved = true } })
	s.terminal.Go(func() { panic("a bug elsewhere") })
	session.AwaitEnd()
	var caught *term.Panic
	require.ErrorAs(t, requireEnded(t, session), &caught)
	assert.Equal(t, "a bug elsewhere", caught.Value)
	assert.Contains(t, caught.Stack, "term_test.go")
	assert.True(t, saved)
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
