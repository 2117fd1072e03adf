package state

import (
	"slices"

	"gildfall/content"
	"gildfall/game/play"
)

// Item is one item, or one stack.
type Item struct {
	ID     play.ItemID `json:"id"`
	DefID  string      `json:"def"`
	Count  int         `json:"count"`
	Wear   int         `json:"wear,omitempty"`
	Broken bool        `json:"broken,omitempty"`
	Since  int         `json:"since,omitempty"` // the turn on which it was last equipped
	Got    int         `json:"got,omitempty"`   // the turn on which it was picked up
	Ready  int         `json:"ready,omitempty"` // the turn on which its cooldown ends

	// Holder is who wore it last, and Handed one more than the turn of the
	// battle round in which it last changed hands.
	Holder play.ActorID `json:"holder,omitempty"`
	Handed int          `json:"handed,omitempty"`

	Bases
	Affixes Affixes     `json:"affixes,omitempty"`
	Imbued  []Imbuement `json:"imbued,omitempty"`

	Def *content.Item `json:"-"`
}

// Imbuement is a named effect that an item gained in play.
type Imbuement struct {
	play.Imbuement

	On  content.Trigger      `json:"-"`
	Def *content.NamedEffect `json:"-"`
}

// NewItem makes one item, or one stack of the definition's quantity.
func (s *State) NewItem(def *content.Item) *Item {
	s.LastItem++
	it := &Item{ID: s.LastItem, DefID: def.ID, Def: def, Count: 1, Got: s.Turn, Affixes: Affixes{}.With(def.Affixes...)}
	if def.Stacks() {
		it.Count = def.Quantity
	}
	return it
}

// Modifiers yields the modifiers of the item's definition, then those of its affixes.
func (it *Item) Modifiers(yield func(*content.Modifier) bool) {
	for i := range it.Def.Modifiers {
		if !yield(&it.Def.Modifiers[i]) {
			return
		}
	}
	for _, affix := range it.Affixes {
		for i := range affix.Def.Modifiers {
			if !yield(&affix.Def.Modifiers[i]) {
				return
			}
		}
	}
}

// Price is what the item costs, with its affixes.
func (it *Item) Price() int {
	price := it.Def.Price
	for _, affix := range it.Affixes {
		price = Sum(price, affix.Def.Price)
	}
	return max(0, price)
}

// Joins reports whether two stacks are alike enough to be one.
func (it *Item) Joins(other *Item) bool {
	return it.Def == other.Def && it.Def.Stacks() && it.plain() && other.plain() && slices.Equal(it.Affixes, other.Affixes)
}

func (it *Item) plain() bool {
	return len(it.Imbued)+len(it.Stats)+len(it.Raised)+len(it.Properties) == 0
}

// FindItem returns the item with that id from any of the lists, or nil.
func FindItem(id play.ItemID, lists ...[]*Item) *Item {
	for _, list := range lists {
		for _, it := range list {
			if it.ID == id {
				return it
			}
		}
	}
	return nil
}
