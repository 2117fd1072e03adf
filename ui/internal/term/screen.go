package term

import (
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gdamore/tcell/v2"
)

// screen is tcell's, drawn through a shadow buffer and safe to stop at any time.
type screen struct {
	tcell.Screen
	device *device
	finish sync.Once

	shadow  shadow
	painter *painter
	spoiled atomic.Bool // what the terminal shows is no longer known
}

func openScreen(tty tcell.Tty, name string) (*screen, error) {
	info, err := describe(name)
	if err != nil {
		return nil, err
	}
	// Without a fallback tcell refuses to start in any locale but UTF-8 and C.
	tcell.SetEncodingFallback(tcell.EncodingFallbackASCII)
	s := &screen{}
	s.device = &device{Tty: tty, resized: s.repaint, raw: make([]byte, 4096)}
	if s.Screen, err = tcell.NewTerminfoScreenFromTtyTerminfo(s.device, info); err == nil {
		err = s.Screen.Init()
	}
	if err != nil {
		return nil, fmt.Errorf("cannot start the terminal: %w", err)
	}
	s.painter = newPainter(info, s.Colors(), strings.EqualFold(strings.ReplaceAll(s.CharacterSet(), "-", ""), "utf8"))
	return s, nil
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
	for !s.device.mute() {
		time.Sleep(time.Millisecond)
	}
	return s.Screen.Suspend()
}

// Resume takes the terminal again, whose window may have changed meanwhile.
func (s *screen) Resume() error {
	if err := s.Screen.Resume(); err != nil {
		return err
	}
	s.Sync()
	return nil
}

// Sync has tcell measure the window afresh, and makes the next frame a whole one.
func (s *screen) Sync() {
	s.Screen.Sync()
	s.spoiled.Store(true)
}

// repaint asks for a whole frame after any resize, even one that ends at the size
// it began with: the terminal has lost cells on the way.
func (s *screen) repaint() {
	s.spoiled.Store(true)
	_ = s.PostEvent(tcell.NewEventResize(0, 0)) // if the queue is full, a frame is coming anyway
}

// Size is that of the frame being drawn, which follows the window's.
func (s *screen) Size() (width, height int) {
	width, height = s.Screen.Size()
	s.shadow.resize(width, height)
	return width, height
}

// Show sends the cells that changed, in one write, and nothing at all if none did.
func (s *screen) Show() {
	if s.spoiled.Swap(false) {
		s.shadow.forget()
		s.painter.forget()
	}
	s.painter.y = -1 // tcell moves the cursor now and then
	s.shadow.flush(s.painter)
	if _, err := s.painter.out.WriteTo(s.device); err != nil {
		s.painter.out.Reset() // a terminal that has gone is noticed by the reader
	}
}

func (s *screen) Clear() { s.Fill(' ', tcell.StyleDefault) }

func (s *screen) Fill(r rune, style tcell.Style) { s.shadow.fill(r, style) }

func (s *screen) Put(x, y int, str string, style tcell.Style) (rest string, width int) {
	return s.shadow.put(x, y, str, &style)
}

func (s *screen) PutStr(x, y int, str string) { s.PutStrStyled(x, y, str, tcell.StyleDefault) }

func (s *screen) PutStrStyled(x, y int, str string, style tcell.Style) {
	for width := 0; str != ""; x += width {
		str, width = s.Put(x, y, str, style)
	}
}

func (s *screen) SetContent(x, y int, first rune, combining []rune, style tcell.Style) {
	s.Put(x, y, string(first)+string(combining), style)
}

func (s *screen) Get(x, y int) (str string, style tcell.Style, width int) { return s.shadow.get(x, y) }

func (s *screen) GetContent(x, y int) (first rune, combining []rune, style tcell.Style, width int) {
	str, style, width := s.Get(x, y)
	runes := []rune(str)
	return runes[0], runes[1:], style, width
}
