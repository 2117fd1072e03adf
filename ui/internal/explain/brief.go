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

// rank is how soon an outcome comes in a brief list. The last are cut first.
type rank int

const (
	harmToUs rank = iota
	onTarget
	onOtherFoes
	onUs
	onGround
)

// shared is the same outcome for one unit or several of a rank.
type shared struct {
	play.Outcome // with the amounts of them all, and the highest chance
	units        []play.ActorID
	rank         rank
	options      int // if it stands for several blessings that may be drawn, how many
}

// inBrief words outcomes in one line: "Edda: 9-12 damage (85%)! Pushed 2, soaked."
// The target of the blow, if there is one, has been named already.
func (w *Explainer) inBrief(v *play.View, outcomes []play.Outcome, blow *play.Blow) text.Line {
	all := share(v, outcomes, blow)
	for n := len(all); ; n-- {
		line := w.list(v, all[:n], blow)
		if n < len(all) {
			line = phrase.Join(" ", line, phrase.Faint("+"+strconv.Itoa(len(all)-n)+" more."))
		}
		if n <= 1 || all[n-1].rank == harmToUs || utf8.RuneCountInString(line.String()) <= briefWidth {
			return line
		}
	}
}

// share merges like outcomes, and puts them in order of rank.
func share(v *play.View, outcomes []play.Outcome, blow *play.Blow) []shared {
	var all []shared
	for _, o := range outcomes {
		r := rankOf(v, o, blow)
		i := slices.IndexFunc(all, func(s shared) bool {
			return s.rank == r && s.Kind == o.Kind && s.ID == o.ID && s.Rounds == o.Rounds
		})
		if i < 0 {
			all = append(all, shared{o, []play.ActorID{o.Unit}, r, 0})
			continue
		}
		s := &all[i]
		s.units, s.Chance = append(s.units, o.Unit), max(s.Chance, o.Chance)
		s.Amount = world.Span{Min: min(s.Amount.Min, o.Amount.Min), Max: max(s.Amount.Max, o.Amount.Max)}
	}
	slices.SortStableFunc(all, func(a, b shared) int { return cmp.Compare(a.rank, b.rank) })
	return countDraws(all)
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

// list makes a sentence of each run of outcomes that befall the same units.
func (w *Explainer) list(v *play.View, all []shared, blow *play.Blow) text.Line {
	var sentences []text.Line
	for len(all) > 0 {
		first := all[0]
		who, many := subject(v, first.units)
		var parts []text.Line
		for len(all) > 0 && all[0].rank == first.rank && slices.Equal(all[0].units, first.units) {
			parts, all = append(parts, w.withChance(v, all[0], blow, many)), all[1:]
		}
		line := phrase.Join(", ", parts...)
		switch {
		case first.rank == harmToUs:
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
	if s.Chance == 100 || s.rank == onTarget && s.Chance == blow.Impacts[0].Odds.Chance {
		return line
	}
	return phrase.Say("{} ({})", line, phrase.Plain(strconv.Itoa(s.Chance)+"%"))
}
