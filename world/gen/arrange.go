package gen

import "gildfall/world"

const (
	smallestRoom = 4
	// widestEnd caps the rooms at the two ends, which keeps them far apart on
	// the narrowest floor.
	widestEnd = 10
	// tries is how many places are drawn for a room or prefab before giving up.
	tries = 120
)

// arrange decides where the rooms and prefabs go. The first room and a far one
// take the two ends, so that every floor is crossed from side to side.
func (b *builder) arrange() {
	startsLeft := b.rng.IntN(2) == 0
	first := b.endRoomSize()
	first.Width, first.Height = max(first.Width, 2*Clearing+1), max(first.Height, 2*Clearing+1)
	b.addRoom(b.atEnd(first, startsLeft, 0))
	b.placeRequired(!startsLeft)
	if len(b.floor.Prefabs) == 0 {
		b.addRoom(b.atEnd(b.endRoomSize(), !startsLeft, 0))
	} else {
		b.growRoom()
	}
	b.placeOptional()
	for wanted := b.roll(b.Rooms); len(b.floor.Rooms) < wanted; {
		if !b.growRoom() {
			break
		}
	}
}

func (b *builder) addRoom(box Box) {
	b.floor.Rooms = append(b.floor.Rooms, Room{Box: box, Centre: box.Centre()})
	b.boxes = append(b.boxes, box)
}

func (b *builder) roomSize() world.Size {
	size := world.Size{Width: b.roll(b.RoomWidth), Height: b.roll(b.RoomHeight)}
	if b.Style != Rooms { // pillars and curves need space to show
		size.Width, size.Height = max(size.Width, b.roll(b.RoomWidth)), max(size.Height, b.roll(b.RoomHeight))
	}
	return size
}

func (b *builder) endRoomSize() world.Size {
	size := b.roomSize()
	return world.Size{Width: min(size.Width, widestEnd), Height: min(size.Height, b.Size.Height/2-1)}
}

// atEnd draws a place at the left or right end, a margin in from the rim.
func (b *builder) atEnd(size world.Size, left bool, margin int) Box {
	area := b.inner().Grow(-margin)
	corner := world.Point{X: area.Min.X, Y: b.rng.Between(area.Min.Y, area.Max.Y-size.Height+1)}
	if !left {
		corner.X = area.Max.X - size.Width + 1
	}
	return boxAt(corner, size)
}

// spacing is the range of the gap between neighbouring rooms.
func (b *builder) spacing() world.Span {
	switch b.Style {
	case Halls:
		return world.Span{Min: 1, Max: 5}
	case Caves:
		return world.Span{Min: 2, Max: 6}
	}
	return world.Span{Min: 3, Max: 7}
}

// growRoom adds a room beside something already placed. As tries fail the room
// shrinks, and in the end it takes any corner that will hold the smallest.
func (b *builder) growRoom() bool {
	size := b.roomSize()
	for try := range tries {
		if try > tries/3 && try%8 == 0 {
			size.Width, size.Height = max(size.Width-1, b.RoomWidth.Min), max(size.Height-1, b.RoomHeight.Min)
		}
		if box := b.beside(b.rng.IntN(len(b.boxes)), size); b.fitsRoom(box, b.spacing().Min) {
			b.addRoom(box)
			return true
		}
	}
	if len(b.floor.Rooms) >= b.Rooms.Min {
		return false
	}
	return b.squeezeRoom(size, b.spacing().Min) || b.squeezeRoom(world.Size{Width: smallestRoom + 1, Height: smallestRoom}, 1)
}

// beside draws a place on one side of a box, facing it.
func (b *builder) beside(parent int, size world.Size) Box {
	box, gap := b.boxes[parent], b.roll(b.spacing())
	if b.Style == Halls && b.rng.IntN(2) == 0 {
		gap = 1
	}
	corner := box.Centre().Sub(world.Point{X: (size.Width - 1) / 2, Y: (size.Height - 1) / 2})
	if b.Style != Round || b.rng.IntN(4) == 0 { // ovals look best on one axis
		corner = corner.Add(world.Point{X: b.rng.Between(-4, 4), Y: b.rng.Between(-3, 3)})
	}
	switch b.rng.IntN(4) {
	case 0:
		corner.Y = box.Min.Y - gap - size.Height
	case 1:
		corner.Y = box.Max.Y + gap + 1
	case 2:
		corner.X = box.Min.X - gap - size.Width
	default:
		corner.X = box.Max.X + gap + 1
	}
	corner.X = max(min(corner.X, b.Size.Width-1-size.Width), 1)
	corner.Y = max(min(corner.Y, b.Size.Height-1-size.Height), 1)
	return boxAt(corner, size)
}

// squeezeRoom searches the whole floor, from a random cell on, for a place.
func (b *builder) squeezeRoom(size world.Size, gap int) bool {
	corner := b.Size.At(b.rng.IntN(b.Size.Area()))
	for range b.Size.Area() {
		if box := boxAt(corner, size); b.fitsRoom(box, gap) {
			b.addRoom(box)
			return true
		}
		corner.X++
		if corner.X == b.Size.Width {
			corner = world.Point{Y: (corner.Y + 1) % b.Size.Height}
		}
	}
	return false
}

func (b *builder) fitsRoom(box Box, gap int) bool {
	return box.within(b.inner()) && b.clearOfRooms(box, gap) && b.clearOfPrefabs(box)
}

func (b *builder) clearOfRooms(box Box, gap int) bool {
	for i := range b.floor.Rooms {
		if box.gap(b.floor.Rooms[i].Box) < gap {
			return false
		}
	}
	return true
}

// clearOfPrefabs keeps space for a passage all round each prefab, so that every
// entrance can be reached and no prefab can cut the floor in two.
func (b *builder) clearOfPrefabs(box Box) bool {
	for i := range b.floor.Prefabs {
		if box.gap(b.floor.Prefabs[i].Box) <= b.Passage {
			return false
		}
	}
	return true
}
