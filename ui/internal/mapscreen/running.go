package mapscreen

import (
	"gildfall/game/play"
	"gildfall/world"
)

// run goes straight on until something is in the way or worth a look.
func (w walker) run(dir world.Dir) {
	s := w.screen
	autoplay(s, walkingPace, func() bool {
		before := openSides(s.view(), dir)
		if !w.do(play.Command{Do: play.Move, Dir: dir}) || w.sayDanger() {
			return false
		}
		v := s.view()
		sayUnderfoot(s)
		if tile := v.Map.Tile(neighbour(v.Party, dir)); tile != nil && (tile.Hazard || tile.OneUse) {
			s.refuse("Stopped before " + theTile(tile) + ".")
		} else if watchEntered(v, neighbour(v.Party, dir)) != nil {
			s.refuse("Stopped before guarded ground.")
		}
		opening := openSides(v, dir)&^before != 0
		return isPlainGround(v, neighbour(v.Party, dir)) && !opening && len(itemsAt(v, v.Party)) == 0 && stairsAt(v, v.Party) == ""
	})
}

// isPlainGround reports whether a run may enter a cell: it is empty, harmless, unguarded and not used up.
func isPlainGround(v *play.View, p world.Point) bool {
	tile := v.Map.Tile(p)
	return tile != nil && tile.Walkable && !tile.Hazard && !tile.OneUse && furnitureAt(v, p) == nil && v.UnitAt(p) == nil &&
		watchEntered(v, p) == nil
}

// openSides has a bit for each side on which there is no wall.
func openSides(v *play.View, dir world.Dir) uint8 {
	step, _ := dir.Step()
	var open uint8
	for bit, side := range [...]world.Point{{X: step.Y, Y: -step.X}, {X: -step.Y, Y: step.X}} {
		if tile := v.Map.Tile(v.Party.Add(side)); tile != nil && !tile.Solid {
			open |= 1 << bit
		}
	}
	return open
}
