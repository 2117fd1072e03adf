package hud

import (
	"cmp"
	"slices"
	"strconv"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/theme"
	"gildfall/ui/internal/widget"
	"gildfall/world"
)

// panel lists who acts next and what is in sight, the most pressing first, and
// so serves as the map's legend.
type panel struct {
	*Scene
	board *Board
	c     widget.Canvas
	y     int
	spare int // rows left over once every unit has one
	left  int // entries for which there was no room
}

func (b *Board) paintPanel(c widget.Canvas, s *Scene) {
	p := &panel{Scene: s, board: b, c: c}
	if s.View.Battle != nil {
		p.turnOrder()
		p.bystanders()
		p.markLegend()
	} else {
		p.partyMeters()
		p.heading("In sight")
		p.bystanders()
		p.watchLegend()
	}
	tiles := p.terrain()
	pressing := 0 // stairs and hazards
	for pressing < len(tiles) && (tiles[pressing].tile.Stairs != "" || tiles[pressing].tile.Hazard) {
		pressing++
	}
	p.tiles(tiles[:pressing])
	p.things()
	p.tiles(tiles[pressing:])
	if p.left > 0 {
		c.Row(c.H - 1).Clear()
		c.Line(3, c.H-1, text.Of(text.Faint, "and "+strconv.Itoa(p.left+1)+" more"))
	}
}

func (p *panel) heading(title string) {
	p.c.Sub(1, 0, p.c.W, p.c.H).Rule(p.y, title)
	p.y++
}

// row starts the next row with a figure, and returns what is left of it.
func (p *panel) row(f figure, at *world.Point) widget.Canvas {
	row := p.c.Row(p.y)
	p.y++
	if at != nil {
		p.board.note(row, Spot{OnMap: true, Cell: *at})
		if p.Cursor != nil && *p.Cursor == *at {
			row = row.Highlight()
		}
		if !p.board.camera.shows(*at) {
			row.Put(0, 0, p.board.camera.arrow(*at), row.Theme.Tone(text.Warning))
		}
	}
	row.Put(1, 0, f.glyph, f.style)
	return row.Sub(3, 0, row.W, 1)
}

func (p *panel) turnOrder() {
	battle := p.View.Battle
	now := battle.Queue
	if len(now) == 0 {
		now = battle.Next
	}
	later := slices.DeleteFunc(slices.Clone(battle.Next), func(id play.ActorID) bool { return slices.Contains(now, id) })
	p.spare = p.c.H - 1 - len(now) - len(later)
	p.heading("Turn order")
	if battle.Trapped {
		p.c.Right(p.y-1, text.Of(text.Bad, " no fleeing"))
	}
	for i, id := range slices.Concat(now, later) {
		if i == len(now) && p.spare > 0 {
			p.c.Line(1, p.y, text.Of(text.Faint, "next round"))
			p.y, p.spare = p.y+1, p.spare-1
		}
		if u := p.View.Unit(id); u != nil {
			p.unit(u)
		}
	}
}

// bystanders lists the units that are in no battle, with one row for all of a
// kind that are alike.
func (p *panel) bystanders() {
	others := p.View.Others
	for i := range others {
		u, count := &others[i], 0
		alike := func(other play.Unit) bool {
			return other.Name == u.Name && other.HP == u.HP && other.Asleep == u.Asleep && other.Guarding == u.Guarding &&
				other.Fighting == u.Fighting && other.Statue == u.Statue
		}
		if u.Fighting && !u.Statue || slices.ContainsFunc(others[:i], alike) {
			continue
		}
		if p.y >= p.c.H {
			p.left++
		}
		for _, other := range others[i:] {
			if alike(other) {
				count++
			}
		}
		row := p.row(p.unitFigure(p.c.Theme, u), &u.At)
		name, note := text.Of(text.Foe, u.Name), text.Of(text.Warning, "awake")
		if count > 1 {
			name = name.Add(text.Plain, " ×"+strconv.Itoa(count))
		}
		switch {
		case u.Statue:
			note = text.Of(text.Gold, p.Catalog.Rules.GoldName)
		case u.Asleep:
			note = text.Of(text.Faint, "asleep")
		case p.View.Battle != nil:
			note = text.Of(text.Faint, "apart")
		case u.Guarding:
			note = text.Of(text.Faint, "guards")
		}
		row.Sub(0, 0, row.Right(0, note)-1, 1).Line(0, 0, name)
	}
}

