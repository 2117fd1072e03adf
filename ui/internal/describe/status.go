package describe

import (
	"slices"

	"gildfall/content"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

func (w *Describer) conditionPage(c *content.Condition, blessing bool) phrase.Page {
	v := w.voice(you)
	v.borne = c
	p := newPage(&c.Def)
	switch {
	case slices.Contains(w.cat.Rules.Injuries, c):
		p.Add(phrase.Toned(text.Bad, "An injury. It stays until it is lifted, as a curse does."))
	case blessing && c.Harmful:
		p.Add(phrase.Toned(text.Bad, "A curse. It stays until it is lifted."))
	case blessing:
		p.Add(phrase.Toned(text.Good, "A blessing, bound to its bearer."))
	case c.Harmful:
		p.Add(phrase.Toned(text.Bad, "A harmful status."))
	default:
		p.Add(phrase.Toned(text.Good, "A helpful status."))
	}
	p.Add(v.rules(&c.Def, shownModifiers(c), &c.Triggered, onCondition)...)
	for _, trait := range w.voice(you).openings(c) {
		p.Add(w.setsUp(trait, w.heroTactics()))
	}
	if len(c.Triggered[content.OnUse]) > 0 {
		p.Add(phrase.Plain("Invoking it costs " + v.cost(c.Cost, c.Charges) + english.Pick(c.Range.Max > 1, ", at "+distance(c.Range), "") + "."))
	}
	if c.Only != nil {
		p.Add(phrase.Plain("It can be borne only " + v.only(c.Only) + "."))
	}
	return p
}

func (v voice) conditionGist(c *content.Condition) text.Line {
	v.borne = c
	return ownGistOr(&c.Def, v.gist(shownModifiers(c), &c.Triggered, onCondition))
}

// shownModifiers is a condition's modifiers, less any that only grants a trait
// with the condition's own name.
func shownModifiers(c *content.Condition) []content.Modifier {
	return slices.DeleteFunc(slices.Clone(c.Modifiers), func(m content.Modifier) bool {
		return m.Op == content.Append && m.When == nil && slices.Equal(m.Value.List, []string{c.Name})
	})
}
