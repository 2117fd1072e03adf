package describe

import (
	"errors"
	"slices"
	"strings"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/phrase"
)

// party is someone whom a description speaks of.
type party struct {
	name, possessive string
	many             bool // takes the verbs that "you" and "they" take
}

var (
	you      = party{"you", "your", true}
	itself   = party{"it", "its", false}
	bearer   = party{"the bearer", "the bearer's", false}
	target   = party{"the target", "the target's", false}
	attacker = party{"the attacker", "the attacker's", false}
)

func (p party) does(verb string) string { return p.name + " " + english.Agree(verb, p.many) }

// voice words formulas, modifiers and effects from one point of view.
type voice struct {
	*Describer
	self, other party
	amount      string          // what `amount` stands for here
	args        []*formula.Node // of the named effect being worded
	exact       bool            // keeps floor, min and max as they were written
}

func (w *Describer) voice(self party) voice {
	return voice{Describer: w, self: self, other: target, amount: "the damage"}
}

// fold works out a part of a formula that reads only what the voice knows.
func (v voice) fold(n *formula.Node) (formula.Num, bool) {
	if n.Op == formula.OpNumber {
		return n.Value, true
	}
	if n.Op == formula.OpName {
		return v.known(n)
	}
	var args []formula.Num
	for _, arg := range n.Args {
		value, ok := v.fold(arg)
		if !ok {
			return formula.Num{}, false
		}
		args = append(args, value)
	}
	return apply(n.Op, args)
}

func (v voice) known(n *formula.Node) (formula.Num, bool) {
	switch {
	case n.Ref.Kind == formula.Param && n.Ref.Index < len(v.args):
		arg := v.args[n.Ref.Index]
		return arg.Value, arg.Op == formula.OpNumber
	case n.Ref.Kind == formula.Level && !n.Ref.Other:
		return formula.Int(v.level), v.level > 0
	case n.Ref.Kind == formula.Depth:
		return formula.Int(v.depth), v.depth > 0
	}
	return formula.Num{}, false
}

func apply(op formula.Op, args []formula.Num) (formula.Num, bool) {
	switch op {
	case formula.OpNeg:
		return args[0].Neg(), true
	case formula.OpFloor:
		return args[0].Floor(), true
	case formula.OpAbs:
		return args[0].Abs(), true
	case formula.OpMin:
		return slices.MinFunc(args, formula.Num.Cmp), true
	case formula.OpMax:
		return slices.MaxFunc(args, formula.Num.Cmp), true
	case formula.OpAdd:
		return args[0].Add(args[1]), true
	case formula.OpSub:
		return args[0].Sub(args[1]), true
	case formula.OpMul:
		return args[0].Mul(args[1]), true
	case formula.OpDiv:
		return args[0].Div(args[1]), true
	}
	return formula.Num{}, false
}

// How tightly the written form of a formula holds together.
const (
	loose = iota
	comparing
	adding
	multiplying
	tight
)

type operator struct {
	symbol string
	binds  int
}

var operators = map[formula.Op]operator{
	formula.OpAdd: {"+", adding}, formula.OpSub: {"-", adding},
	formula.OpMul: {"x", multiplying}, formula.OpDiv: {"/", multiplying},
	formula.OpLess: {"<", comparing}, formula.OpLessEqual: {"<=", comparing},
	formula.OpGreater: {">", comparing}, formula.OpGreaterEqual: {">=", comparing},
	formula.OpEqual: {"=", comparing}, formula.OpNotEqual: {"!=", comparing},
}

// arithmetic writes a formula with the names that the player knows, in brackets
// if it holds together less tightly than its place needs.
func (v voice) arithmetic(n *formula.Node, needs int) string {
	written, binds := v.written(n)
	if binds < needs {
		return "(" + written + ")"
	}
	return written
}

