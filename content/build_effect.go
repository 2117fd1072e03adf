package content

import (
	"fmt"
	"slices"

	"gildfall/content/formula"
	"gildfall/content/internal/spec"
	"gildfall/content/internal/tree"
)

// maxEffects bounds the effects in a catalog, with named ones written out for
// each set of words that is passed to them.
const maxEffects = 300_000

// effects builds a list.
func (b *builder) effects(list *tree.Node, s *site) []Effect {
	items := list.Items()
	if len(items) == 0 {
		return nil
	}
	all := make([]Effect, 0, len(items))
	for _, n := range items {
		b.steps++
		if b.steps == maxEffects {
			b.report.Errorf(n.At, "the content has too many effects: the limit is %d", maxEffects)
		}
		if b.steps < maxEffects && n.Kind == tree.List && n.Kids[0].Kind == tree.String {
			all = append(all, b.effect(n, s))
		}
	}
	if s.demands.steps > spec.MaxSteps {
		b.report.Errorf(list.At, "these effects come to more than %d steps, counting those of named effects", spec.MaxSteps)
		s.demands.steps = 0 // said once, not again by each caller
	}
	return all
}

// splitEffect takes an effect apart. The options are nil if there are none.
func splitEffect(n *tree.Node) (name *tree.Node, args []*tree.Node, options *tree.Node) {
	name, args = n.Kids[0], n.Kids[1:]
	if last := len(args) - 1; last >= 0 && args[last].Kind == tree.Table {
		return name, args[:last], args[last]
	}
	return name, args, nil
}

func (b *builder) effect(n *tree.Node, s *site) Effect {
	name, args, options := splitEffect(n)
	e := Effect{Verb: Verb(name.Text)}
	s.demands.steps++
	if options != nil {
		b.options(&e, fields{options, spec.Options}, s)
	}
	v := b.builtin(name, options)
	if v == nil {
		e.Verb = Call
		b.call(&e, name, args, s, s)
		return e
	}
	required := len(v.Args)
	if optional := slices.IndexFunc(v.Args, func(k spec.Key) bool { return !k.Required }); optional >= 0 {
		required = optional
	}
	if len(args) < required || len(args) > len(v.Args) && !v.Rest {
		b.wrongArgumentCount(name, args, len(args) < required, v.Usage())
		return e
	}
	for i, k := range v.Args {
		arg := k.Default
		if i < len(args) {
			arg = args[i]
		}
		if arg != nil {
			b.argument(&e, arg, k, s)
		}
	}
	if v.Needs != 0 {
		b.require(s, name.At, need{input: v.Needs, what: name.Describe()})
	}
	b.checkVerb(&e, name, args, s)
	return e
}

func (b *builder) wrongArgumentCount(name *tree.Node, args []*tree.Node, few bool, usage string) {
	problem := "has too many arguments"
	if few {
		problem = "is missing an argument"
	} else if slices.ContainsFunc(args, func(n *tree.Node) bool { return n.Kind == tree.Bad }) {
		return
	}
	if last := len(args) - 1; !few && last > 0 && args[last].Kind == tree.Number && args[last-1].Kind == tree.Number {
		problem += ", or a decimal comma"
	}
	b.report.Errorf(name.At, "%s %s: it is written %s", name.Describe(), problem, usage)
}

func (b *builder) checkVerb(e *Effect, name *tree.Node, args []*tree.Node, s *site) {
	facts := e.Verb.Facts()
	if facts.Heals {
		b.noteHealing(s, name)
	}
	if facts.Shoves && e.Area.Shape == "" {
		b.require(s, name.At, need{input: spec.GivesOther, what: name.Describe() + ", which moves them by the other party unless it has a shape,"})
	}
	if facts.NeedsOther {
		b.require(s, name.At, need{input: spec.GivesOther, what: name.Describe() + ", which acts on the other party,"})
	}
	if e.Verb == Modify && len(e.Numbers) > 0 {
		b.checkScale(e.Operation, e.Stat, args[len(args)-1], e.Numbers[0].Formula)
	}
	if e.Verb == AddAffix && e.Affix != nil && forFoes(b.Root.Get("affix").Get(e.Affix.ID)) == (len(args) > 1) {
		b.warnInPack(name.At, "this always fails: an affix for gear needs a slot, and one for foes takes none")
	}
	if e.Verb == Imbue {
		const own = 3
		if effect := args[own-1]; effect.Kind == tree.String {
			b.imbue(e, effect, args[own:], s)
		}
	}
}

func (b *builder) options(e *Effect, f fields, s *site) {
	e.ToOther = f.text("to") == "other"
	if e.ToOther {
		b.require(s, f.at("to"), need{input: spec.GivesOther, what: `to = "other"`})
	}
	e.When = b.effectNumber(f.get("when"), s, false).Formula
	e.Chance = b.effectNumber(f.get("chance"), s, false).Formula
	b.checkChance(f.get("chance"), e.Chance)
	e.Area, e.Most, e.Quiet, e.Aside = b.area(f), f.int("most"), f.flag("quiet"), f.flag("aside")
	if f.has("most") && !f.has("shape") && f.trusted("shape") {
		b.report.Errorf(f.at("most"), `most needs a shape beside it, such as shape = "ring"`)
	}
	e.Carried = f.text("while") == "carried"
	if f.has("while") && !s.carriable {
		b.report.Errorf(f.at("while"), "while is only for the effects under an item's own triggers: nothing else is equipped or carried")
	}
	// In `only` the other is the actor, so there always is one.
	e.Only = b.formula(f.get("only"), s.scope())
	b.requireInputs(e.Only, f.get("only"), s)
	if e.Area.Shape == Line || e.Area.Shape == Cone {
		b.require(s, f.at("shape"), need{input: spec.GivesOther, what: fmt.Sprintf("a %s, which points at the other party,", e.Area.Shape)})
	}
}

func (b *builder) area(f fields) Area {
	if f.has("shape") {
		return Area{Shape: AreaShape(f.text("shape")), Size: f.int("size"), Affects: Affects(f.text("affects"))}
	}
	for _, key := range []string{"size", "affects"} {
		if f.has(key) && f.trusted("shape") {
			b.report.Errorf(f.at(key), `%s needs a shape beside it, such as shape = "burst"`, key)
			break
		}
	}
	return Area{}
}

func (s *site) scope() scope { return scope{in: spec.InEffect, params: s.params, paramsAt: s.paramsAt} }

func (b *builder) effectNumber(n *tree.Node, s *site, dice bool) Amount {
	var a Amount
	if dice {
		a = b.amount(n, s.scope())
	} else {
		a.Formula = b.formula(n, s.scope())
	}
	if a.Formula != nil && a.Formula.ReadsOther() {
		what := `"other." in `
		if readsKind(a.Formula, formula.Distance) {
			what = "distance() in "
		}
		b.require(s, n.At, need{input: spec.GivesOther, what: what + n.Describe()})
	}
	b.requireInputs(a.Formula, n, s)
	return a
}

// requireInputs checks that the site gives what a formula reads, the other apart.
func (b *builder) requireInputs(f *formula.Formula, n *tree.Node, s *site) {
	if f == nil {
		return
	}
	if len(f.UsedTraits()) > 0 {
		b.require(s, n.At, need{input: spec.GivesItem, what: "using()"})
	}
	for _, name := range spec.Names {
		if name.Needs != 0 && readsKind(f, name.Kind) {
			b.require(s, n.At, need{input: name.Needs, what: `"` + name.Name + `"`})
		}
	}
}
