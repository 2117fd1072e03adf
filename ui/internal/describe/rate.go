package describe

import "gildfall/content/formula"

// rate is a part of a sum that grows in step with something that changes in play.
type rate struct {
	size formula.Num
	per  string // " per point of gilt"
}

// rates takes "22 + gilt * 3" apart into what is known and what grows, if all of it
// is one or the other, and nothing is negative.
func (v voice) rates(n *formula.Node) (known formula.Num, rates []rate, ok bool) {
	if value, folds := v.fold(n); folds {
		return value, nil, value.Sign() >= 0
	}
	if n.Op == formula.OpAdd {
		left, leftRates, leftOK := v.rates(n.Args[0])
		right, rightRates, rightOK := v.rates(n.Args[1])
		return left.Add(right), append(leftRates, rightRates...), leftOK && rightOK
	}
	counted, size := n, formula.Int(1)
	for counted.Op == formula.OpMul {
		left, leftKnown := v.fold(counted.Args[0])
		right, rightKnown := v.fold(counted.Args[1])
		switch {
		case leftKnown:
			counted, size = counted.Args[1], size.Mul(left)
		case rightKnown:
			counted, size = counted.Args[0], size.Mul(right)
		default:
			return formula.Num{}, nil, false
		}
	}
	unit := v.unitOf(counted)
	return formula.Num{}, []rate{{size, " per " + unit}}, unit != "" && size.Cmp(formula.Int(1)) >= 0
}

// unitOf words one of what a name counts. It is empty for a stat, and for the
// resources that are large enough to be told as amounts.
func (v voice) unitOf(n *formula.Node) string {
	if n.Op != formula.OpName {
		return ""
	}
	switch n.Ref.Kind {
	case formula.Distance:
		return "cell of distance"
	case formula.RoundsLeft:
		return "round left"
	case formula.Age:
		return "turn held"
	case formula.Resource:
		if n.Text != "hp" && n.Text != "stamina" && n.Text != "mana" {
			name, _ := v.nameOf(n)
			return "point of " + name
		}
	}
	return ""
}

// growing is the quantity of a sum of rates, each with a sign: "22 damage (+3 per
// point of gilt)", or with nothing fixed, "3 damage per point of gilt".
func growing(known formula.Num, rates []rate, sign string) quantity {
	q := quantity{size: known.String()}
	if known.Sign() == 0 {
		q.size, q.per, rates = rates[0].size.String(), rates[0].per, rates[1:]
	}
	for _, r := range rates {
		q.extras += ", " + sign + r.size.String() + r.per
	}
	return q
}
