package describe

import (
	"gildfall/content/formula"
	"gildfall/internal/plural"
	"gildfall/ui/internal/english"
)

// rate is a part of a sum that grows in step with something that changes in play.
type rate struct {
	size formula.Num
	per  string      // " per point of gilt", " per 60 gold held"
	most formula.Num // all that it can add, or 0 for no limit
}

// rates takes "22 + gilt * 3" apart into what is known and what grows, if all of it
// is one or the other, and nothing is negative.
func (v voice) rates(n *formula.Node) (known formula.Num, rates []rate, ok bool) {
	if value, folds := v.fold(n); folds {
		return value, nil, value.Sign() >= 0
	}
	if capped, most, isCapped := asCapped(n); isCapped {
		known, rates, ok = v.rates(capped)
		if !ok || len(rates) != 1 || rates[0].most.Sign() != 0 || most.Cmp(known) <= 0 {
			return formula.Num{}, nil, false
		}
		rates[0].most = most.Sub(known)
		return known, rates, true
	}
	switch n.Op {
	case formula.OpAdd:
		left, leftRates, leftOK := v.rates(n.Args[0])
		right, rightRates, rightOK := v.rates(n.Args[1])
		return left.Add(right), append(leftRates, rightRates...), leftOK && rightOK
	case formula.OpMul:
		return v.multipliedRates(n)
	}
	counted, each := n, formula.Int(1)
	if n.Op == formula.OpFloor && n.Args[0].Op == formula.OpDiv && n.Args[0].Args[1].Op == formula.OpNumber {
		counted, each = n.Args[0].Args[0], n.Args[0].Args[1].Value
	}
	unit := v.unitOf(counted, each)
	return formula.Num{}, []rate{{size: formula.Int(1), per: " per " + unit}}, unit != ""
}

// multipliedRates is rates for a product, one of whose factors must be known, and at least 1.
func (v voice) multipliedRates(n *formula.Node) (known formula.Num, rates []rate, ok bool) {
	for i, arg := range n.Args {
		if factor, folds := v.fold(arg); folds && factor.Cmp(formula.Int(1)) >= 0 {
			known, rates, ok = v.rates(n.Args[1-i])
			for k := range rates {
				rates[k].size, rates[k].most = rates[k].size.Mul(factor), rates[k].most.Mul(factor)
			}
			return known.Mul(factor), rates, ok
		}
	}
	return formula.Num{}, nil, false
}

// unitOf words so many of what a name counts: "point of gilt", "200 turns held". It is empty
// for a stat, and for the resources that are large enough to be told as amounts.
func (v voice) unitOf(n *formula.Node, count formula.Num) string {
	if n.Op != formula.OpName || !count.IsWhole() || count.Sign() <= 0 {
		return ""
	}
	counted := func(noun, rest string) string {
		return english.Pick(count.Round() == 1, noun, plural.Count(count.Round(), noun)) + " " + rest
	}
	name, _ := v.nameOf(n)
	switch n.Ref.Kind {
	case formula.Distance:
		return counted("cell", "of distance")
	case formula.RoundsLeft:
		return counted("round", "left")
	case formula.BattleRound:
		return counted("round", "of the battle")
	case formula.Age:
		return counted("turn", "held")
	case formula.Gold:
		return count.String() + " " + name
	case formula.Var:
		return counted("point", "of "+name)
	case formula.Resource:
		if n.Text != "hp" && n.Text != "stamina" && n.Text != "mana" {
			return counted("point", "of "+name)
		}
	}
	return ""
}

// growing is the quantity of a sum of rates, each with a sign: "22 damage (+3 per
// point of gilt)", or with nothing fixed, "3 damage per point of gilt".
func growing(known formula.Num, rates []rate, sign string) quantity {
	q := quantity{size: known.String()}
	for i, r := range rates {
		if i == 0 && known.Sign() == 0 {
			q.size, q.per = r.size.String(), r.per
		} else {
			q.extras += ", " + sign + r.size.String() + r.per
		}
		if r.most.Sign() > 0 {
			q.extras += ", up to " + sign + r.most.String()
		}
	}
	return q
}
