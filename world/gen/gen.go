// Package gen lays out floors: parameters and a stream in, rock and rooms out.
// It knows nothing of what tiles are or of what lives on them.
//
// Rooms are set down first, then joined by a tree of passages and a few loops.
// Prefabs hang off that network by their entrances, so no way between two rooms
// depends on what a prefab holds.
package gen

import (
	"gildfall/world"
	"gildfall/world/dice"
)

// Style is the look of a floor. Any other value is taken as Rooms.
type Style string

// The styles.
const (
	Rooms Style = "rooms" // rectangles and crosses, apart, on straight passages
	Caves Style = "caves" // ragged hollows on winding tunnels
	Halls Style = "halls" // large pillared rooms, wall to wall
	Round Style = "round" // ovals, entered along their axes
)

// Clearing is how many cells of open floor lie to each side of the centre of
// the first room.
const Clearing = 2

// Params describes a floor. Sizes too small to work with are raised.
type Params struct {
	Style Style
	// Size grows if a required prefab needs more.
	Size world.Size
	// Rooms is how many to make. They shrink when space runs out, and after that
	// there are fewer, but always two.
	Rooms                 world.Span
	RoomWidth, RoomHeight world.Span
	Passage               int // the least width of a passage
	Loops                 int // passages beyond those that connect the rooms
	Doors                 int // percent of openings with a door
	Prefabs               []Prefab
}

// Cell is what the generator made of one cell.
type Cell uint8

// The kinds of cell.
const (
	Rock  Cell = iota
	Open       // floor
	Door       // one of a row that spans an opening
	Drawn      // part of a prefab
)

// Floor is a layout. Its rim is rock, and its Open and Door cells outside
// prefabs' boxes are all connected.
type Floor struct {
	Size  world.Size
	Cells []Cell // row by row
	// Rooms begins with the one to start in, at one end of the floor.
	Rooms   []Room
	Prefabs []Placed
}

// Room is a room that the generator made.
type Room struct {
	Box    Box
	Centre world.Point // always Open
	shaped bool        // it does not fill its box, so passages enter along its axes
}

// builder is a floor in the making.
type builder struct {
	Params
	floor *Floor
	rng   *dice.Stream
	boxes []Box // of rooms and prefabs alike
}

// Generate lays out a floor. It cannot fail: what does not fit is left out.
func Generate(params Params, rng *dice.Stream) *Floor {
	b := &builder{Params: workable(params), rng: rng}
	b.floor = &Floor{Size: b.Size, Cells: make([]Cell, b.Size.Area())}
	b.arrange()
	for i := range b.floor.Rooms {
		b.hollow(&b.floor.Rooms[i])
	}
	b.fill(around(b.floor.Rooms[0].Centre, Clearing), Open)
	b.connect()
	switch b.Style {
	case Caves:
		b.erode()
	case Halls:
		b.raisePillars()
	}
	b.hangDoors()
	return b.floor
}

// workable raises whatever is too small for the promises of Floor to hold.
func workable(p Params) Params {
	atLeast := func(s world.Span, n int) world.Span {
		return world.Span{Min: max(s.Min, n), Max: max(s.Min, s.Max, n)}
	}
	p.Rooms = atLeast(p.Rooms, 2)
	p.RoomWidth, p.RoomHeight = atLeast(p.RoomWidth, smallestRoom), atLeast(p.RoomHeight, smallestRoom)
	p.Passage = min(max(p.Passage, 1), smallestRoom-1)
	p.Size = world.Size{Width: max(p.Size.Width, 40), Height: max(p.Size.Height, 20)}
	for _, prefab := range p.Prefabs {
		if prefab.Required {
			rim := 1 + p.Passage
			lead := max(widestEnd+rim, widestEnd/2+prefab.Remote) + 1
			p.Size.Width = max(p.Size.Width, lead+prefab.Size.Width+rim)
			p.Size.Height = max(p.Size.Height, prefab.Size.Height+2*rim)
		}
	}
	return p
}

// At returns the cell at p, which must be on the floor.
func (f *Floor) At(p world.Point) Cell { return f.Cells[f.Size.Index(p)] }

func (b *builder) set(p world.Point, c Cell) { b.floor.Cells[b.Size.Index(p)] = c }

func (b *builder) fill(box Box, c Cell) {
	for p := range box.Cells {
		b.set(p, c)
	}
}

// inner is the floor without its rim.
func (b *builder) inner() Box { return boxAt(world.Point{}, b.Size).Grow(-1) }

func (b *builder) roll(s world.Span) int { return b.rng.Between(s.Min, s.Max) }
