package describe

import (
	"slices"

	"gildfall/content"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

// addGlossary ends a page with what the statuses and blessings that its effects bring
// will do, to save looking each one up.
func (w *Describer) addGlossary(p *phrase.Page, lists ...[]content.Effect) {
	p.Part("", phrase.Each(conditionsIn(nil, slices.Concat(lists...)), func(c *content.Condition) text.Line {
		if w.sheet != nil && !c.Harmful { // a hero's helpful statuses go to heroes, who share a level
			return row(c.Name, w.voice(bearer).conditionGist(c))
		}
		return row(c.Name, w.voice(you).borneBy(bearer).conditionGist(c))
	})...)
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

func conditionsIn(found []*content.Condition, effects []content.Effect) []*content.Condition {
	for i := range effects {
		e := &effects[i]
		if e.Quiet || e.Condition != nil && e.Condition.Hidden {
			continue
		}
		if (e.Verb == content.AddStatus || e.Verb == content.Bless) && !slices.Contains(found, e.Condition) {
			found = append(found, e.Condition)
		}
		found = conditionsIn(found, e.Body)
	}
	return found
}
