package mapscreen

import (
	"gildfall/game/play"
	"gildfall/ui/internal/hint"
	"gildfall/ui/internal/text"
)

// hintLife is the number of keys for which a hint shows.
const hintLife = 3

// Hints is the player's record of the hints that they have had.
type Hints interface {
	Seen(id string) bool
	Add(id string)
}

// hintLine is the line over the top of the map. There is one at a time, so that each is read.
type hintLine struct {
	line     text.Line
	keysLeft int
	mode     play.Mode // in which it was given
}

func (h *hintLine) age() {
	h.keysLeft--
	if h.keysLeft <= 0 {
		h.line = nil
	}
}

// update teaches whatever events show for the first time.
func (h *hintLine) update(s *Screen, events []play.Event) {
	if mode := s.view().Mode; mode != h.mode {
		h.line, h.mode = nil, mode
	}
	if auto, running := s.temporary.(*autoplaying); running { // it would be out of date by the time it was read
		auto.lastEvents, h.line = events, nil
		return
	}
	if hint.Unwelcome(s.view()) || len(s.moments.waiting) > 0 {
		h.line = nil
		return
	}
	if s.Hints == nil || !s.menus.Settings.Hints || h.line != nil || s.speech.lines != nil {
		return
	}
	if next, found := hint.Next(s.game().Catalog(), events, s.view(), s.stack.Keys, s.Hints.Seen); found {
		s.Hints.Add(next.ID)
		h.line, h.keysLeft = text.Of(text.Good, "Hint: ").Join(next.Line), hintLife
	}
}
