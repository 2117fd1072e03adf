// Package formula compiles the arithmetic that content is written in, once, at
// load, and evaluates it in exact fractions.
package formula

// Kind says what a name in a formula stands for.
type Kind uint8

// The kinds of name. Stat, Base, Resource and Param use Ref.Index.
const (
	Stat       Kind = iota // a final stat, by its catalog index
	Base                   // base(STAT)
	Resource               // hp, stamina, mana, ap or stress
	Param                  // a parameter of a named effect, by position
	Level                  // level
	Depth                  // depth
	Night                  // night: 1 or 0
	Age                    // age
	RoundsLeft             // rounds_left
	Amount                 // amount
	X                      // x
	Y                      // y
	Slot                   // slot: 1 for weapon up to 7 for charm, 0 for none
	Gold                   // purse: the party's gold
	Stunned                // stunned: 1 or 0
	InBattle               // in_battle: 1 or 0
)

// Ref is a name, resolved.
type Ref struct {
	Kind  Kind
	Other bool // written other.NAME
	Index int
}

// Env answers a formula's questions while it is evaluated.
type Env interface {
	// Value reads a name.
	Value(Ref) Num
	// Has answers has("TRAIT"), or other.has("TRAIT").
	Has(trait string, other bool) bool
	// Near answers near("TRAIT", CELLS), or other.near("TRAIT", CELLS).
	Near(trait string, cells int, other bool) bool
}
