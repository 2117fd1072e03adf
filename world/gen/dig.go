package gen

import (
	"math"

	"gildfall/world"
)

// What it costs a passage to take one step.
const (
	stepCost    = 4
	turnCost    = 6  // keeps built passages straight
	ruinCost    = 40 // for running along a wall, or entering a shaped room off its axes
	breachCost  = 3  // for each step through a wall, so passages go round other rooms
	besideCost  = 5  // for running beside an earlier passage, which would blur both
	barredPlace = math.MaxUint8
)

// digger cuts passages with a square brush as wide as they are. A place is the
// top left cell of the brush. The search is an A* of its own because the cost
// of a step depends on the step before it.
type digger struct {
	*builder
	places Box
	// toll is the extra cost of stepping onto a place: [0] up or down, [1] sideways.
	toll  [2][]uint8
	dug   []bool
	spent []int32 // the cost of reaching a place, plus 1; 0 if it is not reached
	came  []uint8 // the index in straight of the step that did
	queue queue
}

func newDigger(b *builder) *digger {
	area := b.Size.Area()
	d := &digger{builder: b, places: b.inner(), dug: make([]bool, area), spent: make([]int32, area), came: make([]uint8, area)}
	d.places.Max = d.places.Max.Sub(d.reach())
	d.toll = [2][]uint8{make([]uint8, area), make([]uint8, area)}
	if b.Style == Caves {
		d.hardenVeins()
	} else {
		for _, room := range b.floor.Rooms {
			d.protectRoom(room)
		}
	}
	for _, placed := range b.floor.Prefabs {
		d.charge(d.touching(placed.Box.Grow(1)), besideCost, besideCost)
	}
	for _, placed := range b.floor.Prefabs {
		for p := range d.touching(placed.Box).Cells {
			d.toll[0][b.Size.Index(p)], d.toll[1][b.Size.Index(p)] = barredPlace, barredPlace
		}
	}
	return d
}

// reach is the offset from a place to the far corner of the brush.
func (d *digger) reach() world.Point { return world.Point{X: d.Passage - 1, Y: d.Passage - 1} }

// touching returns the places at which the brush overlaps a box.
func (d *digger) touching(box Box) Box { return Box{box.Min.Sub(d.reach()), box.Max}.clip(d.places) }

// anchor is the place at which the brush sits in the middle of a room.
func (d *digger) anchor(room Room) world.Point {
	return Box{room.Box.Min, room.Box.Max.Sub(d.reach())}.Centre()
}

// porch is the place at which the brush covers the mouths of an entrance from
// outside the prefab's box.
func (d *digger) porch(box Box, mouths []world.Point) world.Point {
	first, last := mouths[0], mouths[len(mouths)-1]
	p := Box{first, last}.Centre().Sub(world.Point{X: (d.Passage - 1) / 2, Y: (d.Passage - 1) / 2})
	switch {
	case first.X < box.Min.X:
		p.X = box.Min.X - d.Passage
	case first.X > box.Max.X:
		p.X = first.X
	case first.Y < box.Min.Y:
		p.Y = box.Min.Y - d.Passage
	default:
		p.Y = first.Y
	}
	return p
}

func (d *digger) charge(places Box, upright, sideways int) {
	for p := range places.Cells {
		i := d.Size.Index(p)
		d.toll[0][i] = uint8(min(int(d.toll[0][i])+upright, barredPlace-1))
		d.toll[1][i] = uint8(min(int(d.toll[1][i])+sideways, barredPlace-1))
	}
}

// protectRoom makes passages cross a room's walls squarely.
func (d *digger) protectRoom(room Room) {
	walls := room.Box.Grow(1).sides()
	d.charge(d.touching(walls[0]), breachCost, ruinCost)
	d.charge(d.touching(walls[1]), breachCost, ruinCost)
	d.charge(d.touching(walls[2]), ruinCost, breachCost)
	d.charge(d.touching(walls[3]), ruinCost, breachCost)
	if !room.shaped {
		return
	}
	anchor := d.anchor(room)
	for p := range d.touching(room.Box).Cells {
		if p.X != anchor.X && p.Y != anchor.Y {
			d.charge(Box{p, p}, ruinCost, ruinCost)
		}
	}
}

// hardenVeins scatters hard rock, which tunnels wind around.
func (d *digger) hardenVeins() {
	for range d.Size.Area() / 24 {
		p := world.Point{X: d.rng.IntN(d.Size.Width), Y: d.rng.IntN(d.Size.Height)}
		d.charge(around(p, 1).clip(d.places), 2*stepCost, 2*stepCost)
	}
}

// dig cuts the cheapest passage between two places.
func (d *digger) dig(from, to world.Point) {
	d.search(from, to)
	for p := to; ; p = p.Sub(straight[d.came[d.Size.Index(p)]]) {
		d.fill(Box{p, p.Add(d.reach())}, Open)
		d.dug[d.Size.Index(p)] = true
		if p == from {
			return
		}
	}
}

// search leaves the way from one place to another in came. There is always
// one, since a brush can go all round every prefab.
func (d *digger) search(from, to world.Point) {
	clear(d.spent)
	start := d.Size.Index(from)
	d.spent[start] = 1
	d.queue = append(d.queue[:0], entry{x: int16(from.X), y: int16(from.Y), spent: 1})
	for len(d.queue) > 0 {
		e := d.queue.pop()
		p := world.Point{X: int(e.x), Y: int(e.y)}
		at := d.Size.Index(p)
		if p == to {
			return
		}
		for dir := 0; dir < len(straight) && e.spent == d.spent[at]; dir++ {
			q := p.Add(straight[dir])
			next := d.Size.Index(q)
			if !d.places.Has(q) || d.toll[0][next] == barredPlace {
				continue
			}
			spent := e.spent + d.cost(next, dir)
			if at != start && dir != int(d.came[at]) && d.Style != Caves {
				spent += turnCost
			}
			if d.spent[next] == 0 || spent < d.spent[next] {
				d.spent[next], d.came[next] = spent, uint8(dir)
				d.queue.push(entry{rank: spent + int32(blocks(q, to))*(stepCost+1), spent: spent, x: int16(q.X), y: int16(q.Y)})
			}
		}
	}
}

// cost is the price of stepping onto a place in a direction.
func (d *digger) cost(place, dir int) int32 {
	cost := stepCost + int32(d.toll[dir%2][place])
	side := 1
	if dir%2 == 1 {
		side = d.Size.Width
	}
	if !d.dug[place] && (d.dug[place-side] || d.dug[place+side]) {
		cost += besideCost
	}
	return cost
}

// entry is a place that waits its turn in a search.
type entry struct {
	rank, spent int32
	x, y        int16
}

// queue is a binary heap of entries, lowest rank first.
type queue []entry

func (q *queue) push(e entry) {
	h := append(*q, e)
	i := len(h) - 1
	for ; i > 0 && h[(i-1)/2].rank > e.rank; i = (i - 1) / 2 {
		h[i] = h[(i-1)/2]
	}
	h[i], *q = e, h
}

func (q *queue) pop() entry {
	h := *q
	top, last := h[0], h[len(h)-1]
	i := 0
	for child := 1; child < len(h)-1; child = 2*i + 1 {
		if h[child+1].rank < h[child].rank {
			child++
		}
		if h[child].rank >= last.rank {
			break
		}
		h[i], i = h[child], child
	}
	h[i], *q = last, h[:len(h)-1]
	return top
}
