package hud

import (
	"slices"
	"strconv"
	"strings"

	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
)

var shortStates = map[string]string{"stunned": "stun", "bleeding": "bleed", "level up": "level"}

// stateLine writes out the first so many states, and counts the rest.
func stateLine(states []text.Span, shown int) text.Line {
	var line text.Line
	for i, state := range states[:shown] {
		if i > 0 {
			line = line.Add(text.Faint, ", ")
		}
		line = line.Join(text.Line{state})
	}
	if shown < len(states) {
		line = line.Add(text.Faint, " +"+strconv.Itoa(len(states)-shown))
	}
	return line
}

// statesWidth is the room that states need to be written out in full.
func statesWidth(states []text.Span) int { return widget.LineWidth(stateLine(states, len(states))) }

// paintStates shows as many states as fit, in shorter words if that makes room for
// more. It gives up the count of the rest, and then a preposition, before it cuts the first.
func paintStates(c widget.Canvas, states []text.Span) {
	short := slices.Clone(states)
	for i, state := range short {
		if word, has := shortStates[state.Text]; has {
			short[i].Text = word
		}
	}
	for shown := len(states); shown > 0; shown-- {
		for _, words := range [...][]text.Span{states, short} {
			if line := stateLine(words, shown); widget.LineWidth(line) <= c.W {
				c.Line(0, 0, line)
				return
			}
		}
	}
	if len(short) == 0 {
		return
	}
	first := short[0]
	if widget.Width(first.Text) > c.W {
		for _, preposition := range [...]string{"in ", "on ", "over "} {
			first.Text = strings.TrimPrefix(first.Text, preposition)
		}
	}
	c.Line(0, 0, text.Line{first})
}

// leadWithOneThatFits brings to the front the first state that fits a width beside the count of the rest.
func leadWithOneThatFits(states []text.Span, width int) []text.Span {
	for i := range states {
		if led := slices.Concat(states[i:i+1], states[:i], states[i+1:]); widget.LineWidth(stateLine(led, 1)) <= width {
			return led
		}
	}
	return states
}
