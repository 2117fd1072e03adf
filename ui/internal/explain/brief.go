package explain

import (
	"cmp"
	"slices"
	"strconv"
	"unicode/utf8"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/internal/plural"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
	"gildfall/world"
)

// briefWidth is the length that a brief list of outcomes keeps to: one line of a
// small terminal.
const briefWidth = 78

// rank is how much an outcome matters in a brief list. The last are cut first.
type rank int

const (
	harmToUs rank = iota
	onTarget
	onOtherFoes
	onUs
	onGround
)

// likelihood is a band of chances. Outcomes are told from the likeliest down.
type likelihood int

const (
	likely likelihood = iota
	unlikely
	fluke // such as what a fumble brings
)

func likelihoodOf(chance int) likelihood {
	switch {
	case chance >= 50:
		return likely
	case chance > 5:
		return unlikely
	}
	return fluke
}

// shared is the same outcome for one unit, or for several of a rank to whom it is about as likely.
type shared struct {
	play.Outcome // with the amounts of them all, and the highest chance
	leastChance  int
	units        []play.ActorID
	rank         rank
	options      int // if it stands for several blessings that may be drawn, how many
}

func (s shared) likelihood() likelihood { return likelihoodOf(s.Chance) }

// isAlarm reports whether it is a harm to the party that must never be cut.
func (s shared) isAlarm() bool { return s.rank == harmToUs && s.likelihood() != fluke }

// Outcomes words all that is worth telling of some outcomes, in one paragraph of any length.
func (w *Explainer) Outcomes(v *play.View, outcomes []play.Outcome) text.Line {
	return w.list(v, share(v, w.worthSaying(v, outcomes), nil), nil)
}

// inBrief words outcomes in one line: "Edda: 9-12 damage (85%)! Target: pushed 2, soaked."
// The target of the blow, if there is one, has been named already.
func (w *Explainer) inBrief(v *play.View, outcomes []play.Outcome, blow *play.Blow) text.Line {
	all := share(v, outcomes, blow)
	for n := len(all); ; n-- {
		line := w.list(v, all[:n], blow)
		if n < len(all) {
			line = phrase.Join(" ", line, phrase.Faint("+"+strconv.Itoa(len(all)-n)+" more."))
		}
		mainEffect := n > 0 && !slices.ContainsFunc(all[:n-1], func(s shared) bool { return !s.isAlarm() }) && all[n-1].likelihood() != fluke
		if n <= 1 || mainEffect || utf8.RuneCountInString(line.String()) <= briefWidth {
			return line
		}
	}
}

// share merges like outcomes, and puts first those that matter most: by rank, with flukes after all else.
func share(v *play.View, outcomes []play.Outcome, blow *play.Blow) []shared {
	var all []shared
	for _, o := range outcomes {
		r := rankOf(v, o, blow)
		i := slices.IndexFunc(all, func(s shared) bool {
			return s.rank == r && s.Kind == o.Kind && s.ID == o.ID && s.Rounds == o.Rounds && s.likelihood() == likelihoodOf(o.Chance)
		})
		if i < 0 {
			all = append(all, shared{Outcome: o, leastChance: o.Chance, units: []play.ActorID{o.Unit}, rank: r})
			continue
		}
		s := &all[i]
		s.units, s.Chance, s.leastChance = append(s.units, o.Unit), max(s.Chance, o.Chance), min(s.leastChance, o.Chance)
		s.Amount = world.Span{Min: min(s.Amount.Min, o.Amount.Min), Max: max(s.Amount.Max, o.Amount.Max)}
	}
	slices.SortStableFunc(all, func(a, b shared) int {
		return cmp.Or(falseFirst(a.likelihood() == fluke, b.likelihood() == fluke), cmp.Compare(a.rank, b.rank),
			cmp.Compare(a.likelihood(), b.likelihood()), falseFirst(!a.movesHealth(), !b.movesHealth()))
	})
	return countDraws(all)
}

