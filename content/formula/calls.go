package formula

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
)

// functions lists what can be called, with an example of each for messages.
var functions = []function{
	{name: "min", op: OpMin, example: "min(a, b)"},
	{name: "max", op: OpMax, example: "max(a, b)"},
	{name: "floor", op: OpFloor, example: "floor(con / 10)"},
	{name: "abs", op: OpAbs, example: "abs(str - dex)"},
	{name: "base", op: OpName, takes: aStat, ofActor: true, example: "base(con)"},
	{name: "has", op: OpHas, takes: aTrait, ofActor: true, example: `has("flying")`},
	{name: "near", op: OpNear, takes: aTraitAndCells, ofActor: true, example: `near("water", 2)`},
	{name: "allies", op: OpAllies, takes: aTraitAndCells, ofActor: true, example: `allies("undead", 2)`},
	{name: "foes", op: OpFoes, takes: aTraitAndCells, ofActor: true, example: `foes("any", 1)`},
	{name: "using", op: OpUsing, takes: aTrait, example: `using("magic")`},
	{name: "battle_round", op: OpName, takes: nothing, kind: BattleRound, example: "battle_round()"},
	{name: "distance", op: OpName, takes: nothing, kind: Distance, example: "distance()"},
	{name: "var", op: OpName, takes: anID, example: `var("favour")`},
	{name: "carries", op: OpName, takes: anID, ofActor: true, example: `carries("supplies")`},
	{name: "bears", op: OpName, takes: anID, ofActor: true, example: `bears("soaked")`},
	{name: "most", op: OpName, takes: anID, ofActor: true, example: `most("mana")`},
	{name: "resource", op: OpName, takes: anID, ofActor: true, example: `resource("mana")`},
}

type function struct {
	name    string
	op      Op
	takes   signature
	kind    Kind // of the Ref, for one that takes nothing
	ofActor bool // it may follow "other."
	example string
}

// signature is what goes between a function's parentheses.
type signature uint8

const (
	someNumbers signature = iota
	nothing
	aStat
	aTrait
	aTraitAndCells
	anID
)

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
	case other && !f.ofActor:
		p.stop(t.offset, fmt.Errorf("%q cannot follow \"other.\": put that before the names inside it", name))
		return &Node{}
	}
	p.take()
	open := p.take()
	n := &Node{Op: f.op, Offset: t.offset}
	switch f.takes {
	case aStat:
		n = p.baseStat(f)
	case aTrait:
		n.Text = p.trait(f)
	case aTraitAndCells:
		n.Text = p.trait(f)
		n.Args = p.furtherArgument(f)
	case anID:
		n.Ref, n.Text = p.definition(f)
	case nothing:
		n.Ref.Kind, n.Text = f.kind, f.name
		if p.next.text != ")" && p.next.kind != endToken {
			p.misuse(f, "takes no arguments")
		}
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
	if counts := f.op == OpAllies || f.op == OpFoes; counts && t.kind == quotedToken && (t.unquoted() == "" || t.unquoted() == "any") {
		p.take()
		return ""
	}
	if t.kind != quotedToken || t.unquoted() == "" || strings.ContainsFunc(t.text, unicode.IsControl) {
		p.misuse(f, "needs a trait in quotes")
		return ""
	}
	return p.take().unquoted()
}

// definition reads the id in quotes that a function such as var takes.
func (p *parser) definition(f *function) (Ref, string) {
	t := p.next
	known, ok := p.scope.(Definitions)
	switch {
	case t.kind != quotedToken:
		p.misuse(f, "needs an id in quotes")
		return Ref{}, ""
	case !ok:
		p.stop(t.offset, fmt.Errorf("%s() is not known here", f.name))
		return Ref{}, ""
	}
	ref, err := known.Find(f.name, t.unquoted())
	if err != nil {
		p.note(&Error{Offset: t.offset + 1, Name: t.unquoted(), Err: err})
	}
	return ref, p.take().unquoted()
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
