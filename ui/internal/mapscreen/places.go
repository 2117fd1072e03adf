package mapscreen

import (
	"slices"

	"gildfall/content"
	"gildfall/content/plural"
	"gildfall/game/play"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
	"gildfall/world"
)

// listPlaces offers to travel to what has been seen on this floor and is worth walking to.
func listPlaces(s *Screen) {
	v, w := s.view(), s.state.describer()
	var choices []choice
	add := func(name text.Line, at world.Point, detail []text.Line) {
		if way, found := s.router.Travel(v, at); found {
			row := widget.Row{Line: name, Note: text.Of(text.Faint, plural.Count(len(way.Steps), "step")), Detail: detail}
			choices = append(choices, choice{row, func() { walker{s}.travel(at) }})
		}
	}
	for _, at := range landmarks(v) {
		tile := v.Map.Tile(at)
		add(text.Of(text.Strong, english.Capital(tile.Name)), at, w.Describe("tile", tile.ID).Lines)
	}
	for _, f := range v.Furniture {
		if page := w.Describe("furniture", f.Def); f.Usable || f.Trades {
			add(text.Of(text.Thing, page.Title), f.At, page.Lines)
		}
	}
	for _, pile := range v.Piles {
		if pile.Gold > 0 {
			add(text.Line{}.Addf(text.Gold, "%d gold", pile.Gold), pile.At, nil)
		} else {
			add(text.Of(text.Thing, english.Capital(naming.Item(pile.Item))), pile.At, w.Item(pile.Item).Lines)
		}
	}
	choices = append(choices, choice{widget.Row{Line: text.Of(text.Plain, "A place on the map")}, func() {
		pick(s, freeCursor(&s.state), "go there", s.prompts().glance, walker{s}.travel)
	}})
	choosing{title: "Travel to", choices: choices}.open(s)
}

// landmarks finds the nearest of each kind of stairs and helpful tile, the way
// down first.
func landmarks(v *play.View) []world.Point {
	var found []world.Point
	for i := range v.Map.Cells {
		p := v.Map.At(i)
		tile := v.Map.Tile(p)
		if tile == nil || tile.Stairs == "" && !tile.Boon {
			continue
		}
		switch k := slices.IndexFunc(found, func(q world.Point) bool { return v.Map.Tile(q) == tile }); {
		case k < 0 && tile.Stairs == content.Down:
			found = slices.Insert(found, 0, p)
		case k < 0:
			found = append(found, p)
		case p.Distance(v.Party) < found[k].Distance(v.Party):
			found[k] = p
		}
	}
	return found
}
