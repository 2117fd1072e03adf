package content

import "gildfall/content/formula"

// Operation is what a modifier does to a value.
type Operation string

// The nine operations, as content spells them.
const (
	Default     Operation = "default"
	Flat        Operation = "flat"
	Prepend     Operation = "prepend"
	Append      Operation = "append"
	Subtract    Operation = "subtract"
	Fraction    Operation = "fraction"
	AddPercent  Operation = "add_percent"
	MultPercent Operation = "mult_percent"
	Override    Operation = "override"
)

// Slot is a place for gear. The zero Slot is no place.
type Slot uint8

// The slots, in the order that their items' effects fire.
const (
	NoSlot Slot = iota
	WeaponSlot
	OffhandSlot
	QuiverSlot
	HeadSlot
	BodySlot
	FeetSlot
	CharmSlot

	// MagicSlot is only a modifier's Target: all the magic that the bearer knows.
	MagicSlot
)

var slotNames = [...]string{"", "weapon", "offhand", "quiver", "head", "body", "feet", "charm", "magic"}

// String is the name that content uses.
func (s Slot) String() string { return slotNames[s] }

// ItemNumber is one of an item's own numbers.
type ItemNumber string

// An item's numbers, as a modifier's `on` spells them.
const (
	Durability  ItemNumber = "durability"
	Reach       ItemNumber = "range" // the far end of the range
	CostAP      ItemNumber = "cost"  // also spelled cost.ap
	CostStamina ItemNumber = "cost.stamina"
	CostMana    ItemNumber = "cost.mana"
	Power       ItemNumber = "power" // of ammunition, or of the first damage impact
)

// Modifier changes one value for as long as its owner lasts. `on` fills exactly
// one of Stat, Property and Number.
//
// With a `target`, the value is that of the item in that slot. Without one it
// is the bearer's, except that Number is set, and means the owner itself, when
// an item's modifier names an ItemNumber that no [stat] table declares.
type Modifier struct {
	Stat     *Stat
	Property *Property
	Number   ItemNumber

	Op       Operation
	Amount   *formula.Formula // the operand for Stat and Number; a literal is a constant formula
	Value    Value            // the operand for Property
	Priority int              // `priority`
	When     *formula.Formula // `when`, or nil
	Carried  bool             // `while = "carried"`
	Target   Slot             // `target`
}

// On is the name of the value that the modifier changes.
func (m *Modifier) On() string {
	switch {
	case m.Stat != nil:
		return m.Stat.ID
	case m.Property != nil:
		return m.Property.ID
	}
	return string(m.Number)
}
