package tree

import (
	"encoding/json"
	"fmt"
)

// ParseJSON makes a tree of what AppendJSON wrote. The text must be valid JSON.
//
// This runs at every start, over the whole standard content. So it reads the text once,
// leaves strings where they lie and allocates in blocks, which no library that we tried does.
func ParseJSON(text string) (*Node, error) {
	p := parser{rest: text}
	return p.value(0)
}

const (
	maxJSONDepth = 40  // deeper than a file can nest
	blockLength  = 256 // of nodes or of pointers to them
)

type parser struct {
	rest  string
	open  []*Node // the kids so far of each container that has not ended
	nodes []Node  // unused
	kids  []*Node // likewise
}

// peek passes over what only separates values, and returns the next byte, or 0 at the end.
func (p *parser) peek() byte {
	for i := range len(p.rest) {
		if c := p.rest[i]; c > ' ' && c != ',' && c != ':' {
			p.rest = p.rest[i:]
			return c
		}
	}
	return 0
}

func (p *parser) take(length int) (text string) {
	text, p.rest = p.rest[:length], p.rest[length:]
	return text
}

func (p *parser) unexpected() error { return fmt.Errorf("unexpected value at %s", Quote(p.rest)) }

func (p *parser) value(depth int) (n *Node, err error) {
	if len(p.nodes) == 0 {
		p.nodes = make([]Node, blockLength)
	}
	n, p.nodes = &p.nodes[0], p.nodes[1:]
	switch c := p.peek(); {
	case c == '"':
		n.Kind = String
		n.Text, err = p.quoted()
	case c == '[' && depth <= maxJSONDepth:
		n.Kind = List
		err = p.container(n, ']', depth)
	case c == '{' && depth <= maxJSONDepth:
		n.Kind = Table
		err = p.container(n, '}', depth)
	default:
		err = p.word(n)
	}
	return n, err
}

// word reads a number or a boolean.
func (p *parser) word(n *Node) error {
	end := 0
	for end < len(p.rest) && p.rest[end] > ' ' && p.rest[end] != ',' && p.rest[end] != ']' && p.rest[end] != '}' {
		end++
	}
	switch word := p.rest[:end]; {
	case word == "true" || word == "false":
		n.Kind = Bool
	case IsDecimal(word):
		n.Kind = Number
	default:
		return p.unexpected()
	}
	n.Text = p.take(end)
	return nil
}

func (p *parser) quoted() (string, error) {
	escaped := false
	for i := 1; i < len(p.rest); i++ {
		switch c := p.rest[i]; {
		case c == '\\':
			escaped = true
			i++
		case c == '"' && escaped:
			var text string
			err := json.Unmarshal([]byte(p.take(i+1)), &text)
			return text, err
		case c == '"':
			return p.take(i + 1)[1:i], nil
		}
	}
	return "", p.unexpected()
}

func (p *parser) container(n *Node, closing byte, depth int) (err error) {
	p.take(1)
	first := len(p.open)
	for p.peek() != closing {
		var key string
		if n.Kind == Table {
			key, err = p.quoted()
			if err != nil {
				return err
			}
			if len(p.open) > first && p.open[len(p.open)-1].Key >= key {
				return fmt.Errorf("the key %s is out of order", Quote(key))
			}
		}
		kid, err := p.value(depth + 1)
		if err != nil {
			return err
		}
		kid.Key = key
		p.open = append(p.open, kid)
	}
	p.take(1)
	if count := len(p.open) - first; count > 0 {
		if len(p.kids) < count {
			p.kids = make([]*Node, max(count, blockLength))
		}
		n.Kids, p.kids = p.kids[:count:count], p.kids[count:]
		copy(n.Kids, p.open[first:])
	}
	p.open = p.open[:first]
	return nil
}
