package sight

import (
	"gildfall/content"
	"gildfall/world"
)

// Remember commits what is in sight to the party's memory. It calls stairs for
// each flight that it had not seen before.
func (e *Eyes) Remember(stairs func(world.Point, *content.Tile)) {
	e.look()
	if e.remembered == e.from {
		return
	}
	e.remembered = e.from
	f := e.s.Floor
	for _, p := range e.cells {
		i := f.Index(p)
		if f.Memory.Cells[i] == f.Tiles.Cells[i] {
			continue
		}
		f.Memory.Cells[i] = f.Tiles.Cells[i]
		if tile := f.Tile(p); tile.Stairs == content.Down {
			stairs(p, tile)
		}
	}
}

// Map commits to memory the cells within a radius, seen or not, and counts those
// that were new. Solid rock with nothing beside it stays blank.
func (e *Eyes) Map(centre world.Point, radius int) int {
	f, learned := e.s.Floor, 0
	for i := range f.Tiles.Cells {
		if p := f.At(i); p.Distance(centre) <= radius && e.exposed(p) {
			if f.Memory.Cells[i] == 0 {
				learned++
			}
			f.Memory.Cells[i] = f.Tiles.Cells[i]
		}
	}
	for _, piece := range f.Furniture {
		piece.Seen = piece.Seen || piece.At.Distance(centre) <= radius
	}
	for _, pile := range f.Piles {
		pile.Seen = pile.Seen || pile.At.Distance(centre) <= radius
	}
	return learned
}

func (e *Eyes) exposed(p world.Point) bool {
	for _, step := range world.Steps() {
		if !e.s.Floor.Tile(p.Add(step)).Solid {
			return true
		}
	}
	return !e.s.Floor.Tile(p).Solid
}
