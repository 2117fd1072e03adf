package hud

import (
	"cmp"
	"slices"

	"gildfall/content"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/theme"
	"gildfall/world"
)

// sighting is a kind of tile in sight, and the nearest of them.
type sighting struct {
	tile *content.Tile
	at   world.Point
	away int // from the nearest hero
}

// terrain finds each kind of tile in sight, and parts them into those that are under
// or beside a hero, stairs and hazards, and the rest. Beyond that the order does not
// depend on distance, so that the list keeps still as the party walks.
func (p *panel) terrain() (near, pressing, rest []sighting) {
	m := &p.View.Map
	var seen []sighting
	for i, lit := range m.Lit {
		if !lit || m.Cells[i] == 0 {
			continue
		}
		here := sighting{m.Legend[m.Cells[i]-1], m.At(i), p.fromHeroes(m.At(i))}
		if k := slices.IndexFunc(seen, func(s sighting) bool { return s.tile == here.tile }); k < 0 {
			seen = append(seen, here)
		} else if here.away < seen[k].away {
			seen[k] = here
		}
	}
	slices.SortFunc(seen, func(a, b sighting) int {
		first, _ := p.importance(a.tile)
		second, _ := p.importance(b.tile)
		return cmp.Or(first-second, a.tile.Index-b.tile.Index)
	})
	for _, s := range seen {
		switch plain := isBare(s.tile) || s.tile.ASCII == "#"; {
		case s.away <= 1 && (!plain || s.tile.Hazard):
			near = append(near, s)
		case s.tile.Stairs != "" || s.tile.Hazard:
			pressing = append(pressing, s)
		default:
			rest = append(rest, s)
		}
	}
	return near, pressing, rest
}

// fromHeroes is the distance from a cell to the nearest hero.
func (s *Scene) fromHeroes(p world.Point) int {
	if s.View.Battle == nil {
		return p.Distance(s.View.Party)
	}
	least := s.View.Map.Area()
	for i := range s.View.Heroes {
		if u := &s.View.Heroes[i]; u.Standing() {
			least = min(least, p.Distance(u.At))
		}
	}
	return least
}

func (p *panel) tiles(seen []sighting) {
	for _, s := range seen {
		p.board.note(p.c.Row(p.y), Spot{OnMap: true, Cell: s.at})
		row := p.row(p.board.tileToken(s.tile, theme.Lit), nil)
		if _, note := p.importance(s.tile); note != nil {
			row = row.Sub(0, 0, row.Right(0, note)-1, 1)
		}
		row.Line(0, 0, text.Of(text.Plain, s.tile.Name))
	}
}

var (
	harmsNote = text.Of(text.Bad, "harms")
	helpsNote = text.Of(text.Good, "helps")
)

// importance ranks a tile, lowest first, and says in a word why it matters.
func (p *panel) importance(tile *content.Tile) (rank int, note text.Line) {
	switch {
	case tile.Stairs != "":
		return 0, nil
	case tile.Hazard:
		return 1, harmsNote
	case tile.Boon:
		return 2, helpsNote
	case tile.Transmutable:
		return 3, text.Of(text.Gold, p.Catalog.Rules.TouchName)
	case tile.ASCII != "." && tile.ASCII != "#":
		return 4, nil
	}
	return 5, nil
}
