package route

import (
	"slices"

	"gildfall/game/play"
	"gildfall/world"
)

// feature is a set of facts about a cell.
type feature uint8

const (
	closed  feature = 1 << iota // unknown, solid, filled, or off the battlefield
	hazard                      // harmful, or crossed only by flying
	boon                        // used up by entering it
	ally                        // passed by changing places
	guarded                     // entering it starts a battle
	prize
)

// crossable is what a route enters only if there is no other way.
const crossable = ally | boon | hazard | guarded

// ground is the floor as one mover finds it.
type ground struct {
	view    *play.View
	from    world.Point
	crowded bool      // some cell holds an ally
	field   []bool    // the battlefield, or nil
	tiles   []feature // by the values of Map.Cells
	things  []feature // by cell: what stands or lies there

	cost []int64 // by cell, for safest: 0 until reached
	back []world.Point
}

// survey reads a view. Its cost follows the number of things on the floor, so
// that a short route is cheap.
func (g *ground) survey(v *play.View) {
	g.view, g.from, g.crowded, g.field = v, v.Party, false, nil
	flying := v.Flying
	if v.Battle != nil {
		g.field = v.Battle.Field
		if mover := v.Unit(v.Battle.Turn); mover != nil {
			g.from, flying = mover.At, mover.Flying
		}
	}
	g.tiles = append(g.tiles[:0], closed)
	for _, tile := range v.Map.Legend {
		var f feature
		switch {
		case tile.Solid || !tile.Walkable && !flying:
			f = closed
		case tile.Hazard || !tile.Walkable:
			f = hazard
		case tile.OneUse:
			f = boon
		}
		g.tiles = append(g.tiles, f)
	}
	g.things = cleared(g.things, v.Map.Area())
	for _, f := range v.Furniture {
		g.mark(f.At, closed)
	}
	for _, watch := range v.Watches {
		for _, p := range watch.Cells {
			g.mark(p, guarded)
		}
	}
	g.markUnits(v.Others)
	if v.Battle != nil {
		g.markUnits(v.Heroes)
	}
}

// cleared reuses a buffer for n zero values.
func cleared[T any](buffer []T, n int) []T {
	buffer = slices.Grow(buffer[:0], n)[:n]
	clear(buffer)
	return buffer
}

func (g *ground) markUnits(units []play.Unit) {
	for i := range units {
		switch u := &units[i]; {
		case u.At == g.from:
		case u.Statue || u.Standing() && u.Foe:
			g.mark(u.At, closed)
		case u.Standing():
			g.mark(u.At, ally)
			g.crowded = true
		}
	}
}

func (g *ground) mark(p world.Point, f feature) {
	if g.view.Map.Has(p) {
		g.things[g.view.Map.Index(p)] |= f
	}
}

func (g *ground) has(p world.Point, f feature) bool {
	i := g.view.Map.Index(p)
	return (g.tiles[g.view.Map.Cells[i]]|g.things[i])&f != 0
}

// passable reports whether p has no obstacle but those in through.
func (g *ground) passable(p world.Point, through feature) bool {
	return !g.has(p, (closed|crossable)&^through) && (g.field == nil || g.field[g.view.Map.Index(p)])
}

// frontier reports whether standing on p would show a cell never seen.
func (g *ground) frontier(p world.Point) bool {
	m := &g.view.Map
	left, right := max(p.X-1, 0), min(p.X+2, m.Width)
	for y := max(p.Y-1, 0); y < min(p.Y+2, m.Height); y++ {
		if slices.Contains(m.Cells[y*m.Width+left:y*m.Width+right], 0) {
			return p != g.from
		}
	}
	return false
}

// safest returns the shortest of the ways that cross the fewest hazards and guarded
// cells, and then the fewest boons, to a cell that is known to be within reach.
func (g *ground) safest(to world.Point, through feature) []world.Point {
	size := g.view.Map.Size
	g.cost, g.back = cleared(g.cost, size.Area()), cleared(g.back, size.Area())
	cost, back := g.cost, g.back
	cost[size.Index(g.from)] = 1
	for queue := []world.Point{g.from}; len(queue) > 0; queue = queue[1:] {
		p := queue[0]
		for _, step := range world.Steps() {
			q := p.Add(step)
			if !size.Has(q) || !g.passable(q, through) {
				continue
			}
			total := cost[size.Index(p)] + 1
			switch area := int64(size.Area()); {
			case g.has(q, hazard|guarded):
				total += area * area // dearer than any number of boons
			case g.has(q, boon):
				total += area // dearer than any detour
			}
			if i := size.Index(q); cost[i] == 0 || total < cost[i] {
				cost[i], back[i] = total, p
				queue = append(queue, q)
			}
		}
	}
	var way []world.Point
	for p := to; p != g.from; p = back[size.Index(p)] {
		way = append(way, p)
	}
	slices.Reverse(way)
	return way
}
