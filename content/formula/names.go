package formula

import (
	"errors"
	"slices"
	"strings"
)

const (
	otherPrefix = "other."
	// maxHyphens bounds the readings of one name that the scope is asked about.
	maxHyphens = 8
)

// named reads whatever begins with a name: a call, true, false or a reference.
func (p *parser) named() *Node {
	t := p.next
	after, _ := scan(p.src, t.end()) // a fault there is reported when it is reached
	switch {
	case t.text == "true" || t.text == "false":
		p.take()
		return &Node{Op: OpNumber, Value: Bool(t.text == "true"), Text: t.text, Offset: t.offset}
	case t.text == "not" && (after.kind == nameToken || after.text == "("):
		p.stop(t.offset, errors.New(`"not" is not an operator: write ! before the condition`))
		return &Node{}
	case after.text == "(":
		return p.call()
	}
	return p.reference()
}

// reference reads a name. An id may hold hyphens, so the longest reading that
// the scope knows wins, and the hyphens after it subtract.
func (p *parser) reference() *Node {
	start := p.next.offset
	readings := hyphenations(p.src[start:])
	for _, written := range slices.Backward(readings) {
		name, other := strings.CutPrefix(written, otherPrefix)
		if ref, err := p.scope.Resolve(name); err == nil {
			ref.Other = other
			p.resume(start + len(written))
			return &Node{Op: OpName, Ref: ref, Text: name, Offset: start}
		}
	}
	written := p.intended(readings)
	name := strings.TrimPrefix(written, otherPrefix)
	n := p.resolve(name, start+len(written)-len(name))
	p.resume(start + len(written))
	return n
}

// resolve looks up a name that can be read in only one way.
func (p *parser) resolve(name string, offset int) *Node {
	ref, err := p.scope.Resolve(name)
	if err != nil {
		p.note(&Error{Offset: offset, Name: name, Err: err})
	}
	return &Node{Op: OpName, Ref: ref, Text: name, Offset: offset}
}

// hyphenations lists the names that s may begin with, shortest first.
func hyphenations(s string) []string {
	readings := []string{leadingWord(s)}
	for end := len(readings[0]); len(readings) <= maxHyphens && strings.HasPrefix(s[end:], "-"); {
		part := leadingWord(s[end+1:])
		if part == "" {
			break
		}
		end += 1 + len(part)
		readings = append(readings, s[:end])
	}
	return readings
}

// intended guesses which reading of an unknown name was meant: it runs on
// until a part that makes sense as something to subtract.
func (p *parser) intended(readings []string) string {
	for i, reading := range readings[1:] {
		part := strings.TrimPrefix(reading[len(readings[i])+1:], otherPrefix)
		_, err := p.scope.Resolve(part)
		if err == nil || part == "" || isDigit(rune(part[0])) || findFunction(part) != nil {
			return readings[i]
		}
	}
	return readings[len(readings)-1]
}
