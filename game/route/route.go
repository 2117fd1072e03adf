// Package route finds the party's way about from a View alone, so it never uses
// anything that a player could not know. The map screen and the bots share it.
package route

import (
	"slices"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/world"
)

// Goal says what a Route leads to.
type Goal string

// The goals.
const (
	Frontier Goal = "frontier" // a cell beside one never seen
	Loot     Goal = "loot"     // an item, which needs picking up on arrival
	Gold     Goal = "gold"
	Stairs   Goal = "stairs"
	Cell     Goal = "cell"
	Beside   Goal = "beside" // At is filled or cannot be entered, so the route ends next to it
	Range    Goal = "range"  // the route ends with the unit at At in range
)

// Route is a way from where the mover stands: the token while exploring, and
// the unit whose turn it is in battle.
type Route struct {
	Goal  Goal
	At    world.Point   // where the goal is
	Steps []world.Point // the cells to enter, in order; empty if it is there already

	// Hazard is the first known hazard among Steps, at HazardAt. A tile that only
	// flight can cross counts as one, since the flight may end. It is nil unless
	// there is no safe way, and then the route crosses as few as it can. Tiles that
	// are used up by entering them (content.Tile.OneUse) are avoided in the same way.
	Hazard   *content.Tile
	HazardAt world.Point

	// Watch is the first guarded ground among Steps, entered at WatchAt, where a battle
	// would begin. It is nil unless the goal lies on such ground or there is no other way.
	Watch   *play.Watch
	WatchAt world.Point

	from world.Point
}

// Move returns the command for the first step. Steps must not be empty.
func (r Route) Move() play.Command {
	return play.Command{Do: play.Move, Dir: r.from.DirTo(r.Steps[0])}
}

// Router plans routes. It keeps its buffers between them, and the zero value is
// ready to use.
type Router struct {
	ground ground
	flood  world.Flood
}

// Explore leads to the nearest heap of gold, item that the party did not leave
// itself, or edge of the known floor. It is false once none can be reached.
// When all that is left is guarded, the route has a Watch.
func (r *Router) Explore(v *play.View) (Route, bool) {
	r.ground.survey(v)
	for _, pile := range v.Piles {
		if !pile.Dropped {
			r.ground.mark(pile.At, prize)
		}
	}
	way, ok := r.seek(func(p world.Point) bool { return r.ground.has(p, prize) || r.ground.frontier(p) })
	way.Goal = Frontier
	for _, pile := range v.Piles {
		switch {
		case pile.At != way.At || pile.Dropped:
		case pile.Gold == 0:
			way.Goal = Loot
		case way.Goal != Loot:
			way.Goal = Gold
		}
	}
	if way.Goal == Gold && len(way.Steps) == 0 {
		return r.stepAside()
	}
	return way, ok
}

// stepAside leaves the mover's cell. Gold is taken on entering, so a heap that
// appeared underfoot needs a step away and back.
func (r *Router) stepAside() (Route, bool) {
	way, ok := r.seek(func(p world.Point) bool { return p != r.ground.from })
	way.Goal = Cell
	return way, ok
}

// Travel leads to a known cell, or beside it if something fills it or it cannot
// be walked on.
func (r *Router) Travel(v *play.View, to world.Point) (Route, bool) {
	if v.Map.Tile(to) == nil {
		return Route{}, false
	}
	r.ground.survey(v)
	goal, within := Cell, 0
	if to != r.ground.from && !r.ground.passable(to, crossable) {
		goal, within = Beside, 1
	}
	way, ok := r.seek(func(p world.Point) bool { return p.Distance(to) <= within })
	way.Goal, way.At = goal, to
	return way, ok
}

// Stairs leads to the nearest known stairs that go that way.
func (r *Router) Stairs(v *play.View, way content.Stairs) (Route, bool) {
	route, ok := r.Nearest(v, func(p world.Point) bool { return v.Map.Tile(p).Stairs == way })
	route.Goal = Stairs
	return route, ok
}

// Approach leads to the nearest cell from which a unit is within a range and in
// sight. That may be a step back, for a bow.
func (r *Router) Approach(v *play.View, target play.ActorID, reach world.Span) (Route, bool) {
	unit := v.Unit(target)
	if unit == nil {
		return Route{}, false
	}
	opaque := func(p world.Point) bool {
		tile := v.Map.Tile(p)
		return tile == nil || tile.Opaque
	}
	way, ok := r.Nearest(v, func(p world.Point) bool {
		return reach.Has(p.Distance(unit.At)) && world.Clear(p, unit.At, opaque)
	})
	way.Goal, way.At = Range, unit.At
	return way, ok
}

// Nearest leads to the nearest cell that goal accepts. Goal is asked only about
// the mover's own cell and known ones that it could enter.
func (r *Router) Nearest(v *play.View, goal func(world.Point) bool) (Route, bool) {
	r.ground.survey(v)
	return r.seek(goal)
}

// seek tries the ways in order of their cost to the party: clear ground, then
// changing places with allies, then using up helpful tiles, then hazards, and
// last of all guarded ground.
func (r *Router) seek(goal func(world.Point) bool) (Route, bool) {
	g := &r.ground
	if g.view.Map.Tile(g.from) == nil {
		return Route{}, false
	}
	for _, through := range [...]feature{0, ally, ally | boon, ally | boon | hazard, crossable} {
		if through == ally && !g.crowded || through == crossable && len(g.view.Watches) == 0 {
			continue
		}
		open := func(p world.Point) bool { return g.passable(p, through) }
		at, ok := r.flood.Seek(g.view.Map.Size, g.from, -1, open, goal)
		if !ok {
			continue
		}
		way := Route{Goal: Cell, At: at, from: g.from}
		if through&(boon|hazard) == 0 {
			way.Steps = r.flood.Path(at)
			return way, true
		}
		way.Steps = g.safest(at, through)
		if i := slices.IndexFunc(way.Steps, func(p world.Point) bool { return g.has(p, hazard) }); i >= 0 {
			way.Hazard, way.HazardAt = g.view.Map.Tile(way.Steps[i]), way.Steps[i]
		}
		if i := slices.IndexFunc(way.Steps, func(p world.Point) bool { return g.has(p, guarded) }); i >= 0 {
			way.Watch, way.WatchAt = WatchOver(g.view, way.Steps[i]), way.Steps[i]
		}
		return way, true
	}
	return Route{}, false
}

// WatchOver returns the guarded ground that a cell is part of, or nil.
func WatchOver(v *play.View, p world.Point) *play.Watch {
	for i := range v.Watches {
		if slices.Contains(v.Watches[i].Cells, p) {
			return &v.Watches[i]
		}
	}
	return nil
}
