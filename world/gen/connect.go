package gen

import (
	"slices"

	"gildfall/world"
)

// connect digs every passage.
func (b *builder) connect() {
	d := newDigger(b)
	walks := newWalks(len(b.floor.Rooms))
	join := func(i, j int) {
		d.dig(d.anchor(b.floor.Rooms[i]), d.anchor(b.floor.Rooms[j]))
		walks.link(i, j, b.apart(i, j))
	}
	for range len(b.floor.Rooms) - 1 {
		join(b.shortestBranch(walks))
	}
	for range b.Loops {
		if i, j := b.bestShortcut(walks); i != j {
			join(i, j)
		}
	}
	for _, placed := range b.floor.Prefabs {
		for _, mouths := range placed.entrances {
			porch := d.porch(placed.Box, mouths)
			d.dig(porch, d.anchor(slices.MinFunc(b.floor.Rooms, func(r, s Room) int {
				return blocks(r.Centre, porch) - blocks(s.Centre, porch)
			})))
		}
	}
}

func (b *builder) apart(i, j int) int {
	return blocks(b.floor.Rooms[i].Centre, b.floor.Rooms[j].Centre)
}

// unlinked is the walk between rooms that no passages join yet.
const unlinked = 1 << 20

// walks holds the length of the shortest way between each two rooms.
type walks [][]int

func newWalks(rooms int) walks {
	w := make(walks, rooms)
	for i := range w {
		w[i] = slices.Repeat([]int{unlinked}, rooms)
		w[i][i] = 0
	}
	return w
}

func (w walks) link(a, b, length int) {
	for i := range w {
		for j := range w {
			w[i][j] = min(w[i][j], w[i][a]+length+w[b][j], w[i][b]+length+w[a][j])
		}
	}
}

// shortestBranch picks the next edge of a minimum spanning tree.
func (b *builder) shortestBranch(w walks) (from, to int) {
	shortest := unlinked
	for i := range w {
		for j := range i {
			if w[i][j] == unlinked && b.apart(i, j) < shortest {
				from, to, shortest = i, j, b.apart(i, j)
			}
		}
	}
	return from, to
}

// bestShortcut picks the two rooms that are the longest walk apart for how near
// they lie. It returns the same room twice if no passage would save a step.
func (b *builder) bestShortcut(w walks) (from, to int) {
	best := 100
	for i := range w {
		for j := range i {
			if detour := 100 * w[i][j] / b.apart(i, j); detour > best {
				from, to, best = i, j, detour
			}
		}
	}
	return from, to
}

// hangDoors closes some of the openings in the rooms' walls.
func (b *builder) hangDoors() {
	for _, room := range b.floor.Rooms {
		for i, wall := range room.Box.Grow(1).sides() {
			along, through := world.Point{X: 1}, world.Point{Y: 1}
			if i >= 2 {
				along, through = through, along
			}
			for p := wall.Min.Add(along); wall.Has(p); p = p.Add(along) {
				if opening, ok := b.opening(p, along, through); ok && opening.within(wall) && b.rng.D100() <= b.Doors {
					b.fill(opening, Door)
				}
			}
		}
	}
}

// opening finds the gap that begins at p, if doors could span it: it is no wider
// than a passage, has rock at both ends, and is open on both faces.
func (b *builder) opening(p, along, through world.Point) (Box, bool) {
	gap := Box{p, p}
	if b.floor.At(p) != Open || b.floor.At(p.Sub(along)) != Rock {
		return gap, false
	}
	for range b.Passage {
		if b.floor.At(p) != Open || b.floor.At(p.Add(through)) != Open || b.floor.At(p.Sub(through)) != Open {
			break
		}
		gap.Max, p = p, p.Add(along)
		if b.floor.At(p) == Rock {
			return gap, gap.gap(around(b.floor.Rooms[0].Centre, Clearing)) >= 0
		}
	}
	return gap, false
}
