package gamelog

import (
	"slices"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/internal/plural"
	"gildfall/ui/internal/english"
	"gildfall/ui/internal/naming"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

func the(r play.Ref) text.Line {
	return phrase.Say("{}{}", phrase.Plain(english.Definite(r.Label())), phrase.Thing(r.Label()))
}

// tally words "a dirk, 12 arrows and gold". Without counts, each thing is one.
func (w *Narrator) tally(things []play.Ref, counts []int) text.Line {
	var parts []text.Line
	for i, r := range things {
		if slices.Index(things, r) < i {
			continue
		}
		n := 0
		for j := range things {
			if things[j] == r && counts != nil {
				n += max(counts[j], 1)
			} else if things[j] == r {
				n++
			}
		}
		parts = append(parts, w.counted(n, r))
	}
	return phrase.List(parts...)
}

func (w *Narrator) counted(n int, r play.Ref) text.Line {
	name := r.Label()
	switch {
	case name == "" || name == "gold":
		return phrase.Toned(text.Gold, naming.Money(w.cat))
	case r.Kind == "tile":
		return the(r)
	case n > 1:
		return phrase.Thing(plural.Count(n, english.Bare(name)))
	case w.itemOf(r) != nil && w.itemOf(r).Kind == content.Magic:
		return phrase.Thing(name)
	}
	return phrase.Say("{}{}", phrase.Plain(english.Article(name)), phrase.Thing(name))
}

func (w *Narrator) itemOf(r play.Ref) *content.Item {
	if r.Kind != "item" {
		return nil
	}
	return w.cat.Items.Get(r.ID)
}

func (w *Narrator) isWeapon(r play.Ref) bool {
	item := w.itemOf(r)
	return item != nil && item.Kind == content.Weapon
}

// usedName words what a unit uses: "a bandage", but "mend".
func (w *Narrator) usedName(r play.Ref) text.Line {
	if item := w.itemOf(r); item != nil && !item.Natural {
		return w.counted(1, r)
	}
	return phrase.Thing(w.moveName(r))
}

// quotedMove is the name of an announced move. The quotes let any name stand as a noun,
// even one such as "upend the copper".
func quotedMove(move play.Ref) string { return inQuotes(move.Label()) }

// moveName is the name of what a unit uses, quoted if it is an announced move.
func (w *Narrator) moveName(r play.Ref) string {
	if item := w.itemOf(r); item != nil && item.Windup && item.Kind == content.Magic {
		return quotedMove(r)
	}
	return r.Label()
}
