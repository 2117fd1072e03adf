package hud

import (
	"slices"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/theme"
	"gildfall/ui/internal/widget"
	"gildfall/world"
)

// marks are the highlights on one cell.
type marks uint8

const (
	inReach marks = 1 << iota
	onGround
	threatened
	inArea
	landing
	announced
	guarded
	goal
)

// Bare floor shows its highlight by its glyph too, so that none needs colour.
var (
	reachGlyph     = content.Look{Glyph: "•", ASCII: "o"}
	exposedGlyph   = content.Look{Glyph: "×", ASCII: "x"}
	landingGlyph   = content.Look{Glyph: "*"}
	announcedGlyph = content.Look{Glyph: "!"}
	guardedGlyph   = exposedGlyph
)

var lostHeroLook = content.Look{Glyph: "Å", ASCII: "8", Color: "#d4b13f"}

func (b *Board) paintMap(c widget.Canvas, s *Scene) {
	v, t := s.View, c.Theme
	b.field = c
	b.camera.follow(s, world.Size{Width: b.field.W, Height: b.field.H})
	b.mark(s)
	b.paintTerrain(s)
	for _, p := range s.Statues {
		b.put(s, p, lookFigure(t, &lostHeroLook, "", s.light(p)))
	}
	for i := range v.Piles {
		b.put(s, v.Piles[i].At, s.pileFigure(t, &v.Piles[i], s.light(v.Piles[i].At)))
	}
	for i := range v.Furniture {
		b.put(s, v.Furniture[i].At, s.furnitureFigure(t, &v.Furniture[i], s.light(v.Furniture[i].At)))
	}
	b.paintUnits(s)
	b.paintFlashes(s)
	if s.Cursor != nil && v.Map.Tile(*s.Cursor) == nil {
		b.put(s, *s.Cursor, figure{" ", t.Base()})
	}
}

func (b *Board) mark(s *Scene) {
	size := s.View.Map.Size
	b.marks = slices.Grow(b.marks[:0], size.Area())[:size.Area()]
	clear(b.marks)
	set := func(m marks, cells ...world.Point) {
		for _, p := range cells {
			if size.Has(p) {
				b.marks[size.Index(p)] |= m
			}
		}
	}
	for _, r := range s.Reach {
		set(inReach, r.At)
	}
	set(threatened, s.Threats...)
	set(inArea, s.Area...)
	set(inArea|landing, s.Landings...)
	battle := s.View.Battle
	if battle == nil {
		for _, w := range s.View.Watches {
			set(guarded, w.Cells...)
		}
		return
	}
	set(onGround, battle.Ground...)
	for _, w := range battle.Warnings {
		set(announced, w.Cells...)
	}
	if battle.Goal != nil {
		set(goal, *battle.Goal)
	}
}

func (s *Scene) light(p world.Point) theme.Lighting {
	switch {
	case !s.View.Map.Sees(p):
		return theme.Remembered
	case s.View.Night:
		return theme.Dusky
	}
	return theme.Lit
}

func (b *Board) paintTerrain(s *Scene) {
	m, t := &s.View.Map, b.field.Theme
	// A tile's figure is looked up once for each run of cells that share it.
	var last *content.Tile
	var lastLight theme.Lighting
	var plain figure
	for y := range b.field.H {
		for x := range b.field.W {
			p := b.camera.corner.Add(world.Point{X: x, Y: y})
			tile := m.Tile(p)
			if tile == nil {
				continue
			}
			light := s.light(p)
			if tile.Stairs != "" { // the eye must find them on a map of slate
				light = theme.Lit
			}
			if tile != last || light != lastLight {
				last, lastLight, plain = tile, light, lookFigure(t, &tile.Look, tile.Background, light)
			}
			f := plain
			if look := markGlyph(tile, b.marks[m.Index(p)]); look != nil {
				f.glyph = t.Glyph(look.Glyph, look.ASCII)
			}
			b.put(s, p, f)
		}
	}
}

