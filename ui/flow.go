package ui

import (
	"cmp"
	"slices"

	"gildfall/game"
	"gildfall/game/play"
	"gildfall/internal/plural"
	"gildfall/saves"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/mapscreen"
	"gildfall/ui/internal/memorial"
	"gildfall/ui/internal/menu"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/viewer"
)

const (
	recentCommands = 60   // whose events a resumed run shows under the map
	loggedCommands = 5000 // whose events the full log shows
)

func (a *app) showTitle() {
	a.closeRun()
	a.menus.Title(menu.TitleActions{Start: a.start, Resume: a.resume, Watch: a.watch, Quit: a.terminal.Quit})
	a.showNotices(slices.Clone(a.unread)) // the end screen may have covered them
}

func (a *app) start(setup game.Setup) error {
	setup.Seed = cmp.Or(setup.Seed, saves.NewSeed())
	run, err := a.menus.Store.Start(a.menus.Catalog, setup)
	if err == nil {
		a.openRun(run)
	}
	return err
}

func (a *app) resume(file string) error {
	run, err := a.menus.Store.Resume(file)
	if err == nil {
		a.openRun(run)
	}
	return err
}

func (a *app) watch(file string) error {
	replay, err := saves.Watch(file)
	if err == nil {
		viewer.SeekStart(replay)
		a.showReplay(replay, func() {})
	}
	return err
}

func (a *app) showReplay(replay *saves.Replay, quit func()) {
	viewer.Open(a.menus, a.terminal, replay, viewer.Exits{Quit: quit, TakeOver: a.openRun})
}

// openRun makes a run the open one, and shows its party screen or its map.
func (a *app) openRun(run *saves.Run) {
	a.closeRun()
	a.run = &activeRun{Run: run}
	a.menus.ForgetLetters()
	run.OnTrouble(func() { a.terminal.Post(func() {}) })
	a.stack.PopTo(0)
	if run.Game().Progress().Mode == play.Chargen {
		a.menus.Party(chargenRun{run.Game(), run}, a.showDungeon, a.leaveChargen)
	} else {
		a.showDungeon()
	}
	if notice := run.Notice(); notice != "" {
		a.showNotices([]string{notice})
	}
}

// chargenRun is a run as the screens that make a party see it.
type chargenRun struct {
	*game.Game
	run *saves.Run
}

func (d chargenRun) Do(c play.Command) ([]play.Event, error) { return d.run.Do(c) }

// leaveChargen goes back to the title. A run in which nothing was rolled is not
// worth offering to continue.
func (a *app) leaveChargen() {
	file, untouched := a.run.File(), a.run.Game().Progress().Commands == 0
	a.closeRun()
	if untouched {
		_ = saves.Delete(file) // at worst it stays on the list
	}
	a.showTitle()
}

func (a *app) showDungeon() {
	run := a.run
	t := a.showMap(run)
	t.History = func() [][]play.Event { return run.Log(loggedCommands) }
	chronicle, _ := a.menus.Store.Chronicle(a.catalog()) // damage is reported at launch
	t.Statues = memorial.New(a.catalog(), chronicle.Lost)
	t.Hints, t.Quit = a.hints, a.saveAndQuit
	t.Ended = func() {
		cat, view, log := run.Game().Catalog(), run.Game().View(), t.Entries()
		a.menus.End(cat, view, run.ending.Morgue, run.feats, log, a.showTitle)
	}
	run.over = func() { run.conclude(t) }
	t.Recall(run.Log(recentCommands))
	if n := len(a.menus.Settings.Faults); n > 0 {
		t.Say(text.Of(text.Warning, "The settings file has "+plural.Count(n, "fault")+". ").
			Add(text.Key, a.stack.Keys.Label(keys.Options)).Add(text.Warning, " shows where."))
	}
}

// showMap closes every screen and opens the map.
func (a *app) showMap(run mapscreen.Run) *mapscreen.Screen {
	t := mapscreen.New(run, a.menus, a.terminal)
	t.Quit = a.terminal.Quit
	a.stack.Reset(t)
	return t
}
