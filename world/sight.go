package world

import (
	"codeberg.org/anaseto/gruid"
	"codeberg.org/anaseto/gruid/rl"
)

// Sight works out fields of view. It keeps its buffers between calls, and the
// zero value is ready to use.
type Sight struct {
	fov  *rl.FOV
	seen []Point
}

// From lists the cells that can be seen from eye, within radius king's moves,
// by symmetric shadowcasting. It includes eye and the opaque cells that bound
// the view. opaque is asked only about cells on the grid. The next call reuses
// the slice.
func (s *Sight) From(size Size, eye Point, radius int, opaque func(Point) bool) []Point {
	grid := gruid.NewRange(0, 0, size.Width, size.Height)
	if s.fov == nil {
		s.fov = rl.NewFOV(grid)
	}
	s.fov.SetRange(grid)
	radius = min(max(radius, 0), size.Width+size.Height)
	transparent := func(p gruid.Point) bool { return !opaque(Point(p)) }
	s.seen = s.seen[:0]
	for _, p := range s.fov.SSCVisionMap(gruid.Point(eye), radius, transparent, true) {
		s.seen = append(s.seen, Point(p))
	}
	return s.seen
}

// Clear reports whether a and b can see each other, whatever they are
// themselves. For cells that are not opaque it agrees with Sight.
//
// The line joins their centres. Where it passes exactly between two cells it
// may graze opaque ones, but only on one of its sides.
func Clear(a, b Point, opaque func(Point) bool) bool {
	d := b.Sub(a)
	along, across := Point{X: sign(d.X)}, Point{Y: sign(d.Y)}
	length, drift := abs(d.X), abs(d.Y)
	if drift > length {
		along, across, length, drift = across, along, drift, length
	}
	var grazedNear, grazedFar bool
	off := 0 // how far the line is from the centre of a, in cells times length
	for range length - 1 {
		a, off = a.Add(along), off+drift
		if 2*off > length {
			a, off = a.Add(across), off-length
		}
		if 2*off == length {
			grazedNear = grazedNear || opaque(a)
			grazedFar = grazedFar || opaque(a.Add(across))
		} else if opaque(a) {
			return false
		}
	}
	return !grazedNear || !grazedFar
}

func abs(n int) int { return max(n, -n) }

func sign(n int) int { return min(max(n, -1), 1) }
