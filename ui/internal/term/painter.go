package term

import (
	"bytes"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
	"github.com/gdamore/tcell/v2/terminfo"
)

// painter spells out changed cells in a terminal's own codes. tcell can too, but
// it walks every cell of the screen for each frame and restates both colours at
// every change of style: a sixth of a step's time, and half of its bytes.
type painter struct {
	info   *terminfo.Terminfo
	colors int
	utf8   bool

	out  bytes.Buffer
	x, y int // of the terminal's cursor; y is -1 if that is not known
	pen  look
	set  bool // the terminal is known to have that pen

	inks, papers map[tcell.Color]string
}

func newPainter(info *terminfo.Terminfo, colors int, utf8 bool) *painter {
	return &painter{info: info, colors: colors, utf8: utf8, y: -1, inks: map[tcell.Color]string{}, papers: map[tcell.Color]string{}}
}

// forget assumes nothing more about the terminal's cursor and pen.
func (p *painter) forget() { p.y, p.set = -1, false }

// scrollsAtTheEnd reports whether writing the last cell would scroll the screen.
// Any terminal new enough to have a mouse waits for one more character.
func (p *painter) scrollsAtTheEnd() bool {
	return p.info.AutoMargin && p.info.DisableAutoMargin == "" && p.info.Mouse == ""
}

func (p *painter) paint(x, y int, text string, width int, l look) {
	if x != p.x || y != p.y {
		p.info.TPuts(&p.out, p.info.TGoto(x, y))
	}
	if text == " " && p.set && l.attributes|p.pen.attributes == 0 {
		l.ink = p.pen.ink // which a blank does not show
	}
	p.take(l)
	if !p.utf8 && (len(text) > 1 || text[0] >= utf8.RuneSelf) {
		text = "??"[:min(width, 2)]
	}
	p.out.WriteString(text)
	p.x, p.y = x+1, y
	if utf8.RuneCountInString(text) > 1 || width > 1 {
		p.y = -1 // terminals disagree about how wide such things are
	}
}

// take changes as little of the pen as it can. Attributes and colours can only
// be turned off all together.
func (p *painter) take(l look) {
	lostColor := !l.ink.Valid() && p.pen.ink.Valid() || !l.paper.Valid() && p.pen.paper.Valid()
	if !p.set || lostColor || p.pen.attributes&^l.attributes != 0 {
		p.info.TPuts(&p.out, p.info.AttrOff)
		p.pen, p.set = look{}, true
	}
	if l.ink != p.pen.ink {
		p.out.WriteString(p.color(l.ink, p.inks, p.info.SetFg, p.info.SetFgRGB))
	}
	if l.paper != p.pen.paper {
		p.out.WriteString(p.color(l.paper, p.papers, p.info.SetBg, p.info.SetBgRGB))
	}
	for _, a := range [...]struct {
		mask tcell.AttrMask
		code string
	}{
		{tcell.AttrBold, p.info.Bold}, {tcell.AttrDim, p.info.Dim},
		{tcell.AttrUnderline, p.info.Underline}, {tcell.AttrReverse, p.info.Reverse},
	} {
		if l.attributes&^p.pen.attributes&a.mask != 0 {
			p.info.TPuts(&p.out, a.code)
		}
	}
	p.pen = l
}

// color returns the code for a colour, or nothing if the terminal lacks it. Themes
// choose only from those that it has.
func (p *painter) color(c tcell.Color, known map[tcell.Color]string, indexed, direct string) string {
	code, found := known[c]
	if found {
		return code
	}
	switch r, g, b := c.RGB(); {
	case c.IsRGB() && p.colors > 256:
		code = p.info.TParm(direct, int(r), int(g), int(b))
	case c.Valid() && !c.IsRGB() && int(c&0xff) < p.colors:
		code = p.info.TParm(indexed, int(c&0xff))
	}
	known[c] = code
	return code
}
