package hud

import (
	"slices"
	"strconv"
	"strings"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/theme"
	"gildfall/ui/internal/widget"
)

// token is how something appears in two columns, on a wide map and wherever the
// panel or a hero's row refers to it.
type token struct {
	figure
	tag  figure // the second column; it may be empty
	bare bool   // it is plain floor, which a mark may replace
}

// under lays a highlight over both columns.
func (tk token) under(t *theme.Theme, m theme.Mark) token {
	tk.style, tk.tag.style = t.Mark(tk.style, m), t.Mark(tk.tag.style, m)
	return tk
}

// paint draws the token on a row, and returns the column after it.
func (tk token) paint(row widget.Canvas, x int) int {
	return row.Put(row.Put(x, 0, tk.glyph, tk.style), 0, tk.tag.glyph, tk.tag.style)
}

func (s *Scene) unitToken(t *theme.Theme, u *play.Unit) token {
	f := s.unitFigure(t, u)
	tag := figure{s.tag(t, u), f.style}
	if !u.Hero {
		tag.style = t.Inked(f.style, text.Strong).Bold(false)
	}
	return token{figure: f, tag: tag}
}

// heroLabel stands for a hero beside its name, whatever has become of it.
func (s *Scene) heroLabel(t *theme.Theme, u *play.Unit) token {
	style := t.Cell(u.Color, "", theme.Lit).Bold(true)
	if s.View.Battle == nil {
		return token{figure: figure{s.heroMark(t, u), style}}
	}
	return token{figure: figure{t.Glyph(u.Glyph, "@"), style}, tag: figure{s.tag(t, u), style}}
}

// tag tells a unit in battle from others like it. A monster has its number, and
// a hero a capital letter, or on a narrow map the figure that stands for it there.
func (s *Scene) tag(t *theme.Theme, u *play.Unit) string {
	switch {
	case s.View.Battle == nil || u.Statue:
		return ""
	case !u.Hero:
		return Number(u)
	case t.NarrowMap():
		return strconv.Itoa(1 + slices.IndexFunc(s.View.Heroes, func(hero play.Unit) bool { return hero.ID == u.ID }))
	}
	return s.initial(u)
}

// Number writes a monster's number in one character: 1 to 9, and then a to z, over and
// over. It is empty for one that has none.
func Number(u *play.Unit) string {
	const digits = "123456789abcdefghijklmnopqrstuvwxyz"
	if u.Number <= 0 {
		return ""
	}
	i := (u.Number - 1) % len(digits)
	return digits[i : i+1]
}

// initial is the first letter of a hero's name that no hero before it has taken.
func (s *Scene) initial(u *play.Unit) string {
	taken := ""
	for i := range s.View.Heroes {
		hero := &s.View.Heroes[i]
		letters := strings.ToUpper(hero.Name) + "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
		k := strings.IndexFunc(letters, func(r rune) bool { return r >= 'A' && r <= 'Z' && !strings.ContainsRune(taken, r) })
		if k < 0 {
			break
		}
		if hero.ID == u.ID {
			return letters[k : k+1]
		}
		taken += letters[k : k+1]
	}
	return ""
}

// afterEvents marks the token of a friend whom the last command hurt, or of a foe that acted in it.
func (s *Scene) afterEvents(t *theme.Theme, u *play.Unit, tk token) token {
	switch {
	case s.acted(*u):
		return tk.under(t, theme.Acted)
	case s.wasStruck(*u):
		return tk.under(t, theme.Struck)
	}
	return tk
}

func (s *Scene) acted(u play.Unit) bool {
	return u.Foe && slices.ContainsFunc(s.Events, func(e play.Event) bool {
		return e.Actor.ID == u.ID && (e.Kind == play.Used || e.Kind == play.WoundUp)
	})
}

func (s *Scene) wasStruck(u play.Unit) bool {
	return !u.Foe && slices.ContainsFunc(s.Events, func(e play.Event) bool {
		return e.Target.ID == u.ID && e.Kind == play.Damaged && e.Resource == content.HP.String() && e.Amount > 0
	})
}
