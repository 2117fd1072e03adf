// Package hud draws the map screen from a view of the game: the map, the side
// panel, the status line, the hero rows, the log and the bar of keys. It takes no
// input and changes nothing, so live play and the replay viewer share it.
package hud

import (
	"slices"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/theme"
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
	Asks    bool        // the prompt is a question, and has the terminal's cursor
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

	Intents []play.Intent
	Events  []play.Event // of the last command: those who struck and were struck are marked
	// Details describes a unit. It is called only if there is room for the answer.
	Details func(*play.Unit) phrase.Page
}

// Button names a key, and does the same when clicked.
type Button struct {
	Key, Label string
	Do         func()
	Pinned     bool // those that end the row go on the right, and always have their room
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
