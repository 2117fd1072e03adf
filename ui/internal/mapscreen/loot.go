package mapscreen

import (
	"slices"
	"strconv"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/internal/plural"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

// mostLootNamed is how many things the question at the stairs names before it counts the rest.
const mostLootNamed = 3

func leftBehind(s *Screen, loot text.Line) text.Line {
	return phrase.Say("Left behind: {}. {} lists where.", loot, s.key(keys.Travel))
}

// lootLeft lists what has been seen on the floor and not taken, or is nil: items that
// the party did not drop, containers (furniture that is gone once used) and gold.
func lootLeft(v *play.View, cat *content.Catalog) text.Line {
	var names []string
	gold := 0
	for _, pile := range v.Piles {
		gold += pile.Gold
		if pile.Gold == 0 && !pile.Dropped {
			names = append(names, naming.Item(pile.Item))
		}
	}
	for _, f := range v.Furniture {
		if def := cat.Furniture.Get(f.Def); def != nil && f.Usable && !def.Remains {
			names = append(names, def.Name)
		}
	}
	things := tally(names)
	if extra := len(things) - mostLootNamed; extra > 1 {
		things = append(things[:mostLootNamed], phrase.Plain(plural.Count(extra, "other thing")))
	}
	if gold > 0 {
		things = append(things, naming.Gold(cat, gold))
	}
	return phrase.List(things...)
}

// tally names each thing once, with its number if there are several.
func tally(names []string) []text.Line {
	count := map[string]int{}
	for _, name := range names {
		count[name]++
	}
	var things []text.Line
	for i, name := range names {
		if slices.Index(names, name) == i {
			things = append(things, phrase.Thing(name+english.Pick(count[name] > 1, " ×"+strconv.Itoa(count[name]), "")))
		}
	}
	return things
}
