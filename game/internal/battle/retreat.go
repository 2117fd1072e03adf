package battle

import (
	"cmp"

	"gildfall/game/internal/effect"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
)

// retreat spends a unit's turn on getting away, and sheds some of its stress.
func retreat(e *effect.Engine, a *state.Actor, roll play.Roll) {
	shed := -e.AddStress(a, -e.Constants.RetreatRelief)
	e.Emit(play.Event{Kind: play.Retreated, Actor: e.Rules.Who(a), Rolls: []play.Roll{roll}, Amount: shed})
	corner := farCorner(e, a)
	var flood world.Flood
	goal := a.At
	for _, p := range flood.Fill(e.State.Floor.Size, []world.Point{a.At}, -1, func(p world.Point) bool {
		return e.Rules.CanEnter(a, p) && !e.State.Floor.Tile(p).Hazard && e.State.UnitAt(p) == nil
	}) {
		if squared(p, corner) < squared(goal, corner) {
			goal = p
		}
	}
	steps := min(e.Rules.Speed(a), e.State.Floor.Area()) * min(e.Constants.RetreatMoves, 1000)
	for _, p := range flood.Path(goal) {
		steps--
		if steps < 0 || !a.Standing() || a.At.Distance(p) != 1 || e.State.UnitAt(p) != nil || !e.Rules.CanEnter(a, p) {
			break
		}
		e.Step(a, p)
	}
	a.AP, a.Fight.Done = 0, true
}

func squared(p, q world.Point) int {
	d := p.Sub(q)
	return d.X*d.X + d.Y*d.Y
}

// farCorner is the corner of the battlefield farthest from the nearest of a
// unit's enemies. Between equals it is the one closer to the unit.
func farCorner(e *effect.Engine, a *state.Actor) world.Point {
	low, high := a.At, a.At
	for i, on := range e.State.Battle.Field {
		if p := e.State.Floor.At(i); on && !e.State.Floor.Tile(p).Solid {
			low, high = world.Point{X: min(low.X, p.X), Y: min(low.Y, p.Y)}, world.Point{X: max(high.X, p.X), Y: max(high.Y, p.Y)}
		}
	}
	clearance := func(p world.Point) int {
		nearest := squared(low, high)
		for _, enemy := range e.State.Battle.Fighters {
			if enemy.Foe != a.Foe && enemy.Standing() {
				nearest = min(nearest, squared(p, enemy.At))
			}
		}
		return nearest
	}
	best := low
	for _, p := range []world.Point{{X: high.X, Y: low.Y}, {X: low.X, Y: high.Y}, high} {
		if cmp.Or(clearance(p)-clearance(best), squared(best, a.At)-squared(p, a.At)) > 0 {
			best = p
		}
	}
	return best
}
