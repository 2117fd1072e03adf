package menu

import (
	"fmt"
	"slices"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
)

// alreadyHeld counts what the party has of a ware, which the shop's screen hides.
func (s *offers) alreadyHeld(ware play.Item) []text.Line {
	v := s.run.View()
	items, held := slices.Clone(v.Pack), 0
	for _, u := range v.Heroes {
		items = slices.Concat(items, u.Gear, u.Magic)
	}
	for _, item := range items {
		if item.Def == ware.Def {
			held += max(item.Count, 1)
		}
	}
	if held == 0 {
		return nil
	}
	return []text.Line{nil, text.Of(text.Strong, fmt.Sprintf("The party has %d already.", held))}
}

// slotImproved is the slot whose item a rite works on, or NoSlot for any other offer.
func (s *offers) slotImproved(f play.Furniture, offer play.Offer) content.Slot {
	if offer.Kind == play.Rite {
		for _, e := range s.run.Catalog().Furniture.Get(f.Def).Rites[offer.Rite].Effects {
			if e.Slot != content.NoSlot {
				return e.Slot
			}
		}
	}
	return content.NoSlot
}

func nameInSlot(u *play.Unit, slot content.Slot) text.Line {
	if item, has := inSlot(u, slot); has {
		return text.Of(text.Plain, naming.Item(item))
	}
	return text.Of(text.Faint, "none")
}

// partyLines shows what each hero has in a slot, or with NoSlot how each is, for weighing an offer.
func (s *offers) partyLines(slot content.Slot) []text.Line {
	lines := []text.Line{nil, text.Of(text.Heading, "The party")}
	heroes, longest := s.run.View().Heroes, 0
	for _, u := range heroes {
		longest = max(longest, widget.Width(u.Name))
	}
	for _, u := range heroes {
		line := widget.Pad(unitName(&u), min(longest, 14)).Add(text.Plain, " ")
		if slot != content.NoSlot {
			lines = append(lines, line.Join(nameInSlot(&u, slot)))
		} else {
			lines = append(lines, line.Addf(text.Plain, "%3d/%-3d hp ", u.HP.Now, u.HP.Max).Join(s.burdens(&u)))
		}
	}
	return lines
}
