package session

import "gildfall/game/internal/reenact"

// Reenact shows a recorded command as its events tell it.
func (s *Session) Reenact(take reenact.Take) {
	e := s.Engine()
	reenact.Play(e, s.explorer, take)
	if e.State.Floor != nil {
		updateSight(e)
	}
	e.TakeEvents()
	s.current = false
}
