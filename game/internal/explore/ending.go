package explore

import (
	"gildfall/content"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/stat"
	"gildfall/game/internal/state"
)

// Won reports whether the run has been won: the last floor's boss is
// beaten, or if it has none, the party has reached its far end.
func Won(s *state.State) bool {
	f := s.Floor
	return !f.Staged && (f.Guarded || s.Token == f.Exit) && s.Depth == s.Catalog.Floors() && !f.Sealed()
}

// Ending is the ending that a won run has earned, or nil.
func Ending(r *rules.Rules) *content.Ending {
	var best *content.Ending
	for _, ending := range r.State.Catalog.Endings.All() {
		if (best == nil || ending.Priority > best.Priority) && r.Stats.Holds(ending.When, stat.Scope{Actor: r.Leader()}) {
			best = ending
		}
	}
	return best
}
