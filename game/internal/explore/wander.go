package explore

import (
	"gildfall/game/internal/stat"
	"gildfall/game/internal/state"
	"gildfall/world"
)

// A group that has reached its goal lingers for up to maxLinger turns, and one
// that is held up gives in after maxPatience.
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

// stir gives the floor's monsters their turn: sleepers may wake, and wanderers take a step.
func (x *Explorer) stir() {
	f := x.Floor
	for i, g := range f.Groups {
		if g.Asleep {
			x.doze(i + 1)
		} else if g.Wanders && len(f.Waypoints) > 1 {
			x.roam(g, i+1)
		}
	}
}

// doze gives a sleeping group that could notice the party its chance to wake.
func (x *Explorer) doze(group int) {
	for _, a := range x.Floor.Units {
		if a.Group == group && x.Notices(a) {
			chance := x.Roll(x.Rules.WakeChance, &x.Dice.World, stat.Scope{Actor: x.Leader()}).Round()
			if x.Dice.World.D100() <= chance {
				x.Wake(a)
			}
			return
		}
	}
}

func (x *Explorer) roam(g *state.Group, group int) {
	f := x.Floor
	for _, a := range f.Units {
		if a.Group != group || !a.Standing() {
			continue
		}
		if g.Goal == 0 || g.Patience <= 0 {
			g.Goal, g.Patience = x.Dice.World.Between(1, len(f.Waypoints)-1), maxPatience
		}
		route := x.routeTo(g.Goal)
		left := route.Steps(a.At)
		if left >= 0 && left <= 1 && g.Patience > maxLinger {
			g.Patience = x.Dice.World.Between(1, maxLinger)
		}
		for _, offset := range world.Steps() {
			p := a.At.Add(offset)
			if steps := route.Steps(p); steps >= 0 && (steps < left || left < 0) && f.Safe(p) && x.UnitAt(p) == nil && x.Speed(a) > 0 {
				x.Step(a, p)
				break
			}
		}
	}
	g.Patience = max(0, g.Patience-1)
}

func (x *Explorer) routeTo(waypoint int) *world.Flood {
	f, r := x.Floor, &x.routes
	if r.floor != f || r.reroutes != f.Reroutes {
		r.floor, r.reroutes, r.ready = f, f.Reroutes, make([]bool, len(f.Waypoints))
		r.floods = append(r.floods, make([]world.Flood, max(0, len(f.Waypoints)-len(r.floods)))...)
	}
	if !r.ready[waypoint] {
		r.ready[waypoint] = true
		// Nothing wanders within notice of where a run begins.
		haven := -1
		if f.Depth == 1 {
			haven = x.Rules.NoticeRange + 3
		}
		from := f.Waypoints[waypoint : waypoint+1]
		if from[0].Distance(f.Start) <= haven {
			from = nil
		}
		r.floods[waypoint].Fill(f.Size, from, -1, func(p world.Point) bool { return f.Safe(p) && p.Distance(f.Start) > haven })
	}
	return &r.floods[waypoint]
}
