package gen

import (
	"slices"

	"gildfall/world"
)

// Part is what one cell of a prefab means to the generator.
type Part uint8

// The kinds of part. Guarded and Passable ones on the outside are entrances.
const (
	Blank    Part = iota // not part of the prefab
	Closed               // cannot be passed
	Guarded              // can be passed at a price
	Passable             // can be walked on
)

// Prefab is a room drawn by hand. It may be flipped or turned, and is left out
// if it has no entrance.
type Prefab struct {
	Size  world.Size
	Parts []Part // row by row
	// Remote is the distance from the first room's centre within which no cell
	// of it may lie.
	Remote int
	// Required puts it at the far end, on a floor grown to hold it. Only the
	// first such prefab is placed.
	Required bool
}

// Placed is a prefab on a floor.
type Placed struct {
	Prefab int // its index in Params.Prefabs
	Box    Box

	flipX, flipY, turned bool
	entrances            [][]world.Point
}

// Source maps a cell of the box to the cell of the prefab as it was drawn.
func (p *Placed) Source(cell world.Point) world.Point {
	q := cell.Sub(p.Box.Min)
	if p.flipX {
		q.X = p.Box.Max.X - cell.X
	}
	if p.flipY {
		q.Y = p.Box.Max.Y - cell.Y
	}
	if p.turned {
		q.X, q.Y = q.Y, q.X
	}
	return q
}

func (b *builder) part(p *Placed, cell world.Point) Part {
	if !p.Box.Has(cell) {
		return Blank
	}
	prefab := &b.Prefabs[p.Prefab]
	return prefab.Parts[prefab.Size.Index(p.Source(cell))]
}

func (b *builder) orient(prefab int) Placed {
	return Placed{Prefab: prefab, flipX: b.rng.IntN(2) == 0, flipY: b.rng.IntN(2) == 0}
}

func (b *builder) placeRequired(left bool) {
	if i := slices.IndexFunc(b.Prefabs, func(p Prefab) bool { return p.Required }); i >= 0 {
		placed := b.orient(i)
		placed.Box = b.atEnd(b.Prefabs[i].Size, left, b.Passage)
		b.stamp(placed)
	}
}

func (b *builder) placeOptional() {
	area := b.inner().Grow(-b.Passage)
	start := around(b.floor.Rooms[0].Centre, 0)
	for i, prefab := range b.Prefabs {
		for try := 0; try < tries && !prefab.Required; try++ {
			placed, size := b.orient(i), prefab.Size
			placed.turned = b.rng.IntN(4) == 0
			if placed.turned {
				size.Width, size.Height = size.Height, size.Width
			}
			placed.Box = boxAt(world.Point{
				X: b.rng.Between(area.Min.X, area.Max.X-size.Width+1),
				Y: b.rng.Between(area.Min.Y, area.Max.Y-size.Height+1),
			}, size)
			if box := placed.Box; box.within(area) && box.gap(start) >= prefab.Remote &&
				b.clearOfRooms(box, b.Passage+1) && b.clearOfPrefabs(box) {
				b.stamp(placed)
				break
			}
		}
	}
}

// stamp puts a prefab on the floor, unless there is no way into it.
func (b *builder) stamp(placed Placed) {
	outside := b.outside(&placed)
	placed.entrances = b.entrances(&placed, outside)
	if len(placed.entrances) == 0 {
		return
	}
	for cell := range placed.Box.Cells {
		if b.part(&placed, cell) != Blank {
			b.set(cell, Drawn)
		}
	}
	for i, run := range placed.entrances {
		placed.entrances[i] = b.openUp(run, outside)
	}
	b.floor.Prefabs = append(b.floor.Prefabs, placed)
	b.boxes = append(b.boxes, placed.Box)
}

// surroundings holds, for each cell in and just around a prefab's box, one more
// than the straight steps through blanks that lead out of the box; or 0.
type surroundings struct {
	box   Box
	depth []int16
}

func (s surroundings) at(p world.Point) *int16 { return &s.depth[s.box.size().Index(p.Sub(s.box.Min))] }

// outward returns the neighbour of p that is nearest the outside, if any leads there.
func (s surroundings) outward(p world.Point) (best world.Point, found bool) {
	for _, step := range straight {
		if q := p.Add(step); *s.at(q) > 0 && (!found || *s.at(q) < *s.at(best)) {
			best, found = q, true
		}
	}
	return best, found
}

func (b *builder) outside(placed *Placed) surroundings {
	s := surroundings{box: placed.Box.Grow(1)}
	s.depth = make([]int16, s.box.size().Area())
	queue := make([]world.Point, 0, len(s.depth)/2)
	for _, side := range s.box.sides() {
		for p := range side.Cells {
			*s.at(p), queue = 1, append(queue, p)
		}
	}
	for head := 0; head < len(queue); head++ {
		for _, step := range straight {
			if q := queue[head].Add(step); placed.Box.Has(q) && *s.at(q) == 0 && b.part(placed, q) == Blank {
				*s.at(q), queue = *s.at(queue[head])+1, append(queue, q)
			}
		}
	}
	return s
}

// entrances lists the runs of touching cells by which a prefab can be entered.
// A run that has any safe cells is cut down to those.
func (b *builder) entrances(placed *Placed, outside surroundings) [][]world.Point {
	var ways []world.Point
	for cell := range placed.Box.Cells {
		if _, exposed := outside.outward(cell); exposed && b.part(placed, cell) >= Guarded {
			ways = append(ways, cell)
		}
	}
	guarded := func(p world.Point) bool { return b.part(placed, p) == Guarded }
	var runs [][]world.Point
	for len(ways) > 0 {
		run := []world.Point{ways[0]}
		ways = ways[1:]
		for i := 0; i < len(run); i++ {
			ways = slices.DeleteFunc(ways, func(p world.Point) bool {
				touches := p.Distance(run[i]) == 1
				if touches {
					run = append(run, p)
				}
				return touches
			})
		}
		if safe := slices.DeleteFunc(slices.Clone(run), guarded); len(safe) > 0 {
			run = safe
		}
		runs = append(runs, run)
	}
	return runs
}

// openUp digs from the middle of an entrance through any blanks to the edge of
// the box, and returns the cells just outside it.
func (b *builder) openUp(run []world.Point, outside surroundings) []world.Point {
	width := min(len(run), b.Passage)
	middle := run[(len(run)-width)/2:][:width]
	var mouths []world.Point
	for _, p := range middle {
		var trail []world.Point
		for *outside.at(p) != 1 {
			p, _ = outside.outward(p)
			trail = append(trail, p)
		}
		if len(mouths) == 0 || blocks(p, mouths[len(mouths)-1]) == 1 {
			mouths = append(mouths, p)
			for _, cell := range trail {
				b.set(cell, Open)
			}
		}
	}
	return mouths
}
