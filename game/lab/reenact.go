package lab

import (
	"iter"

	"gildfall/game"
	"gildfall/game/internal/reenact"
	"gildfall/game/internal/session"
	"gildfall/game/play"
)

// Reenact changes a game as a recorded command's events say, whatever today's rules would
// have made of it. turn is the run's turn after the command, and later yields the
// events that followed. What no event tells is a guess, so the game is then only for looking at.
func Reenact(g *game.Game, c play.Command, events []play.Event, turn int, later iter.Seq[play.Event]) {
	(*session.Session)(g).Reenact(reenact.Take{Command: c, Events: events, Turn: turn, Later: later})
}
