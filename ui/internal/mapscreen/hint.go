package mapscreen

import (
	"gildfall/game/play"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/words"
)

// hintLife is the number of keys for which a hint shows.
const hintLife = 3

// Hints is the player's record of the hints that they have had.
type Hints interface {
	Seen(id string) bool
	Add(id string)
}

// hint is the line over the top of the map. There is one at a time, so that each is read.
type hint struct {
	line     text.Line
	keysLeft int
	mode     play.Mode // in which it was given
}

func (h *hint) age() {
	h.keysLeft--
	if h.keysLeft <= 0 {
		h.line = nil
	}
}

// update teaches whatever events show for the first time.
func (h *hint) update(s *Screen, events []play.Event) {
	if mode := s.view().Mode; mode != h.mode {
		h.line, h.mode = nil, mode
	}
	if auto, running := s.temporary.(*autoplaying); running { // it would be out of date by the time it was read
		auto.lastEvents, h.line = events, nil
		return
	}
	if s.Hints == nil || !s.menus.Settings.Hints || h.line != nil {
		return
	}
	key := s.stack.Keys.Label
	labels := words.Keys{
		Explore: key(keys.Explore), Look: key(keys.Look), Inventory: key(keys.Inventory), PickUp: key(keys.PickUp),
		Log: key(keys.Log), Help: key(keys.Help), Sheet: key(keys.Sheet), Descend: key(keys.Descend),
		Camp: key(keys.Camp), Transmute: key(keys.Transmute), Attack: key(keys.Attack), Fire: key(keys.Fire),
		Abilities: key(keys.Abilities), Skip: key(keys.Skip), Wait: key(keys.Wait), Ready: key(keys.Ready),
		Auto: key(keys.Auto), LevelUp: key(keys.LevelUp), Flee: key(keys.Flee),
	}
	if next, found := s.state.words().Hint(events, s.view(), labels, s.Hints.Seen); found {
		s.Hints.Add(next.ID)
		h.line, h.keysLeft = text.Of(text.Good, "Hint: ").Join(next.Line), hintLife
	}
}
