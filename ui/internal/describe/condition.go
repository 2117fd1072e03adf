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
)

func isCondition(n *formula.Node) bool {
	switch n.Op {
	case formula.OpHas, formula.OpNear, formula.OpNot, formula.OpAnd, formula.OpOr:
		return true
	case formula.OpName:
		return n.Ref.Kind == formula.Night || n.Ref.Kind == formula.Stunned || n.Ref.Kind == formula.InBattle
	}
	return operators[n.Op].binds == comparing
}

// when words a condition to follow what it governs: "at night", "when under half
// health", "unless flying", "if the target is soaked".
func (v voice) when(n *formula.Node) string {
	own := v.self.does("be") + " "
	if denied := denials(n); len(denied) > 0 && !slices.ContainsFunc(denied, isSetting) {
		claims := phrase.Each(denied, func(d *formula.Node) string { return v.claim(d, true) })
		return "unless " + strings.TrimPrefix(v.together("or", claims), own)
	}
	claim := v.claim(n, true)
	switch state, isOwn := strings.CutPrefix(claim, own); {
	case claim == "it is night":
		return "at night"
	case claim == "it is day":
		return "by day"
	case isOwn && english.StartsWith(state, "within ", "beside ", "on ", "in ", "out of "):
		return state
	case isOwn:
		return "when " + state
	}
	return "if " + claim
}

// whenOf words a condition on something that happens to who. "When hurt" would
// be taken as said of them, so if they are not the actor, the actor is named.
func (v voice) whenOf(who party, n *formula.Node) string {
	short, claim := v.when(n), v.claim(n, true)
	switch {
	case who == v.other && strings.Contains(short, " "+who.name+" is "):
		return strings.Replace(short, " "+who.name+" is ", " it is ", 1)
	case who != v.self && who != (party{}) && strings.HasPrefix(claim, v.self.name+" ") && !isSetting(n):
		return "if " + claim
	}
	return short
}

// only words a condition to follow the word "only".
func (v voice) only(f *formula.Formula) string { return AfterOnly(v.when(f.Tree())) }

// AfterOnly rewords a condition to follow the word "only".
func AfterOnly(condition string) string {
	if state, ok := strings.CutPrefix(condition, "unless "); ok {
		if before, after, said := strings.Cut(state, " is "); said {
			return "if " + before + " is not " + after
		}
		return "when not " + state
	}
	return condition
}

// isSetting reports whether a condition has an opposite with words of its own.
func isSetting(n *formula.Node) bool {
	return n.Op == formula.OpName && (n.Ref.Kind == formula.Night || n.Ref.Kind == formula.InBattle)
}

// denials lists a, b and c if n is !a && !b && !c.
func denials(n *formula.Node) []*formula.Node {
	var denied []*formula.Node
	for _, part := range operands(n, formula.OpAnd) {
		if part.Op != formula.OpNot {
			return nil
		}
		denied = append(denied, part.Args[0])
	}
	return denied
}

// operands flattens a chain of one operator.
func operands(n *formula.Node, op formula.Op) []*formula.Node {
	if n.Op != op {
		return []*formula.Node{n}
	}
	return append(operands(n.Args[0], op), operands(n.Args[1], op)...)
}

// together joins claims, saying a shared "you are" only once.
func (v voice) together(conjunction string, claims []string) string {
	for _, p := range []party{v.self, v.other} {
		shared := p.does("be") + " "
		if !slices.ContainsFunc(claims, func(c string) bool { return !strings.HasPrefix(c, shared) }) {
			return shared + english.Series(conjunction, phrase.Each(claims, func(c string) string { return c[len(shared):] }))
		}
	}
	return english.Series(conjunction, claims)
}

// claim states that a condition holds, or that it does not.
func (v voice) claim(n *formula.Node, holds bool) string {
	is := v.about(n).does("be") + english.Pick(holds, " ", " not ")
	switch n.Op {
	case formula.OpNot:
		return v.claim(n.Args[0], !holds)
	case formula.OpAnd, formula.OpOr:
		return v.compound(n, holds)
	case formula.OpHas:
		return is + english.Trait(n.Text)
	case formula.OpNear:
		return is + v.nearness(n)
	}
	switch {
	case operators[n.Op].binds == comparing:
		return v.comparison(n, holds)
	case !isCondition(n):
		return v.arithmetic(n, adding) + english.Pick(holds, " is not 0", " is 0")
	case n.Ref.Kind == formula.Night:
		return english.Pick(holds, "it is night", "it is day")
	case n.Ref.Kind == formula.InBattle:
		return v.self.does("be") + english.Pick(holds, " in battle", " out of battle")
	}
	return is + "stunned"
}

func (v voice) compound(n *formula.Node, holds bool) string {
	claims := phrase.Each(operands(n, n.Op), func(part *formula.Node) string {
		if isCompound(part) {
			return "(" + v.claim(part, holds) + ")"
		}
		return v.claim(part, holds)
	})
	return v.together(english.Pick((n.Op == formula.OpAnd) == holds, "and", "or"), claims)
}

func isCompound(n *formula.Node) bool {
	return n.Op == formula.OpAnd || n.Op == formula.OpOr || n.Op == formula.OpNot && isCompound(n.Args[0])
}

func (v voice) about(n *formula.Node) party {
	if n.Ref.Other {
		return v.other
	}
	return v.self
}

func (v voice) nearness(n *formula.Node) string {
	what := n.Text
	switch {
	case english.IsState(what):
		what = "anything " + what
	case slices.ContainsFunc(v.cat.Classes.All(), func(c *content.Class) bool { return slices.Contains(c.Traits, what) }),
		slices.ContainsFunc(v.cat.Monsters.All(), func(m *content.Monster) bool { return slices.Contains(m.Traits, what) }):
		what = english.Trait(what)
	}
	switch cells := v.arithmetic(n.Args[0], tight); cells {
	case "0":
		return "on " + what
	case "1":
		return "beside " + what
	default:
		return "within " + cells + " cells of " + what
	}
}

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

func (v voice) comparison(n *formula.Node, holds bool) string {
	op := n.Op
	if !holds {
		op = relations[op].opposite
	}
	left, right := n.Args[0], n.Args[1]
	if gauge, share, ok := shareOf(left, right); ok {
		return v.about(gauge).does("be") + " " + gaugeAt(op, share+" "+naming.Stat(v.cat, gauge.Text))
	}
	if left.Op == formula.OpName && left.Ref.Kind == formula.RoundsLeft && op == formula.OpLessEqual && v.arithmetic(right, tight) == "1" {
		return "it is the last round"
	}
	// Level and depth stay as names here: "3 is at least 3" would say nothing.
	named := v
	named.Describer = New(v.cat)
	return named.arithmetic(left, adding) + " is " + relations[op].words + v.arithmetic(right, adding)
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
	return gauge, strconv.Itoa(part.Mul(formula.Int(100)).Round()) + "%", true
}

// scaled takes a constant factor off a formula.
func scaled(n *formula.Node) (*formula.Node, formula.Num) {
	one := formula.Int(1)
	switch {
	case n.Op == formula.OpMul && n.Args[0].Op == formula.OpNumber:
		return n.Args[1], n.Args[0].Value
	case n.Op == formula.OpMul && n.Args[1].Op == formula.OpNumber:
		return n.Args[0], n.Args[1].Value
	case n.Op == formula.OpDiv && n.Args[1].Op == formula.OpNumber:
		return n.Args[0], one.Div(n.Args[1].Value)
	}
	return n, one
}
