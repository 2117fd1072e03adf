package hud

import (
	"strconv"

	"github.com/gdamore/tcell/v2"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/theme"
)

// figure is how something appears in one cell.
type figure struct {
	glyph string
	style tcell.Style
}

func lookFigure(t *theme.Theme, look *content.Look, background string, light theme.Lighting) figure {
	return figure{t.Glyph(look.Glyph, look.ASCII), t.Cell(look.Color, background, light)}
}

func (s *Scene) pileFigure(t *theme.Theme, p *play.Pile, light theme.Lighting) figure {
	if def := s.Catalog.Items.Get(p.Item.Def); def != nil {
		return lookFigure(t, &def.Look, "", light)
	}
	return figure{t.Symbols.Coin, t.Tone(text.Gold)}
}

func (s *Scene) furnitureFigure(t *theme.Theme, f *play.Furniture, light theme.Lighting) figure {
	def := s.Catalog.Furniture.Get(f.Def)
	if def == nil {
		return figure{"?", t.Base()}
	}
	if !f.Usable && !f.Trades && !def.Transmutable {
		light = theme.Remembered
	}
	return lookFigure(t, &def.Look, "", light)
}

func (s *Scene) unitFigure(t *theme.Theme, u *play.Unit) figure {
	f := figure{t.Glyph(u.Glyph, ""), t.Cell(u.Color, "", theme.Lit).Bold(true)}
	if def := s.Catalog.Monsters.Get(u.Kind); def != nil && !u.Hero {
		f.glyph = t.Glyph(u.Glyph, def.ASCII)
	}
	if u.Hero {
		f.glyph = t.Glyph(u.Glyph, "@")
	}
	switch {
	case u.Statue:
		f = figure{"&", t.Tone(text.Gold)}
	case u.Down:
		f = figure{"%", t.Tone(text.Bad)}
	case u.Charmed > 0 && u.Foe:
		f.style = t.Tone(text.Foe).Bold(true).Underline(true)
	case u.Charmed > 0:
		f.style = t.Tone(text.Hero).Bold(true).Underline(true)
	case u.Asleep:
		f.style = f.style.Bold(false)
	}
	return f
}

// heroMark tells a hero from the others without colour: by number if another has
// the same glyph.
func (s *Scene) heroMark(t *theme.Theme, u *play.Unit) string {
	number, shared := 0, false
	for i := range s.View.Heroes {
		if other := &s.View.Heroes[i]; other.ID == u.ID {
			number = i + 1
		} else if other.Glyph == u.Glyph {
			shared = true
		}
	}
	if shared {
		return strconv.Itoa(number)
	}
	return t.Glyph(u.Glyph, "@")
}

// leader is the hero who stands for the party's token.
func (s *Scene) leader() *play.Unit {
	for i := range s.View.Heroes {
		if u := &s.View.Heroes[i]; u.Standing() {
			return u
		}
	}
	return nil
}
