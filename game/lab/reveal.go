package lab

import (
	"gildfall/game"
	"gildfall/game/internal/session"
	"gildfall/game/internal/view"
	"gildfall/game/play"
)

// Reveal is a game's view with the whole floor and every foe in it.
func Reveal(g *game.Game) *play.View { return view.Revealed((*session.Session)(g).Engine().Rules) }
