package mapscreen

import (
	"gildfall/game/play"
	"gildfall/ui/internal/hud"
	"gildfall/ui/internal/keys"
	"gildfall/world"
)

// mode is what input means just now. Exploring, placing, fighting, deciding and ended
// follow the game. The rest are temporary: targeting, transmuting, looking, picking,
// confirming, reading and autoplaying. A list (choosing) opens over the screen.
type mode interface {
	// keys is the set of keys that apply.
	keys() keys.Screen
	// act does what an action means, whether a key or a button asked.
	act(*keys.Action)
	// click does what a click on a cell of the map means.
	click(world.Point)
	// show adds the mode's prompt, highlights and buttons to a frame.
	show(*hud.Scene)
}

// foePicker is a mode in which a digit picks the foe with that number.
type foePicker interface {
	// pickFoe reports whether it did.
	pickFoe(number int) bool
}

func (s *Screen) mode() mode {
	if s.temporary != nil {
		return s.temporary
	}
	return s.gameMode()
}

func (s *Screen) gameMode() mode {
	if v := s.view(); v.Scene != nil && !v.Mode.Over() {
		return s.decision()
	}
	switch s.view().Mode {
	case play.Exploring:
		return exploring{s}
	case play.Preparing:
		return placing{s}
	case play.Fighting:
		return fighting{s}
	}
	return ended{s}
}

// setMode begins a temporary mode, or with nil returns to the game's own.
func (s *Screen) setMode(m mode) {
	if auto, running := s.temporary.(*autoplaying); running {
		auto.cancelTimer()
	}
	s.temporary = m
}

// cursorIsOut reports whether the mode is one that moves a cursor over the map.
func (s *Screen) cursorIsOut() bool { return s.mode().keys() == keys.Aiming }
