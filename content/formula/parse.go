package formula

import (
	"errors"
	"fmt"
	"strings"
)

// The limits on a formula, far above any that a person would write.
const (
	maxLength  = 2000 // bytes
	maxNesting = 40
)

// parser reads by recursive descent. After a fault of syntax it pretends that
// the source has ended, so the descent unwinds with no checks on the way.
type parser struct {
	src     string
	scope   Scope
	next    token
	nesting int
	faults  []error
	stopped bool
}

// parse returns a tree, which is sound only if there are no faults.
func parse(src string, scope Scope) (*Node, []error) {
	p := &parser{src: src, scope: scope}
	switch {
	case len(src) > maxLength:
		p.stop(0, fmt.Errorf("the formula is %d bytes long, and the limit is %d", len(src), maxLength))
	case strings.TrimSpace(src) == "":
		p.stop(0, errors.New("the formula is empty"))
	}
	p.resume(0)
	tree := p.expression(bindsOr)
	if p.next.kind != endToken {
		p.stop(p.next.offset, p.unexpected())
	}
	return tree, p.faults
}

// note records a fault that parsing can go on from.
func (p *parser) note(fault *Error) {
	if !p.stopped {
		p.faults = append(p.faults, fault)
	}
}

// stop records a fault of syntax and gives up.
func (p *parser) stop(offset int, err error) {
	p.note(&Error{Offset: offset, Err: err})
	p.stopped, p.next = true, token{offset: len(p.src)}
}

// resume scans the token after an offset.
func (p *parser) resume(offset int) {
	if p.stopped {
		return
	}
	var err error
	p.next, err = scan(p.src, offset)
	if err != nil {
		p.stop(p.next.offset, err)
	}
}

func (p *parser) take() token {
	t := p.next
	p.resume(t.end())
	return t
}

func (p *parser) accept(symbol string) bool {
	found := p.next.text == symbol
	if found {
		p.take()
	}
	return found
}

// expression reads operands joined by operators that bind at least so tightly.
func (p *parser) expression(loosest binding) *Node {
	left, compared := p.operand(), false
	for {
		op, binds := infix(p.next.text)
		if binds < loosest {
			return left
		}
		if compared && binds == bindsComparison {
			p.stop(p.next.offset, errors.New("comparisons cannot be chained: write a < b && b < c"))
		}
		compared = binds == bindsComparison
		offset := p.take().offset
		left = &Node{Op: op, Offset: offset, Args: []*Node{left, p.expression(binds + 1)}}
	}
}

func (p *parser) operand() *Node {
	p.nesting++
	defer func() { p.nesting-- }()
	if p.nesting > maxNesting {
		p.stop(p.next.offset, fmt.Errorf("the formula is nested more than %d deep", maxNesting))
	}
	t := p.next
	switch {
	case t.kind == numberToken:
		return p.number()
	case t.kind == quotedToken:
		return p.word()
	case t.kind == nameToken:
		return p.named()
	case p.accept("+"):
		return p.operand()
	case p.accept("-"):
		return &Node{Op: OpNeg, Offset: t.offset, Args: []*Node{p.operand()}}
	case p.accept("!"):
		return &Node{Op: OpNot, Offset: t.offset, Args: []*Node{p.operand()}}
	case p.accept("("):
		inner := p.expression(bindsOr)
		p.close(t)
		return inner
	case t.kind == endToken:
		p.stop(t.offset, errors.New("the formula ends where a number or a name should follow"))
	default:
		p.stop(t.offset, fmt.Errorf("expected a number or a name before %q", t.text))
	}
	return &Node{}
}

func (p *parser) number() *Node {
	t := p.next
	value, err := literal(t.text)
	if err != nil {
		p.note(&Error{Offset: t.offset, Err: err})
	}
	p.take()
	return &Node{Op: OpNumber, Value: value, Offset: t.offset}
}

func (p *parser) word() *Node {
	t := p.next
	value, err := p.scope.Word(t.unquoted())
	if err != nil {
		p.note(&Error{Offset: t.offset, Err: err})
	}
	p.take()
	return &Node{Op: OpWord, Value: value, Text: t.unquoted(), Offset: t.offset}
}

// close takes the parenthesis that matches open.
func (p *parser) close(open token) {
	switch {
	case p.accept(")"):
	case p.next.kind == endToken:
		p.stop(open.offset, errors.New(`this "(" is never closed`))
	default:
		p.stop(p.next.offset, p.unexpected())
	}
}

// unexpected explains why the next token cannot follow a complete value.
func (p *parser) unexpected() error {
	t := p.next
	switch strings.ToLower(t.text) {
	case ",":
		if number, ok := p.decimalComma(t.offset); ok {
			return fmt.Errorf("%q has a decimal comma: write %s", number, strings.Replace(number, ",", ".", 1))
		}
		return errors.New(`unexpected ","`)
	case ")":
		return errors.New(`this ")" closes nothing`)
	case "and":
		return fmt.Errorf("%q is not an operator: write &&", t.text)
	case "or":
		return fmt.Errorf("%q is not an operator: write ||", t.text)
	}
	return fmt.Errorf("expected an operator such as + or * before %q", t.text)
}

// decimalComma returns the digits around a comma, if it has some on both sides.
func (p *parser) decimalComma(comma int) (string, bool) {
	from := len(strings.TrimRight(p.src[:comma], digits))
	to := len(p.src) - len(strings.TrimLeft(p.src[comma+1:], digits))
	return p.src[from:to], from < comma && to > comma+1
}
