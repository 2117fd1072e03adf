// Package ui is the game as a player meets it: it opens the terminal, and leads
// from the title screen through making a party and the dungeon to the end.
package ui

import (
	"errors"
	"fmt"
	"runtime"
	"slices"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"gildfall/content"
	"gildfall/game"
	"gildfall/saves"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/menu"
	"gildfall/ui/internal/settings"
	"gildfall/ui/internal/term"
	"gildfall/ui/internal/viewer"
	"gildfall/ui/internal/widget"
)

// Options say where play begins. With only a Store and a Catalog, that is the
// title screen.
type Options struct {
	Store   *saves.Store
	Catalog *content.Catalog // for new runs
	Seed    string           // of a new run; empty picks one
	Quick   bool             // skips making a party
	Resume  string           // a run file to go on with

	// Campaign and Difficulty are ids, for a new run. Empty means the standard one.
	Campaign, Difficulty string
}

// Play runs the game on the program's terminal until the player leaves. Whatever
// happens the terminal is restored. An error is one line, except that a crash
// comes with its stack.
func Play(o Options) error { return launch(o.Store, o.Catalog, o.begin) }

func (o Options) begin(a *app) error {
	setup := game.Setup{Seed: o.Seed, Campaign: o.Campaign, Difficulty: o.Difficulty}
	switch {
	case o.Resume != "":
		return a.resume(o.Resume)
	case o.Quick:
		setup.Party = game.QuickParty(o.Catalog)
	case o.Seed == "" && o.Campaign == "" && o.Difficulty == "":
		a.showTitle()
		return nil
	}
	return a.start(setup)
}

// Replay shows a recorded run on the program's terminal. The catalog is for any
// new run that the player goes on to.
func Replay(store *saves.Store, cat *content.Catalog, file string) error {
	replay, err := saves.Watch(file)
	if err != nil {
		return err
	}
	viewer.SeekStart(replay)
	return Watch(store, cat, replay)
}

// Watch is Replay for a recording that is already open. It begins where that stands.
func Watch(store *saves.Store, cat *content.Catalog, replay *saves.Replay) error {
	return launch(store, cat, func(a *app) error {
		a.showReplay(replay, a.terminal.Quit)
		return nil
	})
}

// app is the screens on one terminal, and the run that is open among them.
type app struct {
	terminal *term.Terminal
	stack    *widget.Stack
	menus    *menu.Menus
	hints    *hints

	run     *activeRun // nil between runs
	unread  []string   // the store's notices that the player has not yet dismissed
	unsaved error      // from closing the store
}

// launch opens the terminal, and runs the application from its first screen.
func launch(store *saves.Store, cat *content.Catalog, first func(*app) error) error {
	terminal, err := term.Open()
	if err != nil {
		return err
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	return launchOn(terminal, store, cat, func(a *app) error {
		// From then on a key passes through four goroutines in turn. With a second processor
		// each of them wakes another thread, only for it to find nothing to do.
		defer runtime.GOMAXPROCS(1)
		return first(a)
	})
}

func launchOn(terminal *term.Terminal, store *saves.Store, cat *content.Catalog, first func(*app) error) error {
	a := &app{terminal: terminal, hints: &hints{store: store, terminal: terminal}}
	a.menus = &menu.Menus{Store: store, Catalog: cat, Apply: a.applySettings}
	err := terminal.Run(func() (tview.Primitive, error) {
		a.assemble()
		err := first(a)
		if err == nil {
			a.takeNews()
		}
		return a.stack, err
	})
	if crash, crashed := errors.AsType[*term.Panic](err); crashed {
		err = a.crashReport(crash)
	}
	a.hints.writing.Wait()
	a.closeStore()
	return errors.Join(err, a.unsaved)
}

func (a *app) assemble() {
	a.stack = widget.NewStack(nil, nil)
	a.menus.Stack, a.menus.Settings = a.stack, settings.Load(a.menus.Store)
	a.applySettings()
	a.stack.Manual = func() { a.menus.Manual(a.catalog()) }
	a.stack.Unclaimed = func(ev *tcell.EventKey) {
		if a.run != nil && a.stack.Keys.Is(keys.SaveQuit, ev) {
			a.saveAndQuit()
		}
	}
	a.terminal.Leaving = a.closeStore
	a.terminal.WantsAlt = func(ev *tcell.EventKey) bool {
		return slices.ContainsFunc(keys.All(), func(action *keys.Action) bool { return a.stack.Keys.Is(action, ev) })
	}
	a.menus.Store.OnNews(func() { a.terminal.Post(a.takeNews) })
	a.terminal.App.SetAfterDrawFunc(a.drawTrouble)
}

func (a *app) applySettings() {
	s := a.menus.Settings
	a.stack.Theme, a.stack.Keys = s.Theme(a.terminal.Colors(), a.terminal.UTF8()), s.Keys
	a.terminal.SetMouse(s.Mouse)
	a.hints.reload()
}

// catalog is the open run's own content, or else today's.
func (a *app) catalog() *content.Catalog {
	if a.run != nil {
		return a.run.Game().Catalog()
	}
	return a.menus.Catalog
}

func (a *app) crashReport(crash *term.Panic) error {
	if a.run == nil {
		return fmt.Errorf("crashed: %w\n%s", crash, crash.Stack)
	}
	return fmt.Errorf("crashed: %w. No turn is lost, and the run that led here is in %s\n%s", crash, a.run.File(), crash.Stack)
}
