package hud

import "gildfall/ui/internal/widget"

// Paint is Layout for a caller that has a canvas.
func (b *Board) Paint(c widget.Canvas, s *Scene) {
	c.Clear()
	b.spots = b.spots[:0]
	heroRows := len(s.View.Heroes)
	logRows := min(4+max(c.H-23, 0)/5, 10)
	mapRows := c.H - 1 - heroRows - logRows
	panelWidth := min(25+max(c.W-90, 0)/3, 40)
	b.paintMap(c.Sub(0, 0, c.W-panelWidth-1, mapRows), s)
	paintDivider(c.Sub(c.W-panelWidth-1, 0, 1, mapRows), s)
	b.paintPanel(c.Sub(c.W-panelWidth, 0, panelWidth, mapRows), s)
	paintStatus(c.Row(mapRows), s)
	b.paintHeroes(c.Sub(0, mapRows+1, c.W, heroRows), s)
	b.paintLog(c.Sub(1, c.H-logRows, c.W-2, logRows), s)
}
