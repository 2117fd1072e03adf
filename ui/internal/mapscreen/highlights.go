package mapscreen

import (
	"slices"

	"gildfall/game"
	"gildfall/game/play"
	"gildfall/world"
)

// highlights caches the cells that are marked in battle, until the view changes.
type highlights struct {
	view    *play.View
	reach   []play.Reach
	threats []world.Point
	intents map[world.Point][]play.Intent // by where the acting hero would stand
}

func (h *highlights) refresh(g *game.Game) {
	if v := g.View(); v != h.view {
		*h = highlights{view: v, intents: map[world.Point][]play.Intent{}}
		if v.Battle != nil && v.Scene == nil {
			h.reach, h.threats = safeReach(v, g.Reach()), g.Threats()
		}
	}
}

// intentsFrom is what the foes would do if the acting hero stood on a cell. It is
// nil for a cell out of reach.
func (s *Screen) intentsFrom(p world.Point) []play.Intent {
	h := &s.highlights
	h.refresh(s.game())
	if _, known := h.intents[p]; !known {
		h.intents[p] = s.game().IntentsFrom(p)
	}
	return h.intents[p]
}

// safeReach keeps the cells that the acting hero can get to without entering a hazard,
// and that none is about to spread to.
func safeReach(v *play.View, reach []play.Reach) []play.Reach {
	if len(reach) == 0 {
		return nil
	}
	open, farthest := map[world.Point]bool{}, 0
	for _, r := range reach {
		tile := v.Map.Tile(r.At)
		open[r.At], farthest = tile != nil && !tile.Hazard, max(farthest, r.Steps)
	}
	var flood world.Flood
	flood.Fill(v.Map.Size, []world.Point{v.Unit(v.Battle.Turn).At}, farthest, func(p world.Point) bool { return open[p] })
	return slices.DeleteFunc(reach, func(r play.Reach) bool { return flood.Steps(r.At) < 0 || spreadingTo(v, r.At) != nil })
}
