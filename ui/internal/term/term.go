// Package term runs a tview application on a terminal, and takes care of what
// tcell and tview leave to their user: sending only what changed, keys that
// would jam the parser, signals, suspending, panics, and windows that are too
// small. Whatever happens, the terminal is left as it was found.
package term

import (
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"
	xterm "golang.org/x/term"
)

// Clock tells the time and runs functions later, on the application's loop.
type Clock interface {
	Now() time.Time
	// After runs f and draws, unless cancel is called first from the loop.
	After(d time.Duration, f func()) (cancel func())
}

// Terminal is an application on a terminal.
type Terminal struct {
	Clock
	App *tview.Application
	// Leaving, if set, is called once before the terminal is given back, however
	// the application ends short of a panic. Giving it back can block on a dead
	// line, so this is the time to save.
	Leaving func()
	// WantsAlt, if set, reports whether a key with Alt means anything. One that
	// does not is taken as Esc and then the key, which is spelled the same.
	WantsAlt func(*tcell.EventKey) bool

	screen *screen
	root   tview.Primitive
	quit   bool

	crash     atomic.Pointer[Panic] // the first, on any goroutine
	toldToEnd atomic.Bool           // by a signal
	returned  atomic.Bool           // whether Run has returned
}

// Panic is the error for a panic on the application's loop, or under Recover.
type Panic struct {
	Value string
	Stack string
}

func (p *Panic) Error() string { return p.Value }

// Open takes over the terminal that the program was started on.
func Open() (*Terminal, error) {
	if !xterm.IsTerminal(int(os.Stdin.Fd())) || !xterm.IsTerminal(int(os.Stdout.Fd())) {
		return nil, errors.New("playing needs a terminal, and standard input or output is not one")
	}
	tty, err := tcell.NewDevTty()
	if err != nil {
		return nil, fmt.Errorf("cannot open the terminal: %w", err)
	}
	return New(tty, terminalName())
}

// New takes over a device that behaves as the terminal named, as in $TERM.
func New(tty tcell.Tty, name string) (*Terminal, error) {
	t := &Terminal{App: tview.NewApplication()}
	s, err := openScreen(&device{Tty: tty, recoverPanic: t.Recover}, name)
	if err != nil {
		return nil, err
	}
	t.screen = s
	t.Clock = wallClock{t}
	t.App.SetScreen(s).EnablePaste(true).SetBeforeDrawFunc(drawIfTooSmall).SetInputCapture(t.captureKey).SetMouseCapture(t.captureMouse)
	return t, nil
}

// Colors is how many colours the terminal shows: 0 under NO_COLOR.
func (t *Terminal) Colors() int { return t.screen.Colors() }

// UTF8 reports whether the terminal can show the Unicode map and frames. It cannot
// where characters of ambiguous width take two cells.
func (t *Terminal) UTF8() bool {
	return !ambiguousIsWide() && strings.EqualFold(strings.ReplaceAll(t.screen.CharacterSet(), "-", ""), "utf8")
}

// SetMouse turns clicks and the wheel on or off. Motion is never reported, as it
// would wake the program for nothing.
func (t *Terminal) SetMouse(on bool) {
	if on {
		t.screen.EnableMouse(tcell.MouseButtonEvents)
	} else {
		t.screen.DisableMouse()
	}
}

// Run shows the primitive that start returns, until Quit, Ctrl-C, a signal to
// end, or the loss of the terminal. A panic is returned as a *Panic.
func (t *Terminal) Run(start func() (tview.Primitive, error)) (err error) {
	defer t.watchSignals()()
	defer func() {
		t.screen.Fini()
		t.returned.Store(true)
		if crash := t.crash.Load(); crash != nil {
			err = crash
		}
	}()
	defer t.Recover()
	t.root, err = start()
	if err != nil {
		return err
	}
	// The loop's only error is a terminal that has gone, which leaves nobody to tell.
	_ = t.App.SetRoot(t.root, true).Run()
	t.leave()
	return nil
}

// Quit ends Run. Call it on the loop. Keys still waiting are dropped.
func (t *Terminal) Quit() {
	t.leave()
	t.App.Stop()
}

func (t *Terminal) leave() {
	if !t.quit && t.Leaving != nil {
		t.Leaving()
	}
	t.quit = true
}

// Post runs f on the loop and draws. It may be called from anywhere, the loop
// included, and returns at once.
func (t *Terminal) Post(f func()) {
	go t.App.QueueUpdateDraw(func() {
		if !t.quit {
			f()
		}
	})
}

// Go runs f on a goroutine of its own, under Recover.
func (t *Terminal) Go(f func()) {
	go func() {
		defer t.Recover()
		f()
	}()
}

// Recover is deferred at the top of a goroutine. A panic there then makes Run
// restore the terminal and return a *Panic, where it would have ended the program
// with the terminal raw.
func (t *Terminal) Recover() {
	value := recover()
	if value == nil {
		return
	}
	t.crash.CompareAndSwap(nil, &Panic{Value: fmt.Sprint(value), Stack: string(debug.Stack())})
	if t.returned.Load() {
		panic(value) // the terminal is restored, and Run can no longer report it
	}
	t.Post(t.Quit)
}

func (t *Terminal) watchSignals() (stop func()) {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	notifySuspend(signals)
	t.Go(func() {
		for s := range signals {
			if asksToSuspend(s) {
				t.Post(t.suspend)
			} else {
				t.toldToEnd.Store(true)
				t.Post(t.Quit)
			}
		}
	})
	return func() {
		signal.Stop(signals)
		close(signals)
	}
}

func (t *Terminal) captureKey(ev *tcell.EventKey) *tcell.EventKey {
	switch {
	case t.quit:
	case ev.Key() == tcell.KeyCtrlC:
		t.Quit()
	case ev.Key() == tcell.KeyCtrlZ:
		t.suspend()
	case ev.Key() == tcell.KeyCtrlL:
		t.screen.Sync()
	case tooSmall(t.screen): // the player cannot see what a key would do
	case couldBeEscAndKey(ev) && (t.WantsAlt == nil || !t.WantsAlt(ev)):
		t.root.InputHandler()(tcell.NewEventKey(tcell.KeyEsc, 0, tcell.ModNone), func(p tview.Primitive) { t.App.SetFocus(p) })
		return t.captureKey(tcell.NewEventKey(ev.Key(), ev.Rune(), ev.Modifiers()&^tcell.ModAlt))
	default:
		return ev
	}
	return nil
}

// couldBeEscAndKey reports whether older terminals spell a key as Esc and then the
// same key without Alt.
func couldBeEscAndKey(ev *tcell.EventKey) bool {
	key := ev.Key()
	return ev.Modifiers()&tcell.ModAlt != 0 && (key == tcell.KeyRune || key == tcell.KeyEnter || key == tcell.KeyBackspace)
}

func (t *Terminal) captureMouse(ev *tcell.EventMouse, action tview.MouseAction) (*tcell.EventMouse, tview.MouseAction) {
	if t.quit || tooSmall(t.screen) {
		return nil, action
	}
	return ev, action
}

type wallClock struct{ terminal *Terminal }

func (wallClock) Now() time.Time { return time.Now() }

func (c wallClock) After(d time.Duration, f func()) (cancel func()) {
	cancelled := false
	timer := time.AfterFunc(d, func() {
		c.terminal.Post(func() {
			if !cancelled {
				f()
			}
		})
	})
	return func() {
		cancelled = true
		timer.Stop()
	}
}
