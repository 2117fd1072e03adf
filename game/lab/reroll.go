package lab

import (
	"gildfall/game"
	"gildfall/game/internal/session"
	"gildfall/game/internal/state"
)

// Reroll gives a game in play the dice of another seed. Its floors still follow
// from the seed that it began with. Given that seed, Reroll changes nothing.
func Reroll(g *game.Game, seed string) {
	if s := (*session.Session)(g).Engine().State; seed != s.Seed {
		s.Dice = state.New(s.Catalog, seed).Dice
	}
}
