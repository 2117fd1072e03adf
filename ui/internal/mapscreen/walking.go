package mapscreen

import (
	"slices"

	"gildfall/game/play"
	"gildfall/game/route"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
	"gildfall/world"
)

func (m fighting) walkTo(p world.Point) {
	s := m.screen
	way, found := s.router.Travel(s.view(), p)
	switch cheapest := m.cheapestWay(p, len(way.Steps)); {
	case len(cheapest) > 0:
		m.walk(cheapest, func() {})
	case found:
		m.follow(way, func() {})
	default:
		s.refuse("There is no way there.")
	}
}

// cheapestWay is the way by which the rules count a cell as in reach this turn. It is
// nil if there is none, or if it crosses a tile that routes avoid. It is also nil if it
// swaps with an ally while the way round, which has detour steps, fits in the turn.
func (m fighting) cheapestWay(to world.Point, detour int) []world.Point {
	s := m.screen
	reach := s.game().Reach()
	var steps []world.Point
	for p := to; p != s.state.here(); {
		i, tile := slices.IndexFunc(reach, func(r play.Reach) bool { return r.At == p }), s.view().Map.Tile(p)
		if i < 0 || tile == nil || tile.Hazard || !tile.Walkable || tile.OneUse && p != to || len(steps) > len(reach) {
			return nil
		}
		if s.view().UnitAt(p) != nil && detour <= reach[len(reach)-1].Steps {
			return nil
		}
		steps, p = append(steps, p), reach[i].From
	}
	slices.Reverse(steps)
	return steps
}

// step moves the acting hero, or attacks the foe in the way. A run goes on for
// the rest of the Move.
func (m fighting) step(dir world.Dir, runs bool) {
	s := m.screen
	turn, to := s.state.turn(), neighbour(s.state.here(), dir)
	if foe := s.view().UnitAt(to); foe != nil && foe.Foe && !foe.Statue {
		s.try(m.weapon().on(foe), nil)
		return
	}
	move(s, dir, func() {
		stillMoving := s.state.turn() == turn && s.state.here() == to && s.state.actor().Steps > 0
		if runs && stillMoving && isPlainGround(s.view(), neighbour(to, dir)) {
			m.step(dir, true)
		}
	})
}

// follow walks the acting hero along a route, after asking about any hazard or
// one-use tile on it, and calls arrived if it gets there this turn.
func (m fighting) follow(way route.Route, arrived func()) {
	s := m.screen
	var warnings []text.Line
	if way.Hazard != nil {
		warnings = append(warnings, s.prompts().hazard(way.Hazard))
	}
	for _, p := range way.Steps {
		if tile := s.view().Map.Tile(p); tile.OneUse && (p != way.At || way.Goal != route.Cell) {
			warnings = append(warnings, worksOnce(tile))
			break
		}
	}
	if len(warnings) == 0 {
		m.walk(way.Steps, arrived)
		return
	}
	s.ask(noWayRound(phrase.Join(" ", warnings...)), "cross", func() { m.walk(way.Steps, arrived) }).cells = way.Steps
}

// walk takes steps whose ground has been agreed to, for as long as the turn lasts.
func (m fighting) walk(steps []world.Point, arrived func()) {
	if len(steps) == 0 {
		arrived()
		return
	}
	s, turn := m.screen, m.screen.state.turn()
	c := play.Command{Do: play.Move, Dir: s.state.here().DirTo(steps[0])}
	risk := s.risk(c)
	s.attempt(c, phrase.Join(" ", risk.allySwapped(), risk.turnEnds()), func() {
		if s.state.turn() == turn && s.state.here() == steps[0] {
			m.walk(steps[1:], arrived)
		}
	})
}
