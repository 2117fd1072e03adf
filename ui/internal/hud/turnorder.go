package hud

import (
	"slices"

	"gildfall/game/play"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/theme"
)

// turnOrder is one row of tokens, with a bar before those who next act in the next round.
func (p *panel) turnOrder() {
	t, battle := p.c.Theme, p.View.Battle
	now := battle.Queue
	if len(now) == 0 {
		now = battle.Next
	}
	later := slices.DeleteFunc(slices.Clone(battle.Next), func(id play.ActorID) bool { return slices.Contains(now, id) })
	row, x := p.c.Row(p.y), 1
	p.y++
	for _, title := range []string{"Turn order ", "Order "} {
		if len(title)+3*(len(now)+len(later)) <= row.W {
			x = row.Line(x, 0, text.Of(text.Heading, title))
			break
		}
	}
	for i, id := range slices.Concat(now, later) {
		u := p.View.Unit(id)
		if u == nil {
			continue
		}
		if i == len(now) {
			row.Put(x-1, 0, t.Symbols.Vertical, t.Tone(text.Faint))
		}
		tk := p.unitToken(t, u)
		if id == p.active() {
			tk = tk.under(t, theme.Active)
		}
		if u == p.pointedAt() {
			tk = tk.under(t, theme.Cursor)
		}
		if x+2 <= row.W {
			p.board.note(row.Sub(x, 0, 2, 1), Spot{OnMap: true, Cell: u.At})
			x = tk.paint(row, x) + 1
		}
	}
}
