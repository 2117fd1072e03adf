package rules

import (
	"slices"
	"strconv"

	"gildfall/content"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world/dice"
)

// RollDraft rolls a new hero on a stream, with a suggested look and a name that
// is not taken.
func RollDraft(rules *content.Rules, stream *dice.Stream, taken func(name string) bool) *state.Draft {
	d := &state.Draft{Open: true, Pool: rules.BonusPoints, Appearance: []string{}}
	roll := rules.StatRoll.Dice
	for i := range d.Dice {
		total := roll.Bonus
		for range roll.Count {
			die := stream.Between(1, roll.Sides)
			d.Dice[i], total = append(d.Dice[i], die), total+die
		}
		d.Values[i] = min(max(total, rules.StatMin), rules.StatMax)
	}
	first := stream.IntN(len(rules.Names))
	for i := range rules.Names {
		d.Name = rules.Names[(first+i)%len(rules.Names)]
		if !taken(d.Name) {
			break
		}
	}
	for _, feature := range rules.Appearance {
		d.Appearance = append(d.Appearance, feature.Options[stream.IntN(len(feature.Options))])
	}
	return d
}

// Unmet lists the minimums of a class that some attributes fall short of.
func Unmet(cat *content.Catalog, class *content.Class, values [6]int) []play.Score {
	var unmet []play.Score
	for i, st := range cat.Std.Attributes() {
		if least := minimum(class, st); values[i] < least {
			unmet = append(unmet, play.Score{Stat: st.ID, Value: least})
		}
	}
	return unmet
}

func minimum(class *content.Class, st *content.Stat) int {
	for _, least := range class.Minimums {
		if least.Stat == st {
			return least.Value
		}
	}
	return 0
}

// spareAttribute is what a suggested spread leaves in an attribute that the class does not favour.
const spareAttribute = 7

// Allocation is how a draft's points are best spent on a class: its minimums
// first, then evenly but for a lead given to the attributes that it favours.
// Last, those take what the others have over spareAttribute. It reports whether
// the minimums can be met.
func Allocation(cat *content.Catalog, class *content.Class, d *state.Draft) ([6]int, bool) {
	rules, attributes := &cat.Rules, cat.Std.Attributes()
	values, pool := d.Values, d.Pool
	var least, lead [6]int
	for i, st := range attributes {
		least[i] = max(rules.StatMin, minimum(class, st))
		if least[i] > rules.StatMax {
			return values, false
		}
		if rank := slices.Index(class.Favours, st); rank >= 0 {
			lead[i] = max(1, 7-2*rank)
		}
		if values[i] < least[i] {
			values[i], pool = least[i], pool-(least[i]-values[i])
		}
	}
	for pool != 0 {
		change, best := min(max(pool, -1), 1), -1
		for i, v := range values {
			room := least[i] <= v+change && v+change <= rules.StatMax
			if room && (best < 0 || (v-lead[i])*change < (values[best]-lead[best])*change) {
				best = i
			}
		}
		if best < 0 {
			return values, pool > 0
		}
		values[best], pool = values[best]+change, pool-change
	}
	for _, favoured := range class.Favours {
		to := slices.Index(attributes[:], favoured)
		for from := range values {
			if to >= 0 && lead[from] == 0 {
				moved := max(0, min(values[from]-max(least[from], spareAttribute), rules.StatMax-values[to]))
				values[from], values[to] = values[from]-moved, values[to]+moved
			}
		}
	}
	return values, true
}

// Finished is a draft as a hero of a class, with those attributes.
func Finished(cat *content.Catalog, d *state.Draft, class string, values [6]int) play.Hero {
	hero := play.Hero{Name: d.Name, Class: class, Appearance: slices.Clone(d.Appearance)}
	for i, st := range cat.Std.Attributes() {
		hero.Stats = append(hero.Stats, play.Score{Stat: st.ID, Value: values[i]})
	}
	return hero
}

// ReadyMade rolls a whole hero of a class. Dice too poor for the class are made
// up to its minimums, since nobody is there to choose another.
func ReadyMade(cat *content.Catalog, class *content.Class, stream *dice.Stream, taken func(string) bool) play.Hero {
	d := RollDraft(&cat.Rules, stream, taken)
	values, _ := Allocation(cat, class, d)
	return Finished(cat, d, class.ID, values)
}

// NameTaken reports whether a hero of the party has that name.
func (r *Rules) NameTaken(name string) bool {
	return slices.ContainsFunc(r.State.Heroes, func(h *state.Actor) bool { return h.Name == name })
}

// FreeName is a name, or if the party has it already, the next of the rules'
// suggestions that it has not. With none of those left, it is numbered.
func (r *Rules) FreeName(name string) string {
	names := r.Constants.Names
	first := slices.Index(names, name) + 1
	for i := 0; i < len(names) && r.NameTaken(name); i++ {
		if next := names[(first+i)%len(names)]; !r.NameTaken(next) {
			return next
		}
	}
	letters := []rune(name)
	for n := 2; r.NameTaken(name); n++ {
		name = string(letters[:max(0, min(len(letters), r.Constants.NameLength-2))]) + " " + strconv.Itoa(n)
	}
	return name
}
