package gen

import "gildfall/world"

// hollow carves a room in the floor's style.
func (b *builder) hollow(room *Room) {
	size := room.Box.size()
	switch {
	case b.Style == Caves:
		b.cavern(room)
	case b.Style == Round:
		room.shaped = true
		b.oval(room.Box)
	case b.Style != Halls && size.Width >= 9 && size.Height >= 6 && b.rng.IntN(3) == 0:
		room.shaped = true
		notch := world.Point{X: size.Width / 4, Y: size.Height / 4}
		b.fill(Box{room.Box.Min.Add(world.Point{X: notch.X}), room.Box.Max.Sub(world.Point{X: notch.X})}, Open)
		b.fill(Box{room.Box.Min.Add(world.Point{Y: notch.Y}), room.Box.Max.Sub(world.Point{Y: notch.Y})}, Open)
	default:
		b.fill(room.Box, Open)
	}
}

// oval opens the cells whose centres lie in the ellipse that fills a box.
func (b *builder) oval(box Box) {
	w, h := box.size().Width, box.size().Height
	for p := range box.Cells {
		x, y := int64((2*(p.X-box.Min.X)+1-w)*h), int64((2*(p.Y-box.Min.Y)+1-h)*w)
		if x*x+y*y <= int64(w*h)*int64(w*h) {
			b.set(p, Open)
		}
	}
}

// cavern carves lobes that all hold the room's centre.
func (b *builder) cavern(room *Room) {
	box, c := room.Box, room.Centre
	b.oval(box.Grow(-1))
	for _, corner := range [...]world.Point{box.Min, box.Max, {X: box.Min.X, Y: box.Max.Y}, {X: box.Max.X, Y: box.Min.Y}} {
		if b.rng.IntN(4) > 0 {
			b.oval(Box{
				world.Point{X: min(corner.X, c.X-1), Y: min(corner.Y, c.Y-1)},
				world.Point{X: max(corner.X, c.X+1), Y: max(corner.Y, c.Y+1)},
			})
		}
	}
}

// erode roughens the walls, then wears away the spurs and slivers of rock that
// are left. It only opens cells beside open ones, so nothing is cut off.
func (b *builder) erode() {
	cells, width := b.floor.Cells, b.Size.Width
	var worn []int
	for _, chance := range [...][5]int{{0, 14, 35, 100, 100}, {0, 0, 0, 100, 100}} { // by open sides
		worn = worn[:0]
		for p := range b.inner().Cells {
			i := b.Size.Index(p)
			if cells[i] != Rock {
				continue
			}
			sides := 0
			for _, next := range [...]int{i - 1, i + 1, i - width, i + width} {
				if cells[next] == Open {
					sides++
				}
			}
			if chance[sides] > 0 && b.rng.D100() <= chance[sides] && !b.nearPrefab(p) {
				worn = append(worn, i)
			}
		}
		for _, i := range worn {
			cells[i] = Open
		}
	}
}

func (b *builder) nearPrefab(p world.Point) bool {
	for i := range b.floor.Prefabs {
		if b.floor.Prefabs[i].Box.Grow(1).Has(p) {
			return true
		}
	}
	return false
}

// raisePillars gives each hall but the first its rows of pillars. A pillar
// stands free of the walls, of other pillars and of the ways in, so it never
// narrows a way to single file.
func (b *builder) raisePillars() {
	for _, room := range b.floor.Rooms[1:] {
		size := room.Box.size()
		columns := colonnade(size.Width)
		for _, y := range colonnade(size.Height) {
			for _, x := range columns {
				if p := room.Box.Min.Add(world.Point{X: x, Y: y}); p != room.Centre && !b.facesOpening(p, room.Box) {
					b.set(p, Rock)
				}
			}
		}
	}
}

// facesOpening reports whether a gap in a room's wall lies straight across from
// p, with only one cell between.
func (b *builder) facesOpening(p world.Point, room Box) bool {
	for _, step := range straight {
		if wall := p.Add(step).Add(step); !room.Has(wall) && b.floor.At(wall) == Open {
			return true
		}
	}
	return false
}

// colonnade spaces pillars along one side of a hall: the same from either end,
// with at least two cells between them.
func colonnade(length int) []int {
	if length < 5 {
		return nil
	}
	var places []int
	near := 1
	if length > 7 && length%3 != 0 {
		near = 2
	}
	for ; length-1-2*near >= 3; near += 3 {
		places = append(places, near, length-1-near)
	}
	if length%2 == 1 && (near <= length/2 || len(places) == 0) {
		places = append(places, length/2)
	}
	return places
}
