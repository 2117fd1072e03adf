// Package hud draws the map screen from a view of the game: the map, the side
// panel, the status line, the hero rows, the log and the bar of keys. It takes no
// input and changes nothing, so live play and the replay viewer share it.
package hud

import (
	"github.com/rivo/tview"

	"gildfall/game/play"
	"gildfall/ui/internal/theme"
	"gildfall/ui/internal/widget"
	"gildfall/world"
)

// Spot is what was drawn at a place on the screen.
type Spot struct {
	OnMap bool // it stands for Cell, on the map or in the side panel
	Cell  world.Point
	Hero  play.ActorID // whose row it is
	Log   bool
	Do    func() // of a button
}

// Board draws scenes, and remembers where its camera points and where it drew
// what. The zero Board is ready.
type Board struct {
	camera    camera
	field     widget.Canvas // where the map was drawn
	cellWidth int           // in columns
	marks     []marks
	spots     []placed

	scene   *Scene // being drawn
	columns heroColumns
	shape   shape
	layout  tview.Primitive // for that shape
}

// shape is all that the arrangement of the screen's parts depends on.
type shape struct {
	area                 widget.Area
	heroRows, buttonRows int
	battle               bool
}

// panelWidth is greater in battle, where the panel holds the foes' intents.
func (sh shape) panelWidth() int {
	if sh.battle {
		return min(39+max(sh.area.W-80, 0)/3, 52)
	}
	return min(25+max(sh.area.W-90, 0)/3, 40)
}

// detailsWidth is that of the column about the target, or 0 if there is no room for one.
func (sh shape) detailsWidth() int {
	const besides = 113 // the panel, and a map of 29 cells
	if !sh.battle || sh.area.W < besides+36 {
		return 0
	}
	return min(sh.area.W-besides, 44+max(sh.area.W-160, 0)/3)
}

type placed struct {
	area widget.Canvas
	Spot
}

func (b *Board) note(c widget.Canvas, s Spot) { b.spots = append(b.spots, placed{c, s}) }

// At returns what the last frame drew at a place on the screen.
func (b *Board) At(x, y int) Spot {
	within := func(c widget.Canvas) bool { return x >= c.X && x < c.X+c.W && y >= c.Y && y < c.Y+c.H }
	if within(b.field) {
		return Spot{OnMap: true, Cell: b.camera.corner.Add(world.Point{X: (x - b.field.X) / b.cellWidth, Y: y - b.field.Y})}
	}
	for _, p := range b.spots {
		if within(p.area) {
			return p.Spot
		}
	}
	return Spot{}
}

// Layout arranges a scene over the whole of an area, which the caller has cleared.
func (b *Board) Layout(a widget.Area, s *Scene) tview.Primitive {
	b.scene, b.spots, b.columns = s, b.spots[:0], s.heroColumns(a)
	if now := (shape{a, len(s.View.Heroes), min(len(s.Buttons), 1), s.View.Battle != nil}); now != b.shape {
		b.shape, b.layout = now, b.arrange(now)
	}
	b.cellWidth = 1
	if s.View.Battle != nil && !a.Theme.NarrowMap() {
		b.cellWidth = 2
	}
	return b.layout
}

func (b *Board) theme() *theme.Theme { return b.shape.area.Theme }

func (b *Board) arrange(sh shape) tview.Primitive {
	a := sh.area
	part := func(paint func(widget.Canvas, *Scene)) tview.Primitive {
		return a.Painted(func(c widget.Canvas) { paint(c, b.scene) })
	}
	inset := func(p tview.Primitive) tview.Primitive {
		return widget.Columns(widget.Fixed(1, nil), widget.Fill(p), widget.Fixed(1, nil))
	}
	logRows := min(4+max(a.H-sh.buttonRows-23, 0)/5, 10)
	columns := []widget.Part{widget.Fill(part(b.paintMap)), widget.Fixed(1, part(paintDivider)), widget.Fixed(sh.panelWidth(), part(b.paintPanel))}
	if width := sh.detailsWidth(); width > 0 {
		columns = append(columns, widget.Fixed(1, nil), widget.Fixed(1, part(paintDivider)), widget.Fixed(width, part(b.paintDetails)))
	}
	top := widget.Columns(columns...)
	return widget.Rows(
		widget.Fill(overlaid{top, part(b.paintOverlays)}),
		widget.Fixed(1, part(paintStatus)),
		widget.Fixed(sh.heroRows, part(b.paintHeroes)),
		widget.Fixed(logRows, inset(part(b.paintLog))),
		widget.Fixed(sh.buttonRows, inset(part(b.paintButtons))),
	)
}

func paintDivider(c widget.Canvas, _ *Scene) {
	for y := range c.H {
		c.Cell(0, y, c.Theme.Symbols.Vertical, c.Theme.Frame())
	}
}
