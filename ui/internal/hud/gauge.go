package hud

import (
	"strconv"

	"gildfall/game/play"
	"gildfall/ui/internal/kit"
	"gildfall/ui/internal/theme"
)

// paintGauge draws a bar that is empty only at 0 and full only at the maximum.
// It is a heavy line and not a block, so that those on adjacent rows stay apart.
func paintGauge(c kit.Canvas, x, width int, g play.Gauge, meter theme.Meter) {
	halves := 0
	switch {
	case g.Now > 0 && g.Now >= g.Max:
		halves = 2 * width
	case g.Now > 0:
		halves = max(int(int64(g.Now)*int64(2*width)/int64(g.Max)), 1)
	}
	t := c.Theme
	full, half, empty := t.Glyph("━", "="), t.Glyph("╸", "-"), t.Glyph("·", ".")
	filled, frame := t.Meter(meter).Bold(true), t.Frame()
	for i := range width {
		switch {
		case 2*i+1 < halves:
			c.Cell(x+i, 0, full, filled)
		case 2*i < halves:
			c.Cell(x+i, 0, half, filled)
		default:
			c.Cell(x+i, 0, empty, frame)
		}
	}
}

// figures writes a number in at most four characters.
func figures(n int) string {
	switch {
	case n >= 1_000_000:
		return strconv.Itoa(min(n/1_000_000, 999)) + "M"
	case n >= 10_000:
		return strconv.Itoa(n/1000) + "k"
	}
	return strconv.Itoa(n)
}
