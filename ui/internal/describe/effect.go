package describe

import (
	"slices"
	"strings"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

// step is an effect in words: someone does something, perhaps only sometimes.
type step struct {
	who    party // the zero party if deed is a whole clause
	deed   text.Line
	when   string
	chance string
	fails  failure
	secret bool // it stands for a hidden test, and is told only if something follows it
	sure   bool // its verb can fail, but not with these arguments
}

// failure is whether a step can fail, which ends its list.
type failure int

const (
	cannotFail failure = iota
	mayFail
	guards // it is a test, and its own words say what hangs on it
	alwaysFails
)

func (s step) sureIf(sure bool) step {
	s.sure = sure
	return s
}

func (s step) failingIf(can bool) step {
	if can {
		s.fails = mayFail
	}
	return s
}

// effects words a list of effects.
func (v voice) effects(effects []content.Effect) text.Line {
	return joinSteps(v.stepsOf(effects, v.self))
}

// joinSteps joins steps into clauses. What follows a step that can fail is said to
// depend on it.
func joinSteps(steps []step) text.Line {
	if !slices.ContainsFunc(steps, func(s step) bool { return !s.secret }) {
		return nil
	}
	n := 1
	for n < len(steps) && shareClause(steps[n-1], steps[n]) {
		n++
	}
	last := steps[n-1]
	deeds := phrase.List(phrase.Each(steps[:n], func(s step) text.Line { return s.deed })...)
	clause := phrase.Join(" ", phrase.Plain(last.who.name), deeds, phrase.Plain(last.when), phrase.Bracketed(phrase.Plain(last.chance)))
	rest, sometimes := joinSteps(steps[n:]), last.when+last.chance != ""
	switch {
	case len(rest) == 0, last.fails == alwaysFails && !sometimes:
		return clause
	case last.fails == alwaysFails:
		return phrase.Say("{}; otherwise: {}", clause, rest)
	case last.fails == mayFail && sometimes:
		return phrase.Say("{}; unless that is tried and fails: {}", clause, rest)
	case last.fails == mayFail:
		return phrase.Say("{}; if that works: {}", clause, rest)
	}
	return phrase.Join("; ", clause, rest)
}

func shareClause(a, b step) bool {
	return a.who != (party{}) && a.who == b.who && a.when == b.when && a.chance+b.chance == "" && a.fails == cannotFail
}

// stepsOf words each effect, writing named ones out. They act on aimed, unless
// they say otherwise.
func (v voice) stepsOf(effects []content.Effect, aimed party) []step {
	var steps []step
	for i := range effects {
		e := &effects[i]
		centre := aimed
		if e.ToOther {
			centre = v.other
		}
		var own []step
		switch who := v.reached(e, centre); {
		case v.isSecret(e):
			steps = append(steps, v.secretSteps(e, who, centre)...)
			continue
		case v.selfAimed && isDirected(e.Area):
			// A line or cone aimed at its user covers only their cell, so it is left out.
		case e.Verb == content.Call:
			own = v.calling(e.Numbers).stepsOf(e.Body, who)
		default:
			own = []step{v.step(e, who, centre)}
		}
		own = slices.DeleteFunc(own, func(s step) bool { return len(s.deed) == 0 })
		v.begun = v.begun || slices.ContainsFunc(own, func(s step) bool { return s.fails != guards })
		v.afterHarm = v.afterHarm || e.Harms()
		steps = append(steps, v.withConditions(own, e)...)
	}
	return steps
}

// withConditions puts an effect's `when` and `chance` on its steps.
func (v voice) withConditions(steps []step, e *content.Effect) []step {
	if e.Chance != nil && len(steps) > 1 {
		// One roll decides them all, so they are told as one.
		risky := slices.ContainsFunc(steps, func(s step) bool { return s.fails != cannotFail })
		steps = []step{step{deed: phrase.Say("all of this happens ({})", joinSteps(steps))}.failingIf(risky)}
	}
	for i := range steps {
		s := &steps[i]
		if e.When != nil {
			s.when = strings.TrimSuffix(v.whenOf(s.who, e.When.Tree())+", "+s.when, ", ")
		}
		if e.Only != nil && e.Area.Shape == "" {
			s.when = strings.TrimSuffix(v.askedOf(s.who).when(e.Only.Tree())+", "+s.when, ", ")
		}
		if e.Chance != nil {
			chance := v.about(s.who).quantity(content.Amount{Formula: e.Chance}, 0).of("%")
			s.chance = strings.TrimSuffix(chance+" chance, then "+s.chance, ", then ")
		}
	}
	return steps
}

// longestArgument stops an argument from doubling in length at each call.
const longestArgument = 80

// calling is the voice inside a named effect that is passed these numbers.
func (v voice) calling(numbers []content.Amount) voice {
	v.args = phrase.Each(numbers, v.argument)
	return v
}

// argument is a number if it is known, and otherwise its words.
func (v voice) argument(a content.Amount) *formula.Node {
	n, known := v.foldOrZero(treeOf(a))
	rolled := span(a.Dice, 0)
	var written string
	switch {
	case known && rolled.fixed:
		return &formula.Node{Op: formula.OpNumber, Value: n.Add(formula.Int(rolled.whole))}
	case a.Formula == nil:
		written = "(" + a.Dice.String() + ")"
	case rolled.size == "0":
		written = "(" + v.about(party{}).arithmetic(a.Formula.Tree(), loose) + ")"
	default:
		written = "(" + a.Dice.String() + " + " + v.about(party{}).arithmetic(a.Formula.Tree(), adding) + ")"
	}
	return &formula.Node{Op: formula.OpWord, Text: english.Pick(len(written) <= longestArgument, written, "some")}
}

func treeOf(a content.Amount) *formula.Node {
	if a.Formula == nil {
		return nil
	}
	return a.Formula.Tree()
}
