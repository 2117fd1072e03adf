package hud

import (
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
)

// Button names a key, and does the same when clicked.
type Button struct {
	Key, Label string
	Do         func()
	Pinned     bool // pinned buttons at the end of the list go on the right, and are never left out
}

// paintButtons leaves out those that have no label or do not fit.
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
		if button.Label != "" && x+width(button)+gap <= end {
			paint(x, button)
			x += width(button) + gap
		}
	}
}
