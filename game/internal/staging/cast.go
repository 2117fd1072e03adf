package staging

import (
	"fmt"
	"slices"

	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// Cast is a scenario's actors, and the names that it knows them by.
type Cast struct {
	Names  []string
	Actors []*state.Actor // kept after they fall and leave the game
}

// NameOf is the name of an actor, or "".
func (c Cast) NameOf(id play.ActorID) string {
	if i := slices.IndexFunc(c.Actors, func(a *state.Actor) bool { return a.ID == id }); i >= 0 {
		return c.Names[i]
	}
	return ""
}

// CastOf names the heroes and then the floor's units, from a to z. Any more have longer names.
func CastOf(s *state.State) (c Cast) {
	for a := range s.Everyone {
		name := fmt.Sprintf("z%03d", len(c.Names))
		if len(c.Names) <= 'z'-'a' {
			name = string(rune('a' + len(c.Names)))
		}
		c.Names, c.Actors = append(c.Names, name), append(c.Actors, a)
	}
	return c
}
