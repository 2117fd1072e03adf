package gen

import "gildfall/world"

// Box is a rectangle of cells. Both corners belong to it.
type Box struct {
	Min, Max world.Point
}

func boxAt(corner world.Point, size world.Size) Box {
	return Box{corner, world.Point{X: corner.X + size.Width - 1, Y: corner.Y + size.Height - 1}}
}

func around(p world.Point, radius int) Box { return Box{p, p}.Grow(radius) }

// Has reports whether p lies in the box.
func (b Box) Has(p world.Point) bool {
	return b.Min.X <= p.X && p.X <= b.Max.X && b.Min.Y <= p.Y && p.Y <= b.Max.Y
}

// Grow returns the box with n more cells on each side.
func (b Box) Grow(n int) Box {
	return Box{b.Min.Sub(world.Point{X: n, Y: n}), b.Max.Add(world.Point{X: n, Y: n})}
}

// Cells yields the cells row by row.
func (b Box) Cells(yield func(world.Point) bool) {
	for y := b.Min.Y; y <= b.Max.Y; y++ {
		for x := b.Min.X; x <= b.Max.X; x++ {
			if !yield(world.Point{X: x, Y: y}) {
				return
			}
		}
	}
}

// Centre is the middle cell, or the one above and left of the middle.
func (b Box) Centre() world.Point {
	return world.Point{X: (b.Min.X + b.Max.X) / 2, Y: (b.Min.Y + b.Max.Y) / 2}
}

func (b Box) size() world.Size {
	return world.Size{Width: b.Max.X - b.Min.X + 1, Height: b.Max.Y - b.Min.Y + 1}
}

func (b Box) within(outer Box) bool { return outer.Has(b.Min) && outer.Has(b.Max) }

func (b Box) clip(to Box) Box {
	return Box{
		world.Point{X: max(b.Min.X, to.Min.X), Y: max(b.Min.Y, to.Min.Y)},
		world.Point{X: min(b.Max.X, to.Max.X), Y: min(b.Max.Y, to.Max.Y)},
	}
}

// gap counts the cells between two boxes. It is negative if they overlap.
func (b Box) gap(o Box) int {
	return max(b.Min.X-o.Max.X, o.Min.X-b.Max.X, b.Min.Y-o.Max.Y, o.Min.Y-b.Max.Y) - 1
}

// sides returns the top, bottom, left and right rows of the box.
func (b Box) sides() [4]Box {
	topRight, bottomLeft := world.Point{X: b.Max.X, Y: b.Min.Y}, world.Point{X: b.Min.X, Y: b.Max.Y}
	return [4]Box{{b.Min, topRight}, {bottomLeft, b.Max}, {b.Min, bottomLeft}, {topRight, b.Max}}
}

// straight lists the steps north, east, south and west.
var straight = [4]world.Point{{Y: -1}, {X: 1}, {Y: 1}, {X: -1}}

// blocks is the distance between two cells without diagonal steps.
func blocks(a, b world.Point) int { return max(a.X-b.X, b.X-a.X) + max(a.Y-b.Y, b.Y-a.Y) }
