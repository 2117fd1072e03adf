package gamelog

import (
	"slices"
	"strings"

	"gildfall/game/play"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

// clause is something said of some units, which can share a sentence with other
// things said of them. Without units, rest is a whole sentence.
type clause struct {
	who   unitList
	kind  play.Kind // of the event that it tells
	verb  string    // as in a dictionary: "be", "get up"
	tone  text.Tone
	rest  text.Line
	owner play.Ref // of the effect that did it
	// credited is rest with the owner worked into it, or nil if it has no such form.
	credited text.Line
}

func (f *fact) does(verb string, rest ...text.Line) clause {
	return clause{who: f.who, kind: f.Kind, verb: verb, rest: phrase.Join(" ", rest...), owner: f.Source}
}

func (f *fact) whole(line text.Line) clause { return clause{rest: line, owner: f.Source} }

// unowned is the clause without the name of what brought it about.
func (c clause) unowned() clause {
	c.owner = play.Ref{}
	return c
}

func (c clause) in(tone text.Tone) clause {
	c.tone = tone
	return c
}

// sentences words facts, a sentence for each list of units. If the first is about the
// topic, it starts with a pronoun.
func (w *Narrator) sentences(facts []fact, topic unitList) text.Line {
	var clauses []clause
	for i := range facts {
		if c := w.clause(&facts[i]); c.verb != "" || len(c.rest) > 0 {
			clauses = append(clauses, c)
		}
	}
	var told []text.Line
	var leader play.Ref
	for _, group := range byUnits(clauses, func(c clause) unitList { return c.who }) {
		line, owner := w.compose(creditDamage(dropRepeats(dropStatesAroundFall(group))), topic)
		if owner.ID != "" && owner != leader {
			line = phrase.Say("{}: {}", phrase.Thing(owner.Label()), line)
		}
		told, leader, topic = append(told, phrase.Sentence(line)), owner, nil
	}
	return phrase.Join(" ", told...)
}

// passingStates are the kinds of event that are no news of a unit that is left lying.
var passingStates = []play.Kind{
	play.StatusGained, play.StatusLost, play.TraitGained, play.TraitLost, play.Modified, play.Faded, play.Afflicted, play.Stunned, play.Roused,
}

// dropStatesAroundFall drops the states that a unit entered only to fall, and those that
// begin or end while it is down.
func dropStatesAroundFall(group []clause) []clause {
	fell := slices.IndexFunc(group, func(c clause) bool { return c.kind == play.Fell })
	if fell < 0 {
		return group
	}
	rose := fell
	for rose < len(group) && group[rose].kind != play.Rose {
		rose++
	}
	passing := func(c clause) bool { return slices.Contains(passingStates, c.kind) }
	before := slices.DeleteFunc(slices.Clone(group[:fell]), func(c clause) bool { return passing(c) || english.StartsWith(c.verb, "be") })
	return slices.Concat(before, slices.DeleteFunc(slices.Clone(group[fell:rose]), passing), group[rose:])
}

// dropRepeats drops a clause that says what another has said: a second "is immune to
// fire" or gain of a named modifier, or "is changed for good" beside the change itself.
func dropRepeats(group []clause) []clause {
	changeTold := slices.ContainsFunc(group, func(c clause) bool { return c.kind == play.BaseChanged })
	var kept []clause
	for _, c := range group {
		once := c.verb == beImmune || c.kind == play.Modified || c.kind == play.Faded
		said := once && slices.ContainsFunc(kept, func(k clause) bool { return k.verb == c.verb && k.rest.String() == c.rest.String() })
		if !said && (c.verb != beChanged || !changeTold) {
			kept = append(kept, c)
		}
	}
	return kept
}

// The verbs that are told apart when clauses are put together.
const (
	beImmune   = "be immune to"
	beChanged  = "be changed for good"
	beNoLonger = "be no longer"
)

// compose makes one sentence. If one owner has all of it, that is returned to
// lead it. Otherwise each follows its own part, in brackets.
func (w *Narrator) compose(group []clause, topic unitList) (line text.Line, owner play.Ref) {
	first := group[0]
	shared := !slices.ContainsFunc(group, func(c clause) bool { return c.owner != first.owner })
	if shared {
		owner = first.owner
	}
	if len(first.who) == 0 {
		return first.rest, owner
	}
	name := first.who.nameAmong(w.crowd)
	if first.who.equal(topic) && topic.heroes() == 0 && !english.IsProper(topic[0].Name) {
		name = pronoun(topic.many())
	}
	return phrase.Join(" ", name, predicates(group, !shared)), owner
}

func pronoun(many bool) text.Line {
	if many {
		return phrase.Plain("they")
	}
	return phrase.Plain("it")
}

func predicates(group []clause, owners bool) text.Line {
	var parts []text.Line
	for i := 0; i < len(group); {
		c := group[i]
		var objects []text.Line
		for ; i < len(group) && group[i].verb == c.verb && group[i].owner == c.owner; i++ {
			objects = append(objects, group[i].rest)
		}
		conjunction := english.Pick(c.verb == beNoLonger, "or", "and")
		part := phrase.Join(" ", phrase.Toned(c.tone, english.Agree(c.verb, c.who.many())), phrase.ListWith(conjunction, objects...))
		if owners && (i == len(group) || group[i].owner != c.owner) {
			part = phrase.Join(" ", part, phrase.Bracketed(phrase.Thing(c.owner.Label())))
		}
		if i < len(group) {
			part = withoutExclamation(part)
		}
		if last := len(parts) - 1; i == len(group) && last == 0 && hasAnd(parts[0]) {
			parts[0] = phrase.Say("{},", parts[0]) // or one list would run into the next
		}
		parts = append(parts, part)
	}
	return phrase.List(parts...)
}

// withoutExclamation drops an exclamation mark that would fall in mid-sentence.
func withoutExclamation(l text.Line) text.Line {
	l = slices.Clone(l)
	if len(l) > 0 {
		l[len(l)-1].Text = strings.TrimSuffix(l[len(l)-1].Text, "!")
	}
	return l
}

func hasAnd(l text.Line) bool {
	return slices.ContainsFunc(l, func(s text.Span) bool { return s.Text == " and " || s.Text == " or " })
}
