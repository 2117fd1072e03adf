package rules

import (
	"slices"

	"gildfall/content"
	"gildfall/game/internal/state"
	"gildfall/world"
)

// Cells lists the cells of an area that somebody at origin aims at target.
func (r *Rules) Cells(area content.Area, origin, target world.Point) []world.Point {
	centre, single := centreOf(area, origin, target)
	if single {
		return []world.Point{target}
	}
	var cells []world.Point
	for y := max(centre.Y-area.Size, 0); y <= min(centre.Y+area.Size, r.State.Floor.Height-1); y++ {
		for x := max(centre.X-area.Size, 0); x <= min(centre.X+area.Size, r.State.Floor.Width-1); x++ {
			if p := (world.Point{X: x, Y: y}); r.spreadsTo(area, centre, target.Sub(origin), p) {
				cells = append(cells, p)
			}
		}
	}
	return cells
}

// UnitsInArea is UnitsIn for the Cells of an area that an actor aims at target, without listing those.
func (r *Rules) UnitsInArea(actor *state.Actor, area content.Area, target world.Point) []*state.Actor {
	centre, single := centreOf(area, actor.At, target)
	return r.unitsWhere(actor, area.Affects, func(p world.Point) bool {
		if single {
			return p == target
		}
		return p.Distance(centre) <= area.Size && r.spreadsTo(area, centre, target.Sub(actor.At), p)
	})
}

// centreOf is the cell that an area spreads from, unless it is the target's single cell.
func centreOf(area content.Area, origin, target world.Point) (centre world.Point, single bool) {
	if area.Shape == content.Line || area.Shape == content.Cone {
		return origin, origin == target
	}
	return target, area.Shape == ""
}

// spreadsTo reports whether an area holds a cell that is within its size.
func (r *Rules) spreadsTo(area content.Area, centre, aim, p world.Point) bool {
	return r.InPlay(p) && !r.State.Floor.Tile(p).Solid && covers(area.Shape, p.Sub(centre), aim) && r.HasLineOfSight(centre, p)
}

// covers reports whether a shape, pointed along aim, holds the cell at an offset from its centre.
func covers(shape content.AreaShape, offset, aim world.Point) bool {
	along := offset.X*aim.X + offset.Y*aim.Y
	across := offset.X*aim.Y - offset.Y*aim.X
	switch shape {
	case content.Ring:
		return offset != world.Point{}
	case content.Cross:
		return offset.X == 0 || offset.Y == 0
	case content.Line: // within half a cell of the ray
		length := aim.Distance(world.Point{})
		return along > 0 && -length < 2*across && 2*across <= length
	case content.Cone: // within 45 degrees of it
		return along > 0 && along >= across && along >= -across
	}
	return true
}

// UnitsIn lists the standing units on some cells that an actor's area affects.
func (r *Rules) UnitsIn(actor *state.Actor, affects content.Affects, cells []world.Point) []*state.Actor {
	return r.unitsWhere(actor, affects, func(p world.Point) bool { return slices.Contains(cells, p) })
}

func (r *Rules) unitsWhere(actor *state.Actor, affects content.Affects, inside func(world.Point) bool) []*state.Actor {
	var caught []*state.Actor
	for a := range r.State.Everyone {
		spared := affects == content.Foes && a.Foe == actor.Foe || affects == content.Allies && a.Foe != actor.Foe
		if a.Standing() && !spared && inside(a.At) {
			caught = append(caught, a)
		}
	}
	return caught
}
