package ui

import (
	"errors"

	"gildfall/game/play"
	"gildfall/saves"
	"gildfall/ui/internal/mapscreen"
	"gildfall/ui/internal/morgue"
	"gildfall/ui/internal/text"
)

// activeRun is a run that a player has open. Only one of these earns a score, a morgue
// file and a place in the chronicle: bots and replays never come this way.
type activeRun struct {
	*saves.Run
	over   func() // called by the command that ends the run
	ending saves.Ending
	feats  []string // that it was the first to earn, once it is over
}

// Do implements mapscreen.Run.
func (s *activeRun) Do(c play.Command) ([]play.Event, error) {
	events, err := s.Run.Do(c)
	if err == nil && s.Game().Progress().Mode.Over() {
		s.over()
	}
	return events, err
}

// conclude stores what the run has earned. It does not wait for the end screen,
// which the player may never open.
func (s *activeRun) conclude(t *mapscreen.Screen) {
	cat, v := s.Game().Catalog(), s.Game().View()
	s.feats = s.NewFeats()
	// The store reports a failure itself, and tries again.
	s.ending, _ = s.Conclude(morgue.Epitaph(cat, v).String(), morgue.Text(cat, v, s.Game().Record().Feats, t.Entries()))
}

// saveAndQuit stays in the game if the disk refuses, since leaving would lose turns.
func (a *app) saveAndQuit() {
	err := a.run.Save()
	if err != nil {
		a.stack.Read("The run is not saved", []text.Line{
			text.Of(text.Bad, err.Error()), nil,
			text.Of(text.Plain, "Play can go on, and saving resumes by itself once the disk allows. ").
				Add(text.Key, "Ctrl-C").Add(text.Plain, " quits even so, and tries to leave a copy of the run in the temporary folder."),
		})
		return
	}
	a.terminal.Quit()
}

// closeRun leaves the run to the store, which keeps trying any turns that the disk refuses.
func (a *app) closeRun() {
	if a.run != nil {
		a.menus.Store.Leave(a.run.Run)
		a.run = nil
	}
}

// closeStore makes the last try at saving, as the program ends.
func (a *app) closeStore() {
	a.closeRun()
	a.unsaved = errors.Join(a.unsaved, a.menus.Store.Close())
}
