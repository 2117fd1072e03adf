package describe

import (
	"slices"
	"strconv"
	"strings"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/internal/plural"
	"gildfall/ui/internal/english"
	"gildfall/world/dice"
)

// extra is a part of a sum that counts only on a condition.
type extra struct{ condition, size *formula.Node }

// split takes "14 + other.has("reeling") * 20" apart into what always counts,
// which may be nil, and what sometimes does.
func split(n *formula.Node) (*formula.Node, []extra) {
	switch n.Op {
	case formula.OpAdd:
		left, extras := split(n.Args[0])
		right, more := split(n.Args[1])
		extras = append(extras, more...)
		switch {
		case left == nil:
			return right, extras
		case right == nil:
			return left, extras
		}
		return &formula.Node{Op: formula.OpAdd, Args: []*formula.Node{left, right}}, extras
	case formula.OpMul:
		if i := slices.IndexFunc(n.Args, isCondition); i >= 0 {
			return nil, []extra{{n.Args[i], n.Args[1-i]}}
		}
		if always, extras := split(n.Args[1]); always != nil && len(extras) > 0 {
			for i := range extras {
				extras[i].size = times(n.Args[0], extras[i].size)
			}
			return times(n.Args[0], always), extras
		}
	}
	if isCondition(n) {
		return nil, []extra{{n, &formula.Node{Op: formula.OpNumber, Value: formula.Int(1)}}}
	}
	return n, nil
}

func times(a, b *formula.Node) *formula.Node {
	if b.Op == formula.OpNumber && b.Value.Cmp(formula.Int(1)) == 0 {
		return a
	}
	return &formula.Node{Op: formula.OpMul, Args: []*formula.Node{a, b}}
}

// usual is a formula's value when none of its conditions holds, if that is known.
func (v voice) usual(f *formula.Formula) (int, bool) {
	always, _ := split(f.Tree())
	n, ok := v.foldOrZero(always)
	return n.Round(), ok
}

func (v voice) isFraction(e extra) bool {
	n, known := v.fold(e.size)
	return known && !n.IsWhole()
}

// quantity is an amount in words: its usual size, and what a condition adds.
type quantity struct {
	size   string
	whole  int    // the size, if fixed
	fixed  bool   // it is one known number
	per    string // what the size is for each of, if anything: " per round left"
	extras string
}

// quantity words an amount, with bonus added to it.
func (v voice) quantity(a content.Amount, bonus int) quantity {
	if a.Formula == nil {
		return span(a.Dice, bonus)
	}
	if v.readsHidden(a.Formula.Tree()) {
		return quantity{size: hiddenAmount}
	}
	if capped, most, ok := asCapped(a.Formula.Tree()); ok && a.Dice.Max() == 0 && bonus == 0 {
		if q := v.sum(a.Dice, capped, 0); q.extras != "" {
			q.extras += ", at most " + most.String() + " in all"
			return q
		}
	}
	return v.sum(a.Dice, a.Formula.Tree(), bonus)
}

// sum is the quantity of some dice, a formula and a bonus.
func (v voice) sum(rolled dice.Dice, n *formula.Node, bonus int) quantity {
	always, extras := split(n)
	if slices.ContainsFunc(extras, v.isFraction) && len(extras) > 1 {
		always, extras = n, nil // only the sum is rounded, so it cannot be told in parts
	}
	var q quantity
	base, known := v.foldOrZero(always)
	if known {
		q = span(rolled, bonus+base.Round())
	} else {
		q = v.varying(span(rolled, bonus), always)
	}
	for _, e := range extras {
		size := v.formulaSize(e.size)
		if n, ok := v.fold(e.size); ok && known {
			size = strconv.Itoa(base.Add(n).Round() - base.Round())
		} else if ok {
			size = n.String()
		}
		if !strings.HasPrefix(size, "-") {
			size = "+" + size
		}
		q.extras, q.fixed = q.extras+", "+size+" "+v.when(e.condition), false
	}
	return q
}

// varying is the quantity of some dice and a formula whose value is not known.
func (v voice) varying(rolled quantity, n *formula.Node) quantity {
	switch known, rates, ok := v.rates(n); {
	case ok && rolled.fixed:
		return growing(known.Add(formula.Int(rolled.whole)), rates, "+")
	case v.isFigureAndPart(n) && rolled.fixed:
		figure, _ := v.fold(n.Args[0])
		part, _ := v.partOf(n.Args[1])
		return quantity{size: figure.Add(formula.Int(rolled.whole)).String(), extras: ", plus " + part}
	case rolled.size == "0":
		return quantity{size: v.formulaSize(n)}
	}
	return quantity{size: "(" + rolled.size + " + " + v.arithmetic(n, adding) + ")"}
}

// isFigureAndPart recognises a sum such as 8 + wis / 2.
func (v voice) isFigureAndPart(n *formula.Node) bool {
	if n.Op != formula.OpAdd {
		return false
	}
	figure, known := v.fold(n.Args[0])
	_, isPart := v.partOf(n.Args[1])
	return known && figure.Sign() > 0 && isPart
}

// formulaSize words a formula to stand where a number would, before its unit.
func (v voice) formulaSize(n *formula.Node) string {
	if part, ok := v.partOf(n); ok {
		return "(" + part + ")"
	}
	if capped, most, ok := asCapped(n); ok {
		if part, ok := v.partOf(capped); ok {
			return "(" + part + ", at most " + most.String() + ")"
		}
	}
	written, _ := v.written(n)
	switch {
	case n.Op == formula.OpName && n.Ref.Kind == formula.Param && v.args != nil:
		return written // already worded where it was passed
	case n.Op == formula.OpName && n.Ref.Kind == formula.Resource && !n.Ref.Other && !v.nameSelf:
		return "(current " + written + ")"
	}
	return "(" + written + ")"
}

func span(d dice.Dice, bonus int) quantity {
	least, most := d.Min()+bonus, d.Max()+bonus
	return quantity{size: english.Between(least, most), whole: least, fixed: least == most}
}

// of words the quantity with its unit: "14 fire damage (+20 if the target is oiled)".
func (q quantity) of(unit string) string {
	s := strings.TrimSpace(english.Amount(q.size, strings.TrimPrefix(unit, "%")))
	if unit == "%" && q.size != hiddenAmount {
		s = q.size + unit
	}
	return s + q.afterUnit()
}

// afterUnit is the part of a quantity that follows its unit.
func (q quantity) afterUnit() string {
	if q.extras == "" {
		return q.per
	}
	return q.per + " (" + strings.TrimPrefix(q.extras, ", ") + ")"
}

// count is of, for a unit that has a plural.
func (q quantity) count(noun string) string {
	if q.size == "1" {
		return q.of(english.Bare(noun))
	}
	return q.of(plural.Of(english.Bare(noun)))
}
