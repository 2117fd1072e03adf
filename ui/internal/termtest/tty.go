package termtest

import (
	"io"
	"os"
	"strings"
	"sync"

	"github.com/gdamore/tcell/v2"
)

// tty is the program's end of the terminal.
type tty struct {
	lock    sync.Mutex
	changed *sync.Cond
	input   []byte
	stopped error // what a read returns in place of input
	raw     bool
	notify  func()

	screen fakeScreen
	sent   int
}

func newTty(width, height int) *tty {
	t := &tty{}
	t.changed = sync.NewCond(&t.lock)
	t.screen.resize(width, height)
	return t
}

func (t *tty) with(f func()) {
	t.lock.Lock()
	defer t.lock.Unlock()
	f()
	t.changed.Broadcast()
}

func (t *tty) Start() error { t.with(func() { t.raw, t.stopped = true, nil }); return nil }
func (t *tty) Stop() error  { t.with(func() { t.raw = false }); return nil }
func (t *tty) Drain() error { t.with(func() { t.stopped = os.ErrDeadlineExceeded }); return nil }
func (t *tty) Close() error { return nil }

func (t *tty) NotifyResize(notify func()) { t.with(func() { t.notify = notify }) }

func (t *tty) WindowSize() (size tcell.WindowSize, _ error) {
	t.with(func() { size.Width, size.Height = t.screen.width, t.screen.height })
	return size, nil
}

func (t *tty) Read(p []byte) (int, error) {
	t.lock.Lock()
	defer t.lock.Unlock()
	for len(t.input) == 0 && t.stopped == nil {
		t.changed.Wait()
	}
	if t.stopped != nil {
		return 0, t.stopped
	}
	n := copy(p, t.input)
	t.input = t.input[n:]
	return n, nil
}

func (t *tty) Write(p []byte) (int, error) {
	t.lock.Lock()
	defer t.lock.Unlock()
	t.sent += len(p)
	t.screen.draw(string(p))
	return len(p), nil
}

func (t *tty) send(bytes string) { t.with(func() { t.input = append(t.input, bytes...) }) }

func (t *tty) hangUp() { t.with(func() { t.stopped = io.EOF }) }

func (t *tty) resize(width, height int) {
	var notify func()
	t.with(func() {
		t.screen.resize(width, height)
		notify = t.notify
	})
	if notify != nil {
		notify()
	}
}

func (t *tty) painted() (painted bool) {
	t.with(func() { painted = t.screen.painted })
	return painted
}

// Sent counts the bytes that the program has written.
func (s *Session) Sent() (bytes int) {
	s.tty.with(func() { bytes = s.tty.sent })
	return bytes
}

// Restored reports whether the terminal is fit for a shell: out of raw mode, on
// its main screen, with its cursor showing and the mouse and pastes left alone.
func (s *Session) Restored() (restored bool) {
	s.tty.with(func() { restored = !s.tty.raw })
	return restored && !s.Mode("?1049") && !s.Mode("?1000") && !s.Mode("?2004") && s.Mode("?25")
}

// Mode reports whether the program has turned a mode on: "?1000" for the mouse,
// "=" for the numpad's application mode, "bell" once it has rung.
func (s *Session) Mode(mode string) (on bool) {
	s.tty.with(func() { on = s.tty.screen.modes[mode] })
	return on
}

// Cell returns what is shown at a place.
func (s *Session) Cell(x, y int) (c Cell) {
	s.tty.with(func() { c = s.tty.screen.cells[y*s.tty.screen.width+x] })
	return c
}

// Cursor returns where the terminal's cursor is, and whether it shows.
func (s *Session) Cursor() (x, y int, shown bool) {
	s.tty.with(func() { x, y = s.tty.screen.x, s.tty.screen.y })
	return x, y, s.Mode("?25")
}

// Row returns the text of a row, without the spaces at its end.
func (s *Session) Row(y int) string { return strings.Split(s.Text(), "\n")[y] }

// Text returns the whole screen, a line a row.
func (s *Session) Text() string {
	var rows []string
	s.tty.with(func() {
		for y := range s.tty.screen.height {
			rows = append(rows, strings.TrimRight(s.tty.screen.text(0, y), " "))
		}
	})
	return strings.Join(rows, "\n")
}

// Find returns where text is first shown.
func (s *Session) Find(text string) (x, y int, found bool) {
	s.tty.lock.Lock()
	defer s.tty.lock.Unlock()
	g := &s.tty.screen
	for y := range g.height {
		if !strings.Contains(g.text(0, y), text) {
			continue
		}
		for x := range g.width {
			if g.cells[y*g.width+x].Text != "" && strings.HasPrefix(g.text(x, y), text) {
				return x, y, true
			}
		}
	}
	return 0, 0, false
}
