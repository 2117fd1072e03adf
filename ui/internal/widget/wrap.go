package widget

import (
	"iter"
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"gildfall/ui/internal/text"
)

// clusters yields what a reader takes for one character, and its width in cells.
// A control character comes out as a space, so that none reaches the terminal.
func clusters(s string) iter.Seq2[string, int] {
	return func(yield func(string, int) bool) {
		for s != "" {
			size, cluster, width := firstCluster(s)
			s = s[size:]
			if width > 0 && !yield(cluster, width) {
				return
			}
		}
	}
}

func firstCluster(s string) (size int, cluster string, width int) {
	if s[0] >= ' ' && s[0] <= '~' && (len(s) == 1 || s[1] < utf8.RuneSelf) {
		return 1, s[:1], 1
	}
	r, size := utf8.DecodeRuneInString(s)
	next, _ := utf8.DecodeRuneInString(s[size:])
	switch {
	case printable(r) != r || r == utf8.RuneError:
		return size, string(printable(r)), 1
	case standsAlone(r) && (size == len(s) || standsAlone(next)):
		return size, s[:size], 1
	}
	cluster, _, width, _ = uniseg.FirstGraphemeClusterInString(s, -1)
	return len(cluster), cluster, width
}

// standsAlone picks out the commonest characters that are one cell wide and join
// with no neighbour: Latin letters, lines, blocks and shapes. Segmenting is slow.
func standsAlone(r rune) bool {
	return r < utf8.RuneSelf || r >= 0xb0 && r < 0x300 || r >= 0x2500 && r < 0x25f0
}

// Width is the number of cells that a string takes.
func Width(s string) int {
	total := 0
	for _, width := range clusters(s) {
		total += width
	}
	return total
}

// LineWidth is the number of cells that a line takes.
func LineWidth(l text.Line) int {
	total := 0
	for _, s := range l {
		total += Width(s.Text)
	}
	return total
}

// Cut shortens a line that is wider than width, and ends it with an ellipsis.
func Cut(l text.Line, width int) text.Line {
	if LineWidth(l) <= width {
		return l
	}
	if width < 1 {
		return nil
	}
	head, _ := split(l, fit(l.String(), width-1))
	return head.Add(text.Faint, "…")
}

// Pad makes a line exactly that wide.
func Pad(l text.Line, width int) text.Line {
	l = Cut(l, width)
	return l.Add(text.Plain, strings.Repeat(" ", max(width-LineWidth(l), 0)))
}

// Spread makes a line exactly that wide, with left at one edge and right at the
// other. If both do not fit, right is cut first, but keeps a third of the width.
func Spread(left, right text.Line, width int) text.Line {
	if len(right) == 0 {
		return Pad(left, width)
	}
	right = Cut(right, max(width-LineWidth(left)-1, width/3))
	return Pad(left, width-LineWidth(right)-1).Add(text.Plain, " ").Join(right)
}

// fit is the length in bytes of the longest start of s that fits in width.
func fit(s string, width int) int {
	n := 0
	for n < len(s) {
		size, _, w := firstCluster(s[n:])
		width -= w
		if width < 0 {
			break
		}
		n += size
	}
	return n
}

// split parts a line at an offset in bytes.
func split(l text.Line, at int) (head, tail text.Line) {
	for i, s := range l {
		if at < len(s.Text) {
			before, after := s, s
			before.Text, after.Text = s.Text[:at], s.Text[at:]
			return l[:i].Join(text.Line{before}), append(text.Line{after}, l[i+1:]...)
		}
		at -= len(s.Text)
	}
	return l, nil
}

// Wrap breaks a paragraph into rows no wider than width: at spaces where it can,
// and at every newline. Later rows hang under any leading spaces and dash, which
// tview's own wrapping cannot do.
func Wrap(l text.Line, width int) []text.Line {
	s := l.String()
	indent := min(len(s)-len(strings.TrimPrefix(strings.TrimLeft(s, " "), "- ")), max(width, 0)/2)
	var rows []text.Line
	for {
		room := width
		var margin text.Line
		if len(rows) > 0 && indent > 0 {
			room, margin = width-indent, text.Of(text.Plain, strings.Repeat(" ", indent))
		}
		end, next := rowEnd(s, room)
		row, _ := split(l, end)
		rows = append(rows, margin.Join(row))
		if next == len(s) {
			return rows
		}
		_, l = split(l, next)
		s = s[next:]
	}
}

// rowEnd finds where the first row of s ends and where the second begins.
func rowEnd(s string, width int) (end, next int) {
	end = fit(s, width)
	if i := strings.IndexByte(s[:min(end+1, len(s))], '\n'); i >= 0 {
		return i, i + 1
	}
	if end == len(s) {
		return end, end
	}
	if i := strings.LastIndexByte(s[:end+1], ' '); i > 0 && strings.TrimSpace(s[:i]) != "" {
		end = i
	}
	if end == 0 { // a character wider than the row
		end, _, _ = firstCluster(s)
	}
	return end, len(s) - len(strings.TrimLeft(s[end:], " "))
}

// WrapAll wraps each of several paragraphs.
func WrapAll(paragraphs []text.Line, width int) []text.Line {
	var rows []text.Line
	for _, p := range paragraphs {
		rows = append(rows, Wrap(p, width)...)
	}
	return rows
}
