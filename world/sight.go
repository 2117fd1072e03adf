package world

// Sight works out fields of view by symmetric shadowcasting. It keeps its
// buffers between calls, and the zero value is ready to use.
//
// It gives the same cells as gruid's rl.FOV, which the tests hold it to. That
// one allocates and takes most of the time that a whole command may.
type Sight struct {
	size   Size
	listed []bool
	seen   []Point
}

// From lists the cells that can be seen from eye, within radius king's moves.
// It includes eye and the opaque cells that bound the view. opaque is asked only
// about cells on the grid. The next call reuses the slice.
func (s *Sight) From(size Size, eye Point, radius int, opaque func(Point) bool) []Point {
	for _, p := range s.seen {
		s.listed[s.size.Index(p)] = false
	}
	if len(s.listed) < size.Area() {
		s.listed = make([]bool, size.Area())
	}
	s.size, s.seen = size, s.seen[:0]
	if !size.Has(eye) {
		return nil
	}
	s.list(eye)
	across, down := Span{-eye.X, size.Width - 1 - eye.X}, Span{-eye.Y, size.Height - 1 - eye.Y}
	for _, q := range [...]quadrant{
		{eye, Point{Y: -1}, Point{X: 1}, min(radius, -down.Min), across},
		{eye, Point{X: 1}, Point{Y: 1}, min(radius, across.Max), down},
		{eye, Point{Y: 1}, Point{X: 1}, min(radius, down.Max), across},
		{eye, Point{X: -1}, Point{Y: 1}, min(radius, -across.Min), down},
	} {
		s.scan(&q, 1, slope{-1, 1}, slope{1, 1}, opaque)
	}
	return s.seen
}

func (s *Sight) list(p Point) {
	if i := s.size.Index(p); !s.listed[i] {
		s.listed[i], s.seen = true, append(s.seen, p)
	}
}

// quadrant is a quarter of the view, as rows that lie ever farther ahead.
type quadrant struct {
	eye, ahead, aside Point
	rows              int
	columns           Span // those on the grid
}

// slope is the direction of a ray: so many columns aside in so many rows ahead.
type slope struct{ columns, rows int }

// nearestColumn is where a ray crosses a row. A tie goes to the higher column.
func nearestColumn(ray slope, row int) int {
	// No ray leans by more than a column a row, so adding row columns keeps the
	// quotient positive, and division then rounds down.
	return (2*row*(ray.columns+ray.rows)+ray.rows)/(2*ray.rows) - row
}

// scan lights a row between two rays, and follows each gap in it to the next.
// An open cell is seen only if its centre is lit, which makes sight symmetric.
func (s *Sight) scan(q *quadrant, row int, from, to slope, opaque func(Point) bool) {
	if row > q.rows {
		return
	}
	first := max(nearestColumn(from, row), q.columns.Min)
	last := min(-nearestColumn(slope{-to.columns, to.rows}, row), q.columns.Max)
	p := Point{q.eye.X + q.ahead.X*row + q.aside.X*first, q.eye.Y + q.ahead.Y*row + q.aside.Y*first}
	inGap := false
	for column := first; column <= last; column, p = column+1, p.Add(q.aside) {
		wall, edge := opaque(p), slope{2*column - 1, 2 * row}
		if wall || column*from.rows >= row*from.columns && column*to.rows <= row*to.columns {
			s.list(p)
		}
		switch {
		case wall && inGap:
			s.scan(q, row+1, from, edge, opaque)
		case !wall && !inGap && column > first:
			from = edge
		}
		inGap = !wall
	}
	if inGap {
		s.scan(q, row+1, from, to, opaque)
	}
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
