package describe

import (
	"cmp"
	"slices"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/game/play"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/phrase"
)

// scaled takes the constant factors off a formula.
func scaled(n *formula.Node) (*formula.Node, formula.Num) {
	switch {
	case n.Op == formula.OpMul && n.Args[0].Op == formula.OpNumber:
		rest, factor := scaled(n.Args[1])
		return rest, factor.Mul(n.Args[0].Value)
	case n.Op == formula.OpMul && n.Args[1].Op == formula.OpNumber:
		rest, factor := scaled(n.Args[0])
		return rest, factor.Mul(n.Args[1].Value)
	case n.Op == formula.OpDiv && n.Args[1].Op == formula.OpNumber:
		rest, factor := scaled(n.Args[0])
		return rest, factor.Div(n.Args[1].Value)
	}
	return n, formula.Int(1)
}

func isWholePercent(part formula.Num) bool { return part.Mul(formula.Int(100)).IsWhole() }

// shareInWords is "25%", or "1/6" where a percentage would have to be rounded.
func shareInWords(part formula.Num) string {
	if isWholePercent(part) {
		return part.Mul(formula.Int(100)).String() + "%"
	}
	return part.String()
}

// fractionNames has the name of 1/n.
var fractionNames = [...]string{
	2: "half", 3: "a third", 4: "a quarter", 5: "a fifth", 6: "a sixth", 7: "a seventh", 8: "an eighth", 9: "a ninth", 10: "a tenth",
	12: "a twelfth", 15: "a fifteenth", 16: "a sixteenth",
}

// fractionName is "a sixth" or "two thirds", or empty where English has no handy word.
func fractionName(part formula.Num) string {
	for n, name := range fractionNames {
		if name != "" && part.Cmp(formula.Ratio(1, n)) == 0 {
			return name
		}
	}
	return english.Pick(part.Cmp(formula.Ratio(2, 3)) == 0, "two thirds", "")
}

// plainShare is a share's name if it has one, and otherwise its figure.
func plainShare(part formula.Num) string { return cmp.Or(fractionName(part), shareInWords(part)) }

// share is a formula seen as a part of some whole, perhaps rounded down.
type share struct {
	whole   *formula.Node
	part    formula.Num
	floored bool
}

func asShare(n *formula.Node) share {
	floored := n.Op == formula.OpFloor
	if floored {
		n = n.Args[0]
	}
	whole, part := scaled(n)
	return share{whole, part, floored}
}

// of is what the share of a whole comes to.
func (s share) of(whole int) int {
	n := formula.Int(whole).Mul(s.part)
	if s.floored {
		n = n.Floor()
	}
	return n.Round()
}

// partOf words "a third of the damage, rounded down", for a part of the damage, of
// what someone is missing, or of a stat, a resource or the purse.
func (v voice) partOf(n *formula.Node) (string, bool) {
	s := asShare(n)
	name, lacks := v.lack(s.whole)
	switch kind := s.whole.Ref.Kind; {
	case lacks:
	case s.whole.Op != formula.OpName:
		return "", false
	case kind == formula.Amount:
		name = v.amount
	case fractionName(s.part) != "" && (kind == formula.Stat || kind == formula.Resource || kind == formula.Gold):
		name, _ = v.nameOf(s.whole)
	default:
		return "", false
	}
	return plainShare(s.part) + " of " + name + english.Pick(s.floored, ", rounded down", ""), s.part.Sign() > 0 && s.part.Cmp(formula.Int(1)) < 0
}

// points words an amount of a resource, as a share of the most that who can have, or
// of what who is missing, if it is one.
func (v voice) points(e *content.Effect, who party) string {
	name, amount := naming.Resource(v.cat, e.Resource), e.Numbers[0]
	if treeOf(amount) == nil || span(amount.Dice, 0).size != "0" {
		return v.about(who).quantity(amount, 0).of(name)
	}
	s := asShare(treeOf(amount))
	if now := s.whole; now.Op == formula.OpName && now.Ref.Kind == formula.Resource && now.Text == e.Resource.String() && v.owner(now) == who {
		return english.Pick(s.part.Cmp(formula.Int(1)) == 0, "all", plainShare(s.part)+" of") + " remaining " + name + english.Pick(s.floored, " (rounded down)", "")
	}
	most := s.whole
	_, missing := v.lack(s.whole)
	if missing {
		most = s.whole.Args[0]
	}
	if most.Op != formula.OpName || most.Ref.Kind != formula.Stat || most.Text != "max"+e.Resource.String() || v.owner(most) != who {
		return v.about(who).quantity(amount, 0).of(name)
	}
	if s.part.Cmp(formula.Int(1)) == 0 {
		return english.Pick(missing, "all missing ", "all ") + name
	}
	words := plainShare(s.part) + english.Pick(missing, " of missing ", " of max ") + name
	if now := v.pointsNow(s, e.Resource, missing); now != "" && who == you {
		return words + " (now " + now + ")"
	}
	return words + english.Pick(s.floored, " (rounded down)", "")
}

// pointsNow is what a share comes to for the heroes whom the voice means by "you", from
// the least to the most. It is empty if that is not known.
func (v voice) pointsNow(s share, r content.Resource, missing bool) string {
	if len(v.heroes) == 0 || r != content.HP && r != content.Stamina && r != content.Mana {
		return ""
	}
	amounts := phrase.Each(v.heroes, func(u play.Unit) int {
		gauge := map[content.Resource]play.Gauge{content.HP: u.HP, content.Stamina: u.Stamina, content.Mana: u.Mana}[r]
		if missing {
			return s.of(gauge.Max - gauge.Now)
		}
		return s.of(gauge.Max)
	})
	least, most := slices.Min(amounts), slices.Max(amounts)
	return english.Between(least, most) + english.Pick(least < most, ", by hero", "")
}
