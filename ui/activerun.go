package ui

import (
	"fmt"

	"github.com/gdamore/tcell/v2"

	"gildfall/game/play"
	"gildfall/saves"
	"gildfall/ui/internal/mapscreen"
	"gildfall/ui/internal/morgue"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
)

// activeRun is a run that a player has open. Only one of these earns a score and a
// morgue file: bots and replays never come this way.
type activeRun struct {
	*saves.Run
	over   func() // called by the command that ends the run
	ending saves.Ending
}

// Do implements mapscreen.Run.
func (s *activeRun) Do(c play.Command) ([]play.Event, error) {
	events, err := s.Run.Do(c)
	if err == nil && s.Game().Progress().Mode.Over() {
		s.over()
	}
	return events, err
}

// conclude stores the score and the morgue file. It does not wait for the end screen,
// which the player may never open.
func (s *activeRun) conclude(t *mapscreen.Screen) {
	cat, v := s.Game().Catalog(), s.Game().View()
	var err error
	s.ending, err = s.Conclude(morgue.Epitaph(cat, v).String(), morgue.Text(cat, v, t.Entries()))
	if err != nil {
		t.Banner = text.Of(text.Bad, err.Error())
	}
}

// saveAndQuit stays in the game if the disk refuses, since leaving would lose turns.
func (a *app) saveAndQuit() {
	if err := a.run.Save(); err != nil {
		a.stack.Read("The run is not saved", []text.Line{
			text.Of(text.Bad, err.Error()), nil,
			text.Of(text.Plain, "Play can go on, and saving resumes by itself once the disk allows. ").
				Add(text.Key, "Ctrl-C").Add(text.Plain, " quits even so, and loses the turns since the trouble began."),
		})
		return
	}
	a.terminal.Quit()
}

func (a *app) closeRun() {
	if a.run == nil {
		return
	}
	if err := a.run.Close(); err != nil {
		a.unsaved = fmt.Errorf("the last turns were not saved: %w", err)
	}
	a.run = nil
}

// drawTrouble covers the top row of every screen while the disk refuses.
func (a *app) drawTrouble(screen tcell.Screen) {
	if a.run == nil {
		return
	}
	if err := a.run.Trouble(); err != nil {
		row := widget.NewCanvas(screen, a.stack.Theme).Row(0).Highlight()
		row.Line(1, 0, text.Of(text.Bad, "Not saving: "+err.Error()))
	}
}
