package describe

import (
	"slices"

	"gildfall/content"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

// addGlossary ends a page with what the statuses, blessings and affixes that its effects
// bring will do, to save looking each one up.
func (w *Describer) addGlossary(p *phrase.Page, lists ...[]content.Effect) {
	effects := slices.Concat(lists...)
	conditions := phrase.Each(conditionsIn(effects), func(c *content.Condition) text.Line {
		if !c.Harmful { // a hero's helpful statuses go to heroes, who share a level
			return row(c.Name, w.voice(bearer).conditionGist(c))
		}
		return row(c.Name, w.voice(you).borneBy(bearer).conditionGist(c))
	})
	p.Part("", append(conditions, w.affixRows(affixesIn(effects))...)...)
}

// effectsOf lists every list of effects that items hold.
func effectsOf(items ...*content.Item) [][]content.Effect {
	var lists [][]content.Effect
	for _, item := range items {
		lists = append(lists, item.Triggered[:]...)
		for _, impact := range item.Impacts {
			lists = append(lists, impact.Effects)
		}
	}
	return lists
}

// told lists the effects that a description tells of, with the steps of named ones.
func told(effects []content.Effect) []*content.Effect {
	var all []*content.Effect
	for i := range effects {
		if e := &effects[i]; !e.Quiet && (e.Condition == nil || !e.Condition.Hidden) {
			all = append(append(all, e), told(e.Body)...)
		}
	}
	return all
}

// conditionsIn lists the statuses and blessings that effects bring.
func conditionsIn(effects []content.Effect) []*content.Condition {
	var found []*content.Condition
	for _, e := range told(effects) {
		if e.Verb == content.AddStatus || e.Verb == content.Bless {
			found = appendNew(found, e.Condition)
		}
	}
	return found
}

// affixesIn lists the affixes that effects bring.
func affixesIn(effects []content.Effect) []*content.Affix {
	var found []*content.Affix
	for _, e := range told(effects) {
		if e.Verb == content.AddAffix {
			found = appendNew(found, e.Affix)
		}
	}
	return found
}
