package tree

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// File is the text of one content file, as UTF-8 with Unix line ends.
type File struct {
	Name string
	Text string
	// Order is the file's place in a load. The standard content's files come
	// before 0.
	Order int

	index sync.Once
	lines []int // the offset at which each begins
}

// At returns the position of a byte.
func (f *File) At(offset int) Pos {
	return Pos{f, int32(min(max(offset, 0), len(f.Text)))} //nolint:gosec // files are far smaller
}

// Pos is a place in a file. The zero Pos is nowhere.
type Pos struct {
	File   *File
	offset int32
}

// InPack reports whether the place is in a file that the user can edit.
func (p Pos) InPack() bool { return p.File != nil && p.File.Order >= 0 }

// Compare orders places as a load reads them.
func (p Pos) Compare(q Pos) int {
	if p.File == nil || q.File == nil {
		return cmp.Compare(len(p.FileName()), len(q.FileName()))
	}
	return cmp.Or(cmp.Compare(p.File.Order, q.File.Order), cmp.Compare(p.offset, q.offset))
}

// FileName is the name of the file, or "" for nowhere.
func (p Pos) FileName() string {
	if p.File == nil {
		return ""
	}
	return p.File.Name
}

// Line counts from 1.
func (p Pos) Line() int {
	if p.File == nil {
		return 1
	}
	f := p.File
	f.index.Do(func() {
		offset := 0
		for line := range strings.SplitSeq(f.Text, "\n") {
			f.lines = append(f.lines, offset)
			offset += len(line) + 1
		}
	})
	line, _ := slices.BinarySearch(f.lines, int(p.offset)+1)
	return line
}

// Column counts characters from 1.
func (p Pos) Column() int {
	if p.File == nil {
		return 1
	}
	line := p.Line()
	return 1 + utf8.RuneCountInString(p.File.Text[p.File.lines[line-1]:p.offset])
}

// Source is the whole line that holds the place.
func (p Pos) Source() string {
	if p.File == nil {
		return ""
	}
	line := p.Line()
	text, _, _ := strings.Cut(p.File.Text[p.File.lines[line-1]:], "\n")
	return text
}

// String is "FILE:LINE".
func (p Pos) String() string { return fmt.Sprintf("%s:%d", Printable(p.FileName()), p.Line()) }

// Printable replaces each character that would act on a terminal, one for one.
func Printable(s string) string {
	return strings.Map(func(c rune) rune {
		if IsControl(c) {
			return '?'
		}
		return c
	}, s)
}

// IsControl reports whether a character would move a terminal's cursor or reorder its text.
func IsControl(c rune) bool {
	return (c < ' ' || c > '~') && unicode.In(c, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// Typed is the file's text from where the value begins.
func (n *Node) Typed() string {
	if n.At.File == nil {
		return ""
	}
	return n.At.File.Text[n.At.offset:]
}

// Within is the place of a byte of a string's text. Where escapes make the text
// differ from what was typed, it is the last place at which they agreed.
func (n *Node) Within(offset int) Pos {
	if n.At.File == nil || n.Kind != String {
		return n.At
	}
	typed := n.Typed()
	i := 1
	if strings.HasPrefix(typed, `"""`) || strings.HasPrefix(typed, "'''") {
		i = 3
		if strings.HasPrefix(typed[i:], "\n") {
			i++
		}
	}
	for _, want := range []byte(n.Text[:min(max(offset, 0), len(n.Text))]) {
		if want == '"' && i < len(typed) && typed[i] == '\\' {
			i++
		}
		if i >= len(typed) || typed[i] != want {
			break
		}
		i++
	}
	return n.At.File.At(int(n.At.offset) + i)
}
