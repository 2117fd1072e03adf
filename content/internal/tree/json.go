package tree

import (
	"encoding/json"
	"fmt"
	"strings"
	"unicode/utf8"
)

// AppendJSON writes a value in its one canonical form, on one line.
func AppendJSON(out []byte, n *Node) []byte {
	switch n.Kind {
	case Number, Bool:
		return append(out, n.Text...)
	case String:
		return AppendString(out, n.Text)
	case List:
		out = append(out, '[')
		for i, kid := range n.Kids {
			if i > 0 {
				out = append(out, ',')
			}
			out = AppendJSON(out, kid)
		}
		return append(out, ']')
	case Table:
		out = append(out, '{')
		for i, kid := range n.Kids {
			if i > 0 {
				out = append(out, ',')
			}
			out = AppendJSON(append(AppendString(out, kid.Key), ':'), kid)
		}
		return append(out, '}')
	}
	return append(out, "null"...)
}

// AppendString writes a string as both JSON and TOML read it.
func AppendString(out []byte, s string) []byte {
	out = append(out, '"')
	for _, c := range []byte(s) {
		switch {
		case c == '"' || c == '\\':
			out = append(out, '\\', c)
		case c == '\n':
			out = append(out, `\n`...)
		case c < ' ' || c == 0x7f:
			out = fmt.Appendf(out, `\u%04x`, c)
		default:
			out = append(out, c)
		}
	}
	return append(out, '"')
}

// ParseJSON reads what AppendJSON wrote, with any spacing. It is written by hand
// because it runs at every start: its strings point into text and its nodes come
// in blocks, which makes it several times quicker than encoding/json.
func ParseJSON(text string) (*Node, error) {
	if !utf8.ValidString(text) {
		return nil, fmt.Errorf("the text is not UTF-8")
	}
	p := jsonParser{text: text}
	n := p.value(0)
	if p.skip(); n == nil || p.at < len(text) {
		return nil, fmt.Errorf("malformed JSON at byte %d", p.at)
	}
	return n, nil
}

type jsonParser struct {
	text  string
	at    int
	nodes []Node  // the unused part of a block
	links []*Node // the same, for lists of kids
	open  []*Node // the kids so far of every unfinished container
}

const (
	jsonDepth = 40
	blockSize = 512
)

// value returns nil if the text is malformed.
func (p *jsonParser) value(depth int) *Node {
	if len(p.nodes) == 0 {
		p.nodes = make([]Node, blockSize)
	}
	n := &p.nodes[0]
	p.nodes = p.nodes[1:]
	var ok bool
	switch {
	case depth > jsonDepth:
	case p.accept('['):
		n.Kind, ok = List, p.kids(n, ']', depth)
	case p.accept('{'):
		n.Kind, ok = Table, p.kids(n, '}', depth)
	case p.accept('"'):
		n.Kind = String
		n.Text, ok = p.string()
	default:
		ok = p.literal(n)
	}
	if !ok {
		return nil
	}
	return n
}

func (p *jsonParser) kids(n *Node, closer byte, depth int) bool {
	first := len(p.open)
	for !p.accept(closer) {
		later := len(p.open) > first
		if later && !p.accept(',') {
			return false
		}
		var key string
		if closer == '}' {
			ok := p.accept('"')
			if ok {
				key, ok = p.string()
			}
			if !ok || !p.accept(':') || later && p.open[len(p.open)-1].Key >= key {
				return false
			}
		}
		kid := p.value(depth + 1)
		if kid == nil {
			return false
		}
		kid.Key = key
		p.open = append(p.open, kid)
	}
	count := len(p.open) - first
	if len(p.links) < count {
		p.links = make([]*Node, max(count, blockSize))
	}
	n.Kids, p.links = p.links[:count:count], p.links[count:]
	copy(n.Kids, p.open[first:])
	p.open = p.open[:first]
	return true
}

// string reads on from an opening quote.
func (p *jsonParser) string() (string, bool) {
	start, escaped := p.at, false
	for ; p.at < len(p.text); p.at++ {
		switch p.text[p.at] {
		case '\\':
			escaped = true
			p.at++
		case '"':
			p.at++
			if !escaped {
				return p.text[start : p.at-1], true
			}
			var s string
			err := json.Unmarshal([]byte(p.text[start-1:p.at]), &s)
			return s, err == nil
		}
	}
	p.at = len(p.text)
	return "", false
}

func (p *jsonParser) literal(n *Node) bool {
	rest := p.text[p.at:]
	end := strings.IndexAny(rest, ",]} \t\r\n")
	if end < 0 {
		end = len(rest)
	}
	n.Kind, n.Text = Number, rest[:end]
	p.at += end
	if n.Text == "true" || n.Text == "false" {
		n.Kind = Bool
		return true
	}
	return IsDecimal(n.Text)
}

// IsDecimal reports whether s is digits, with perhaps a minus and a point.
func IsDecimal(s string) bool {
	digits := func(s string) bool {
		return s != "" && !strings.ContainsFunc(s, func(c rune) bool { return c < '0' || c > '9' })
	}
	whole, part, point := strings.Cut(strings.TrimPrefix(s, "-"), ".")
	return digits(whole) && (!point || digits(part))
}

func (p *jsonParser) accept(c byte) bool {
	p.skip()
	if p.at < len(p.text) && p.text[p.at] == c {
		p.at++
		return true
	}
	return false
}

func (p *jsonParser) skip() {
	for p.at < len(p.text) && p.text[p.at] <= ' ' {
		p.at++
	}
}
