package phrase

import "gildfall/ui/internal/text"

// Page is a description, or a topic of the manual.
type Page struct {
	Section string
	Title   string
	Lines   []text.Line
}

// Add appends the lines that are not empty.
func (p *Page) Add(lines ...text.Line) { p.Lines = append(p.Lines, NonEmpty(lines...)...) }

// Part appends a heading and its lines after a gap, if there are any lines.
func (p *Page) Part(heading string, lines ...text.Line) {
	lines = NonEmpty(lines...)
	if len(lines) == 0 {
		return
	}
	if len(p.Lines) > 0 {
		p.Lines = append(p.Lines, nil)
	}
	p.Add(Toned(text.Heading, heading))
	p.Add(lines...)
}
