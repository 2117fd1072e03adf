package describe

import (
	"errors"
	"slices"
	"strings"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/content/plural"
	"gildfall/game/play"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/phrase"
)

// fold works out a part of a formula that reads only what the voice knows.
func (v voice) fold(n *formula.Node) (formula.Num, bool) {
	if n.Op == formula.OpNumber {
		return n.Value, true
	}
	if n.Op == formula.OpName {
		return v.known(n)
	}
	var args []formula.Num
	for _, arg := range n.Args {
		value, ok := v.fold(arg)
		if !ok {
			return formula.Num{}, false
		}
		args = append(args, value)
	}
	return apply(n.Op, args)
}

func (v voice) known(n *formula.Node) (formula.Num, bool) {
	switch {
	case n.Ref.Kind == formula.Param && n.Ref.Index < len(v.args):
		arg := v.args[n.Ref.Index]
		return arg.Value, arg.Op == formula.OpNumber
	case n.Ref.Kind == formula.Level && !n.Ref.Other:
		return formula.Int(v.level), v.level > 0
	case n.Ref.Kind == formula.Stat && !n.Ref.Other && !naming.IsHidden(v.cat, n.Text):
		if i := slices.IndexFunc(v.sheet, func(s play.Stat) bool { return s.Stat == n.Text }); i >= 0 {
			return formula.Int(v.sheet[i].Final), true
		}
	case n.Ref.Kind == formula.Depth:
		return formula.Int(v.depth), v.depth > 0
	}
	return formula.Num{}, false
}

func apply(op formula.Op, args []formula.Num) (formula.Num, bool) {
	switch op {
	case formula.OpNeg:
		return args[0].Neg(), true
	case formula.OpFloor:
		return args[0].Floor(), true
	case formula.OpAbs:
		return args[0].Abs(), true
	case formula.OpMin:
		return slices.MinFunc(args, formula.Num.Cmp), true
	case formula.OpMax:
		return slices.MaxFunc(args, formula.Num.Cmp), true
	case formula.OpAdd:
		return args[0].Add(args[1]), true
	case formula.OpSub:
		return args[0].Sub(args[1]), true
	case formula.OpMul:
		return args[0].Mul(args[1]), true
	case formula.OpDiv:
		return args[0].Div(args[1]), true
	}
	return formula.Num{}, false
}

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
	bound := slices.IndexFunc(n.Args, func(arg *formula.Node) bool { return arg.Op == formula.OpNumber })
	switch {
	case n.Op == formula.OpFloor:
		return v.arithmetic(n.Args[0], suffixed) + ", rounded down", suffixed
	case n.Op == formula.OpMin && len(n.Args) == 2 && bound >= 0:
		return v.arithmetic(n.Args[1-bound], suffixed) + ", at most " + n.Args[bound].Value.String(), suffixed
	case n.Op == formula.OpMax && len(n.Args) == 2 && bound >= 0:
		return v.arithmetic(n.Args[1-bound], suffixed) + ", at least " + n.Args[bound].Value.String(), suffixed
	}
	name := map[formula.Op]string{formula.OpAbs: "abs", formula.OpMin: "min", formula.OpMax: "max"}[n.Op]
	args := phrase.Each(n.Args, func(arg *formula.Node) string { return v.arithmetic(arg, adding) })
	return name + "(" + strings.Join(args, ", ") + ")", tight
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

// Formula words the source of a formula.
func (w *Describer) Formula(source string) string {
	f, err := formula.Compile(source, anyName{w.cat})
	if err != nil {
		return source
	}
	return w.voice(you).unfolded().arithmetic(f.Tree(), loose)
}

// ReadsHidden reports whether the source of a formula reads anything that the player never sees.
func (w *Describer) ReadsHidden(source string) bool {
	f, err := formula.Compile(source, anyName{w.cat})
	return err == nil && w.voice(you).readsHidden(f.Tree())
}

// When words the source of a condition to follow what it governs.
func (w *Describer) When(source string) string {
	if source == "" {
		return ""
	}
	f, err := formula.Compile(source, anyName{w.cat})
	if err != nil {
		return "when " + source
	}
	return w.voice(you).when(f.Tree())
}

// OnlyWhen words the source of a condition as a limit: "only at night".
func (w *Describer) OnlyWhen(source string) string {
	f, err := formula.Compile(source, anyName{w.cat})
	if err != nil {
		return "only when " + source
	}
	return "only " + w.voice(you).only(f)
}

// anyName lets a formula that has already been checked be parsed again, for its
// shape alone.
type anyName struct{ cat *content.Catalog }

var specialNames = map[string]formula.Kind{
	"level": formula.Level, "depth": formula.Depth, "night": formula.Night, "age": formula.Age,
	"purse": formula.Gold, "stunned": formula.Stunned, "in_battle": formula.InBattle, "rounds_left": formula.RoundsLeft,
}

func (s anyName) Resolve(name string) (formula.Ref, error) {
	if strings.Contains(name, "-") && s.cat.Stats.Get(name) == nil && s.cat.Resources.Get(name) == nil {
		return formula.Ref{}, errors.New("a subtraction")
	}
	return formula.Ref{Kind: specialNames[name]}, nil
}

func (s anyName) Find(function, id string) (formula.Ref, error) {
	if function == "bears" && s.cat.Statuses.Get(id) != nil {
		return formula.Ref{Kind: formula.BearsStatus}, nil
	}
	return formula.Ref{Kind: functionsOfIDs[function]}, nil
}

var functionsOfIDs = map[string]formula.Kind{
	"var": formula.Var, "carries": formula.Carries, "bears": formula.BearsBlessing, "most": formula.ResourceMax, "resource": formula.Resource,
}

func (anyName) Word(string) (formula.Num, error) { return formula.Num{}, nil }
