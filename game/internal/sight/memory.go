package sight

import (
	"gildfall/content"
	"gildfall/world"
)

// Remember commits what is in sight to the party's memory. It calls stairs for
// each flight that it had not seen before.
func (v *Visibility) Remember(stairs func(world.Point, *content.Tile)) {
	v.update()
	if v.remembered == v.from {
		return
	}
	v.remembered = v.from
	f := v.state.Floor
	for _, p := range v.cells {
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

// Reveal commits to memory the cells within a radius, seen or not, and counts those
// that were new. Solid rock with nothing beside it stays blank.
func (v *Visibility) Reveal(centre world.Point, radius int) int {
	f, learned := v.state.Floor, 0
	for i := range f.Tiles.Cells {
		if p := f.At(i); p.Distance(centre) <= radius && v.exposed(p) {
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

func (v *Visibility) exposed(p world.Point) bool {
	for _, step := range world.Steps() {
		if !v.state.Floor.Tile(p.Add(step)).Solid {
			return true
		}
	}
	return !v.state.Floor.Tile(p).Solid
}
