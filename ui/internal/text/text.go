// Package text holds styled text as spans. Words from players and packs go into
// a span as they are, and are never parsed for markup.
package text

import "strings"

// Tone says what a piece of text means. The theme decides how that looks.
type Tone uint8

// The tones.
const (
	Plain   Tone = iota
	Faint        // flavour, hints and whatever is idle
	Strong       // a figure or name that matters
	Heading      // a title
	Gold         // money and the touch
	Good         // helps the party
	Bad          // harms it
	Warning      // may harm it soon
	Hero         // a hero's name
	Foe          // a foe's name
	Thing        // an item, tile or condition
	Key          // a key to press
)

// Span is a run of text in one tone.
type Span struct {
	Text string
	Tone Tone
}

// Line is a paragraph, which whoever draws it wraps.
type Line []Span

// String is the line without its tones.
func (l Line) String() string {
	var b strings.Builder
	for _, s := range l {
		b.WriteString(s.Text)
	}
	return b.String()
}
