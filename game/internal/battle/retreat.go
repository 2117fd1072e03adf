package battle

import (
	"cmp"
	"math"
	"slices"

	"gildfall/game/internal/effect"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
)

// retreat spends a unit's turn on getting away, and sheds some of its stress.
func retreat(e *effect.Engine, a *state.Actor, roll play.Roll) {
	e.AddStress(a, -e.Constants.RetreatRelief, func(added int) {
		e.Emit(play.Event{Kind: play.Retreated, Actor: e.Rules.Who(a), Rolls: []play.Roll{roll}, Amount: -added})
	})
	moves, walked := 1, 0
	for _, p := range retreatPath(e, a) {
		if walked >= e.Rules.Speed(a) {
			moves, walked = moves+1, 0
		}
		if moves > e.Constants.RetreatMoves || e.Rules.Speed(a) == 0 || !a.Standing() || a.At.Distance(p) != 1 || !mayRetreatTo(e, a, p) {
			break
		}
		walked++
		e.Step(a, p)
	}
	a.AP, a.Fight.Done = 0, true
}

func mayRetreatTo(e *effect.Engine, a *state.Actor, p world.Point) bool {
	return e.Rules.CanEnter(a, p) && !e.State.Floor.Tile(p).Hazard && e.State.UnitAt(p) == nil
}

// retreatPath leads as close to the far corner as a unit can get by steps of
// which none brings it nearer to its nearest enemy.
func retreatPath(e *effect.Engine, a *state.Actor) []world.Point {
	clearance := func(p world.Point) int {
		return min(e.State.Floor.Area(), toNearestEnemy(e, a, p, world.Point.Distance))
	}
	corner, goal := farCorner(e, a), a.At
	from := map[world.Point]world.Point{a.At: a.At}
	for queue := []world.Point{a.At}; len(queue) > 0; queue = queue[1:] {
		here := queue[0]
		if squared(here, corner) < squared(goal, corner) {
			goal = here
		}
		for _, step := range world.Steps() {
			p := here.Add(step)
			if _, seen := from[p]; !seen && mayRetreatTo(e, a, p) && clearance(p) >= clearance(here) {
				from[p], queue = here, append(queue, p)
			}
		}
	}
	var path []world.Point
	for p := goal; p != a.At; p = from[p] {
		path = append(path, p)
	}
	slices.Reverse(path)
	return path
}

// toNearestEnemy is the distance, by some measure, from p to the nearest of a unit's enemies.
func toNearestEnemy(e *effect.Engine, a *state.Actor, p world.Point, measure func(p, q world.Point) int) int {
	nearest := math.MaxInt
	for _, enemy := range e.State.Battle.Fighters {
		if enemy.Foe != a.Foe && enemy.Standing() {
			nearest = min(nearest, measure(p, enemy.At))
		}
	}
	return nearest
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
	clearance := func(p world.Point) int { return min(squared(low, high), toNearestEnemy(e, a, p, squared)) }
	best := low
	for _, p := range []world.Point{{X: high.X, Y: low.Y}, {X: low.X, Y: high.Y}, high} {
		if cmp.Or(clearance(p)-clearance(best), squared(best, a.At)-squared(p, a.At)) > 0 {
			best = p
		}
	}
	return best
}
