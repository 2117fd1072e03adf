package hud

import (
	"slices"
	"strconv"

	"gildfall/game/play"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/theme"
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

// things lists the furniture in sight, with one row for all that are alike, and then what lies about.
func (p *panel) things() {
	t, v := p.c.Theme, p.View
	seen := slices.DeleteFunc(slices.Clone(v.Furniture), func(f play.Furniture) bool { return !v.Map.Sees(f.At) })
	for i := range seen {
		f, def := &seen[i], p.Catalog.Furniture.Get(seen[i].Def)
		alike := func(other play.Furniture) bool { return other.Def == f.Def && other.Usable == f.Usable }
		if def == nil || slices.ContainsFunc(seen[:i], alike) {
			continue
		}
		count := 0
		for j := i; j < len(seen); j++ {
			if other := &seen[j]; alike(*other) {
				count++
				if p.fromHeroes(other.At) < p.fromHeroes(f.At) { // the row leads to the nearest
					f = other
				}
			}
		}
		name := text.Of(text.Thing, def.Name).Add(text.Plain, english.Pick(count > 1, " ×"+strconv.Itoa(count), ""))
		p.row(token{figure: p.furnitureFigure(t, f, theme.Lit)}, &f.At).Line(0, 0, name)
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
