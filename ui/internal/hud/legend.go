package hud

import (
	"cmp"
	"slices"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/theme"
	"gildfall/world"
)

// watchLegend explains the guarded ground that is on the part of the map that shows.
func (p *panel) watchLegend() {
	for _, lair := range []bool{true, false} {
		shows := func(w play.Watch) bool { return w.Boss == lair && slices.ContainsFunc(w.Cells, p.board.camera.shows) }
		if slices.ContainsFunc(p.View.Watches, shows) {
			meaning := english.Pick(lair, "a lair: no fleeing", "guarded ground")
			p.row(p.board.marked(p.board.tileToken(p.Catalog.Rules.FloorTile, theme.Lit), guarded|border), nil).Line(0, 0, text.Of(text.Warning, meaning))
		}
	}
}

// explain says what a highlight means, if it is on the map.
func (p *panel) explain(m marks, meaning string) {
	if slices.ContainsFunc(p.board.marks, func(on marks) bool { return on.shown() == m }) {
		floor := p.board.tileToken(p.Catalog.Rules.FloorTile, theme.Lit)
		p.row(p.board.marked(floor, m), nil).Line(0, 0, text.Of(text.Faint, meaning))
	}
}

// markLegend explains the highlights that come and go.
func (p *panel) markLegend() {
	if at := p.View.Battle.Goal; at != nil && p.View.Map.Tile(*at) != nil {
		tile := p.View.Map.Tile(*at)
		p.row(p.board.marked(p.board.tileToken(tile, theme.Lit), goal), at).Line(0, 0, text.Of(text.Gold, "goal: "+tile.Name))
	}
	p.explain(announced, "a blow will land here")
	p.explain(landing, "a unit may land here")
	if to := p.destination(); to != nil && p.board.wide() {
		p.row(p.board.destinationToken(p.Scene, p.Catalog.Rules.FloorTile), to).Line(0, 0, text.Of(text.Faint, "where it would go"))
	}
}

func (p *panel) reachLegend() {
	p.explain(onGround, "a hero may start here")
	p.explain(onGround|threatened, "a start that foes can strike")
	p.explain(inReach, "in reach, and safe")
	p.explain(inReach|threatened, "in reach, but foes can strike")
}

// eventLegend explains the marks that the last command left on units.
func (p *panel) eventLegend() {
	explain := func(units []play.Unit, marked func(play.Unit) bool, meaning string) {
		if i := slices.IndexFunc(units, marked); i >= 0 {
			blank := figure{" ", p.c.Theme.Base()}
			p.row(p.afterEvents(p.c.Theme, &units[i], token{figure: blank, tag: blank}), nil).Line(0, 0, text.Of(text.Faint, meaning))
		}
	}
	explain(p.View.Heroes, p.wasStruck, "has just been hurt")
	explain(p.View.Others, p.acted, "has just acted")
}

func (p *panel) things() {
	t, v := p.c.Theme, p.View
	for i := range v.Furniture {
		f := &v.Furniture[i]
		if def := p.Catalog.Furniture.Get(f.Def); def != nil && v.Map.Sees(f.At) {
			p.row(token{figure: p.furnitureFigure(t, f, theme.Lit)}, &f.At).Line(0, 0, text.Of(text.Thing, def.Name))
		}
	}
	for i := range v.Piles {
		pile := &v.Piles[i]
		if !v.Map.Sees(pile.At) {
			continue
		}
		name := naming.Gold(p.Catalog, pile.Gold)
		if pile.Gold == 0 {
			name = text.Of(text.Thing, naming.Item(pile.Item))
		}
		p.row(token{figure: p.pileFigure(t, pile, theme.Lit)}, &pile.At).Line(0, 0, name)
	}
}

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
