package content

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"gildfall/content/formula"
	"gildfall/content/internal/layer"
	"gildfall/content/internal/spec"
	"gildfall/content/internal/tree"
)

// scope says what the names in a formula mean where it stands.
type scope struct {
	in       spec.Places
	params   []string
	paramsAt tree.Pos
	stats    Table[Stat]
}

var errUnknownName = errors.New("unknown name")

func (s scope) Resolve(name string) (formula.Ref, error) {
	if i := slices.Index(s.params, name); i >= 0 {
		return formula.Ref{Kind: formula.Param, Index: i}, nil
	}
	if n := findName(name); n != nil && n.In&s.in != 0 {
		return formula.Ref{Kind: n.Kind}, nil
	}
	if s.in != spec.InFloor {
		if i := slices.Index(resourceNames[:], name); i >= 0 {
			return formula.Ref{Kind: formula.Resource, Index: i}, nil
		}
		if stat := s.stats.Get(name); stat != nil {
			return formula.Ref{Kind: formula.Stat, Index: stat.Index}, nil
		}
	}
	return formula.Ref{}, errUnknownName
}

func (scope) Word(text string) (formula.Num, error) {
	if i := slices.Index(slotNames[:], text); i >= 0 {
		return formula.Int(i), nil
	}
	return formula.Num{}, fmt.Errorf("%s is not a slot, and no other text can stand alone in a formula%s",
		tree.Quote(text), tree.DidYouMean(text, tree.Closest(text, spec.Slots)))
}

func findName(name string) *spec.Name {
	for i := range spec.Names {
		if spec.Names[i].Name == name {
			return &spec.Names[i]
		}
	}
	return nil
}

// formula compiles a number, a boolean or a formula. It returns nil if there is
// none, or if it is at fault.
func (b *builder) formula(n *tree.Node, s scope) *formula.Formula {
	switch {
	case n.Is(tree.Number):
		if b.literals[n.Text] == nil {
			value, _ := formula.ParseNum(n.Text) // its shape has been checked
			b.literals[n.Text] = formula.Constant(value)
		}
		return b.literals[n.Text]
	case n.Is(tree.Bool):
		return formula.Constant(formula.Bool(n.True()))
	case n.Is(tree.String):
		return b.compile(n, n.Text, s)
	}
	return nil
}

// amount compiles what may also hold dice.
func (b *builder) amount(n *tree.Node, s scope) Amount {
	if !n.Is(tree.String) {
		return Amount{Formula: b.formula(n, s)}
	}
	roll, rest, err := spec.SplitDice(n.Text)
	switch {
	case err != nil:
		b.report.Errorf(n.At, "%v", err)
		return Amount{}
	case roll.Count > 0 && rest == "":
		return Amount{Dice: roll}
	}
	return Amount{Dice: roll, Formula: b.compile(n, rest, s)}
}

// compile reads source, which is all or part of a string's text.
func (b *builder) compile(n *tree.Node, source string, s scope) *formula.Formula {
	s.stats = b.cat.Stats
	f, err := formula.Compile(source, s)
	if err != nil {
		faults := []error{err}
		if joined, ok := err.(interface{ Unwrap() []error }); ok {
			faults = joined.Unwrap()
		}
		for _, fault := range faults {
			b.formulaFault(n, strings.Index(n.Text, source), fault, s)
		}
		for _, name := range strings.FieldsFunc(source, func(c rune) bool { return c != '.' && endsName(c) }) {
			b.read[b.cat.Stats.Get(strings.TrimPrefix(name, "other."))] = true // once it is mended
		}
		return nil
	}
	switch {
	case f.ReadsOther() && s.in != spec.InEffect && s.in != spec.InImpact:
		b.report.Errorf(n.At, `%s reads "other.", and only effects and impacts have an other`, n.Describe())
	case s.in == spec.InFloor && len(f.Traits())+len(f.NearTraits()) > 0:
		b.report.Errorf(n.At, "%s asks about traits, and only depth is known here", n.Describe())
	}
	b.checkDivisions(f.Tree(), n)
	b.noteReads(f, n)
	return f
}

func (b *builder) formulaFault(n *tree.Node, start int, err error, s scope) {
	fault, ok := errors.AsType[*formula.Error](err)
	if !ok {
		fault = &formula.Error{Err: err}
	}
	at := n.Within(start + fault.Offset)
	if !errors.Is(fault, errUnknownName) {
		b.report.Errorf(at, "%v (in the formula %s)", fault, n.Describe())
		return
	}
	name := fault.Name
	_, removed := b.Removed[layer.Name{Kind: "stat", ID: name}]
	switch special := findName(name); {
	case s.in == spec.InFloor:
		b.report.Errorf(at, "%s is not known here, where a formula sees depth alone", tree.Quote(name))
	case special != nil:
		b.report.Errorf(at, "%s is only known %s", tree.Quote(name), special.Where)
	case b.cat.Properties.Get(name) != nil:
		b.report.Errorf(at, `%s is a property, and formulas read numbers; has("TRAIT") asks about traits`, tree.Quote(name))
	case removed || b.Abstract.Get("stat").Get(name) != nil:
		b.unknownID("stat", &tree.Node{Text: name, At: at}, nil)
	case !b.report.MaybeUnread(name) && !b.report.Full():
		known := slices.Concat(s.params, b.cat.Stats.ids, spec.Resources)
		for _, special := range spec.Names {
			known = append(known, special.Name)
		}
		hint := b.report.Suggest(name, known)
		if hint == "" {
			hint = ": no stat table, stats table or modifier mentions it"
		}
		b.errorInPack(at, s.paramsAt, "unknown name %s in a formula%s", tree.Quote(name), hint)
	}
}
