package describe

import (
	"slices"
	"strings"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

// Changes words what would happen to final stats, and to the numbers of items:
// "defence +3, agility -1, sabre power +3".
func (w *Describer) Changes(changes []play.Change) text.Line {
	if line := w.changes(changes); len(line) > 0 {
		return line
	}
	return phrase.Faint("no change")
}

func (w *Describer) changes(changes []play.Change) text.Line {
	var parts []text.Line
	for _, c := range changes {
		by := c.After - c.Before
		if by == 0 || naming.IsHidden(w.cat, c.Stat) {
			continue
		}
		amount := english.Signed(by)
		if naming.IsPercent(c.Stat) {
			amount += "%"
		}
		if strings.HasPrefix(c.Stat, "cost") {
			by = -by // less is better
		}
		parts = append(parts, phrase.Toned(gainTone(by), strings.TrimSpace(c.Item+" "+naming.Stat(w.cat, c.Stat)+" "+amount)))
	}
	return phrase.Join(", ", parts...)
}

func gainTone(by int) text.Tone {
	if by < 0 {
		return text.Bad
	}
	return text.Good
}

// Compare words what a hero would gain and lose by equipping an item, given the
// forecast of doing so.
func (w *Describer) Compare(v *play.View, item play.Item, hero play.ActorID, f play.Forecast) text.Line {
	var parts []text.Line
	if u := v.Unit(hero); u != nil {
		i := slices.IndexFunc(u.Gear, func(worn play.Item) bool { return worn.Slot == item.Slot })
		switch {
		case i >= 0 && u.Gear[i].ID == item.ID && item.ID != 0:
			return phrase.Faint("equipped")
		case i >= 0 && item.Kind == content.Weapon:
			parts = w.At(v).compareWeapons(item, u.Gear[i])
		case item.Kind == content.Ammunition && !w.shoots(u, item):
			return phrase.Faint("wrong weapon")
		case item.Kind == content.Ammunition:
			parts = []text.Line{phrase.Toned(text.Good, "can shoot these")}
		}
	}
	line := phrase.Join(", ", append(parts, w.changes(slices.Concat(f.Changes, f.ItemChanges)))...)
	if f.Refusal != nil && slices.Contains(lastingRefusals, f.Refusal.Rule) {
		return phrase.Toned(text.Bad, f.Refusal.Reason)
	}
	if len(line) == 0 {
		return phrase.Faint("no change in stats")
	}
	return line
}

// shoots reports whether a hero's weapon takes some ammunition.
func (w *Describer) shoots(u *play.Unit, ammunition play.Item) bool {
	sort := w.cat.Items.Get(ammunition.Def).Ammunition
	return slices.ContainsFunc(u.Gear, func(held play.Item) bool {
		def := w.cat.Items.Get(held.Def)
		return held.Kind == content.Weapon && def != nil && def.Ammunition == sort
	})
}

// lastingRefusals lists the refusals that are about the hero or the item, and not merely
// that this is the wrong moment or the item is not yet to hand.
var lastingRefusals = []string{"class", "level", "stat", "effect", "broken", "unwearable"}

// compareWeapons compares two weapons by what stats do not show.
func (w *Describer) compareWeapons(item, held play.Item) []text.Line {
	var parts []text.Line
	differ := func(name string, by, better int, unit string) {
		if by != 0 {
			parts = append(parts, phrase.Toned(gainTone(by*better), name+" "+english.Signed(by)+unit))
		}
	}
	power, chance, ok := w.firstImpact(w.cat.Items.Get(item.Def))
	if oldPower, oldChance, known := w.firstImpact(w.cat.Items.Get(held.Def)); ok && known {
		differ("damage", power-oldPower, 1, "")
		differ("hit", chance-oldChance, 1, "%")
	}
	differ("range", item.Range.Max-held.Range.Max, 1, "")
	differ("AP cost", item.Cost.AP-held.Cost.AP, -1, "")
	differ(naming.Resource(w.cat, content.Stamina)+" cost", item.Cost.Stamina-held.Cost.Stamina, -1, "")
	differ(naming.Resource(w.cat, content.Mana)+" cost", item.Cost.Mana-held.Cost.Mana, -1, "")
	return parts
}

// firstImpact is the mean power and the base chance of a weapon's first impact, if
// they can be known without a target.
func (w *Describer) firstImpact(item *content.Item) (power, chance int, ok bool) {
	if item == nil || len(item.Impacts) == 0 || item.Impacts[0].Damage == nil {
		return 0, 0, false
	}
	first, voice := item.Impacts[0], w.voice(you)
	power, chance = item.Power+(first.Power.Dice.Min()+first.Power.Dice.Max())/2, 100
	if first.Power.Formula != nil {
		n, known := voice.usual(first.Power.Formula)
		if !known {
			return 0, 0, false
		}
		power += n
	}
	if first.Chance == nil {
		return power, chance, true
	}
	chance, ok = voice.usual(first.Chance)
	return power, chance, ok
}
