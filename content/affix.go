package content

import (
	"slices"

	"gildfall/content/formula"
	"gildfall/world"
)

// The entries of Affix.On that are no slot. "weapon" is both a kind and a slot.
const (
	onFoe   = "foe"
	onArmor = string(Armor)
)

// Affix adds modifiers and effects to gear or to a foe, and a word to its name.
// They count as the item's or the unit's own.
type Affix struct {
	Def
	Prefix    string           // `prefix`; its Name if it has neither this nor a suffix
	Suffix    string           // `suffix`
	On        []string         // `on`: "foe", or some of "weapon", "armor" and the slots
	Trait     string           // `trait`: it fits only what has this
	Modifiers []Modifier       // `modifiers`
	Triggered TriggerLists     // `effects`
	Depth     world.Span       // `depth`: the floors on which it is drawn; zero for none
	Weight    int              // `weight`, default 10
	When      *formula.Formula // `when`, or nil
	Price     int              // `price`: added to the item's
}

// ForFoes reports whether the affix goes on units, and not on gear.
func (a *Affix) ForFoes() bool { return slices.Contains(a.On, onFoe) }

// FitsItem reports whether the affix can go on a kind of item.
func (a *Affix) FitsItem(i *Item) bool {
	listed := slices.Contains(a.On, string(i.Kind)) || slices.Contains(a.On, i.Slot.String())
	return listed && a.fitsTraits(i.Traits)
}

// FitsMonster reports whether the affix can go on a kind of monster.
func (a *Affix) FitsMonster(m *Monster) bool { return a.ForFoes() && a.fitsTraits(m.Traits) }

func (a *Affix) fitsTraits(traits []string) bool {
	return a.Trait == "" || slices.Contains(traits, a.Trait)
}
