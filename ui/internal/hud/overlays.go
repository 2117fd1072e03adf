package hud

import (
	"slices"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"gildfall/game/play"
	"gildfall/ui/internal/widget"
)

// overlaid draws one primitive over another. tview.Pages would first fill every cell.
type overlaid struct {
	tview.Primitive
	over tview.Primitive
}

func (o overlaid) Draw(screen tcell.Screen) {
	o.Primitive.Draw(screen)
	o.over.SetRect(o.GetRect())
	o.over.Draw(screen)
}

func (b *Board) paintOverlays(c widget.Canvas, s *Scene) {
	if len(s.Hint) > 0 {
		width := c.W
		if len(widget.Wrap(s.Hint, width-2)) > 1 && s.Cursor == nil { // keep a long hint off the panel
			width = b.field.W
		}
		rows := widget.Wrap(s.Hint, width-2)
		top, bottom := 0, c.H-len(rows)
		if s.View.Battle != nil && b.showsUnit(s, top, len(rows)) && !b.showsUnit(s, bottom, len(rows)) {
			top = bottom
		}
		c.Sub(0, top, width, len(rows)).Highlight().Sub(1, 0, width, c.H).Paragraphs(0, rows)
	}
	if s.Card != nil {
		b.paintCard(c, s.Card)
	}
}

// showsUnit reports whether a unit is in some rows of the map's window.
func (b *Board) showsUnit(s *Scene, top, rows int) bool {
	within := func(u play.Unit) bool {
		y := u.At.Y - b.camera.corner.Y
		return u.Fighting && b.camera.shows(u.At) && y >= top && y < top+rows
	}
	return slices.ContainsFunc(s.View.Heroes, within) || slices.ContainsFunc(s.View.Others, within)
}
