package explore

import (
	"gildfall/game/internal/stat"
	"gildfall/game/internal/state"
	"gildfall/world"
)

// A group that has reached its goal lingers for up to maxLinger turns, and one
// that is held up picks another after maxPatience.
const (
	maxLinger   = 25
	maxPatience = 120
)

// routes holds the distances to each of a floor's waypoints. They follow from
// the tiles and furniture alone, and are worked out again when those change.
type routes struct {
	floor    *state.Floor
	reroutes int
	floods   []world.Flood
	ready    []bool
}

// MoveMonsters gives the floor's monsters their turn, unless one of them is about to
// attack: sleepers may wake, and wanderers take a step.
func (x *Explorer) MoveMonsters() {
	x.engine.State.Grace = max(0, x.engine.State.Grace-1)
	if x.noticingFoe() != nil || x.engine.Manual {
		return
	}
	f := x.engine.State.Floor
	for i, g := range f.Groups {
		if g.Asleep {
			x.maybeWake(i + 1)
		} else if g.Wanders && len(f.Waypoints) > 1 {
			x.wander(g, i+1)
		}
	}
}

// maybeWake gives a sleeping group that could notice the party its chance to wake.
func (x *Explorer) maybeWake(group int) {
	e := x.engine
	for _, a := range e.State.Floor.Units {
		if a.Group == group && e.Rules.Notices(a) {
			chance := e.Rules.Roll(e.Constants.WakeChance, &e.State.Dice.World, stat.Scope{Actor: e.Rules.Leader()}).Round()
			if e.State.Dice.World.D100() <= chance {
				e.Wake(a)
			}
			return
		}
	}
}

func (x *Explorer) wander(g *state.Group, group int) {
	e := x.engine
	f := e.State.Floor
	for _, a := range f.Units {
		if a.Group != group || !a.Standing() {
			continue
		}
		if g.Goal == 0 || g.Patience <= 0 {
			g.Goal, g.Patience = e.State.Dice.World.Between(1, len(f.Waypoints)-1), maxPatience
		}
		route := x.routeTo(g.Goal)
		left := route.Steps(a.At)
		if left >= 0 && left <= 1 && g.Patience > maxLinger {
			g.Patience = e.State.Dice.World.Between(1, maxLinger)
		}
		for _, offset := range world.Steps() {
			p := a.At.Add(offset)
			if steps := route.Steps(p); steps >= 0 && (steps < left || left < 0) && f.Safe(p) && e.State.UnitAt(p) == nil && e.Rules.Speed(a) > 0 {
				e.Step(a, p)
				break
			}
		}
	}
	g.Patience = max(0, g.Patience-1)
}

func (x *Explorer) routeTo(waypoint int) *world.Flood {
	e := x.engine
	f, r := e.State.Floor, &x.routes
	if r.floor != f || r.reroutes != f.Reroutes {
		r.floor, r.reroutes, r.ready = f, f.Reroutes, make([]bool, len(f.Waypoints))
		r.floods = append(r.floods, make([]world.Flood, max(0, len(f.Waypoints)-len(r.floods)))...)
	}
	if !r.ready[waypoint] {
		r.ready[waypoint] = true
		// Nothing wanders within notice of where a run begins.
		haven := -1
		if f.Depth == 1 {
			haven = e.Constants.NoticeRange + 3
		}
		from := f.Waypoints[waypoint : waypoint+1]
		if from[0].Distance(f.Start) <= haven {
			from = nil
		}
		r.floods[waypoint].Fill(f.Size, from, -1, func(p world.Point) bool { return f.Safe(p) && p.Distance(f.Start) > haven })
	}
	return &r.floods[waypoint]
}
