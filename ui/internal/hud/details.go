package hud

import (
	"gildfall/game/play"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
)

// leastDetailRows is the room in the panel below which details are not worth beginning.
const leastDetailRows = 12

// paintDetails describes the target, as far as there is room.
func (b *Board) paintDetails(c widget.Canvas, s *Scene) {
	u := s.target()
	if u == nil || s.Details == nil {
		return
	}
	b.note(c, Spot{OnMap: true, Cell: u.At})
	page := s.Details(u)
	c = c.Sub(1, 0, c.W, c.H)
	x := s.unitToken(c.Theme, u).paint(c, 0)
	c.Sub(x+1, 0, c.W, 1).Rule(0, page.Title)
	rows := widget.WrapAll(page.Lines, c.W)
	if room := c.H - 1; len(rows) > room && room > 0 {
		rows = append(rows[:room-1], text.Of(text.Faint, "…"))
	}
	for y, row := range rows {
		c.Line(0, 1+y, row)
	}
}

// target is the unit under the cursor, or else the foe that is nearest to the acting hero.
func (s *Scene) target() *play.Unit {
	if u := s.pointedAt(); u != nil {
		return u
	}
	var nearest *play.Unit
	from := s.focus()
	for i := range s.View.Others {
		u := &s.View.Others[i]
		if u.Foe && u.Fighting && u.Standing() && (nearest == nil || u.At.Distance(from) < nearest.At.Distance(from)) {
			nearest = u
		}
	}
	return nearest
}
