package card

import (
	"slices"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/describe"
	"gildfall/ui/internal/hud"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

// Moment is a turn in the run that should not be left to the log: a boss's entrance or
// new phase, or a lasting change to a hero that a resource's threshold brought.
type Moment struct {
	Unit     play.ActorID // whom it is about
	Entrance bool
	Title    string
	corner   text.Line
	gist     []text.Line // what must be known
	story    []text.Line // comes first, if there is room
}

// Moments finds the moments in one command's events. The view is that after them.
func Moments(cat *content.Catalog, v *play.View, events []play.Event) []Moment {
	var found []Moment
	for i := range events {
		r := reader{cat, v, events[i:]}
		switch e := &events[i]; {
		case e.Quiet:
		case e.Kind == play.RoundBegan && e.Amount == 1:
			r.events = events // what is said as a battle starts comes before its first round
			for k := range v.Others {
				found = append(found, r.entrance(&v.Others[k])...)
			}
		case e.Kind == play.Summoned:
			found = append(found, r.entrance(v.Unit(e.Actor.ID))...)
		case e.Kind == play.PhaseBegan:
			found = append(found, r.phase(v.Unit(e.Actor.ID))...)
		case changesHero(v, e) && fromThreshold(cat, e.Source):
			found = append(found, r.change(events[:i]))
		}
	}
	return found
}

// Together puts moments on one card, so that one key dismisses them all.
func Together(moments []Moment) *hud.Card {
	first := moments[0]
	card := &hud.Card{Title: first.Title, Corner: first.corner, Text: slices.Concat(first.story, first.gist), Selected: -1}
	if len(moments) > 1 {
		card.Text = slices.Clone(first.gist)
	}
	for _, m := range moments[1:] {
		news := m.gist
		if m.Entrance { // bosses who enter together have much in common
			news = slices.DeleteFunc(slices.Concat(m.story, m.gist), func(line text.Line) bool {
				return slices.ContainsFunc(card.Text, func(told text.Line) bool { return slices.Equal(told, line) })
			})
		}
		card.Text = append(append(card.Text, text.Of(text.Heading, m.Title)), news...)
	}
	return card
}

// changesHero reports whether an event makes a statue of a hero, or blesses one who is still in the party.
func changesHero(v *play.View, e *play.Event) bool {
	u := v.Unit(e.Target.ID)
	return e.Target.Hero && (e.Kind == play.Petrified || e.Kind == play.BlessingGained && u != nil && !u.Statue)
}

// fromThreshold reports whether an effect's owner is a resource, or an event that a resource's threshold begins.
func fromThreshold(cat *content.Catalog, owner play.Ref) bool {
	if owner.Kind != "event" {
		return owner.Kind == "resource"
	}
	return resourceBehind(cat, owner.ID) != nil
}

// resourceBehind is the resource at one of whose thresholds an event begins, or nil.
func resourceBehind(cat *content.Catalog, event string) *content.ResourceDef {
	builtin := content.Resources()
	for _, r := range slices.Concat(phrase.Each(builtin[:], cat.Resource), cat.Resources.All()) {
		for _, t := range r.Thresholds {
			if slices.Contains(describe.EventsBegun(t.Effects), cat.Events.Get(event)) {
				return r
			}
		}
	}
	return nil
}
