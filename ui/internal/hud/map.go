package hud

import (
	"cmp"
	"slices"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/theme"
	"gildfall/ui/internal/widget"
	"gildfall/world"
)

var lostHeroLook = content.Look{Glyph: "Å", ASCII: "8", Color: "#d4b13f"}

func (b *Board) wide() bool { return b.cellWidth == 2 }

func (b *Board) paintMap(c widget.Canvas, s *Scene) {
	v, t := s.View, c.Theme
	b.field = c.Sub(0, 0, c.W-c.W%b.cellWidth, c.H)
	b.camera.follow(s, world.Size{Width: c.W / b.cellWidth, Height: c.H}, b.wide())
	b.mark(s)
	b.paintTerrain(s)
	thing := func(p world.Point, f figure) {
		if b.inFrame(s, p) {
			b.put(s, p, token{figure: f})
		}
	}
	for _, p := range s.Statues {
		thing(p, lookFigure(t, &lostHeroLook, "", s.light(p)))
	}
	for i := range v.Piles {
		thing(v.Piles[i].At, s.pileFigure(t, &v.Piles[i], s.light(v.Piles[i].At)))
	}
	for i := range v.Furniture {
		thing(v.Furniture[i].At, s.furnitureFigure(t, &v.Furniture[i], s.light(v.Furniture[i].At)))
	}
	if to := s.destination(); to != nil && b.wide() && v.Map.Tile(*to) != nil {
		b.put(s, *to, b.destinationToken(s, v.Map.Tile(*to)))
	}
	b.paintUnits(s)
	b.paintFlashes(s)
	if s.Cursor != nil && v.Map.Tile(*s.Cursor) == nil {
		b.put(s, *s.Cursor, token{figure: figure{" ", t.Base()}})
	}
	if p := s.focus().Sub(b.camera.corner); b.camera.window.Has(p) {
		c.ShowCursor(p.X*b.cellWidth, p.Y)
	}
}

// inFrame reports whether a cell is drawn. A wide map leaves out what is only
// remembered, unless the cursor has gone there.
func (b *Board) inFrame(s *Scene, p world.Point) bool {
	return !b.wide() || s.View.Map.Sees(p) || !s.View.Map.Sees(s.focus())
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
	// A tile's token is looked up once for each run of cells that share it.
	var last *content.Tile
	var lastLight theme.Lighting
	var plain token
	for y := range b.camera.window.Height {
		for x := range b.camera.window.Width {
			p := b.camera.corner.Add(world.Point{X: x, Y: y})
			tile := s.View.Map.Tile(p)
			if tile == nil || !b.inFrame(s, p) {
				continue
			}
			light := s.light(p)
			if tile.Stairs != "" { // so that they stand out among remembered cells
				light = theme.Lit
			}
			if tile != last || light != lastLight {
				last, lastLight, plain = tile, light, b.tileToken(tile, light)
			}
			b.put(s, p, plain)
		}
	}
}

// isBare reports whether a tile looks like plain floor.
func isBare(tile *content.Tile) bool { return tile.ASCII == "." }

// tileToken doubles a wall on a wide map, so that it has no gaps.
func (b *Board) tileToken(tile *content.Tile, light theme.Lighting) token {
	tk := token{figure: lookFigure(b.theme(), &tile.Look, tile.Background, light), bare: isBare(tile)}
	if b.wide() && tile.Solid && tile.Glyph == "#" {
		tk.tag = tk.figure
	}
	return tk
}

// destinationToken is a tile with the number of the foe that would walk to it.
func (b *Board) destinationToken(s *Scene, tile *content.Tile) token {
	t, tk := b.theme(), b.tileToken(tile, theme.Lit)
	tk.tag = figure{s.tag(t, s.pointedAt()), t.Inked(tk.style, text.Warning)}
	return tk
}

// put draws a token on a cell of the map, under that cell's highlight.
func (b *Board) put(s *Scene, p world.Point, tk token) {
	if s.View.Map.Has(p) {
		if m := b.marks[s.View.Map.Index(p)]; m != 0 {
			tk = b.marked(tk, m)
		}
	}
	if s.Cursor != nil && p == *s.Cursor {
		tk = tk.under(b.theme(), theme.Cursor)
	}
	b.putAsIs(p, tk)
}

func (b *Board) putAsIs(p world.Point, tk token) {
	p = p.Sub(b.camera.corner)
	b.field.Cell(p.X*b.cellWidth, p.Y, tk.glyph, tk.style)
	switch {
	case !b.wide():
	case tk.tag.glyph == "":
		b.field.Cell(2*p.X+1, p.Y, " ", tk.style)
	default:
		b.field.Cell(2*p.X+1, p.Y, tk.tag.glyph, tk.tag.style)
	}
}

func (b *Board) paintUnits(s *Scene) {
	v, t := s.View, b.theme()
	for i := range v.Heroes {
		if u := &v.Heroes[i]; u.Down {
			b.put(s, u.At, s.unitToken(t, u))
		}
	}
	for i := range v.Others {
		if u := &v.Others[i]; u.Standing() || u.Statue {
			b.paintUnit(s, u)
		}
	}
	if leader := s.leader(); leader != nil && v.Battle == nil {
		party := token{figure: figure{t.Glyph(leader.Glyph, "@"), t.Tone(text.Strong)}}
		if slices.ContainsFunc(v.Heroes, s.wasStruck) {
			party = party.under(t, theme.Struck)
		}
		b.put(s, v.Party, party)
		return
	}
	for i := range v.Heroes {
		if u := &v.Heroes[i]; u.Standing() {
			b.paintUnit(s, u)
		}
	}
}

// paintUnit draws a unit, under no highlight but an aimed area or an announced blow.
func (b *Board) paintUnit(s *Scene, u *play.Unit) {
	t := b.theme()
	plain := s.unitToken(t, u)
	tk := s.afterEvents(t, u, plain)
	switch active := u.ID == s.active(); {
	case active && tk == plain:
		tk = tk.under(t, theme.Active)
	case active && b.wide(): // the second column still shows that it was struck
		tk.style = t.Mark(plain.style, theme.Active)
	case !active && u.Hero && !b.wide():
		tk.glyph = s.heroMark(t, u)
	}
	kept := inArea | announced
	if b.wide() && s.isAnnounced(u.At) { // the warning takes the second column alone, so that the unit stands out
		if u.Hero && u.ID != s.active() {
			tk.glyph = cmp.Or(tk.tag.glyph, tk.glyph)
		}
		if !u.Foe || tk.tag.glyph == "" {
			tk.tag.glyph = highlights[announced].sign
		}
		tk.tag.style, kept = t.Mark(tk.tag.style, theme.Danger), inArea
	}
	if s.View.Map.Has(u.At) {
		b.marks[s.View.Map.Index(u.At)] &= kept
	}
	b.put(s, u.At, tk)
}
