package chargen

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gildfall/game/internal/effect"
	"gildfall/game/internal/party"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// planJoin checks a whole hero, whether just made or from a roster, against the rules in force.
func planJoin(e *effect.Engine, hero play.Hero) (effect.Change, *play.Refusal) {
	if refusal := room(e.Rules); refusal != nil {
		return nil, refusal
	}
	var values [6]int
	var scores []play.Score
	for i, st := range e.Std.Attributes() {
		values[i], _ = state.Lookup(hero.Stats, st.ID)
		if values[i] < e.Constants.StatMin || values[i] > e.Constants.StatMax {
			return nil, rules.Refuse("stat-range", "A hero's %s must be from %d to %d.", st.Name, e.Constants.StatMin, e.Constants.StatMax)
		}
		scores = append(scores, play.Score{Stat: st.ID, Value: values[i]})
	}
	if _, refusal := eligible(e.State.Catalog, hero.Class, values); refusal != nil {
		return nil, refusal
	}
	if refusal := checkName(e.Rules, hero.Name); refusal != nil {
		return nil, refusal
	}
	hero.Stats = scores
	return func() {
		party.AddHero(e, hero)
		if len(e.State.Heroes) >= e.Constants.PartySize && e.State.Draft != nil {
			e.State.Draft.Open = false
		}
	}, checkAppearance(e.Rules, hero.Appearance)
}

func checkName(r *rules.Rules, name string) *play.Refusal {
	switch {
	case strings.TrimSpace(name) == "":
		return rules.Refuse("name", "A hero needs a name.")
	case utf8.RuneCountInString(name) > r.Constants.NameLength:
		return rules.Refuse("name", "A name has at most %d characters.", r.Constants.NameLength)
	case !utf8.ValidString(name) || strings.ContainsFunc(name, func(c rune) bool { return !unicode.IsGraphic(c) }):
		return rules.Refuse("name", "A name cannot hold control characters.")
	case r.NameTaken(name):
		return rules.Refuse("name", "The party already has a hero called %s.", name)
	}
	return nil
}

func checkAppearance(r *rules.Rules, appearance []string) *play.Refusal {
	if len(appearance) > len(r.Constants.Appearance) {
		return rules.Refuse("appearance", "An appearance has only %d parts.", len(r.Constants.Appearance))
	}
	for i, feature := range r.Constants.Appearance {
		if i >= len(appearance) || !slices.Contains(feature.Options, appearance[i]) {
			return rules.Refuse("appearance", "%s must be one of: %s.", rules.The(feature.Name), strings.Join(feature.Options, ", "))
		}
	}
	return nil
}
