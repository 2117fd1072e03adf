package describe

import (
	"cmp"
	"strconv"
	"strings"

	"gildfall/content"
	"gildfall/internal/plural"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
	"gildfall/world"
)

// costAndReach words the cost, reach and timing of using an item.
func (w *Describer) costAndReach(item *content.Item) text.Line {
	var parts []text.Line
	if isUsable(item) {
		parts = append(parts, phrase.Plain("costs "+w.voice(you).cost(item.Cost, item.Charges)), phrase.Plain(reach(item)))
	}
	switch {
	case item.Ammunition != "" && item.Kind == content.Weapon:
		parts = append(parts, phrase.Plain("needs "+plural.Of(item.Ammunition)+" in the quiver"))
	case item.Ammunition != "":
		parts = append(parts, phrase.Plain("for weapons that shoot "+plural.Of(item.Ammunition)))
	}
	if item.Windup {
		parts = append(parts, phrase.Toned(text.Warning, "announced a turn before it lands"))
	}
	if item.Cooldown > 0 {
		parts = append(parts, phrase.Plain("ready again after "+plural.Count(item.Cooldown, "round")))
	}
	return phrase.Join(" ", phrase.Each(parts, phrase.Sentence)...)
}

func reach(item *content.Item) string {
	switch item.Aim {
	case content.AtSelf:
		return ""
	case content.AtAlly:
		return "for yourself or an ally, " + distance(item.Range)
	case content.AtCell:
		return "aimed at a cell, " + distance(item.Range)
	case content.AtFallen:
		return "for a fallen ally, " + distance(item.Range)
	}
	return distance(item.Range)
}

func distance(r world.Span) string {
	switch {
	case r.Max <= 1:
		return "adjacent"
	case r.Min <= 1:
		return "range " + strconv.Itoa(r.Max)
	}
	return "range " + english.Between(r.Min, r.Max)
}

// cost words a cost as it is defined, with any formulas in it.
func (v voice) cost(c content.Cost, charges []content.Charge) string {
	var parts []string
	if fixed := naming.Price(v.cat, c, nil); fixed != naming.Free {
		parts = append(parts, fixed)
	}
	for _, charge := range charges {
		if !v.cat.Resource(charge.Resource).Hidden {
			parts = append(parts, v.quantity(content.Amount{Formula: charge.Amount}, 0).of(naming.Resource(v.cat, charge.Resource)))
		}
	}
	return cmp.Or(strings.Join(parts, ", "), "nothing")
}
