package menu

import (
	"fmt"
	"slices"

	"gildfall/game/play"
	"gildfall/internal/plural"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
)

// mendAllRow offers at one price the repairs of all that the heroes have on, if
// there are several. What is in the pack may never be worn again, and is left out.
func (s *offers) mendAllRow(repairs []play.Offer) []widget.Row {
	repairs = slices.DeleteFunc(slices.Clone(repairs), func(o play.Offer) bool { return s.wearer(o.Item) == nil })
	if len(repairs) < 2 {
		return nil
	}
	total, lines := 0, []text.Line{text.Of(text.Heading, "Everything equipped")}
	for _, o := range repairs {
		total += o.Price
		lines = append(lines, s.nameOf(o).Addf(text.Faint, " %d/%d", o.Item.Durability-o.Item.Wear, o.Item.Durability))
	}
	return []widget.Row{{
		Line: text.Of(text.Strong, "everything equipped"), Note: s.priceTag(total),
		ID: "everything", Refusal: s.whyNotAfford(total),
		Detail: lines,
		Verb:   "accept", Choose: func() {
			if s.affords(total) {
				s.askToPay(text.Of(text.Plain, "Mend everything equipped"), total, func() { s.mendAll(repairs) })
			}
		},
	}}
}

func (s *offers) mendAll(repairs []play.Offer) {
	defer s.refreshOrClose()
	before := s.run.View().Gold
	for _, o := range repairs {
		if !s.do(o.Command) {
			return
		}
	}
	paid := fmt.Sprintf("You pay %s to mend %s.", naming.Gold(s.run.Catalog(), before-s.run.View().Gold), plural.Count(len(repairs), "thing"))
	s.list.Notice = []text.Line{text.Of(text.Plain, paid)}
}
