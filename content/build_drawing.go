package content

import (
	"slices"
	"strings"
	"unicode/utf8"

	"gildfall/content/internal/tree"
	"gildfall/world"
)

// drawing is a map that is written as text.
type drawing struct {
	world.Size
	rows  [][]rune
	lines []drawnLine
}

// drawnLine is a row as it was written, from an offset in a string.
type drawnLine struct {
	text   string
	source *tree.Node
	offset int
}

func (d *drawing) symbol(p world.Point) rune { return d.rows[p.Y][p.X] }

// at is where a cell was written.
func (d *drawing) at(p world.Point) tree.Pos {
	line := d.lines[p.Y]
	return line.source.Within(line.offset + len(string(d.rows[p.Y][:p.X])))
}

// drawing reads a map. It returns nil if there is none, or if it is at fault.
func (b *builder) drawing(n *tree.Node, most world.Size) *drawing {
	if n == nil || !n.Valid() {
		return nil
	}
	d := &drawing{lines: drawnLines(n)}
	d.Width, d.Height = usualWidth(d.lines), len(d.lines)
	if d.Height == 0 {
		b.report.Errorf(n.At, "the map is empty")
		return nil
	}
	if d.Width > most.Width || d.Height > most.Height {
		b.report.Errorf(n.At, "the map is %d by %d, and the limit is %d by %d", d.Width, d.Height, most.Width, most.Height)
		return nil
	}
	for y, line := range d.lines {
		at, row := func(i int) tree.Pos { return line.source.Within(line.offset + i) }, []rune(line.text)
		if inked := strings.TrimRight(line.text, " \t"); strings.Contains(inked, "\t") {
			b.report.Errorf(at(strings.IndexByte(inked, '\t')), "row %d of the map has a tab, whose width is unknown: use spaces", y+1)
		} else if width := utf8.RuneCountInString(inked); len(row) < d.Width || width > d.Width {
			b.report.Errorf(at(0), "the map is ragged: row %d is %d wide, and the others are %d", y+1, width, d.Width)
		} else {
			d.rows = append(d.rows, []rune(strings.ReplaceAll(string(row[:d.Width]), "\t", " ")))
		}
	}
	if len(d.rows) < d.Height {
		return nil
	}
	return d
}

// drawnLines splits a map into rows, less the blank ones at its ends and the
// indentation that they all share.
func drawnLines(n *tree.Node) []drawnLine {
	sources := n.Items()
	if n.Kind == tree.String {
		sources = []*tree.Node{n}
	}
	var lines []drawnLine
	for _, source := range sources {
		offset := 0
		for text := range strings.SplitSeq(source.Text, "\n") {
			lines = append(lines, drawnLine{text, source, offset})
			offset += len(text) + 1
		}
	}
	inked := func(l drawnLine) bool { return strings.TrimSpace(l.text) != "" }
	for len(lines) > 0 && !inked(lines[len(lines)-1]) {
		lines = lines[:len(lines)-1]
	}
	lines = lines[max(slices.IndexFunc(lines, inked), 0):]
	flush := func(l drawnLine) bool { return l.text == "" || l.text[0] != ' ' && l.text[0] != '\t' }
	for len(lines) > 0 && !slices.ContainsFunc(lines, flush) {
		for i := range lines {
			lines[i].text, lines[i].offset = lines[i].text[1:], lines[i].offset+1
		}
	}
	return lines
}

// usualWidth is the width that most rows can be read as, with any spaces at
// their ends counted or not.
func usualWidth(lines []drawnLine) int {
	least, most := make([]int, len(lines)), make([]int, len(lines))
	for i, l := range lines {
		least[i], most[i] = utf8.RuneCountInString(strings.TrimRight(l.text, " \t")), utf8.RuneCountInString(l.text)
	}
	best, votes, tried := 0, 0, map[int]bool{}
	for _, width := range least {
		if tried[width] {
			continue
		}
		tried[width] = true
		fits := 0
		for i := range lines {
			if least[i] <= width && width <= most[i] {
				fits++
			}
		}
		if fits > votes {
			best, votes = width, fits
		}
	}
	return best
}

// legend calls read for each entry of a map's legend, in order of symbol. It
// returns the symbols that it has, whether or not their entries are at fault.
func (b *builder) legend(f fields, read func(rune, fields)) []rune {
	var symbols []rune
	for _, n := range f.get("legend").Fields() {
		symbol, size := utf8.DecodeRuneInString(n.Key)
		symbols = append(symbols, []rune(n.Key)...)
		if size == 0 || size < len(n.Key) || symbol <= ' ' {
			b.report.Errorf(n.KeyAt(), "a legend's key is one character of the map, not %s", tree.Quote(n.Key))
		} else if n.Kind == tree.Table {
			read(symbol, fields{n, f.spec.Key("legend").Type.Elem})
		}
	}
	return symbols
}
