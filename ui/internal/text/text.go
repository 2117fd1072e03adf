// Package text holds styled text as spans. Words from players and packs go into
// a span as they are, and are never parsed for markup.
package text

import (
	"fmt"
	"slices"
	"strings"
)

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
	// Color is a colour as content writes it. If set, it replaces the tone's.
	Color string
	// Mark is for widgets, which lay it over the tone and colour.
	Mark Mark
}

// Mark makes a span stand out from the text around it.
type Mark uint8

// The marks.
const (
	Unmarked Mark = iota
	Selected      // it is under the cursor
	Found         // it matches a search
)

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

// Of returns a line of one span.
func Of(tone Tone, s string) Line { return Line{{Text: s, Tone: tone}} }

// Add returns a longer line, and leaves this one as it is.
func (l Line) Add(tone Tone, s string) Line { return l.Join(Of(tone, s)) }

// Addf is Add with a format.
func (l Line) Addf(tone Tone, format string, args ...any) Line {
	return l.Add(tone, fmt.Sprintf(format, args...))
}

// Join returns this line followed by another, and leaves both as they are.
func (l Line) Join(more Line) Line { return append(slices.Clip(l), more...) }

// Marked returns a copy of the line with a mark on every span.
func (l Line) Marked(mark Mark) Line {
	l = slices.Clone(l)
	for i := range l {
		l[i].Mark = mark
	}
	return l
}