func (p *panel) unit(u *play.Unit) {
	if p.y >= p.c.H {
		p.left++
		return
	}
	t := p.c.Theme
	if u.ID == p.active() {
		p.c.Put(0, p.y, t.Symbols.Pointer, t.Tone(text.Key))
	}
	row := p.row(p.unitFigure(t, u), &u.At)
	gauge := 4 + (p.c.W-25)/3
	row.Right(0, text.Of(text.Plain, figures(u.HP.Now)))
	if taken := p.flashed(u); taken != nil {
		row.Sub(0, 0, row.W-4, 1).Right(0, taken)
	} else {
		row.Gauge(row.W-4-gauge, 0, gauge, u.HP.Now, u.HP.Max, theme.HealthMeter(u.HP.Now, u.HP.Max))
	}
	name := row.Sub(0, 0, row.W-5-gauge, 1)
	tone := text.Hero
	if u.Foe {
		tone = text.Foe
	}
	// A monster's state gets a row of its own, or else the end of its name's.
	switch states := p.states(u); {
	case len(states) == 0, u.Hero && !u.Foe:
	case p.spare > 0:
		paintStates(p.c.Sub(3, p.y, p.c.W, 1), states)
		p.y, p.spare = p.y+1, p.spare-1
	default:
		first := widget.Cut(text.Line{states[0]}, 6)
		name = name.Sub(0, 0, name.Right(0, first)-1, 1)
	}
	name.Line(0, 0, text.Of(tone, u.Name))
	for _, r := range p.panelMeters(u) {
		if p.spare > 0 || u.ID == p.active() {
			p.meterRow(nil, r)
			p.spare--
		}
	}
}

// watchLegend explains the guarded ground that is on the part of the map that shows.
func (p *panel) watchLegend() {
	t := p.c.Theme
	for _, lair := range []bool{true, false} {
		shows := func(w play.Watch) bool { return w.Boss == lair && slices.ContainsFunc(w.Cells, p.board.camera.shows) }
		if slices.ContainsFunc(p.View.Watches, shows) {
			f := lookFigure(t, &guardedGlyph, "", theme.Lit)
			meaning := english.Pick(lair, "a lair: no fleeing", "guarded ground")
			p.row(figure{f.glyph, t.Mark(f.style, theme.Threat)}, nil).Line(0, 0, text.Of(text.Warning, meaning))
		}
	}
}

// markLegend explains the highlights that are on the map.
func (p *panel) markLegend() {
	t := p.c.Theme
	explain := func(shown bool, look content.Look, mark theme.Mark, meaning string) {
		if shown {
			f := lookFigure(t, &look, "", theme.Lit)
			p.row(figure{f.glyph, t.Mark(f.style, mark)}, nil).Line(0, 0, text.Of(text.Faint, meaning))
		}
	}
	if at := p.View.Battle.Goal; at != nil && p.View.Map.Tile(*at) != nil {
		tile := p.View.Map.Tile(*at)
		f := lookFigure(t, &tile.Look, "", theme.Lit)
		p.row(figure{f.glyph, t.Mark(f.style, theme.Area)}, at).Line(0, 0, text.Of(text.Gold, "goal: "+tile.Name))
	}
	placing := len(p.View.Battle.Ground) > 0
	explain(len(p.View.Battle.Warnings) > 0, announcedGlyph, theme.Danger, "a blow will land here")
	explain(len(p.Landings) > 0, landingGlyph, theme.Area, "a unit may land here")
	explain(placing, reachGlyph, theme.Ground, "a hero may start here")
	explain(len(p.Reach) > 0, reachGlyph, theme.Reach, "in reach, and safe")
	explain(len(p.Threats) > 0 && (placing || len(p.Reach) > 0), exposedGlyph, theme.ReachThreat, "foes can strike here")
}

func (p *panel) things() {
	t, v := p.c.Theme, p.View
	for i := range v.Furniture {
		f := &v.Furniture[i]
		if def := p.Catalog.Furniture.Get(f.Def); def != nil && v.Map.Sees(f.At) {
			p.row(p.furnitureFigure(t, f, theme.Lit), &f.At).Line(0, 0, text.Of(text.Thing, def.Name))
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
		p.row(p.pileFigure(t, pile, theme.Lit), &pile.At).Line(0, 0, name)
	}
}

// sighting is a kind of tile in sight, and the nearest of them.
type sighting struct {
	tile *content.Tile
	at   world.Point
}

// terrain finds each kind of tile in sight. The order does not depend on
// distance, so that the list keeps still as the party walks.
func (p *panel) terrain() []sighting {
	m, eye := &p.View.Map, p.focus()
	var seen []sighting
	for i, lit := range m.Lit {
		if !lit || m.Cells[i] == 0 {
			continue
		}
		tile, at := m.Legend[m.Cells[i]-1], m.At(i)
		if k := slices.IndexFunc(seen, func(s sighting) bool { return s.tile == tile }); k < 0 {
			seen = append(seen, sighting{tile, at})
		} else if at.Distance(eye) < seen[k].at.Distance(eye) {
			seen[k].at = at
		}
	}
	slices.SortFunc(seen, func(a, b sighting) int {
		first, _ := p.importance(a.tile)
		second, _ := p.importance(b.tile)
		return cmp.Or(first-second, a.tile.Index-b.tile.Index)
	})
	return seen
}

func (p *panel) tiles(seen []sighting) {
	for _, s := range seen {
		p.board.note(p.c.Row(p.y), Spot{OnMap: true, Cell: s.at})
		row := p.row(lookFigure(p.c.Theme, &s.tile.Look, s.tile.Background, theme.Lit), nil)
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
