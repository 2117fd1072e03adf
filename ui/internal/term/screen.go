package term

import (
	"fmt"
	"io"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gdamore/tcell/v2"

	"gildfall/world"
)

// screen is tcell's, drawn through a shadow buffer and safe to stop at any time.
type screen struct {
	tcell.Screen
	device    *device
	finish    sync.Once
	suspended bool
	kitty     bool

	shadow              shadow
	cursor, shownCursor world.Point
	stale               atomic.Bool // tcell may have lost cells, so it needs the whole frame
}

func openScreen(d *device, name string) (*screen, error) {
	info, err := lookUpTerminal(name)
	if err != nil {
		return nil, err
	}
	// Without a fallback tcell refuses to start in any locale but UTF-8 and C.
	tcell.SetEncodingFallback(tcell.EncodingFallbackASCII)
	s := &screen{device: d, kitty: strings.Contains(name, "kitty")}
	s.HideCursor()
	s.Screen, err = tcell.NewTerminfoScreenFromTtyTerminfo(s.device, info)
	if err == nil {
		err = s.Screen.Init()
	}
	if err != nil {
		return nil, fmt.Errorf("cannot start the terminal: %w", err)
	}
	s.askForShiftedKeys()
	return s, nil
}

// askForShiftedKeys has kitty say which character Shift makes of a key. Without
// that, Alt-! cannot be told from Alt-1. tcell undoes it with its own request.
func (s *screen) askForShiftedKeys() {
	if s.kitty {
		_, _ = io.WriteString(s.device, "\x1b[=5u")
	}
}

// Init does nothing. tview would call it a second time, and drop its error.
func (s *screen) Init() error { return nil }

// Fini gives the terminal back for good.
func (s *screen) Fini() {
	s.finish.Do(func() {
		_ = s.Suspend()
		s.Screen.Fini()
	})
}

// Suspend gives the terminal back. tcell waits for its reader and parser to
// stop, which they never do while they hold input that nobody takes.
func (s *screen) Suspend() error {
	events, done := make(chan tcell.Event), make(chan struct{})
	defer close(done)
	go s.ChannelEvents(events, done)
	go func() {
		for range events { //nolint:revive // taking them is all that is needed
		}
	}()
	s.device.mute()
	for s.device.busy() {
		time.Sleep(time.Millisecond)
	}
	s.suspended = true
	return s.Screen.Suspend()
}

// Resume takes the terminal again.
func (s *screen) Resume() error {
	if err := s.Screen.Resume(); err != nil {
		return err
	}
	s.suspended = false
	s.askForShiftedKeys()
	s.stale.Store(true)
	s.Sync() // the window may have changed meanwhile
	// Suspend may have dropped the end of a paste, for which tview would wait for ever.
	_ = s.PostEvent(tcell.NewEventPaste(true))
	_ = s.PostEvent(tcell.NewEventPaste(false))
	return nil
}

// PollEvent notes each resize: a window that shrinks and grows again between two
// frames has the same size, and has lost cells.
func (s *screen) PollEvent() tcell.Event {
	event := s.Screen.PollEvent()
	if _, resized := event.(*tcell.EventResize); resized {
		s.stale.Store(true)
	}
	return event
}

// Size is that of the frame being drawn, which follows the window's.
func (s *screen) Size() (width, height int) {
	width, height = s.Screen.Size()
	s.shadow.resize(width, height)
	return width, height
}

// Show passes tcell the cells that changed. A frame like the last sends nothing.
func (s *screen) Show() {
	if s.suspended {
		return // tcell would loop for ever
	}
	stale := s.stale.Swap(false)
	changed := s.shadow.flush(s.Screen, stale)
	if changed || s.cursor != s.shownCursor {
		s.shownCursor = s.cursor
		s.Screen.ShowCursor(s.cursor.X, s.cursor.Y)
		s.Screen.Show()
		collectIfPaused()
	}
}

// The methods below draw in the shadow buffer, in place of tcell's own.

func (s *screen) ShowCursor(x, y int) { s.cursor = world.Point{X: x, Y: y} }

func (s *screen) HideCursor() { s.ShowCursor(-1, -1) }

// Clear also hides the cursor, so that it cannot outlast the field that showed it.
func (s *screen) Clear() {
	s.Fill(' ', tcell.StyleDefault)
	s.HideCursor()
}

func (s *screen) Fill(r rune, style tcell.Style) { s.shadow.fill(r, style) }

func (s *screen) Put(x, y int, str string, style tcell.Style) (rest string, width int) {
	char, rest, width := s.shadow.firstChar(str)
	s.shadow.set(x, y, char, width, &style)
	return rest, width
}

func (s *screen) PutStr(x, y int, str string) { s.PutStrStyled(x, y, str, tcell.StyleDefault) }

func (s *screen) PutStrStyled(x, y int, str string, style tcell.Style) {
	for width := 0; str != ""; x += width {
		str, width = s.Put(x, y, str, style)
	}
}

// SetContent is what tview calls for every cell of every widget, so it must be quick.
func (s *screen) SetContent(x, y int, first rune, combining []rune, style tcell.Style) {
	if len(combining) == 0 && isNarrow(first) {
		s.shadow.set(x, y, first, 1, &style)
	} else {
		s.Put(x, y, string(first)+string(combining), style)
	}
}

func (s *screen) Get(x, y int) (str string, style tcell.Style, width int) {
	c := s.shadow.at(x, y)
	str, width = s.shadow.text(c)
	return str, s.shadow.styles[c.style], width
}

func (s *screen) GetContent(x, y int) (first rune, combining []rune, style tcell.Style, width int) {
	if c := s.shadow.at(x, y); c.char >= 0 {
		return c.char, nil, s.shadow.styles[c.style], 1
	}
	str, style, width := s.Get(x, y)
	runes := []rune(str)
	return runes[0], runes[1:], style, width
}
