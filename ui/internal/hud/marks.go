package hud

import (
	"slices"

	"gildfall/game/play"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/theme"
	"gildfall/world"
)

// marks are the highlights on one cell.
type marks uint16

const (
	inReach marks = 1 << iota
	onGround
	threatened
	inArea
	landing
	announced
	guarded
	border // of guarded ground
	goal
)

// shown picks the one highlight that a cell shows. A threat matters only where the hero can go.
func (m marks) shown() marks {
	for _, first := range [...]marks{announced, landing, inArea, goal} {
		if m&first != 0 {
			return first
		}
	}
	if m == threatened {
		return 0
	}
	return m
}

// highlight is how a mark looks. It has a sign as well as a shade, so that it needs no colour.
type highlight struct {
	shade       theme.Mark
	sign, ascii string
	tone        text.Tone
}

var highlights = map[marks]highlight{
	announced:             {theme.Danger, "!", "!", text.Strong},
	landing:               {theme.Area, "*", "*", text.Strong},
	inArea:                {shade: theme.Area},
	goal:                  {shade: theme.Area},
	guarded:               {shade: theme.Threat},
	guarded | border:      {theme.Threat, "×", "x", text.Warning},
	inReach:               {theme.Reach, "•", "o", text.Faint},
	onGround:              {theme.Ground, "•", "o", text.Faint},
	inReach | threatened:  {shade: theme.ReachThreat},
	onGround | threatened: {shade: theme.ReachThreat},
}

// marked lays a cell's highlight over a token. The sign goes in the second column, or
// on a narrow map in place of bare floor.
func (b *Board) marked(tk token, m marks) token {
	t := b.theme()
	h, has := highlights[m.shown()]
	if !has {
		return tk
	}
	// Without shades, underlining every cell in reach would make the map unreadable.
	signAlone := b.wide() && !t.HasShades() && m.shown()&(inReach|onGround) != 0
	if signAlone && h.sign == "" {
		h = highlight{sign: "·", ascii: ".", tone: text.Warning}
	}
	sign := figure{t.Glyph(h.sign, h.ascii), t.Inked(tk.style, h.tone)}
	if signAlone && t.Mono() {
		sign.style = sign.style.Dim(true)
	}
	switch {
	case h.sign == "":
	case b.wide() && tk.tag.glyph == "":
		tk.tag = sign
	case !b.wide() && tk.bare:
		tk.figure = sign
	}
	if signAlone {
		return tk
	}
	return tk.under(t, h.shade)
}

// mark works out the highlights of every cell.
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
		for _, w := range s.View.Watches {
			for _, p := range w.Cells {
				if b.adjoinsFreeGround(&s.View.Map, p) {
					set(border, p)
				}
			}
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

// adjoinsFreeGround reports whether a step leads to a cell from one that nobody guards.
func (b *Board) adjoinsFreeGround(m *play.Map, p world.Point) bool {
	for _, step := range world.Steps() {
		if tile := m.Tile(p.Add(step)); tile != nil && tile.Walkable && b.marks[m.Index(p.Add(step))]&guarded == 0 {
			return true
		}
	}
	return false
}
