package describe

import (
	"slices"
	"strings"

	"gildfall/content/formula"
	"gildfall/internal/plural"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/phrase"
)

// How tightly the written form of a formula holds together.
const (
	loose    = iota // "1 at night, else 0"
	suffixed        // "level / 2, rounded down"
	adding
	multiplying
	tight
)

type operator struct {
	symbol string
	binds  int
}

var operators = map[formula.Op]operator{
	formula.OpAdd: {"+", adding}, formula.OpSub: {"-", adding},
	formula.OpMul: {"x", multiplying}, formula.OpDiv: {"/", multiplying},
}

// arithmetic writes a formula with the names that the player knows, in brackets
// if it holds together less tightly than its place needs.
func (v voice) arithmetic(n *formula.Node, needs int) string {
	written, binds := v.written(n)
	if binds < needs {
		return "(" + written + ")"
	}
	return written
}

func (v voice) written(n *formula.Node) (string, int) {
	if value, ok := v.fold(n); ok {
		return number(value)
	}
	if v.readsHidden(n) {
		return "a hidden amount", loose
	}
	switch n.Op {
	case formula.OpName:
		return v.nameOf(n)
	case formula.OpWord:
		return n.Text, tight
	case formula.OpAllies, formula.OpFoes:
		return "the number of " + v.crowd(n, true), suffixed
	case formula.OpNeg:
		return "-" + v.arithmetic(n.Args[0], tight), adding
	case formula.OpFloor, formula.OpAbs, formula.OpMin, formula.OpMax:
		return v.call(n)
	}
	if lack, ok := v.lack(n); ok {
		return lack, tight
	}
	if op, ok := operators[n.Op]; ok {
		return v.arithmetic(n.Args[0], op.binds) + " " + op.symbol + " " + v.arithmetic(n.Args[1], op.binds+1), op.binds
	}
	return "1 " + v.when(n) + ", else 0", loose
}

// lack words a maximum less its own resource, such as "maxhp - hp", as what is missing.
func (v voice) lack(n *formula.Node) (string, bool) {
	if n.Op != formula.OpSub {
		return "", false
	}
	most, now := n.Args[0], n.Args[1]
	if most.Op != formula.OpName || now.Ref.Kind != formula.Resource || most.Text != "max"+now.Text || most.Ref.Other != now.Ref.Other {
		return "", false
	}
	name := "missing " + naming.Stat(v.cat, now.Text)
	if now.Ref.Other || v.nameSelf {
		name = v.owner(now).possessive + " " + name
	}
	return name, true
}

// number writes a number, which may be negative or a fraction such as 7/3.
func number(n formula.Num) (string, int) {
	if s := n.String(); strings.ContainsAny(s, "-/") {
		return s, adding
	}
	return n.String(), tight
}

func (v voice) call(n *formula.Node) (string, int) {
	if n.Op == formula.OpFloor {
		return v.arithmetic(n.Args[0], suffixed) + ", rounded down", suffixed
	}
	if bounded, limit, ok := asBounded(n); ok {
		return v.arithmetic(bounded, suffixed) + ", " + boundWords(n.Op, limit), suffixed
	}
	name := map[formula.Op]string{formula.OpAbs: "abs", formula.OpMin: "min", formula.OpMax: "max"}[n.Op]
	args := phrase.Each(n.Args, func(arg *formula.Node) string { return v.arithmetic(arg, adding) })
	return name + "(" + strings.Join(args, ", ") + ")", tight
}

// asBounded takes min(6, x) or max(6, x) apart.
func asBounded(n *formula.Node) (bounded *formula.Node, limit formula.Num, ok bool) {
	i := slices.IndexFunc(n.Args, func(arg *formula.Node) bool { return arg.Op == formula.OpNumber })
	if n.Op != formula.OpMin && n.Op != formula.OpMax || len(n.Args) != 2 || i < 0 {
		return nil, formula.Num{}, false
	}
	return n.Args[1-i], n.Args[i].Value, true
}

// asCapped is asBounded, for min alone.
func asCapped(n *formula.Node) (capped *formula.Node, most formula.Num, ok bool) {
	capped, most, ok = asBounded(n)
	return capped, most, ok && n.Op == formula.OpMin
}

func boundWords(op formula.Op, limit formula.Num) string {
	return english.Pick(op == formula.OpMin, "at most ", "at least ") + limit.String()
}

func (v voice) nameOf(n *formula.Node) (string, int) {
	name := naming.Stat(v.cat, n.Text)
	switch n.Ref.Kind {
	case formula.Param:
		if n.Ref.Index < len(v.args) {
			return v.args[n.Ref.Index].Text, tight
		}
	case formula.Base:
		name = "base " + name
	case formula.Amount:
		name = v.amount
	case formula.Gold:
		name = naming.Money(v.cat) + " held"
	case formula.Age:
		name = "turns held"
	case formula.X:
		name = "map column"
	case formula.Y:
		name = "map row"
	case formula.Var:
		return naming.Definition(v.cat, "var", n.Text), tight
	case formula.BattleRound:
		return "the round", tight
	case formula.Distance:
		return "the distance", tight
	case formula.Carries:
		return plural.Of(english.Bare(naming.Definition(v.cat, "item", n.Text))) + " carried", tight
	case formula.ResourceMax:
		name = "max " + name
	case formula.Night, formula.Stunned, formula.InBattle, formula.BearsStatus, formula.BearsBlessing:
		return "1 " + v.when(n) + ", else 0", loose
	}
	owned := n.Ref.Kind == formula.Stat || n.Ref.Kind == formula.Base || n.Ref.Kind == formula.Resource || n.Ref.Kind == formula.ResourceMax
	if n.Ref.Other || v.nameSelf && owned {
		name = v.owner(n).possessive + " " + name
	}
	return name, tight
}

// crowd words those whom allies() or foes() counts: "undead foes within 2 cells".
func (v voice) crowd(n *formula.Node, many bool) string {
	noun := english.Pick(n.Op == formula.OpAllies, "ally", "foe")
	if many {
		noun = plural.Of(noun)
	}
	who := strings.TrimSpace(english.Spaced(n.Text) + " " + noun)
	cells := v.arithmetic(n.Args[0], tight)
	if cells == "1" {
		return who + " beside " + v.owner(n).name
	}
	return who + " within " + cells + " cells of " + v.owner(n).name
}
