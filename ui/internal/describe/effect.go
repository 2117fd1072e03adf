package describe

import (
	"strconv"
	"strings"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/content/plural"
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
}

// effects words a list of effects. Steps that share a subject and a condition
// share a clause.
func (v voice) effects(effects []content.Effect) text.Line {
	var clauses []text.Line
	for steps := v.unfold(effects, nil); len(steps) > 0; {
		first := steps[0]
		n := 1
		for n < len(steps) && first.who != (party{}) && first.chance+steps[n].chance == "" && steps[n].who == first.who && steps[n].when == first.when {
			n++
		}
		deeds := phrase.List(phrase.Each(steps[:n], func(s step) text.Line { return s.deed })...)
		clause := phrase.Join(" ", phrase.Plain(first.who.name), deeds, phrase.Plain(first.when))
		clauses = append(clauses, phrase.Join(" ", clause, phrase.Bracketed(phrase.Plain(first.chance))))
		steps = steps[n:]
	}
	return phrase.Join("; ", clauses...)
}

// unfold words each effect, writing named ones out. aimed is whom the call that
// holds them is aimed at, if it says.
func (v voice) unfold(effects []content.Effect, aimed *party) []step {
	var steps []step
	for i := range effects {
		e := &effects[i]
		who, sub := v.aimOf(e), aimed
		if who != v.self {
			sub = &who
		} else if aimed != nil {
			who = *aimed
		}
		var own []step
		if e.Verb == content.Call {
			own = v.calling(e.Numbers).unfold(e.Body, sub)
		} else if s := v.step(e, who); len(s.deed) > 0 {
			own = []step{s}
		}
		steps = append(steps, v.hedge(own, e)...)
	}
	return steps
}

// hedge puts an effect's `when` and `chance` on its steps.
func (v voice) hedge(steps []step, e *content.Effect) []step {
	if e.Chance != nil && len(steps) > 1 {
		// One roll decides them all, so they are told as one.
		clauses := phrase.Each(steps, func(s step) text.Line {
			return phrase.Join(" ", phrase.Plain(s.who.name), s.deed, phrase.Plain(s.when), phrase.Bracketed(phrase.Plain(s.chance)))
		})
		steps = []step{{deed: phrase.List(clauses...)}}
	}
	for i := range steps {
		s := &steps[i]
		if e.When != nil {
			s.when = strings.TrimSuffix(v.whenOf(s.who, e.When.Tree())+", "+s.when, ", ")
		}
		if e.Chance != nil {
			s.chance = strings.TrimSuffix(v.quantity(content.Amount{Formula: e.Chance}, 0).of("%")+" chance, then "+s.chance, ", then ")
		}
	}
	return steps
}

// longestArgument stops an argument from doubling in length at each call.
const longestArgument = 80

// calling is the voice inside a named effect that is passed these numbers.
func (v voice) calling(numbers []content.Amount) voice {
	args := phrase.Each(numbers, func(a content.Amount) *formula.Node {
		if a.Formula != nil && a.Dice.Count == 0 {
			if n, ok := v.fold(a.Formula.Tree()); ok {
				return &formula.Node{Op: formula.OpNumber, Value: n}
			}
		}
		written := v.quantity(a, 0).of("")
		return &formula.Node{Op: formula.OpWord, Text: english.Pick(len(written) <= longestArgument, written, "some")}
	})
	v.args = args
	return v
}

// aimOf is whom an effect acts on.
func (v voice) aimOf(e *content.Effect) party {
	centre := v.self
	if e.ToOther {
		centre = v.other
	}
	if e.Area.Shape == "" {
		return centre
	}
	where := areaAround(e.Area, centre)
	switch e.Area.Affects {
	case content.Foes:
		return party{english.Pick(v.self == you, "foes ", "enemies ") + where, "their", true}
	case content.Allies:
		return party{"allies " + where, "their", true}
	}
	return party{"all " + where, "their", true}
}

// areaAround words "within 2 cells of the target".
func areaAround(a content.Area, centre party) string {
	cells := plural.Count(a.Size, "cell")
	switch {
	case a.Shape == content.Ring && a.Size == 1:
		return "beside " + centre.name
	case a.Shape == content.Ring:
		return "up to " + cells + " around " + centre.name
	case a.Shape == content.Cross:
		return "in a cross " + strconv.Itoa(a.Size*2+1) + " cells wide on " + centre.name
	case a.Shape == content.Line || a.Shape == content.Cone:
		return "in a " + string(a.Shape) + " of " + cells
	}
	return "within " + cells + " of " + centre.name
}