func (v voice) written(n *formula.Node) (string, int) {
	if value, ok := v.fold(n); ok {
		return value.String(), tight
	}
	switch n.Op {
	case formula.OpName:
		return v.nameOf(n)
	case formula.OpWord:
		return n.Text, tight
	case formula.OpNeg:
		return "-" + v.arithmetic(n.Args[0], tight), multiplying
	case formula.OpFloor, formula.OpAbs, formula.OpMin, formula.OpMax:
		return v.call(n)
	}
	if op, ok := operators[n.Op]; ok {
		return v.arithmetic(n.Args[0], op.binds) + " " + op.symbol + " " + v.arithmetic(n.Args[1], op.binds+1), op.binds
	}
	return "1 " + v.when(n) + ", else 0", loose
}

func (v voice) call(n *formula.Node) (string, int) {
	bound := slices.IndexFunc(n.Args, func(arg *formula.Node) bool { return arg.Op == formula.OpNumber })
	switch {
	case n.Op == formula.OpFloor && v.exact:
		return v.arithmetic(n.Args[0], adding) + ", rounded down", loose
	case n.Op == formula.OpFloor && n.Args[0].Op == formula.OpDiv:
		return v.written(n.Args[0])
	case n.Op == formula.OpMin && len(n.Args) == 2 && bound >= 0:
		return v.arithmetic(n.Args[1-bound], adding) + ", at most " + n.Args[bound].Value.String(), loose
	case n.Op == formula.OpMax && len(n.Args) == 2 && bound >= 0:
		return v.arithmetic(n.Args[1-bound], adding) + ", at least " + n.Args[bound].Value.String(), loose
	}
	name := map[formula.Op]string{formula.OpFloor: "floor", formula.OpAbs: "abs", formula.OpMin: "min", formula.OpMax: "max"}[n.Op]
	args := phrase.Each(n.Args, func(arg *formula.Node) string { return v.arithmetic(arg, comparing) })
	return name + "(" + strings.Join(args, ", ") + ")", tight
}

func (v voice) nameOf(n *formula.Node) (string, int) {
	name := naming.Stat(v.cat, n.Text)
	switch n.Ref.Kind {
	case formula.Param:
		if n.Ref.Index < len(v.args) {
			return v.args[n.Ref.Index].Text, tight
		}
	case formula.Base:
		name = "base " + name
	case formula.Amount:
		name = v.amount
	case formula.Gold:
		name = "gold held"
	case formula.Age:
		name = "turns held"
	case formula.Night, formula.Stunned, formula.InBattle:
		return "1 " + v.when(n) + ", else 0", loose
	}
	if n.Ref.Other {
		name = v.other.possessive + " " + name
	}
	return name, tight
}

// Formula words the source of a formula without dropping any step of it.
func (w *Describer) Formula(source string) string {
	f, err := formula.Compile(source, anyName{w.cat})
	if err != nil {
		return source
	}
	v := New(w.cat).voice(you)
	v.exact = true
	return v.arithmetic(f.Tree(), loose)
}

// When words the source of a condition.
func (w *Describer) When(source string) string {
	if source == "" {
		return ""
	}
	f, err := formula.Compile(source, anyName{w.cat})
	if err != nil {
		return "when " + source
	}
	return w.voice(you).when(f.Tree())
}

// anyName lets a formula that has already been checked be parsed again, for its
// shape alone.
type anyName struct{ cat *content.Catalog }

var specialNames = map[string]formula.Kind{
	"level": formula.Level, "depth": formula.Depth, "night": formula.Night, "age": formula.Age,
	"purse": formula.Gold, "stunned": formula.Stunned, "in_battle": formula.InBattle, "rounds_left": formula.RoundsLeft,
}

func (s anyName) Resolve(name string) (formula.Ref, error) {
	if strings.Contains(name, "-") && s.cat.Stats.Get(name) == nil {
		return formula.Ref{}, errors.New("a subtraction")
	}
	return formula.Ref{Kind: specialNames[name]}, nil
}

func (anyName) Word(string) (formula.Num, error) { return formula.Num{}, nil }
