package hud

import (
	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
	"gildfall/world"
)

// Scene is everything that one frame shows. Only Catalog and View are needed.
type Scene struct {
	Catalog *content.Catalog
	View    *play.View

	Log     []text.Line // oldest first
	Fresh   int         // how many of the last lines are new
	Banner  text.Line   // stays above the log
	Hint    text.Line   // lies over the top of the map
	Prompt  []text.Line // covers the bottom of the log
	Asks    bool        // the prompt is a question, and has the terminal's cursor
	Card    *Card       // lies over the bottom of the map
	Buttons []Button    // the bottom row

	Active   play.ActorID // the hero being placed; in a fight it is whose turn it is
	Cursor   *world.Point
	Reach    []play.Reach
	Threats  []world.Point
	Area     []world.Point // that an aimed item would cover, or a way would take
	Landings []world.Point // where an aimed item could move a unit to
	Flashes  []Flash
	Statues  []world.Point // of heroes lost in earlier runs

	Intents []play.Intent
	Events  []play.Event // of the last command: those who struck and were struck are marked
	// Details describes a unit. It is called only if there is room for the answer.
	Details func(*play.Unit) phrase.Page
}

// active is the unit that keys would move, or 0 while exploring.
func (s *Scene) active() play.ActorID {
	if s.View.Mode == play.Fighting {
		return s.View.Battle.Turn
	}
	return s.Active
}

// focus is the cell that must stay on screen.
func (s *Scene) focus() world.Point {
	if s.Cursor != nil {
		return *s.Cursor
	}
	if u := s.View.Unit(s.active()); u != nil && s.View.Battle != nil {
		return u.At
	}
	return s.View.Party
}
