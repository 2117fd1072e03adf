package chargen

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gildfall/game/internal/effect"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// planJoin checks a whole hero, whether just made or from a roster, against the rules in force.
func planJoin(e *effect.Engine, hero play.Hero) (effect.Deed, *play.Refusal) {
	if refusal := room(e.Referee); refusal != nil {
		return nil, refusal
	}
	var values [6]int
	var scores []play.Score
	for i, st := range e.Std.Attributes() {
		values[i], _ = state.Lookup(hero.Stats, st.ID)
		if values[i] < e.Rules.StatMin || values[i] > e.Rules.StatMax {
			return nil, rules.Refuse("stat-range", "A hero's %s must be from %d to %d.", st.Name, e.Rules.StatMin, e.Rules.StatMax)
		}
		scores = append(scores, play.Score{Stat: st.ID, Value: values[i]})
	}
	if _, refusal := eligible(e.Catalog, hero.Class, values); refusal != nil {
		return nil, refusal
	}
	if refusal := checkName(e.Referee, hero.Name); refusal != nil {
		return nil, refusal
	}
	hero.Stats = scores
	return func() {
		e.Enrol(hero)
		if len(e.Heroes) >= e.Rules.PartySize && e.Draft != nil {
			e.Draft.Open = false
		}
	}, checkAppearance(e.Referee, hero.Appearance)
}

func checkName(r *rules.Referee, name string) *play.Refusal {
	switch {
	case strings.TrimSpace(name) == "":
		return rules.Refuse("name", "A hero needs a name.")
	case utf8.RuneCountInString(name) > r.Rules.NameLength:
		return rules.Refuse("name", "A name has at most %d characters.", r.Rules.NameLength)
	case !utf8.ValidString(name) || strings.ContainsFunc(name, func(c rune) bool { return !unicode.IsGraphic(c) }):
		return rules.Refuse("name", "A name cannot hold control characters.")
	case r.Named(name):
		return rules.Refuse("name", "The party already has a hero called %s.", name)
	}
	return nil
}

func checkAppearance(r *rules.Referee, appearance []string) *play.Refusal {
	if len(appearance) > len(r.Rules.Appearance) {
		return rules.Refuse("appearance", "An appearance has only %d parts.", len(r.Rules.Appearance))
	}
	for i, feature := range r.Rules.Appearance {
		if i >= len(appearance) || !slices.Contains(feature.Options, appearance[i]) {
			return rules.Refuse("appearance", "The %s must be one of: %s.", feature.Name, strings.Join(feature.Options, ", "))
		}
	}
	return nil
}
