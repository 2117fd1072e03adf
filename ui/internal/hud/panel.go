package hud

import (
	"slices"
	"strconv"

	"gildfall/game/play"
	"gildfall/ui/internal/text"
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
	left  int // entries for which there was no room
}

func (b *Board) paintPanel(c widget.Canvas, s *Scene) {
	p := &panel{Scene: s, board: b, c: c}
	near, pressing, rest := p.terrain()
	if s.View.Battle != nil {
		p.turnOrder()
		p.fighters()
		p.actorMeters()
		p.tiles(near)
		p.markLegend()
		p.tiles(pressing)
		p.reachLegend()
		p.bystanders()
		p.partyMeters(c.H)
		p.eventLegend()
	} else {
		p.partyMeters(c.H / 2)
		p.heading("In sight")
		p.bystanders()
		p.tiles(near)
		p.watchLegend()
		p.tiles(pressing)
	}
	p.things()
	p.tiles(rest)
	if p.left > 0 {
		c.Row(c.H - 1).Clear()
		c.Line(p.indent(), c.H-1, text.Of(text.Faint, "and "+strconv.Itoa(p.left+1)+" more"))
	}
	if s.View.Battle != nil && b.shape.detailsWidth() == 0 && c.H-p.y > leastDetailRows {
		b.paintDetails(c.Below(p.y+1), s)
	}
}

// indent is where the words of a row begin, after the pointer and the token.
func (p *panel) indent() int {
	if p.View.Battle != nil {
		return 4
	}
	return 3
}

func (p *panel) heading(title string) {
	p.c.Sub(1, 0, p.c.W, p.c.H).Rule(p.y, title)
	p.y++
}

// row starts the next row with a token, and returns what is left of it.
func (p *panel) row(tk token, at *world.Point) widget.Canvas {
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
	tk.paint(row, 1)
	return row.Sub(p.indent(), 0, row.W, 1)
}

// bystanders lists the units that are in no battle, with one row for all of a
// kind that are alike.
func (p *panel) bystanders() {
	others := p.View.Others
	for i := range others {
		u, count := &others[i], 0
		alike := func(other play.Unit) bool {
			return other.Name == u.Name && other.HP == u.HP && other.Asleep == u.Asleep && other.Guarding == u.Guarding &&
				other.Fighting == u.Fighting && other.Statue == u.Statue && other.Foe == u.Foe
		}
		if u.Fighting && !u.Statue || slices.ContainsFunc(others[:i], alike) {
			continue
		}
		if p.y >= p.c.H && p.View.Battle == nil { // in battle, the count must not cover the last fighter
			p.left++
		}
		for _, other := range others[i:] {
			if alike(other) {
				count++
			}
		}
		row := p.row(token{figure: p.unitFigure(p.c.Theme, u)}, &u.At)
		name, note := text.Of(sideTone(u), u.Name), text.Of(text.Warning, "awake")
		if count > 1 {
			name = name.Add(text.Plain, " ×"+strconv.Itoa(count))
		}
		switch {
		case u.Statue:
			note = text.Of(text.Gold, p.Catalog.Rules.GoldName)
		case !u.Foe:
			note = text.Of(text.Good, "ally")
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
