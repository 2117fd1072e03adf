package hud

import (
	"slices"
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

	rows, unseen := s.logRows(c.W, c.H)
	if unseen > 0 && c.H > 0 && len(prompt) == 0 {
		y := slices.IndexFunc(rows, func(row text.Line) bool { return widget.LineWidth(row) <= c.W-counterWidth })
		if y < 0 {
			y = 0
			rows, unseen = s.logRows(c.W-counterWidth, c.H)
		}
		c.Right(y, text.Of(text.Key, "↑"+strconv.Itoa(min(unseen, 99))))
	}
	for y, row := range rows {
		c.Line(0, y, row)
	}
}

// counterWidth is the room for the count of unseen rows. It goes on the first row that has
// that much to spare, and the log is wrapped narrower only if none has.
const counterWidth = 4

// logRows wraps as much of the end of the log as fits, and counts the rows of news that do not.
func (s *Scene) logRows(width, height int) (rows []text.Line, unseen int) {
	firstFresh := len(s.Log) - s.Fresh
	for i := len(s.Log) - 1; i >= 0 && (len(rows) < height || i >= firstFresh); i-- {
		if i >= firstFresh {
			rows = append(widget.Wrap(s.Log[i], width), rows...)
			unseen = max(len(rows)-height, 0)
		} else {
			rows = append(widget.Wrap(text.Of(text.Faint, s.Log[i].String()), width), rows...)
		}
	}
	return rows[max(len(rows)-height, 0):], unseen
}
