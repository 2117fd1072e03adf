package content

import (
	"errors"
	"slices"
	"strings"

	"gildfall/content/formula"
	"gildfall/content/internal/layer"
	"gildfall/content/internal/spec"
	"gildfall/content/internal/tree"
)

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
	s.cat, s.standard = b.cat, n.At.File != nil && !n.At.InPack()
	f, err := b.compileOnce(source, s)
	if err != nil {
		faults := []error{err}
		if joined, ok := err.(interface{ Unwrap() []error }); ok {
			faults = joined.Unwrap()
		}
		for _, fault := range faults {
			b.formulaFault(n, strings.Index(n.Text, source), fault, s)
		}
		for _, name := range strings.FieldsFunc(source, func(c rune) bool { return c != '.' && endsName(c) }) {
			b.read[b.cat.Stats.Get(strings.TrimPrefix(name, "other."))] = true // it will be read, once the formula is mended
		}
		return nil
	}
	b.checkPlace(f, n, s)
	if s.standard {
		b.pinResources(f, n)
	}
	b.checkDivisions(f.Tree(), n)
	b.noteReads(f, n)
	return f
}

// formulaKey is all that a formula's meaning depends on, outside a named effect with parameters.
type formulaKey struct {
	source   string
	in       spec.Places
	standard bool
}

// compileOnce shares one formula among the places that spell it alike.
func (b *builder) compileOnce(source string, s scope) (*formula.Formula, error) {
	if len(s.params) > 0 {
		return formula.Compile(source, s)
	}
	key := formulaKey{source, s.in, s.standard}
	if f := b.formulas[key]; f != nil {
		return f, nil
	}
	f, err := formula.Compile(source, s)
	b.formulas[key] = f
	return f, err
}

func readsKind(f *formula.Formula, kind formula.Kind) bool {
	return slices.ContainsFunc(f.Refs(), func(r formula.Ref) bool { return r.Kind == kind })
}

// checkPlace refuses a formula that asks for what is not known where it stands.
func (b *builder) checkPlace(f *formula.Formula, n *tree.Node, s scope) {
	needsActor := func(r formula.Ref) bool {
		return r.Kind != formula.Depth && (r.Kind != formula.Var || s.in != spec.InGroup)
	}
	switch inAction := s.in == spec.InEffect || s.in == spec.InImpact; {
	case !inAction && readsKind(f, formula.Distance):
		b.report.Errorf(n.At, "distance() is not known here: only effects and impacts have an other to measure to")
	case !inAction && f.ReadsOther():
		b.report.Errorf(n.At, `%s reads "other.", and only effects and impacts have an other`, n.Describe())
	case !inAction && len(f.UsedTraits()) > 0:
		b.report.Errorf(n.At, "%s reads using(), and only effects and impacts know of an item in use", n.Describe())
	case s.seesActor():
	case len(f.Traits())+len(f.NearTraits()) > 0 || f.CountsUnits():
		b.report.Errorf(n.At, "%s asks about traits, and only depth is known here", n.Describe())
	case slices.ContainsFunc(f.Refs(), needsActor):
		b.report.Errorf(n.At, "%s asks about the run, and only depth is known here", n.Describe())
	}
}

func (b *builder) formulaFault(n *tree.Node, start int, err error, s scope) {
	fault, ok := errors.AsType[*formula.Error](err)
	if !ok {
		fault = &formula.Error{Err: err}
	}
	at := n.Within(start + fault.Offset)
	if unknown, ok := errors.AsType[unknownID](fault); ok {
		b.unknownID(unknown.kind, &tree.Node{Kind: tree.String, Text: fault.Name, At: at}, unknown.known)
		return
	}
	if !errors.Is(fault, errUnknownName) {
		b.report.Errorf(at, "%v (in the formula %s)", fault, n.Describe())
		return
	}
	name := fault.Name
	_, removed := b.Removed[layer.Name{Kind: "stat", ID: name}]
	switch special := findName(name); {
	case b.cat.Vars.Get(name) != nil:
		b.report.Errorf(at, "%s is a variable: write var(%[1]s)", tree.Quote(name))
	case name == "distance" || name == "battle_round":
		b.report.Errorf(at, "%s is a function: write %[1]s()", name)
	case !s.seesActor():
		b.report.Errorf(at, "%s is not known here, where a formula sees depth alone", tree.Quote(name))
	case special != nil:
		b.report.Errorf(at, "%s is only known %s", tree.Quote(name), special.Where)
	case b.cat.Properties.Get(name) != nil:
		b.report.Errorf(at, `%s is a property, and formulas read numbers; has("TRAIT") asks about traits`, tree.Quote(name))
	case removed || b.Abstract.Get("stat").Get(name) != nil:
		b.unknownID("stat", &tree.Node{Text: name, At: at}, nil)
	case !b.report.MaybeUnread(name) && !b.report.Full():
		known := slices.Concat(s.params, b.cat.Stats.ids, b.resourceIDs())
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
