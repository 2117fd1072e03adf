package menu

import (
	"fmt"
	"slices"

	"gildfall/game/play"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/kit"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/words"
	"gildfall/world"
)

// offers is what a merchant, forge, shrine or recruit will do for gold.
type offers struct {
	playing
	at     world.Point
	flavor string
}

var offerHeadings = map[play.OfferKind]string{
	play.Ware: "For sale", play.Repair: "Repairs", play.Lift: "Curses to lift", play.Recruit: "For hire", play.Rite: "Services",
}

// Offers opens the offers of the furniture on a cell beside the party.
func (m *Menus) Offers(run Run, at world.Point) {
	s := &offers{playing: m.about(run, ""), at: at}
	s.share, s.list.Empty = 44, "There is nothing on offer for this party just now."
	if s.refresh() {
		m.Stack.Open(s)
	}
}

// refresh reports whether the furniture is still there to deal with.
func (s *offers) refresh() bool {
	v := s.run.View()
	i := slices.IndexFunc(v.Furniture, func(f play.Furniture) bool { return f.At == s.at })
	if i < 0 || v.Mode != play.Exploring || v.Party.DirTo(s.at) == "" {
		return false
	}
	f := v.Furniture[i]
	page := s.words().Describe("furniture", f.Def)
	s.title, s.corner = words.Capital(page.Title), text.Of(text.Gold, fmt.Sprintf("%d gold", v.Gold))
	s.flavor = s.run.Catalog().Furniture.Get(f.Def).Flavor
	var entries []entry
	for i, offer := range f.Offers {
		if i == 0 || offer.Kind != f.Offers[i-1].Kind {
			entries = append(entries, heading(offerHeadings[offer.Kind]))
		}
		entries = append(entries, s.offerEntry(f, offer))
	}
	if f.Usable {
		use := play.Command{Do: play.Interact, Dir: v.Party.DirTo(s.at)}
		entries = append(entries, heading("Free"), entry{
			Row: kit.Row{Line: text.Of(text.Plain, "Use it")}, describe: paragraphs(titled(page)...),
			verb: "use", choose: func() { s.pickHero("Who uses it?", use, s.accept) },
		})
	}
	s.set(entries)
	return true
}

func (s *offers) offerEntry(f play.Furniture, offer play.Offer) entry {
	v := s.run.View()
	price := text.Of(text.Gold, fmt.Sprintf("%d", offer.Price))
	switch {
	case offer.Price == 0:
		price = text.Of(text.Good, "free")
	case offer.Price > v.Gold:
		price = text.Of(text.Faint, fmt.Sprintf("(%d)", offer.Price))
	}
	name := offer.Name
	if offer.Kind == play.Ware {
		name = s.words().ItemName(offer.Item)
	}
	return entry{
		Row: kit.Row{Line: text.Of(text.Plain, name), Note: price},
		describe: func() []text.Line {
			lines := titled(s.words().Offer(v, f, offer))
			switch offer.Kind {
			case play.Ware:
				lines = slices.Insert(lines, 1, s.comparisons(offer.Item)...)
			case play.Rite, play.Recruit:
				lines = append(lines, s.partyLines()...)
			}
			return lines
		},
		verb: "accept", choose: func() { s.consider(offer, name) },
	}
}

// partyLines shows how the heroes are, for weighing a rite or a recruit.
func (s *offers) partyLines() []text.Line {
	lines := []text.Line{nil, text.Of(text.Heading, "The party")}
	for _, u := range s.run.View().Heroes {
		_, tone := s.words().StressBand(u.Stress)
		lines = append(lines, kit.Pad(unitName(&u), 14).Addf(text.Plain, " %3d/%-3d hp ", u.HP.Now, u.HP.Max).Addf(tone, "%2d stress", u.Stress))
	}
	return lines
}

func (s *offers) consider(offer play.Offer, name string) {
	confirm := func(c play.Command) {
		if !s.allowed(c) {
			return
		}
		question := text.Of(text.Strong, words.Capital(name))
		if u := s.run.View().Unit(c.Actor); u != nil && offer.Choose {
			link := ", for "
			if offer.Kind == play.Recruit {
				link = ", in place of "
			}
			question = question.Add(text.Plain, link).Join(unitName(u))
		}
		price := text.Of(text.Plain, ": go ahead?")
		if offer.Price > 0 {
			price = text.Of(text.Plain, ": pay ").Addf(text.Gold, "%d gold", offer.Price).Add(text.Plain, "?")
		}
		s.Stack.Confirm(question.Join(price), func() { s.accept(c) })
	}
	switch gold := s.run.View().Gold; {
	case offer.Price > gold:
		s.say(fmt.Sprintf("That costs %d gold, and the party has %d.", offer.Price, gold))
	case !offer.Choose:
		confirm(offer.Command)
	case offer.Kind == play.Recruit:
		s.pickHero("Who leaves the party?", offer.Command, confirm)
	default:
		s.pickHero("For whom?", offer.Command, confirm)
	}
}

func (s *offers) pickHero(title string, c play.Command, then func(play.Command)) {
	heroes := s.run.View().Heroes
	rows := make([]kit.Row, len(heroes))
	for i := range heroes {
		rows[i] = kit.Row{Line: unitName(&heroes[i]), Note: vitals(&heroes[i])}
	}
	s.Stack.Pick(title, rows, func(i int) {
		c.Actor = heroes[i].ID
		then(c)
	})
}

func (s *offers) accept(c play.Command) {
	if _, ok := s.do(c); ok && (!s.refresh() || len(s.entries) == 0) {
		s.Stack.Close(s)
	}
}

// Bindings implements kit.Screen.
func (s *offers) Bindings() []kit.Binding {
	return s.with(bind(keys.Sheet, "sheets", func() { s.Sheet(s.run, 0) }))
}

// Paint implements kit.Screen.
func (s *offers) Paint(c kit.Canvas) {
	c = s.frame(c)
	rows := 0
	if s.flavor != "" {
		rows = min(c.Sub(0, 0, c.W, 2).Paragraphs(0, []text.Line{text.Of(text.Faint, s.flavor)}), 2)
	}
	s.paintBody(c.Below(rows))
}
