package lab

import (
	"gildfall/content"
	"gildfall/world"
)

// room is a floor that has only tiles.
type room struct {
	world.Size
	tiles    []uint16
	entrance world.Point
}

// testRoom fits the map of an 80x24 screen. Its east end is beyond a foe's
// notice, and its two pillars give something to hide behind and shove into.
func testRoom(cat *content.Catalog, depth int) room {
	r := room{Size: world.Size{Width: 29, Height: 13}, entrance: world.Point{X: 6, Y: 6}}
	region := cat.RegionAt(depth)
	r.tiles = bareRoom(region, r.Size)
	for _, pillar := range []world.Point{{X: 14, Y: 3}, {X: 14, Y: 9}} {
		r.tiles[r.Index(pillar)] = uint16(region.Wall.Index)
	}
	return r
}

// bareRoom is the tiles of a floor that has only an outer wall.
func bareRoom(region *content.Region, size world.Size) []uint16 {
	tiles := make([]uint16, size.Area())
	for i := range tiles {
		tile, at := region.Floor, size.At(i)
		if at.X == 0 || at.Y == 0 || at.X == size.Width-1 || at.Y == size.Height-1 {
			tile = region.Wall
		}
		tiles[i] = uint16(tile.Index)
	}
	return tiles
}
