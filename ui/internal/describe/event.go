package describe

import (
	"slices"
	"strconv"
	"strings"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/game/play"
	"gildfall/internal/plural"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

var (
	theHero  = party{"the hero", "the hero's", false}
	eachHero = party{"each hero", "their", false}
)

// anyHero is an event's text for no hero in particular.
func anyHero(s string) string {
	return strings.NewReplacer(". {hero}", ". A hero", "{hero}", "a hero").Replace(english.OneLine(s))
}

func (w *Describer) eventPage(e *content.Event) phrase.Page {
	p := newPage(&e.Def)
	p.Add(phrase.Sentence(phrase.Plain(anyHero(e.Text))))
	if e.When != nil {
		p.Add(phrase.Plain("It begins only " + w.voice(theHero).about(party{}).only(e.When) + "."))
	}
	if e.Once {
		p.Add(phrase.Plain("It happens once in a run."))
	}
	names := appendNew(nil, phrase.Each(e.OneOf, func(o *content.Event) string { return o.Name })...)
	p.Add(phrase.Labelled("One of", phrase.ListWith("or", phrase.Each(names, phrase.Thing)...)))
	for i := range e.Choices {
		p.Part(anyHero(e.Choices[i].Text), append(w.terms(&e.Choices[i]), w.consequences(&e.Choices[i])...)...)
	}
	w.addGifts(&p, e.Pick)
	return p
}

// addGifts lists all that a pick, which may be nil, draws from.
func (w *Describer) addGifts(p *phrase.Page, pick *content.Pick) {
	if pick == nil {
		return
	}
	blessings := phrase.Each(pick.Blessings, func(b *content.Condition) text.Line { return row(b.Name, w.Gist("blessing", b.ID)) })
	p.Part("Take one of "+strconv.Itoa(pick.Count)+", drawn from", append(w.voice(you).itemRows(pick.Items), blessings...)...)
}

// offered words the start of an event. It says what is to be had from a pick, or from
// several picks that are alike in that, and keeps any other event's choices a surprise.
func offered(e *content.Event) string {
	const unknown = "a choice is offered"
	if len(e.OneOf) > 0 {
		kinds := slices.Compact(phrase.Each(e.OneOf, func(o *content.Event) string { return gifts(o.Pick) }))
		return english.Pick(len(kinds) == 1 && kinds[0] != "", "the party takes "+kinds[0], unknown)
	}
	return english.Pick(e.Pick != nil, "the party takes "+gifts(e.Pick), unknown)
}

// gifts words "its pick of 2 random relics", or is empty for no pick.
func gifts(pick *content.Pick) string {
	if pick == nil {
		return ""
	}
	noun := "gift"
	switch {
	case len(pick.Items) == 0:
		noun = "blessing"
	case len(pick.Blessings) == 0:
		noun = english.Pick(slices.ContainsFunc(pick.Items, not((*content.Item).IsRelic)), "item", "relic")
	}
	return "its pick of " + plural.Count(pick.Count, "random "+noun)
}

// unspoiledEventPage is an event as the manual has it: what is asked, and not what comes of it.
func (w *Describer) unspoiledEventPage(e *content.Event) phrase.Page {
	p := newPage(&e.Def)
	p.Add(phrase.Sentence(phrase.Plain(anyHero(e.Text))))
	for i := range e.Choices {
		if c := &e.Choices[i]; c.When == nil || c.Reason != "" { // the others are unseen until they are earned
			p.Part("", append([]text.Line{phrase.Strong(anyHero(c.Text))}, phrase.Each(w.terms(c), phrase.Indent)...)...)
		}
	}
	if e.Pick != nil {
		p.Part("", phrase.Plain("The party takes one of "+strconv.Itoa(e.Pick.Count)+", drawn at random."))
	}
	return p
}

// openingEvents leaves out those whose very text tells what came of an earlier choice:
// the ones that a choice leads to, and the ones that turn on something hidden.
func (w *Describer) openingEvents() []*content.Event {
	sequels := map[*content.Event]bool{}
	for _, e := range w.cat.Events.All() {
		for _, c := range e.Choices {
			sequels[c.Success.Next], sequels[c.Failure.Next] = true, true
			for _, begun := range EventsBegun(slices.Concat(c.Success.Effects, c.Failure.Effects)) {
				sequels[begun] = true
			}
		}
	}
	secret := func(when *formula.Formula) bool { return when != nil && w.voice(theHero).readsHidden(when.Tree()) }
	return except(w.cat.Events, func(e *content.Event) bool {
		remembers := secret(e.When) || slices.ContainsFunc(e.Choices, func(c content.Choice) bool { return secret(c.When) })
		return sequels[e] || remembers || len(e.OneOf) > 0
	})
}

// EventsBegun lists the events that effects may begin.
func EventsBegun(effects []content.Effect) []*content.Event {
	var events []*content.Event
	for i := range effects {
		if e := effects[i].Event; e != nil {
			events = append(append(events, e), e.OneOf...)
		}
		events = append(events, EventsBegun(effects[i].Body)...)
	}
	return events
}

// terms words what a choice needs, costs and risks.
func (w *Describer) terms(c *content.Choice) []text.Line {
	v := w.voice(theHero).about(party{})
	var lines, costs []text.Line
	if c.When != nil {
		lines = append(lines, phrase.Plain("Only "+v.only(c.When)+"."))
	}
	if price := v.quantity(c.Price, 0); price.size != "0" || price.extras != "" {
		costs = append(costs, v.pay(c.Price, content.Amount{}))
	}
	if c.Cost != (content.Cost{}) || len(c.Charges) > 0 {
		costs = append(costs, phrase.Plain(v.cost(c.Cost, c.Charges)))
	}
	lines = append(lines, phrase.Labelled("Costs", phrase.Join(", ", costs...)))
	if c.Check != nil {
		lines = append(lines, phrase.Labelled("Chance", phrase.Plain(v.quantity(content.Amount{Formula: c.Check}, 0).of("%"))))
	}
	return lines
}

// consequences words what comes of a choice, either way.
func (w *Describer) consequences(c *content.Choice) []text.Line {
	who := theHero
	if c.Who == content.WholeParty {
		who = eachHero
	}
	branch := func(b *content.Branch) text.Line {
		v := w.voice(who).on(content.OnUse, onFurniture)
		v.together = w.exploring
		line := v.effects(b.Effects)
		if b.Next != nil {
			line = phrase.Join("; ", line, phrase.Plain("another choice follows"))
		}
		return line
	}
	if c.Check == nil {
		return []text.Line{phrase.Sentence(branch(&c.Success))}
	}
	return []text.Line{phrase.Labelled("If it works", branch(&c.Success)), phrase.Labelled("If it fails", branch(&c.Failure))}
}

// Choice describes what comes of one answer to a scene: its gift, or its effects.
// Its price and odds are left to the caller, who has the figures.
func (w *Describer) Choice(s *play.Scene, c play.Choice) phrase.Page {
	if c.Gift.ID != "" {
		return w.Describe(c.Gift.Kind, c.Gift.ID)
	}
	p := phrase.Page{Title: c.Text}
	if e := w.cat.Events.Get(s.Event.ID); e != nil && c.Place >= 0 && c.Place < len(e.Choices) {
		def := &e.Choices[c.Place]
		p.Add(w.consequences(def)...)
		w.addGlossary(&p, def.Success.Effects, def.Failure.Effects)
	}
	return p
}
