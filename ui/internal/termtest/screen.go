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

// fakeScreen is the screen of an xterm, as far as tcell uses one.
type fakeScreen struct {
	width, height int
	cells         []Cell
	x, y          int
	current       Cell
	modes         map[string]bool
	painted       bool // its last cell has been written since it was resized
}

func (f *fakeScreen) resize(width, height int) {
	f.width, f.height, f.painted = width, height, false
	f.cells = make([]Cell, width*height)
	f.erase()
	if f.modes == nil {
		f.modes = map[string]bool{"?25": true, "?1007": true}
	}
}

func (f *fakeScreen) erase() {
	for i := range f.cells {
		f.cells[i] = Cell{Text: " ", Paper: f.current.Paper}
	}
}

func (f *fakeScreen) text(from, y int) string {
	var row strings.Builder
	for _, c := range f.cells[y*f.width+from : (y+1)*f.width] {
		row.WriteString(c.Text)
	}
	return row.String()
}

func (f *fakeScreen) draw(out string) {
	for out != "" {
		switch c := out[0]; {
		case c == '\x1b' && len(out) > 1:
			out = f.escape(out[1:])
			continue
		case c == '\b':
			f.x--
		case c == '\a':
			f.modes["bell"] = true
		case c >= ' ':
			text, rest, width, _ := uniseg.FirstGraphemeClusterInString(out, -1)
			f.write(text, width)
			out = rest
			continue
		}
		out = out[1:]
	}
}

func (f *fakeScreen) write(text string, width int) {
	for i := range width {
		if f.x >= 0 && f.x < f.width && f.y < f.height {
			at := f.y*f.width + f.x
			if i == 0 && f.x > 0 && f.cells[at].Text == "" {
				f.cells[at-1].Text = " "
			}
			if f.x+1 < f.width && f.cells[at+1].Text == "" {
				f.cells[at+1].Text = " "
			}
			f.cells[at] = f.current
			f.cells[at].Text, text = text, ""
			f.painted = f.painted || at == len(f.cells)-1
		}
		f.x++
	}
}

// escape obeys the sequence whose Esc has been taken, and returns what follows it.
func (f *fakeScreen) escape(out string) string {
	switch out[0] {
	case '[':
		end := 1 + strings.IndexFunc(out[1:], func(r rune) bool { return r >= '@' })
		f.control(out[1:max(end, 1)], out[end])
		return out[end+1:]
	case ']':
		return out[max(strings.IndexAny(out, "\a\x1b"), 1):]
	case '(', ')':
		return out[2:]
	case '=', '>':
		f.modes["="] = out[0] == '='
	}
	return out[1:]
}

func (f *fakeScreen) control(parameters string, final byte) {
	switch final {
	case 'H':
		row, column, _ := strings.Cut(parameters, ";")
		f.y, f.x = number(row)-1, number(column)-1
	case 'C':
		f.x += number(parameters)
	case 'J':
		f.erase()
	case 'h', 'l':
		f.modes[parameters] = final == 'h'
	case 'm':
		if !strings.HasPrefix(parameters, ">") {
			f.style(strings.Split(parameters, ";"))
		}
	}
}

func number(parameter string) int {
	n, _ := strconv.Atoi(parameter)
	return max(n, 1)
}

func (f *fakeScreen) style(codes []string) {
	for len(codes) > 0 {
		code, _ := strconv.Atoi(codes[0])
		length := 1
		if code == 38 || code == 48 {
			length = map[string]int{"5": 3, "2": 5}[codes[1]]
		}
		switch spelled := strings.Join(codes[:length], ";"); {
		case code == 0 && !strings.Contains(spelled, ":"):
			f.current = Cell{}
		case code == 1:
			f.current.Bold = true
		case code == 2:
			f.current.Dim = true
		case code == 4:
			f.current.Underline = true
		case code == 7:
			f.current.Reverse = true
		case code == 39:
			f.current.Ink = ""
		case code == 49:
			f.current.Paper = ""
		case code/10 == 3 || code/10 == 9:
			f.current.Ink = spelled
		case code/10 == 4 || code/10 == 10:
			f.current.Paper = spelled
		}
		codes = codes[length:]
	}
}

// Draw returns the cells, row by row, of a blank terminal that is sent some output.
func Draw(width, height int, output string) []Cell {
	var g fakeScreen
	g.resize(width, height)
	g.draw(output)
	return g.cells
}
