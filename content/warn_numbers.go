package content

import (
	"strings"

	"gildfall/content/formula"
	"gildfall/content/internal/tree"
)

// constant returns the value of a formula that reads nothing, and otherwise 0.
func constant(f *formula.Formula) formula.Num {
	if f == nil {
		return formula.Int(0)
	}
	if value, fixed := f.Const(); fixed {
		return value
	}
	return formula.Int(0)
}

// smallFraction reports whether a number is not whole, and nearer to 0 than a bound.
func smallFraction(n formula.Num, bound int) bool {
	return !n.IsWhole() && n.Abs().Cmp(formula.Int(bound)) < 0
}

func asPercent(share formula.Num) int { return share.Mul(formula.Int(100)).Round() }

// checkChance warns of a chance that was written from 0 to 1.
func (b *builder) checkChance(n *tree.Node, chance *formula.Formula) {
	value := constant(chance)
	if smallFraction(value, 1) || value.Cmp(formula.Int(1)) == 0 && strings.HasPrefix(n.Typed(), "1.0") {
		b.warnInPack(n.At, "a chance is a percentage, so this is %s%%; did you mean %d?", value, asPercent(value))
	}
}

// checkScale warns of a percentage that was written as a factor or a share, and
// of a share that was written as a percentage.
func (b *builder) checkScale(op Operation, on *Stat, n *tree.Node, amount *formula.Formula) {
	const mostFactor, leastPercent = 3, 10
	value := constant(amount)
	percent := op == AddPercent || op == MultPercent
	resistance := on != nil && strings.HasPrefix(on.ID, "res.")
	switch factor := asPercent(value) - 100; {
	case percent && smallFraction(value, 1) && op == MultPercent && value.Sign() > 0:
		b.warnInPack(n.At, "%s is a percentage, so this adds %s%%; write %d to multiply by %[2]s, or %[4]d to add that share",
			op, value, factor, asPercent(value))
	case percent && smallFraction(value, mostFactor):
		if value.Cmp(formula.Int(1)) < 0 {
			factor = asPercent(value)
		}
		b.warnInPack(n.At, "%s is a percentage, so this adds %s%%; did you mean %d?", op, value, factor)
	case op == Fraction && value.Abs().Cmp(formula.Int(leastPercent)) >= 0:
		b.warnInPack(n.At, "fraction is a share, so this adds %s times the base; did you mean %s?", value, value.Div(formula.Int(100)))
	case resistance && op != Fraction && smallFraction(value, 1):
		b.warnInPack(n.At, "%s is a percentage, so this is %s%%; did you mean %d?", on.ID, value, asPercent(value))
	case resistance && op == AddPercent && value.Sign() > 0:
		b.warnInPack(n.At, "add_percent scales %s, which is usually 0; did you mean flat = %s?", on.ID, value)
	}
}

func (b *builder) checkModifier(m *Modifier, f fields, operand *tree.Node) {
	b.checkScale(m.Op, m.Stat, operand, m.Amount)
	if m.Priority != 0 && m.Op != Default && m.Op != Override {
		b.warnInPack(f.at("priority"), "priority does nothing on %s: it only chooses among defaults, or among overrides", m.Op)
	}
}

// checkDivisions warns of dividing by a written 0, which quietly gives 0.
func (b *builder) checkDivisions(part *formula.Node, n *tree.Node) {
	if part.Op == formula.OpDiv && part.Args[1].Op == formula.OpNumber && part.Args[1].Value.Sign() == 0 {
		b.warnInPack(n.At, "%s divides by zero, which gives 0", n.Describe())
	}
	for _, arg := range part.Args {
		b.checkDivisions(arg, n)
	}
}
