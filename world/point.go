// Package world holds grids, sight and paths. It knows nothing of heroes.
package world

// Point is a cell. X and Y count from 0 at the top left.
type Point struct {
	X int `json:"x"`
	Y int `json:"y"`
}

// Add returns p moved by q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns the offset that leads from q to p.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Distance counts the king's moves between two cells on an empty grid.
func (p Point) Distance(q Point) int {
	return max(p.X-q.X, q.X-p.X, p.Y-q.Y, q.Y-p.Y)
}

// Toward returns the one step that leads most directly from p to q, or the
// zero offset if they are the same cell.
func (p Point) Toward(q Point) Point {
	d, far := q.Sub(p), p.Distance(q)
	axis := func(n int) int {
		switch {
		case n > 0 && 2*n >= far:
			return 1
		case n < 0 && -2*n >= far:
			return -1
		}
		return 0
	}
	return Point{axis(d.X), axis(d.Y)}
}

// Dir is a compass direction, spelled as scripts write it.
type Dir string

// The eight directions.
const (
	North     Dir = "n"
	NorthEast Dir = "ne"
	East      Dir = "e"
	SouthEast Dir = "se"
	South     Dir = "s"
	SouthWest Dir = "sw"
	West      Dir = "w"
	NorthWest Dir = "nw"
)

var (
	dirs  = [8]Dir{North, East, South, West, NorthEast, SouthEast, SouthWest, NorthWest}
	steps = [8]Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}
)

// Dirs lists the directions, straight ones first, so that a search which keeps
// its first find prefers straight steps.
func Dirs() [8]Dir { return dirs }

// Steps lists the offsets of Dirs, in the same order.
func Steps() [8]Point { return steps }

// Step returns the offset of d, and whether d is a direction at all.
func (d Dir) Step() (Point, bool) {
	for i, known := range dirs {
		if known == d {
			return steps[i], true
		}
	}
	return Point{}, false
}

// DirTo returns the direction from p to its neighbour q, or "" if they do not touch.
func (p Point) DirTo(q Point) Dir {
	offset := q.Sub(p)
	for i, step := range steps {
		if step == offset {
			return dirs[i]
		}
	}
	return ""
}

// Size is the extent of a grid whose cells are stored row by row.
type Size struct {
	Width  int `json:"width"`
	Height int `json:"height"`
}

// Has reports whether p lies on the grid.
func (s Size) Has(p Point) bool { return p.X >= 0 && p.Y >= 0 && p.X < s.Width && p.Y < s.Height }

// Area is the number of cells.
func (s Size) Area() int { return s.Width * s.Height }

// Index is the place of p in a row-by-row slice.
func (s Size) Index(p Point) int { return p.Y*s.Width + p.X }

// At is the inverse of Index.
func (s Size) At(index int) Point { return Point{index % s.Width, index / s.Width} }

// Span is an inclusive range of whole numbers.
type Span struct {
	Min int `json:"min"`
	Max int `json:"max"`
}

// Has reports whether n lies in the span.
func (s Span) Has(n int) bool { return s.Min <= n && n <= s.Max }
