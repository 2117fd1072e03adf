package formula

import "slices"

// code is a compiled part of a formula: a closure, or a value if it reads nothing.
type code struct {
	run   func(Env) Num
	value Num
}

func (c *code) eval(env Env) Num {
	if c.run == nil {
		return c.value
	}
	return c.run(env)
}

// compile turns a tree into closures, working out now whatever reads nothing.
func compile(n *Node) code {
	if n.Op == OpNumber || n.Op == OpWord {
		return code{value: n.Value}
	}
	constant := !slices.Contains([]Op{OpName, OpHas, OpNear, OpUsing, OpAllies, OpFoes}, n.Op)
	args := make([]code, len(n.Args))
	for i, arg := range n.Args {
		args[i] = compile(arg)
		constant = constant && args[i].run == nil
	}
	run := closure(n, args)
	if constant {
		return code{value: run(nil)}
	}
	return code{run: run}
}

func closure(n *Node, args []code) func(Env) Num {
	ref, trait := n.Ref, n.Text
	switch n.Op {
	case OpName:
		return func(env Env) Num { return env.Value(ref) }
	case OpHas:
		return func(env Env) Num { return Bool(env.Has(trait, ref.Other)) }
	case OpNear:
		return func(env Env) Num { return Bool(env.Near(trait, args[0].eval(env).Floor().Round(), ref.Other)) }
	case OpUsing:
		return func(env Env) Num {
			around, ok := env.(Surroundings)
			return Bool(ok && around.Using(trait))
		}
	case OpAllies, OpFoes:
		return func(env Env) Num {
			around, ok := env.(Surroundings)
			if !ok {
				return Int(0)
			}
			return Int(around.Count(n.Op == OpFoes, trait, args[0].eval(env).Floor().Round(), ref.Other))
		}
	case OpMin:
		return extreme(args, -1)
	case OpMax:
		return extreme(args, 1)
	case OpNeg, OpNot, OpFloor, OpAbs:
		return unary(n.Op, &args[0])
	}
	return binary(n.Op, &args[0], &args[1])
}

// extreme picks the argument that lies farthest to one side: -1 or 1.
func extreme(args []code, side int) func(Env) Num {
	return func(env Env) Num {
		best := args[0].eval(env)
		for i := 1; i < len(args); i++ {
			if next := args[i].eval(env); next.Cmp(best) == side {
				best = next
			}
		}
		return best
	}
}

func unary(op Op, a *code) func(Env) Num {
	switch op {
	case OpNeg:
		return func(env Env) Num { return a.eval(env).Neg() }
	case OpNot:
		return func(env Env) Num { return Bool(a.eval(env).Sign() == 0) }
	case OpFloor:
		return func(env Env) Num { return a.eval(env).Floor() }
	}
	return func(env Env) Num { return a.eval(env).Abs() }
}

func binary(op Op, a, b *code) func(Env) Num {
	switch op {
	case OpAdd:
		return func(env Env) Num { return a.eval(env).Add(b.eval(env)) }
	case OpSub:
		return func(env Env) Num { return a.eval(env).Sub(b.eval(env)) }
	case OpMul:
		return func(env Env) Num { return a.eval(env).Mul(b.eval(env)) }
	case OpDiv:
		return func(env Env) Num { return a.eval(env).Div(b.eval(env)) }
	case OpAnd:
		return func(env Env) Num { return Bool(a.eval(env).Sign() != 0 && b.eval(env).Sign() != 0) }
	case OpOr:
		return func(env Env) Num { return Bool(a.eval(env).Sign() != 0 || b.eval(env).Sign() != 0) }
	}
	byOrder := [3]Num{ // a below, equal to and above b
		Bool(op == OpLess || op == OpLessEqual || op == OpNotEqual),
		Bool(op == OpEqual || op == OpLessEqual || op == OpGreaterEqual),
		Bool(op == OpGreater || op == OpGreaterEqual || op == OpNotEqual),
	}
	return func(env Env) Num { return byOrder[a.eval(env).Cmp(b.eval(env))+1] }
}
