package mapscreen

import (
	"slices"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/game/route"
	"gildfall/world"
)

// preferringHarmless makes a walk that must cross some hazard cross one that would do nothing,
// if it can. The router counts all hazards alike, and only a step's forecast tells them apart,
// so the walk learns which are harmless as it comes beside them.
func (w walker) preferringHarmless(plan planner) planner {
	s := w.screen
	var harmless []*content.Tile
	return func(v *play.View) (route.Route, bool) {
		way, found := plan(v)
		if way.Hazard == nil {
			return way, found
		}
		for _, dir := range world.Dirs() {
			r := s.risk(play.Command{Do: play.Move, Dir: dir})
			if r.enters() && r.tile.Hazard && !slices.Contains(harmless, r.tile) && r.forecast().Refusal == nil && r.harmlessNow() {
				harmless = append(harmless, r.tile)
			}
		}
		if len(harmless) == 0 {
			return way, found
		}
		return plan(takenForSafe(v, harmless))
	}
}

// takenForSafe is a view in which some tiles are not hazards.
func takenForSafe(v *play.View, tiles []*content.Tile) *play.View {
	changed := *v
	changed.Map.Legend = slices.Clone(v.Map.Legend)
	for i, tile := range v.Map.Legend {
		if slices.Contains(tiles, tile) {
			safe := *tile
			safe.Hazard = false
			changed.Map.Legend[i] = &safe
		}
	}
	return &changed
}
