package session

import (
	"gildfall/content"
	"gildfall/game/internal/effect"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
)

// updateSight brings the party's memory up to date, and reports what has come into view.
func updateSight(e *effect.Engine) {
	f := e.State.Floor
	sighted := func(what string, p world.Point, thing play.Ref) {
		e.Emit(play.Event{Kind: play.Sighted, Text: what, At: p, Thing: thing})
	}
	e.Sight.Remember(func(p world.Point, tile *content.Tile) { sighted("stairs", p, state.Ref("tile", &tile.Def)) })
	lit := e.Sight.Lit()
	for _, pile := range f.Piles {
		if pile.Seen || !lit[f.Index(pile.At)] {
			continue
		}
		pile.Seen = true
		if pile.Item == nil {
			sighted("gold", pile.At, play.Ref{})
		} else {
			sighted("item", pile.At, e.Rules.ItemRef(e.Rules.Leader(), pile.Item))
		}
	}
	for _, piece := range f.Furniture {
		if !piece.Seen && lit[f.Index(piece.At)] {
			piece.Seen = true
			sighted("furniture", piece.At, state.Ref("furniture", &piece.Def.Def))
		}
		piece.Visited = piece.Visited || e.State.Battle == nil && piece.At.Distance(e.State.Token) <= 1
	}
	for _, a := range f.Units {
		seen := a.Standing() && (a.Fight.In || lit[f.Index(a.At)])
		if seen && !a.InView && a.Foe && !a.Fight.In {
			e.Emit(play.Event{Kind: play.Sighted, Text: "foe", At: a.At, Actor: e.Rules.Who(a)})
		}
		a.InView = seen
	}
}
