package mapscreen

import (
	"fmt"
	"slices"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
	"gildfall/world"
)

// Rows of the travel list that have the same letter on every floor.
const (
	wayDownID = "way down"
	anyCellID = "any cell"
)

// listPlaces offers to travel to what has been seen on this floor and is worth walking to.
func listPlaces(s *Screen) {
	v, w := s.view(), s.state.describer()
	var rows []widget.Row
	add := func(id string, name text.Line, at world.Point, detail []text.Line) {
		row := widget.Row{ID: id, Line: name, Detail: detail, Choose: func() { walker{s}.travel(at) }}
		rows = append(rows, withDistance(s, row, at))
	}
	for _, at := range landmarks(v) {
		tile := v.Map.Tile(at)
		id := "tile " + tile.ID
		if tile.Stairs == content.Down && len(rows) == 0 {
			id = wayDownID
		}
		if sign := signAt(v, at); sign != nil {
			lines := w.Sign(v, *sign)
			add(fmt.Sprint("sign ", at), lines[0], at, lines[1:])
			continue
		}
		add(id, text.Of(text.Strong, english.Capital(tile.Name)), at, w.Describe("tile", tile.ID).Lines)
	}
	for _, f := range v.Furniture {
		if page := w.Describe("furniture", f.Def); f.Usable || f.Trades {
			add(fmt.Sprint("furniture ", f.At), text.Of(text.Thing, page.Title), f.At, page.Lines)
		}
	}
	for _, pile := range v.Piles {
		if pile.Gold > 0 {
			add(fmt.Sprint("gold ", pile.At), naming.Gold(s.game().Catalog(), pile.Gold), pile.At, nil)
		} else {
			add(fmt.Sprint("item ", pile.Item.ID), text.Of(text.Thing, english.Capital(naming.Item(pile.Item))), pile.At, w.Item(pile.Item).Lines)
		}
	}
	rows = append(rows, widget.Row{ID: anyCellID, Line: text.Of(text.Plain, "A place on the map"), Choose: func() {
		pick(s, freeCursor(&s.state), "go there", s.prompts().glance, walker{s}.travel)
	}})
	list, free := fmt.Sprint("places ", v.Depth), freeLetters(s.stack.Keys)
	s.state.keepLetters(list, []widget.Row{{ID: wayDownID}, {ID: anyCellID}}, free)
	s.state.keepLetters(list, rows, free)
	choosing{title: "Travel to", rows: rows}.open(s)
}

// landmarks finds the nearest of each kind of stairs and helpful tile, the way
// down first, and all stairs that have a sign.
func landmarks(v *play.View) []world.Point {
	var found []world.Point
	for i := range v.Map.Cells {
		p := v.Map.At(i)
		tile := v.Map.Tile(p)
		if tile == nil || tile.Stairs == "" && !tile.Boon {
			continue
		}
		switch k := slices.IndexFunc(found, func(q world.Point) bool { return v.Map.Tile(q) == tile }); {
		case k < 0 && tile.Stairs == content.Down, signAt(v, p) != nil:
			found = slices.Insert(found, 0, p)
		case k < 0:
			found = append(found, p)
		case p.Distance(v.Party) < found[k].Distance(v.Party):
			found[k] = p
		}
	}
	return found
}
