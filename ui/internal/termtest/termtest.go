// Package termtest lets a test use screens as a player does. It is a terminal in
// memory: keys go in as bytes through the real parser, and what the real
// renderer sends is drawn on a grid that the test reads. Its clock moves only
// when told to, so tests take no real time.
package termtest

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"
	"github.com/stretchr/testify/require"

	"gildfall/ui/internal/term"
)

const (
	// fence is F35, which nothing is bound to. Once it has come through the
	// queues, everything sent before it has been handled and drawn.
	fence = "\x1b[57398u"
	// hangTimeout is how long to wait for an application before failing the test.
	hangTimeout = 30 * time.Second
	// maxTimers ends the settling of something that keeps itself going.
	maxTimers = 2000
	// maxSends ends a test that presses keys until something happens, and it never does.
	maxSends = 10000
)

// Session is a running application and the terminal that it runs on.
type Session struct {
	t        testing.TB
	tty      *tty
	terminal *term.Terminal
	clock    *clock

	sends  int
	fenced chan struct{}
	done   chan struct{}
	err    error
}

// Show runs the primitive that build returns until the test ends.
func Show(t testing.TB, width, height int, build func(*term.Terminal) tview.Primitive) *Session {
	t.Helper()
	return Run(t, width, height, func(terminal *term.Terminal) error {
		return terminal.Run(func() (tview.Primitive, error) { return build(terminal), nil })
	})
}

// Run starts a program on a terminal of 256 colours in a UTF-8 locale.
func Run(t testing.TB, width, height int, program func(*term.Terminal) error) *Session {
	t.Helper()
	for name, value := range map[string]string{"LC_ALL": "C.UTF-8", "NO_COLOR": "", "COLORTERM": ""} {
		t.Setenv(name, value)
	}
	return RunOn(t, "xterm-256color", width, height, program)
}

// RunOn starts a program on the terminal named, in the environment as it is.
func RunOn(t testing.TB, name string, width, height int, program func(*term.Terminal) error) *Session {
	t.Helper()
	s := &Session{t: t, tty: newTty(width, height), clock: &clock{}, fenced: make(chan struct{}, 1), done: make(chan struct{})}
	var err error
	s.terminal, err = term.New(s.tty, name)
	require.NoError(t, err)
	s.terminal.Clock = s.clock
	capture := s.terminal.App.GetInputCapture()
	s.terminal.App.SetInputCapture(func(ev *tcell.EventKey) *tcell.EventKey {
		if ev.Key() != tcell.KeyF35 {
			return capture(ev)
		}
		s.fenced <- struct{}{}
		return nil
	})
	go func() {
		defer close(s.done)
		s.err = program(s.terminal)
	}()
	t.Cleanup(func() {
		s.terminal.Post(s.terminal.Quit)
		s.await(nil)
	})
	s.Raw("")
	return s
}

// await waits for a signal, or for the program to end.
func (s *Session) await(signal <-chan struct{}) {
	s.t.Helper()
	timeout := time.NewTimer(hangTimeout)
	defer timeout.Stop()
	select {
	case <-signal:
	case <-s.done:
	case <-timeout.C:
		s.t.Fatalf("the program hangs, showing:\n%s", s.Text())
	}
}

// Ended reports whether the program has returned, and with what.
func (s *Session) Ended() (bool, error) {
	select {
	case <-s.done:
		return true, s.err
	default:
		return false, nil
	}
}

// AwaitEnd waits for the program to return.
func (s *Session) AwaitEnd() {
	s.t.Helper()
	s.await(nil)
}

// Raw sends bytes in one burst, and returns once they have been handled and drawn.
func (s *Session) Raw(bytes string) {
	s.t.Helper()
	s.sends++
	if s.sends > maxSends {
		s.t.Fatalf("the test gets nowhere, showing:\n%s", s.Text())
	}
	s.tty.send(bytes + fence)
	s.await(s.fenced)
	if s.Restored() {
		s.await(nil)
	}
}

// Do runs f on the application's loop, and returns once the result is drawn.
func (s *Session) Do(f func()) {
	s.t.Helper()
	drawn := make(chan struct{})
	go s.terminal.App.QueueUpdate(func() {
		f()
		s.terminal.App.ForceDraw()
		close(drawn)
	})
	s.await(drawn)
}

// Wait lets time pass, and runs the timers that fall due.
func (s *Session) Wait(d time.Duration) {
	s.t.Helper()
	s.Do(func() { s.clock.advance(d) })
}

// settle runs timers until there are none, and then pauses as a player would.
func (s *Session) settle() {
	s.t.Helper()
	if s.clock.pending() {
		s.Do(s.clock.drain)
	}
	s.clock.skip(time.Second)
}

// Press presses keys one by one, each as settings spell it ("o", "Enter",
// "Ctrl-P", "Shift-Up"), and lets whatever each one starts run to its end.
func (s *Session) Press(keys ...string) {
	s.t.Helper()
	for _, key := range keys {
		s.Raw(Bytes(key))
		s.settle()
	}
}

// Type presses each character of text.
func (s *Session) Type(text string) {
	s.t.Helper()
	s.Press(strings.Split(text, "")...)
}

// Paste pastes text as a terminal does: in brackets if the program asked for them.
func (s *Session) Paste(text string) {
	s.t.Helper()
	if s.Mode("?2004") {
		text = "\x1b[200~" + text + "\x1b[201~"
	}
	s.Raw(text)
	s.settle()
}

// Hold holds a key down until it has been sent that many times.
func (s *Session) Hold(key string, times int) {
	s.t.Helper()
	gap := 500 * time.Millisecond // before a keyboard begins to repeat
	for range times {
		s.Raw(Bytes(key))
		s.Wait(gap)
		gap = 30 * time.Millisecond
	}
}

// Click clicks the left button on a cell.
func (s *Session) Click(x, y int) { s.mouse(0, x, y) }

// RightClick clicks the right button on a cell.
func (s *Session) RightClick(x, y int) { s.mouse(2, x, y) }

// Wheel turns the wheel one notch over a cell: up if by is negative.
func (s *Session) Wheel(x, y, by int) {
	if by < 0 {
		s.mouse(64, x, y)
	} else {
		s.mouse(65, x, y)
	}
}

func (s *Session) mouse(button, x, y int) {
	s.t.Helper()
	report := fmt.Sprintf("\x1b[<%d;%d;%d", button, x+1, y+1)
	s.Raw(report + "M" + report + "m")
	s.settle()
}

// ClickOn clicks where text is shown, and fails the test if it is not.
func (s *Session) ClickOn(text string) {
	s.t.Helper()
	x, y, found := s.Find(text)
	require.True(s.t, found, "%q is not on the screen:\n%s", text, s.Text())
	s.Click(x, y)
}

// Resize changes the size of the window.
func (s *Session) Resize(width, height int) {
	s.t.Helper()
	s.tty.resize(width, height)
	deadline := time.Now().Add(hangTimeout)
	for ended, _ := s.Ended(); !ended && !s.tty.painted(); ended, _ = s.Ended() {
		require.True(s.t, time.Now().Before(deadline), "the program does not repaint")
		s.Do(func() {})
	}
	s.Raw("")
	s.Raw("")
}

// HangUp closes the terminal's end of the line, and waits for the program to end.
func (s *Session) HangUp() {
	s.t.Helper()
	s.tty.hangUp()
	s.await(nil)
}
