package staging

import (
	"gildfall/world"
)

// Window is a rectangle of cells, with both its corners.
type Window struct{ Low, High world.Point }

// Around is the least window that holds some cells.
func Around(cells []world.Point) Window {
	v := Window{cells[0], cells[0]}
	for _, p := range cells {
		v.Low, v.High = world.Point{X: min(v.Low.X, p.X), Y: min(v.Low.Y, p.Y)}, world.Point{X: max(v.High.X, p.X), Y: max(v.High.Y, p.Y)}
	}
	return v
}

// Grown is the window with a margin on each side.
func (v Window) Grown(margin int) Window {
	by := world.Point{X: margin, Y: margin}
	return Window{v.Low.Sub(by), v.High.Add(by)}
}

// Has reports whether a cell is in the window.
func (v Window) Has(p world.Point) bool {
	return v.Low.X <= p.X && p.X <= v.High.X && v.Low.Y <= p.Y && p.Y <= v.High.Y
}

func (v Window) draw(symbol func(world.Point) rune) (rows []string) {
	for y := v.Low.Y; y <= v.High.Y; y++ {
		var row []rune
		for x := v.Low.X; x <= v.High.X; x++ {
			row = append(row, symbol(world.Point{X: x, Y: y}))
		}
		rows = append(rows, string(row))
	}
	return rows
}
