package describe

import (
	"strings"

	"gildfall/content/formula"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/naming"
)

// relation is a comparison in words, with its opposite.
type relation struct {
	words    string
	opposite formula.Op
}

var relations = map[formula.Op]relation{
	formula.OpLess:         {"under ", formula.OpGreaterEqual},
	formula.OpLessEqual:    {"at most ", formula.OpGreater},
	formula.OpGreater:      {"over ", formula.OpLessEqual},
	formula.OpGreaterEqual: {"at least ", formula.OpLess},
	formula.OpEqual:        {"", formula.OpNotEqual},
	formula.OpNotEqual:     {"not ", formula.OpEqual},
}

func (v voice) comparison(n *formula.Node, holds bool) claim {
	op := n.Op
	if !holds {
		op = relations[op].opposite
	}
	left, right := n.Args[0], n.Args[1]
	if gauge, share, ok := shareOf(left, right); ok {
		return claim{about: v.owner(gauge), words: gaugeAt(op, share+" "+naming.Stat(v.cat, gauge.Text))}
	}
	if left.Op == formula.OpName && left.Ref.Kind == formula.RoundsLeft && op == formula.OpLessEqual && v.arithmetic(right, tight) == "1" {
		return claim{words: "it is the last round"}
	}
	if counts := left.Op == formula.OpAllies || left.Op == formula.OpFoes || left.Ref.Kind == formula.Carries; counts && right.Op == formula.OpNumber && right.Value.Sign() == 0 {
		if op == formula.OpGreater || op == formula.OpNotEqual || op == formula.OpEqual || op == formula.OpLessEqual {
			return v.claim(left, op == formula.OpGreater || op == formula.OpNotEqual)
		}
	}
	if halved, is := isHalfAndItsFloor(left, right); is && (op == formula.OpEqual || op == formula.OpNotEqual) {
		return claim{words: v.unfolded().arithmetic(halved, adding) + english.Pick(op == formula.OpEqual, " is even", " is odd")}
	}
	// Level and depth stay as names here: "3 is at least 3" would say nothing.
	v = v.unfolded()
	return claim{words: v.arithmetic(left, adding) + " is " + relations[op].words + v.arithmetic(right, adding)}
}

// isHalfAndItsFloor recognises x / 2 and floor(x / 2), with which a formula asks whether a name is even.
func isHalfAndItsFloor(left, right *formula.Node) (halved *formula.Node, is bool) {
	a, b, half := asShare(left), asShare(right), formula.Ratio(1, 2)
	same := a.whole.Op == formula.OpName && b.whole.Op == formula.OpName && a.whole.Ref == b.whole.Ref
	return a.whole, same && a.part.Cmp(half) == 0 && b.part.Cmp(half) == 0 && a.floored != b.floored
}

// gaugeAt words "under half health" or "at half health or less".
func gaugeAt(op formula.Op, mark string) string {
	switch {
	case op == formula.OpLess || op == formula.OpGreater:
		return relations[op].words + mark
	case op == formula.OpLessEqual:
		return "at " + mark + " or less"
	case op == formula.OpGreaterEqual && !strings.HasPrefix(mark, "full "):
		return "at " + mark + " or more"
	}
	return english.Pick(op == formula.OpNotEqual, "not at ", "at ") + mark
}

// shareOf recognises a resource compared with a part of its maximum, however the
// part is written: hp * 2 < maxhp, hp < maxhp / 2 or hp / maxhp < 0.5.
func shareOf(left, right *formula.Node) (gauge *formula.Node, share string, ok bool) {
	gauge, gaugeScale := scaled(left)
	full, fullScale := scaled(right)
	if left.Op == formula.OpDiv && right.Op == formula.OpNumber {
		gauge, gaugeScale, full, fullScale = left.Args[0], formula.Int(1), left.Args[1], right.Value
	}
	if gauge.Op != formula.OpName || full.Op != formula.OpName || full.Text != "max"+gauge.Text ||
		gauge.Ref.Other != full.Ref.Other || full.Ref.Kind == formula.Base || gaugeScale.Sign() <= 0 {
		return nil, "", false
	}
	part := fullScale.Div(gaugeScale)
	for i, name := range []string{"full", "half", "a third of full", "a quarter of full"} {
		if part.Cmp(formula.Ratio(1, i+1)) == 0 {
			return gauge, name, true
		}
	}
	return gauge, shareInWords(part) + english.Pick(isWholePercent(part), "", " of full"), true
}
