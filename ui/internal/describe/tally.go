package describe

import (
	"slices"
	"strconv"
	"strings"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

// This file words the effects that raise or lower a count: a base stat, the purse or a variable.

// counting words a set-base that works from the stat's own base, which is how a pack keeps a count.
func (v voice) counting(e *content.Effect) (text.Line, bool) {
	own := formula.Ref{Kind: formula.Base, Index: e.Stat.Index}
	amount := e.Numbers[0]
	if amount.Formula == nil || e.ToOther || e.Area.Shape != "" || !slices.Contains(amount.Formula.Refs(), own) {
		return nil, false
	}
	sum, bound := amount.Formula.Tree(), ""
	if bounded, limit, ok := asBounded(sum); ok {
		sum, bound = bounded, " (to "+boundWords(sum.Op, limit)+")"
	}
	name := naming.Stat(v.cat, e.Stat.ID)
	if (sum.Op == formula.OpAdd || sum.Op == formula.OpSub) && sum.Args[0].Ref == own && span(amount.Dice, 0).size == "0" {
		if by, known := v.fold(sum.Args[1]); known && by.IsWhole() && by.Sign() > 0 {
			return phrase.Strong(operators[sum.Op].symbol + by.String() + " " + name + bound), true
		}
	}
	return phrase.Plain("a change in " + name), true
}

// rounded is an amount as the whole number that it comes to, if that is known.
func (v voice) rounded(a content.Amount) content.Amount {
	if q := v.quantity(a, 0); q.fixed {
		return content.Amount{Formula: formula.Constant(formula.Int(q.whole))}
	}
	return a
}

// goldChange words gold gained or lost. A loss fails if the purse is short.
func (v voice) goldChange(a content.Amount, q quantity) step {
	switch {
	case q.fixed && q.whole < 0:
		return happens("the party loses {}", naming.Gold(v.cat, -q.whole))
	case a.Formula != nil && a.Dice.Max() == 0 && a.Formula.Tree().Op == formula.OpNeg:
		return happens("the party loses {}", phrase.Toned(text.Gold, v.loss(a.Formula.Tree().Args[0])))
	case !q.fixed && (a.Dice.Min() < 0 || a.Formula != nil && strings.Contains(q.of(""), "-")):
		return happens("the party's {} changes by {}", phrase.Plain(naming.Money(v.cat)), phrase.Toned(text.Gold, q.of("")))
	}
	return happens("the party gains {}", phrase.Toned(text.Gold, q.of(naming.Money(v.cat)))).sureIf(true)
}

// loss words an amount of gold that is taken away.
func (v voice) loss(n *formula.Node) string {
	if capped, most, ok := asCapped(n); ok && capped.Op == formula.OpName && capped.Ref.Kind == formula.Gold {
		return "up to " + most.String() + " " + naming.Money(v.cat)
	}
	return v.formulaSize(n) + " " + naming.Money(v.cat)
}

func varChange(name string, q quantity) step {
	verb := english.Pick(q.fixed, "rise", "change")
	if q.fixed && q.whole < 0 {
		verb, q.size = "fall", strconv.Itoa(-q.whole)
	}
	return happens("{} {} by {}", phrase.Thing(name), phrase.Verb(verb, english.IsMany(name)), phrase.Strong(q.of("")))
}
