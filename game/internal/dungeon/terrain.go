package dungeon

import (
	"slices"

	"gildfall/content"
	"gildfall/world"
)

// ring lists the neighbours of a cell in order around it.
var ring = [8]world.Point{{Y: -1}, {X: 1, Y: -1}, {X: 1}, {X: 1, Y: 1}, {Y: 1}, {X: -1, Y: 1}, {X: -1}, {X: -1, Y: -1}}

// calmRadius is the distance from Start within which no terrain is unsafe.
const calmRadius = 5

// spreadTerrain lays patches. Those that must lie on the way
// between the stairs go first, while there is still space there.
func (b *builder) spreadTerrain(patches []content.Patch) {
	way := b.walk.Path(b.Exit)
	counts := make([]int, len(patches))
	for i, patch := range patches {
		counts[i] = b.roll(patch.Count)
		if counts[i] > 0 && patch.OnPath {
			if seed, ok := b.seedBeside(way, patch.Tile); ok {
				b.growPatch(patch, seed)
				counts[i]--
			}
		}
	}
	for i, patch := range patches {
		for range counts[i] {
			seed, ok := b.findCell(func(p world.Point) bool { return b.takesTile(p, patch.Tile, true) })
			if !ok {
				break
			}
			b.growPatch(patch, seed)
		}
	}
}

// seedBeside finds a cell for a tile on or beside a way: in a room if it can.
func (b *builder) seedBeside(way []world.Point, tile *content.Tile) (world.Point, bool) {
	first := b.rng.IntN(len(way))
	for _, roomsOnly := range [...]bool{true, false} {
		for _, step := range append([]world.Point{{}}, ring[:]...) {
			for i := range way {
				p := way[(first+i)%len(way)].Add(step)
				if (b.at(p).roomy || !roomsOnly) && b.takesTile(p, tile, roomsOnly) {
					return p, true
				}
			}
		}
	}
	return world.Point{}, false
}

// growPatch spreads a tile from a seed. A cell joins the frontier once for each
// neighbour in the patch, so hollows fill first and the shape stays rounded; it
// joins twice from the side, since a terminal's cells are taller than wide.
func (b *builder) growPatch(patch content.Patch, seed world.Point) {
	f := b.footingOn(patch.Tile)
	frontier := append(make([]world.Point, 0, 64), seed)
	for left := b.roll(patch.Size); left > 0 && len(frontier) > 0; {
		i := min(b.rng.IntN(len(frontier)), b.rng.IntN(len(frontier))) // older cells lie nearer the seed
		p := frontier[i]
		frontier = slices.Delete(frontier, i, i+1)
		if p != seed && !b.takesTile(p, patch.Tile, true) || !b.at(p).plain {
			continue
		}
		b.setTile(p, patch.Tile, f)
		left--
		for _, step := range [...]world.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}, {X: 1}, {X: -1}} {
			if q := p.Add(step); b.at(q).plain {
				frontier = append(frontier, q)
			}
		}
	}
}

// takesTile reports whether terrain may cover a cell. Unsafe terrain keeps away
// from the start, from the waypoints and from other kinds of it, so that it
// never walls anything in.
func (b *builder) takesTile(p world.Point, tile *content.Tile, roomsOnly bool) bool {
	c := b.at(p)
	if !c.plain || tile.Stairs != "" {
		return false
	}
	if b.footingOn(tile) == safe {
		return true
	}
	if roomsOnly && !c.roomy || p.Distance(b.Start) <= calmRadius || b.layout.Rooms[0].Box.Has(p) {
		return false
	}
	for _, step := range ring {
		if q := p.Add(step); b.at(q).footing == guarded && b.tile(q) != tile {
			return false
		}
	}
	return b.dispensable(p)
}

// dispensable reports whether every safe walk survives the loss of a cell: it is
// no waypoint, and its safe neighbours form one unbroken arc around it.
func (b *builder) dispensable(p world.Point) bool {
	gaps, previous := 0, b.isSafe(p.Add(ring[len(ring)-1]))
	open := previous
	for _, step := range ring {
		current := b.isSafe(p.Add(step))
		if previous && !current {
			gaps++
		}
		previous, open = current, open || current
	}
	return open && gaps <= 1 && !slices.Contains(b.Waypoints, p)
}

// findCell draws a fitting cell: in the next room that has one, the first room
// apart, or failing that anywhere.
func (b *builder) findCell(fits func(world.Point) bool) (world.Point, bool) {
	const triesInRoom = 12
	rooms := b.layout.Rooms[1:]
	for range rooms {
		b.nextRoom++
		box := rooms[b.nextRoom%len(rooms)].Box
		for range triesInRoom {
			p := world.Point{X: b.rng.Between(box.Min.X, box.Max.X), Y: b.rng.Between(box.Min.Y, box.Max.Y)}
			if b.at(p).roomy && fits(p) {
				return p, true
			}
		}
	}
	first := b.rng.IntN(len(b.cells))
	for i := range b.cells {
		if p := b.Size.At((first + i) % len(b.cells)); b.isSafe(p) && fits(p) {
			return p, true
		}
	}
	return world.Point{}, false
}
