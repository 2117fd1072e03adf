package mapscreen

import (
	"gildfall/game/play"
	"gildfall/ui/internal/text"
)

// attempt gives a command, after asking about any warning, and then calls next.
func (s *Screen) attempt(c play.Command, warning text.Line, next func()) {
	give := func() {
		if s.do(c) && next != nil && s.view().Scene == nil {
			next()
		}
	}
	if len(warning) == 0 || s.game().Check(c) != nil {
		give()
		return
	}
	answer := "do it"
	switch {
	case c.Do == play.Move:
		answer = "step in"
	case c.Do == play.Engage:
		answer = "attack"
	case c.Do == play.Ready:
		answer = "begin"
	case c.Do == play.Wait:
		answer = "wait"
	case c.Do == play.Skip && s.view().Battle == nil:
		answer = "rest"
	case c.Do == play.Skip:
		answer = "end the turn"
	}
	s.ask(warning, answer, give)
}

// try gives a command whose forecast the player has not seen.
func (s *Screen) try(c play.Command, next func()) { s.attempt(c, s.risk(c).all(), next) }
