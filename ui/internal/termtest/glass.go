package termtest

import (
	"strconv"
	"strings"

	"github.com/rivo/uniseg"
)

// Cell is one place on the screen.
type Cell struct {
	Text string // empty for the right half of a wide character
	// Ink and Paper are the colours as they were sent, such as "31" or "38;5;208",
	// or empty for the terminal's own.
	Ink, Paper                    string
	Bold, Dim, Underline, Reverse bool
}

// glass is the screen of an xterm, as far as tcell uses one.
type glass struct {
	width, height int
	cells         []Cell
	x, y          int
	pen           Cell
	modes         map[string]bool
	painted       bool // its last cell has been written since it was resized
}

func (g *glass) resize(width, height int) {
	g.width, g.height, g.painted = width, height, false
	g.cells = make([]Cell, width*height)
	g.erase()
	if g.modes == nil {
		g.modes = map[string]bool{"?25": true}
	}
}

func (g *glass) erase() {
	for i := range g.cells {
		g.cells[i] = Cell{Text: " ", Paper: g.pen.Paper}
	}
}

func (g *glass) text(from, y int) string {
	var row strings.Builder
	for _, c := range g.cells[y*g.width+from : (y+1)*g.width] {
		row.WriteString(c.Text)
	}
	return row.String()
}

func (g *glass) draw(out string) {
	for out != "" {
		switch c := out[0]; {
		case c == '\x1b' && len(out) > 1:
			out = g.escape(out[1:])
			continue
		case c == '\b':
			g.x--
		case c == '\a':
			g.modes["bell"] = true
		case c >= ' ':
			text, rest, width, _ := uniseg.FirstGraphemeClusterInString(out, -1)
			g.write(text, width)
			out = rest
			continue
		}
		out = out[1:]
	}
}

func (g *glass) write(text string, width int) {
	for i := range width {
		if g.x >= 0 && g.x < g.width && g.y < g.height {
			at := g.y*g.width + g.x
			if i == 0 && g.x > 0 && g.cells[at].Text == "" {
				g.cells[at-1].Text = " "
			}
			if g.x+1 < g.width && g.cells[at+1].Text == "" {
				g.cells[at+1].Text = " "
			}
			g.cells[at] = g.pen
			g.cells[at].Text, text = text, ""
			g.painted = g.painted || at == len(g.cells)-1
		}
		g.x++
	}
}

// escape obeys the sequence whose Esc has been taken, and returns what follows it.
func (g *glass) escape(out string) string {
	switch out[0] {
	case '[':
		end := 1 + strings.IndexFunc(out[1:], func(r rune) bool { return r >= '@' })
		g.control(out[1:max(end, 1)], out[end])
		return out[end+1:]
	case ']':
		return out[max(strings.IndexAny(out, "\a\x1b"), 1):]
	case '(', ')':
		return out[2:]
	case '=', '>':
		g.modes["="] = out[0] == '='
	}
	return out[1:]
}

func (g *glass) control(parameters string, final byte) {
	switch final {
	case 'H':
		row, column, _ := strings.Cut(parameters, ";")
		g.y, g.x = number(row)-1, number(column)-1
	case 'C':
		g.x += number(parameters)
	case 'J':
		g.erase()
	case 'h', 'l':
		g.modes[parameters] = final == 'h'
	case 'm':
		if !strings.HasPrefix(parameters, ">") {
			g.style(strings.Split(parameters, ";"))
		}
	}
}

func number(parameter string) int {
	n, _ := strconv.Atoi(parameter)
	return max(n, 1)
}

func (g *glass) style(codes []string) {
	for len(codes) > 0 {
		code, _ := strconv.Atoi(codes[0])
		length := 1
		if code == 38 || code == 48 {
			length = map[string]int{"5": 3, "2": 5}[codes[1]]
		}
		switch spelled := strings.Join(codes[:length], ";"); {
		case code == 0 && !strings.Contains(spelled, ":"):
			g.pen = Cell{}
		case code == 1:
			g.pen.Bold = true
		case code == 2:
			g.pen.Dim = true
		case code == 4:
			g.pen.Underline = true
		case code == 7:
			g.pen.Reverse = true
		case code == 39:
			g.pen.Ink = ""
		case code == 49:
			g.pen.Paper = ""
		case code/10 == 3 || code/10 == 9:
			g.pen.Ink = spelled
		case code/10 == 4 || code/10 == 10:
			g.pen.Paper = spelled
		}
		codes = codes[length:]
	}
}
