package formula

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
)

const (
	otherPrefix = "other."
	// maxHyphens bounds the readings of one name that the scope is asked about.
	maxHyphens = 8
)

// functions lists what can be called, with an example of each for messages.
var functions = []function{
	{"min", OpMin, "min(a, b)"},
	{"max", OpMax, "max(a, b)"},
	{"floor", OpFloor, "floor(con / 10)"},
	{"abs", OpAbs, "abs(str - dex)"},
	{"base", OpName, "base(con)"},
	{"has", OpHas, `has("flying")`},
	{"near", OpNear, `near("water", 2)`},
}

type function struct {
	name    string
	op      Op
	example string
}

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

func findFunction(name string) *function {
	for i := range functions {
		if functions[i].name == name {
			return &functions[i]
		}
	}
	return nil
}

func unknownFunction(name string) error {
	names := make([]string, len(functions))
	closest, distance := "", 1+(len(name)+1)/2
	for i, f := range functions {
		names[i] = f.name
		if d := levenshtein.ComputeDistance(strings.ToLower(name), f.name); d < min(distance, 3) {
			closest, distance = f.name, d
		}
	}
	switch {
	case name == "ceil":
		return errors.New(`unknown function "ceil": write -floor(-x)`)
	case name == "round":
		return errors.New(`unknown function "round": results are rounded anyway, or write floor(x + 0.5)`)
	case closest != "":
		return fmt.Errorf("unknown function %q; did you mean %q?", name, closest)
	}
	return fmt.Errorf("unknown function %q: there are %s", name, strings.Join(names, ", "))
}

func (p *parser) call() *Node {
	t := p.next
	name, other := strings.CutPrefix(t.text, otherPrefix)
	f := findFunction(name)
	switch {
	case f == nil:
		p.stop(t.offset, unknownFunction(name))
		return &Node{}
	case other && f.op != OpName && f.op != OpHas && f.op != OpNear:
		p.stop(t.offset, fmt.Errorf("%q cannot follow \"other.\": put that before the names inside it", name))
		return &Node{}
	}
	p.take()
	open := p.take()
	n := &Node{Op: f.op, Offset: t.offset}
	switch f.op {
	case OpName:
		n = p.baseStat(f)
	case OpHas:
		n.Text = p.trait(f)
	case OpNear:
		n.Text = p.trait(f)
		n.Args = p.furtherArgument(f)
	default:
		n.Args = p.arguments(f)
	}
	n.Ref.Other = n.Ref.Other || other
	if p.next.text == "," {
		p.surplus(f)
	}
	p.close(open)
	return n
}

// misuse reports a call whose arguments do not fit.
func (p *parser) misuse(f *function, problem string) {
	p.stop(p.next.offset, fmt.Errorf("%s %s: write it like %s", f.name, problem, f.example))
}

func (p *parser) surplus(f *function) {
	if _, ok := p.decimalComma(p.next.offset); ok {
		p.stop(p.next.offset, p.unexpected())
	}
	p.misuse(f, "has too many arguments")
}

func (p *parser) arguments(f *function) []*Node {
	if p.next.text == ")" {
		p.misuse(f, "has no arguments")
	}
	args := []*Node{p.expression(bindsOr)}
	if f.op != OpMin && f.op != OpMax {
		return args
	}
	for len(args) < 2 || p.next.text == "," {
		args = append(args, p.furtherArgument(f)...)
	}
	return args
}

func (p *parser) furtherArgument(f *function) []*Node {
	switch {
	case p.accept(","):
	case p.next.text == ")" || p.next.kind == endToken:
		p.misuse(f, "needs a second argument")
	default:
		p.stop(p.next.offset, p.unexpected())
	}
	return []*Node{p.expression(bindsOr)}
}

func (p *parser) trait(f *function) string {
	t := p.next
	if t.kind != quotedToken || t.unquoted() == "" || strings.ContainsFunc(t.text, unicode.IsControl) {
		p.misuse(f, "needs a trait in quotes")
		return ""
	}
	return p.take().unquoted()
}

// baseStat reads the argument of base, which is a stat with or without quotes.
func (p *parser) baseStat(f *function) *Node {
	t, faults := p.next, len(p.faults)
	n := &Node{}
	switch t.kind {
	case nameToken:
		n = p.reference()
	case quotedToken:
		n = p.resolve(t.unquoted(), t.offset+1)
		p.take()
	default:
		p.misuse(f, "needs a stat")
	}
	if _, binds := infix(p.next.text); binds > 0 {
		p.misuse(f, "takes one stat and no arithmetic")
	}
	if len(p.faults) == faults && n.Ref.Kind != Stat {
		p.note(&Error{Offset: t.offset, Err: fmt.Errorf("%q is not a stat, so it has no base", n.Text)})
	}
	n.Ref.Kind = Base
	return n
}
