package menu

import (
	"fmt"
	"slices"

	"github.com/rivo/tview"

	"gildfall/game/play"
	"gildfall/internal/plural"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
	"gildfall/world"
)

// offers is what a merchant, forge, shrine or recruit will do for gold.
type offers struct {
	runBrowser
	at     world.Point
	flavor string
}

var offerSections = []struct {
	kind  play.OfferKind
	title string
}{
	{play.Ware, "For sale"}, {play.Repair, "Repairs"}, {play.Lift, "Curses to lift"}, {play.Recruit, "For hire"}, {play.Rite, "Services"},
}

func ofKind(all []play.Offer, kind play.OfferKind) []play.Offer {
	return slices.DeleteFunc(slices.Clone(all), func(o play.Offer) bool { return o.Kind != kind })
}

// Offers opens the offers of the furniture on a cell beside the party.
func (m *Menus) Offers(run Run, at world.Point) {
	s := &offers{runBrowser: m.browseRun(run, "", itemsShare), at: at}
	s.list.Empty = "There is nothing on offer for this party just now."
	if s.refresh() {
		m.Stack.Open(s)
	}
}

// refresh reports whether the furniture is still there to deal with.
func (s *offers) refresh() bool {
	v := s.run.View()
	i := slices.IndexFunc(v.Furniture, func(f play.Furniture) bool { return f.At == s.at })
	if i < 0 || v.Mode != play.Exploring || v.Scene != nil || v.Party.DirTo(s.at) == "" {
		return false
	}
	f := v.Furniture[i]
	page := s.describer().Describe("furniture", f.Def)
	s.title, s.corner = english.Capital(page.Title), naming.Gold(s.run.Catalog(), v.Gold)
	def := s.run.Catalog().Furniture.Get(f.Def)
	s.flavor = def.Flavor
	if len(def.Rites) > 0 && len(ofKind(f.Offers, play.Rite)) == 0 {
		s.flavor = "Its services are used up."
	}
	var rows []widget.Row
	for _, section := range offerSections {
		made := ofKind(f.Offers, section.kind)
		if len(made) == 0 {
			continue
		}
		if section.kind == play.Rite && f.UsesLeft > 0 {
			section.title += ", " + plural.Count(f.UsesLeft, "use") + " left"
		}
		rows = append(rows, widget.Heading(section.title))
		if section.kind == play.Repair {
			rows = append(rows, s.mendAllRow(made)...)
		}
		rows = append(rows, phrase.Each(made, func(offer play.Offer) widget.Row { return s.offerRow(f, offer) })...)
	}
	if f.Usable {
		use := play.Command{Do: play.Interact, Dir: v.Party.DirTo(s.at)}
		rows = append(rows, widget.Heading("Free"), widget.Row{
			Line: text.Of(text.Plain, "Use it"), Detail: titled(page), ID: "use",
			Refusal: s.whyNotForAny(v.Heroes, byHero(use)),
			Verb:    "use", Choose: func() { s.pickUnit(unitQuestion{"Who uses it?", v.Heroes, s.vitals, byHero(use)}, s.accept) },
		})
	}
	s.giveLetters(fmt.Sprint("shop ", v.Depth, s.at), rows)
	s.list.Set(rows)
	return true
}

func (s *offers) offerRow(f play.Furniture, offer play.Offer) widget.Row {
	v := s.run.View()
	return widget.Row{
		Line: s.nameOf(offer), Note: s.priceTag(offer.Price), Refusal: s.whyNotOffer(offer),
		ID: fmt.Sprintln(offer.Kind, offer.Name, offer.Item.ID, offer.Rite, offer.Command.Actor),
		Describe: func() []text.Line {
			lines := titled(s.describer().Offer(v, f, offer))
			switch offer.Kind {
			case play.Ware:
				lines = append(slices.Insert(lines, 1, s.comparisons(offer.Item)...), s.alreadyHeld(offer.Item)...)
			case play.Rite, play.Recruit:
				lines = append(lines, s.partyLines(s.slotImproved(f, offer))...)
			}
			return lines
		},
		Verb: "accept", Choose: func() { s.confirmOffer(f, offer) },
	}
}

func (s *offers) whyNotOffer(offer play.Offer) text.Line {
	if offer.Choose {
		return s.whyNotForAny(s.run.View().Heroes, byHero(offer.Command))
	}
	return s.whyNot(offer.Command)
}

// nameOf says whose gear or curse an offer is about, since several heroes may have the same.
func (s *offers) nameOf(offer play.Offer) text.Line {
	name, owner := offer.Name, (*play.Unit)(nil)
	switch offer.Kind {
	case play.Ware, play.Repair:
		name, owner = naming.Item(offer.Item), s.wearer(offer.Item)
	case play.Lift:
		owner = s.run.View().Unit(offer.Command.Actor)
	case play.Recruit:
		return text.Of(text.Hero, name).Add(text.Plain, theClass(s.run.Catalog(), offer.Hero.Class))
	}
	if owner != nil {
		return unitName(owner).Add(text.Plain, "'s "+name)
	}
	return text.Of(text.Plain, name)
}

// wearer is the hero who has an item equipped, or nil.
func (s *offers) wearer(item play.Item) *play.Unit {
	heroes := s.run.View().Heroes
	for i := range heroes {
		if slices.ContainsFunc(heroes[i].Gear, func(worn play.Item) bool { return worn.ID == item.ID }) {
			return &heroes[i]
		}
	}
	return nil
}

func (s *offers) priceTag(price int) text.Line {
	switch {
	case price == 0:
		return text.Of(text.Good, "free")
	case price > s.run.View().Gold:
		return text.Of(text.Faint, fmt.Sprintf("(%d)", price))
	}
	return text.Of(text.Gold, fmt.Sprintf("%d", price))
}

// refreshOrClose shows what is left on offer, or closes if nothing is.
func (s *offers) refreshOrClose() {
	if !s.refresh() || len(s.list.Rows()) == 0 {
		s.Stack.Close(s)
	}
}

// Bindings implements widget.Screen.
func (s *offers) Bindings() []widget.Binding {
	return s.list.Bindings(bind(keys.Sheet, "sheets", func() { s.Sheet(s.run, 0) }))
}

// Layout implements widget.Screen.
func (s *offers) Layout(a widget.Area) tview.Primitive {
	if s.flavor == "" {
		return s.layoutUnder(a)
	}
	flavor := widget.Wrap(text.Of(text.Faint, s.flavor), inside(a).W)
	return s.layoutUnder(a, widget.Fixed(min(len(flavor), 2), a.Label(flavor...)))
}
