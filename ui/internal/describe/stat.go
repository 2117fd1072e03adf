package describe

import (
	"slices"
	"strconv"
	"strings"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/phrase"
)

func (w *Describer) statPage(s *content.Stat) phrase.Page {
	p := newPage(&s.Def)
	p.Title = english.Capital(naming.Stat(w.cat, s.ID))
	if kind, ok := strings.CutPrefix(s.ID, "res."); ok {
		p.Add(phrase.Plain("The percentage taken off " + naming.Damage(w.cat, kind) + " damage. At 100 it is immunity, and under 0 a weakness."))
	} else if kind, ok := strings.CutPrefix(s.ID, "dmg."); ok {
		p.Add(phrase.Plain("Added to the " + naming.Damage(w.cat, kind) + " damage of your blows."))
	}
	switch {
	case s.Text != "":
		p.Add(ownOr(&s.Def)...)
	case s.Formula != nil:
		p.Add(phrase.Labelled("Base", phrase.Plain(w.voice(you).unfolded().arithmetic(s.Formula.Tree(), loose))))
	case s.Default != 0:
		p.Add(phrase.Labelled("Default", phrase.Figure(s.Default)))
	}
	if s.Min > -formula.Limit {
		p.Add(phrase.Plain("It is never under " + strconv.Itoa(s.Min) + "."))
	}
	if s.Max < formula.Limit {
		p.Add(phrase.Plain("It is never over " + strconv.Itoa(s.Max) + "."))
	}
	if s.Locked {
		p.Add(phrase.Plain("No modifier can change it."))
	}
	var feeds []string
	for _, other := range w.cat.Stats.All() {
		if !other.Hidden && other.Formula != nil && slices.Contains(other.Formula.Refs(), formula.Ref{Kind: formula.Stat, Index: s.Index}) {
			feeds = append(feeds, naming.Stat(w.cat, other.ID))
		}
	}
	p.Add(phrase.Labelled("Feeds", phrase.Plain(english.Series("and", feeds))))
	return p
}

func (w *Describer) damagePage(d *content.DamageType) phrase.Page {
	p := newPage(&d.Def)
	if d.Text != "" {
		p.Add(ownOr(&d.Def)...)
		return p
	}
	p.Add(phrase.Plain(english.Pick(d.Resource == content.Stress, "It raises ", "It takes ") + naming.Resource(w.cat, d.Resource) + "."))
	if d.Attack != nil {
		p.Add(phrase.Plain("A blow adds the attacker's " + naming.Stat(w.cat, d.Attack.ID) + "."))
	}
	var stops []string
	for _, s := range []*content.Stat{d.Defense, d.Resistance} {
		if s != nil {
			stops = append(stops, naming.Stat(w.cat, s.ID))
		}
	}
	p.Add(phrase.Plain(english.Pick(len(stops) > 0, "It is lessened by "+english.Series("and", stops)+".", "No defence or resistance lessens it.")))
	if d.Physical {
		p.Add(phrase.Plain("It is physical, so a blow of it can stun and exhaust."))
	}
	return p
}
