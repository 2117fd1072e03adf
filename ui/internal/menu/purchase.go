package menu

import (
	"fmt"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/text"
)

func (s *offers) confirmOffer(f play.Furniture, offer play.Offer) {
	heroes := s.run.View().Heroes
	confirm := func(c play.Command) {
		if !s.allowed(c) {
			return
		}
		question := text.Of(text.Plain, offerVerbs[offer.Kind]).Join(s.nameOf(offer))
		if offer.Kind == play.Rite {
			question = text.Of(text.Strong, english.Capital(offer.Name))
		}
		if u := s.run.View().Unit(c.Actor); u != nil && offer.Choose {
			link := ", for "
			if offer.Kind == play.Recruit {
				link = ", in place of "
			}
			question = question.Add(text.Plain, link).Join(unitName(u))
		}
		s.askToPay(question, offer.Price, func() { s.askIfFatal(c, func() { s.buy(offer, c) }) })
	}
	switch {
	case !s.affords(offer.Price):
	case !offer.Choose:
		confirm(offer.Command)
	case offer.Kind == play.Recruit && len(heroes) > 1: // no forecast tells who leaves
		s.askUnit(unitQuestion{"Who leaves? Their gear stays.", heroes, s.vitals, byHero(offer.Command)}, confirm)
	default:
		note := s.vitals
		if slot := s.slotImproved(f, offer); slot != content.NoSlot {
			note = func(u *play.Unit) text.Line { return nameInSlot(u, slot) }
		}
		s.pickUnit(unitQuestion{"For whom?", heroes, note, byHero(offer.Command)}, confirm)
	}
}

var offerVerbs = map[play.OfferKind]string{play.Ware: "Buy ", play.Repair: "Mend ", play.Lift: "Lift ", play.Recruit: "Hire "}

// affords reports whether the party can pay, and if not says so.
func (s *offers) affords(price int) bool {
	reason := s.whyNotAfford(price)
	if reason != nil {
		s.list.Notice = []text.Line{reason}
	}
	return reason == nil
}

func (s *offers) whyNotAfford(price int) text.Line {
	if gold := s.run.View().Gold; price > gold {
		return text.Of(text.Warning, fmt.Sprintf("That costs %d %s, and the party has %d.", price, s.run.Catalog().Rules.GoldName, gold))
	}
	return nil
}

func (s *offers) askToPay(what text.Line, price int, yes func()) {
	ending := text.Of(text.Plain, ": go ahead?")
	if price > 0 {
		ending = text.Of(text.Plain, ": pay ").Join(naming.Gold(s.run.Catalog(), price)).Add(text.Plain, "?")
	}
	s.Stack.ConfirmChoice(what.Join(ending), yes)
}

// byHero returns a function that gives a command its actor.
func byHero(c play.Command) func(play.ActorID) play.Command {
	return func(hero play.ActorID) play.Command {
		c.Actor = hero
		return c
	}
}

func (s *offers) accept(c play.Command) {
	if s.do(c) {
		s.refreshOrClose()
	}
}

// buy accepts an offer, and has ammunition put where it is needed.
func (s *offers) buy(offer play.Offer, c play.Command) {
	if !s.do(c) {
		return
	}
	if load, needed := loading(s.run, offer.Item.Def); offer.Kind == play.Ware && needed {
		bought := s.list.Notice
		s.do(load)
		s.list.Notice = append(bought, s.list.Notice...)
	}
	s.refreshOrClose()
}
