package world

// Flood searches a grid breadth first, in king's moves, and remembers the
// result until the next search. It keeps its buffers, a search costs only as
// much as the cells that it reaches, and the zero value is ready to use.
//
// gruid's breadth-first map cannot stop at a goal, and takes three times as long.
type Flood struct {
	size Size
	// marks holds base+1+steps for a cell that the search reached and base for
	// one that it found closed. Anything lower is left from an earlier search,
	// so raising base clears the grid.
	marks     []uint32
	base, top uint32
	cells     []Point
}

// Fill lists the cells within limit steps of any source, nearest first, going
// only through open cells. A negative limit is no limit. Sources on the grid
// are always included. open is asked at most once about a cell, and never about
// one off the grid. The next search reuses the slice.
func (f *Flood) Fill(size Size, from []Point, limit int, open func(Point) bool) []Point {
	f.reset(size)
	for _, p := range from {
		f.addSource(p)
	}
	f.spread(limit, open, nil)
	return f.cells
}

// Seek searches as Fill does, and stops at the nearest goal, which is from
// itself or an open cell.
func (f *Flood) Seek(size Size, from Point, limit int, open, goal func(Point) bool) (Point, bool) {
	f.reset(size)
	f.addSource(from)
	if size.Has(from) && (goal(from) || f.spread(limit, open, goal)) {
		return f.cells[len(f.cells)-1], true
	}
	return Point{}, false
}

func (f *Flood) reset(size Size) {
	if len(f.marks) < size.Area() || f.top > 1<<31 {
		f.marks, f.top = make([]uint32, size.Area()), 0
		f.cells = make([]Point, 0, size.Area()/2) // about as much of a floor as is open
	}
	f.size, f.cells = size, f.cells[:0]
	f.base = f.top + 1
	f.top = f.base + 1
}

func (f *Flood) addSource(p Point) {
	if f.size.Has(p) && f.marks[f.size.Index(p)] < f.base {
		f.marks[f.size.Index(p)] = f.base + 1
		f.cells = append(f.cells, p)
	}
}

// spread runs the search, and reports whether the last cell listed is a goal.
func (f *Flood) spread(limit int, open, goal func(Point) bool) bool {
	size, marks, base := f.size, f.marks, f.base
	var offsets [len(steps)]int
	for i, step := range steps {
		offsets[i] = size.Index(step)
	}
	for head := 0; head < len(f.cells); head++ {
		p := f.cells[head]
		at := size.Index(p)
		if int(marks[at]-base-1) == limit {
			break
		}
		f.top = marks[at] + 1
		onRim := p.X == 0 || p.Y == 0 || p.X == size.Width-1 || p.Y == size.Height-1
		for i, offset := range &offsets {
			if onRim && !size.Has(p.Add(steps[i])) || marks[at+offset] >= base {
				continue
			}
			q := p.Add(steps[i])
			if !open(q) {
				marks[at+offset] = base
				continue
			}
			marks[at+offset] = f.top
			f.cells = append(f.cells, q)
			if goal != nil && goal(q) {
				return true
			}
		}
	}
	return false
}

// Steps returns how far p is from the nearest source of the last search, or -1
// if that did not reach it.
func (f *Flood) Steps(p Point) int {
	if !f.size.Has(p) || f.marks[f.size.Index(p)] <= f.base {
		return -1
	}
	return int(f.marks[f.size.Index(p)] - f.base - 1)
}

// Path returns, in a new slice, a shortest way from a source of the last search
// to a cell, leaving out the source. It is nil if the cell was not reached.
// Among equally short ways it keeps close to the straight line.
func (f *Flood) Path(to Point) []Point {
	length := f.Steps(to)
	if length < 0 {
		return nil
	}
	source := to
	for range length {
		source = f.stepBack(source, func(Point) int { return 0 })
	}
	line := to.Sub(source)
	offLine := func(p Point) int { return abs((p.X-source.X)*line.Y - (p.Y-source.Y)*line.X) }
	path := make([]Point, length)
	for i := length - 1; i >= 0; i-- {
		path[i], to = to, f.stepBack(to, offLine)
	}
	return path
}

// stepBack picks the cheapest neighbour of p that is one step nearer a source.
func (f *Flood) stepBack(p Point, cost func(Point) int) Point {
	nearer := f.Steps(p) - 1
	best, lowest := p, -1
	for _, step := range steps {
		if q := p.Add(step); f.Steps(q) == nearer {
			if c := cost(q); lowest < 0 || c < lowest {
				best, lowest = q, c
			}
		}
	}
	return best
}
