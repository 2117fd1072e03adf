package describe

import (
	"slices"

	"gildfall/content/formula"
	"gildfall/game/play"
	"gildfall/ui/internal/naming"
)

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
	case n.Ref.Kind == formula.Stat && !n.Ref.Other && !naming.IsHidden(v.cat, n.Text):
		if i := slices.IndexFunc(v.sheet, func(s play.Stat) bool { return s.Stat == n.Text }); i >= 0 {
			return formula.Int(v.sheet[i].Final), true
		}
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

// foldOrZero is fold, for a part that may be nil.
func (v voice) foldOrZero(n *formula.Node) (formula.Num, bool) {
	if n == nil {
		return formula.Num{}, true
	}
	return v.fold(n)
}