// markGlyph is what stands in for a marked tile, or nil if it keeps its own.
func markGlyph(tile *content.Tile, m marks) *content.Look {
	switch {
	case m&announced != 0 && !tile.Solid:
		return &announcedGlyph
	case m&landing != 0 && tile.ASCII == ".":
		return &landingGlyph
	case m&guarded != 0 && tile.ASCII == ".":
		return &guardedGlyph
	case m&(inReach|onGround) == 0 || tile.ASCII != ".":
		return nil
	case m&threatened != 0:
		return &exposedGlyph
	}
	return &reachGlyph
}

// put draws a figure on a cell of the map, under that cell's highlight.
func (b *Board) put(s *Scene, p world.Point, f figure) {
	var m marks
	if s.View.Map.Has(p) {
		m = b.marks[s.View.Map.Index(p)]
	}
	t := b.field.Theme
	switch {
	case s.Cursor != nil && p == *s.Cursor:
		f.style = t.Mark(f.style, theme.Cursor)
	case m == 0:
	case m&announced != 0:
		f.style = t.Mark(f.style, theme.Danger)
	case m&(inArea|goal) != 0:
		f.style = t.Mark(f.style, theme.Area)
	case m == threatened, m == guarded:
		f.style = t.Mark(f.style, theme.Threat)
	case m&threatened != 0:
		f.style = t.Mark(f.style, theme.ReachThreat)
	case m&onGround != 0:
		f.style = t.Mark(f.style, theme.Ground)
	default:
		f.style = t.Mark(f.style, theme.Reach)
	}
	b.putAsIs(p, f)
}

func (b *Board) putAsIs(p world.Point, f figure) {
	p = p.Sub(b.camera.corner)
	b.field.Cell(p.X, p.Y, f.glyph, f.style)
}

func (b *Board) paintUnits(s *Scene) {
	v, t := s.View, b.field.Theme
	for i := range v.Heroes {
		if u := &v.Heroes[i]; u.Down {
			b.put(s, u.At, s.unitFigure(t, u))
		}
	}
	for i := range v.Others {
		if u := &v.Others[i]; u.Standing() || u.Statue {
			b.paintUnit(s, u)
		}
	}
	if leader := s.leader(); leader != nil && v.Battle == nil {
		b.put(s, v.Party, figure{t.Glyph(leader.Glyph, "@"), t.Tone(text.Strong)})
		return
	}
	for i := range v.Heroes {
		if u := &v.Heroes[i]; u.Standing() {
			b.paintUnit(s, u)
		}
	}
}

// paintUnit keeps a unit's cell clear of the highlights that would drown it.
func (b *Board) paintUnit(s *Scene, u *play.Unit) {
	at := u.At
	t := b.field.Theme
	f := s.unitFigure(t, u)
	if s.View.Map.Has(at) {
		b.marks[s.View.Map.Index(at)] &= inArea | announced
	}
	if u.ID == s.active() {
		f.style = t.Mark(f.style, theme.Active)
	}
	b.put(s, at, f)
}

// paintFlashes lights the cell of each unit that was hit or healed.
func (b *Board) paintFlashes(s *Scene) {
	t := b.field.Theme
	for _, flash := range s.Flashes {
		f, mark := figure{"*", t.Tone(text.Strong)}, theme.Hit
		if u := s.View.UnitAt(flash.At); u != nil {
			f.glyph = s.unitFigure(t, u).glyph
		}
		if flash.Amount > 0 {
			mark = theme.Heal
		}
		if flash.Amount != 0 {
			b.putAsIs(flash.At, figure{f.glyph, t.Mark(f.style, mark)})
		}
	}
}

// flashed is what a unit has just taken, or nil.
func (s *Scene) flashed(u *play.Unit) text.Line {
	switch i := slices.IndexFunc(s.Flashes, func(f Flash) bool { return f.At == u.At }); {
	case i < 0:
		return nil
	case s.Flashes[i].Amount > 0:
		return text.Of(text.Good, "+"+figures(s.Flashes[i].Amount))
	case s.Flashes[i].Amount < 0:
		return text.Of(text.Bad, "-"+figures(-s.Flashes[i].Amount))
	}
	return text.Of(text.Faint, "miss")
}
