package source

import (
	"strings"

	"github.com/BurntSushi/toml"

	"gildfall/content/internal/tree"
)

// locator walks well-formed TOML beside the tree decoded from it, and gives each
// node its position, which the decoder does not tell.
type locator struct {
	lexer
	file   *tree.File
	report *tree.Report
	ahead  token
	// opened counts the [[headers]] seen so far for each list of tables.
	opened map[*tree.Node]int
}

// locate also marks as partial the tables that held the gaps, which are the
// offsets of statements that were blanked out, in order.
func locate(root *tree.Node, f *tree.File, text string, gaps []int, report *tree.Report) {
	l := locator{lexer: lexer{text: text}, file: f, report: report, opened: map[*tree.Node]int{}}
	l.take()
	root.Place(f, 0, 0)
	open := []*tree.Node{root}
	for {
		for ; len(gaps) > 0 && gaps[0] <= l.ahead.start; gaps = gaps[1:] {
			for _, n := range open {
				n.Incomplete = true
			}
		}
		switch l.ahead.kind {
		case endToken:
			placeRest(root)
			return
		case '[':
			open = l.header(root)
		case bareToken, quotedToken:
			l.pair(open[len(open)-1])
		default:
			l.take()
		}
	}
}

func (l *locator) take() token {
	t := l.ahead
	l.ahead = l.next()
	return t
}

// header returns the tables that a [header] or [[header]] leads through.
func (l *locator) header(root *tree.Node) []*tree.Node {
	l.take()
	appends := l.ahead.kind == '['
	if appends {
		l.take()
	}
	open := []*tree.Node{root}
	for more := true; more; {
		n, at := l.step(open[len(open)-1])
		more = l.take().kind == '.'
		if n.Kind == tree.List {
			if appends && !more {
				l.opened[n]++
			}
			n = item(n, l.opened[n]-1)
		}
		if !more {
			n.Place(l.file, at, at)
		}
		open = append(open, n)
	}
	return open
}

// step follows one part of a key.
func (l *locator) step(table *tree.Node) (*tree.Node, int) {
	t := l.take()
	n := table.Get(l.name(t))
	if n == nil {
		n = &tree.Node{}
	}
	if n.At.File == nil {
		n.Place(l.file, t.start, t.start)
	}
	return n, t.start
}

func (l *locator) name(t token) string {
	text := l.text[t.start:t.end]
	switch {
	case t.kind != quotedToken || len(text) < 2:
		return text
	case !strings.Contains(text, `\`):
		return text[1 : len(text)-1]
	}
	var escaped struct{ Key string }
	_, _ = toml.Decode("Key = "+text, &escaped) // it has been decoded once already
	return escaped.Key
}

func (l *locator) pair(table *tree.Node) {
	n, at := l.step(table)
	for l.take().kind == '.' {
		n, at = l.step(n)
	}
	// The decoder lets `cost = 3` follow `cost.mana = 1`, and keeps only one of them.
	if first := n.KeyAt(); first != l.file.At(at) {
		l.report.Warnf(l.file.At(at), "%s is set twice, so part of it may be lost: line %d has it too. Write all of it in one place",
			tree.Quote(n.Key), first.Line())
	}
	n.Place(l.file, at, l.ahead.start)
	l.value(n)
}

func (l *locator) value(n *tree.Node) {
	opener := l.take().kind
	if opener != '[' && opener != '{' {
		for l.ahead.kind == bareToken || l.ahead.kind == '.' {
			l.take()
		}
		return
	}
	for i := 0; ; {
		switch kind := l.ahead.kind; {
		case kind == ']' || kind == '}' || kind == endToken:
			l.take()
			return
		case kind == ',' || kind == '\n':
			l.take()
		case opener == '{':
			l.pair(n)
		default:
			kid := item(n, i)
			kid.Place(l.file, l.ahead.start, l.ahead.start)
			l.value(kid)
			i++
		}
	}
}

// item returns a spare node if the list has no such place, which happens only
// where the decoder lets a later key replace an earlier one.
func item(list *tree.Node, i int) *tree.Node {
	if items := list.Items(); i >= 0 && i < len(items) {
		return items[i]
	}
	return &tree.Node{}
}

// placeRest gives any node that the walk missed the position of its parent.
func placeRest(n *tree.Node) {
	for _, kid := range n.Kids {
		if kid.At.File == nil {
			kid.At = n.At
		}
		placeRest(kid)
	}
}