func (s shared) movesHealth() bool { return s.ID == content.HP.String() }

func falseFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case b:
		return -1
	}
	return 1
}

// countDraws makes one outcome of three or more unlikely blessings, or curses, for the same units.
func countDraws(all []shared) []shared {
	drawn := func(s shared) bool { return s.Kind == play.BlessingGained && s.Chance < 50 }
	var kept []shared
	for i, s := range all {
		sameDraw := func(other shared) bool {
			return drawn(other) && other.Harm == s.Harm && slices.Equal(other.units, s.units)
		}
		switch n := len(slices.DeleteFunc(slices.Clone(all), func(other shared) bool { return !sameDraw(other) })); {
		case !drawn(s) || n < 3:
			kept = append(kept, s)
		case slices.IndexFunc(all, sameDraw) == i:
			s.options = n
			kept = append(kept, s)
		}
	}
	return kept
}

func rankOf(v *play.View, o play.Outcome, blow *play.Blow) rank {
	switch {
	case v.Unit(o.Unit) == nil:
		return onGround
	case isOurs(v, o) && o.Harm && o.Kind != play.Worn && o.Kind != play.StatusLost: // those are no cause for alarm
		return harmToUs
	case blow != nil && o.Unit == blow.Target:
		return onTarget
	case isOurs(v, o):
		return onUs
	}
	return onOtherFoes
}

// bySubject groups outcomes by whom they befall, the group with the likeliest outcome first.
func bySubject(all []shared) [][]shared {
	var groups [][]shared
	for _, s := range all {
		i := slices.IndexFunc(groups, func(g []shared) bool { return g[0].rank == s.rank && slices.Equal(g[0].units, s.units) })
		if i < 0 {
			i, groups = len(groups), append(groups, nil)
		}
		groups[i] = append(groups[i], s)
	}
	slices.SortStableFunc(groups, func(a, b []shared) int { return cmp.Compare(a[0].likelihood(), b[0].likelihood()) })
	return groups
}

// list makes a sentence of the outcomes that befall the same units.
func (w *Explainer) list(v *play.View, all []shared, blow *play.Blow) text.Line {
	var sentences []text.Line
	for _, group := range bySubject(all) {
		first := group[0]
		who, many := subject(v, first.units)
		line := phrase.Join(", ", phrase.Each(group, func(s shared) text.Line { return w.withChance(v, s, blow, many) })...)
		switch {
		case first.isAlarm():
			line = phrase.SayIn(text.Bad, "{}: {}!", phrase.Toned(text.Bad, who), line)
		case first.rank == onTarget && len(sentences) > 0:
			line = phrase.Say("Target: {}.", line)
		case first.rank == onTarget, first.rank == onGround:
			line = phrase.Sentence(line)
		default:
			line = phrase.Say("{}: {}.", phrase.Plain(who), line)
		}
		sentences = append(sentences, line)
	}
	return phrase.Join(" ", sentences...)
}

// withChance words an outcome, and its chance unless it is certain or simply
// comes with the hit.
func (w *Explainer) withChance(v *play.View, s shared, blow *play.Blow, many bool) text.Line {
	if s.options > 0 {
		return phrase.Toned(toneOf(v, s.Outcome), "perhaps one of "+plural.Count(s.options, english.Pick(s.Harm, "curse", "blessing")))
	}
	words := w.happeningTo(s.Outcome, many)
	if s.rank == onTarget && s.Kind == play.Damaged && s.ID == content.HP.String() {
		words += " in all"
	}
	line := phrase.Toned(toneOf(v, s.Outcome), words)
	if s.leastChance == 100 || s.rank == onTarget && s.Chance == blow.Impacts[0].Odds.Chance {
		return line
	}
	return phrase.Say("{} ({})", line, phrase.Plain(english.Between(s.leastChance, s.Chance)+english.Pick(many, "% each", "%")))
}
