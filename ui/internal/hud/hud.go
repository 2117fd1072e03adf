// Package hud draws the map screen from a view of the game: the map, the side
// panel, the status line, the hero rows, the log and the bar of keys. It takes no
// input and changes nothing, so live play and the replay viewer share it.
package hud

import (
	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
	"gildfall/world"
)

// Scene is everything that one frame shows. Only Catalog and View are needed.
type Scene struct {
	Catalog *content.Catalog
	View    *play.View

	Log     []text.Line // oldest first
	Fresh   int         // how many of the last lines are new
	Banner  text.Line   // stays above the log
	Hint    text.Line   // lies over the top of the map
	Prompt  []text.Line // covers the bottom of the log
	Card    *Card       // lies over the bottom of the map
	Buttons []Button    // the bottom row

	Active   play.ActorID // the hero being placed; in a fight it is whose turn it is
	Cursor   *world.Point
	Reach    []play.Reach
	Threats  []world.Point
	Area     []world.Point // that an aimed item would cover, or a way would take
	Landings []world.Point // where an aimed item could move a unit to
	Flashes  []Flash
	Statues  []world.Point // of heroes lost in earlier runs
}

// Button names a key, and does the same when clicked.
type Button struct {
	Key, Label string
	Do         func()
	Pinned     bool // those that end the row go on the right, and always have their room
}

// Flash shows for a moment what a unit's cell has just taken.
type Flash struct {
	At     world.Point
	Amount int // of health: lost if negative, and 0 for a miss
}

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
	camera camera
	field  widget.Canvas // where the map was drawn
	marks  []marks
	spots  []placed

	scene   *Scene // being drawn
	columns heroColumns
	shape   shape
	layout  tview.Primitive // for that shape
}

// shape is all that the arrangement of the screen's parts depends on.
type shape struct {
	area                 widget.Area
	heroRows, buttonRows int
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
		return Spot{OnMap: true, Cell: b.camera.corner.Add(world.Point{X: x - b.field.X, Y: y - b.field.Y})}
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
	if now := (shape{a, len(s.View.Heroes), min(len(s.Buttons), 1)}); now != b.shape {
		b.shape, b.layout = now, b.arrange(now)
	}
	return b.layout
}

func (b *Board) arrange(sh shape) tview.Primitive {
	a := sh.area
	part := func(paint func(widget.Canvas, *Scene)) tview.Primitive {
		return a.Painted(func(c widget.Canvas) { paint(c, b.scene) })
	}
	inset := func(p tview.Primitive) tview.Primitive {
		return widget.Columns(widget.Fixed(1, nil), widget.Fill(p), widget.Fixed(1, nil))
	}
	logRows := min(4+max(a.H-sh.buttonRows-23, 0)/5, 10)
	panelWidth := min(25+max(a.W-90, 0)/3, 40)
	top := widget.Columns(widget.Fill(part(b.paintMap)), widget.Fixed(1, part(paintDivider)), widget.Fixed(panelWidth, part(b.paintPanel)))
	return widget.Rows(
		widget.Fill(overlaid{top, part(b.paintOverlays)}),
		widget.Fixed(1, part(paintStatus)),
		widget.Fixed(sh.heroRows, part(b.paintHeroes)),
		widget.Fixed(logRows, inset(part(b.paintLog))),
		widget.Fixed(sh.buttonRows, inset(part(b.paintButtons))),
	)
}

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

func paintDivider(c widget.Canvas, _ *Scene) {
	for y := range c.H {
		c.Cell(0, y, c.Theme.Symbols.Vertical, c.Theme.Frame())
	}
}

func (b *Board) paintOverlays(c widget.Canvas, s *Scene) {
	if len(s.Hint) > 0 {
		width := c.W
		if len(widget.Wrap(s.Hint, width-2)) > 1 && s.Cursor == nil { // or it would cover the top of the turn order
			width = b.field.W
		}
		rows := widget.Wrap(s.Hint, width-2)
		c.Sub(0, 0, width, len(rows)).Highlight().Sub(1, 0, width, c.H).Paragraphs(0, rows)
	}
	if s.Card != nil {
		b.paintCard(c, s.Card)
	}
}

// paintButtons leaves out those that do not fit.
func (b *Board) paintButtons(c widget.Canvas, s *Scene) {
	const gap = 2
	buttons := s.Buttons
	width := func(button Button) int { return widget.Width(button.Key) + 1 + widget.Width(button.Label) }
	paint := func(x int, button Button) {
		c.Put(c.Put(x, 0, button.Key, c.Theme.Tone(text.Key))+1, 0, button.Label, c.Theme.Tone(text.Faint))
		b.note(c.Sub(x, 0, width(button), 1), Spot{Do: button.Do})
	}
	x, end := 0, c.W+gap
	for len(buttons) > 0 && buttons[len(buttons)-1].Pinned {
		last := buttons[len(buttons)-1]
		buttons, end = buttons[:len(buttons)-1], end-gap-width(last)
		paint(end, last)
	}
	for _, button := range buttons {
		if x+width(button)+gap <= end {
			paint(x, button)
			x += width(button) + gap
		}
	}
}

// active is the unit that keys would move, or 0 while exploring.
func (s *Scene) active() play.ActorID {
	if s.View.Mode == play.Fighting {
		return s.View.Battle.Turn
	}
	return s.Active
}

// focus is the cell that must stay on screen.
func (s *Scene) focus() world.Point {
	if s.Cursor != nil {
		return *s.Cursor
	}
	if u := s.View.Unit(s.active()); u != nil && s.View.Battle != nil {
		return u.At
	}
	return s.View.Party
}
