package hud

import (
	"strconv"

	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
)

// paintLog draws the banner and the battle's aim at the top, the prompt at the bottom, and between
// them as much of the end of the log as fits. What is not new is faint.
func (b *Board) paintLog(c widget.Canvas, s *Scene) {
	prompt := widget.WrapAll(s.Prompt, c.W)
	prompt = prompt[:min(len(prompt), c.H)]
	for i, row := range prompt {
		c.Line(0, c.H-len(prompt)+i, row)
	}
	if s.Asks {
		c.ShowCursor(0, c.H-len(prompt))
	}
	c = c.Sub(0, 0, c.W, c.H-len(prompt))
	if line := phrase.Join(" ", s.Banner, s.aim()); len(line) > 0 {
		banner := widget.Wrap(line, c.W)
		c = c.Below(c.Paragraphs(0, banner[:min(len(banner), 2)]))
	}
	b.note(c, Spot{Log: true})

	var rows []text.Line
	fresh := 0
	for i := len(s.Log) - 1; i >= 0 && (len(rows) < c.H || i >= len(s.Log)-s.Fresh); i-- {
		if i >= len(s.Log)-s.Fresh {
			rows = append(widget.Wrap(s.Log[i], c.W), rows...)
			fresh = len(rows)
		} else {
			rows = append(widget.Wrap(text.Of(text.Faint, s.Log[i].String()), c.W), rows...)
		}
	}
	for y, row := range rows[max(len(rows)-c.H, 0):] {
		c.Line(0, y, row)
	}
	if unseen := fresh - c.H; unseen > 0 && c.H > 0 && len(prompt) == 0 {
		c.Right(0, text.Of(text.Key, " ↑"+strconv.Itoa(unseen)))
	}
}
