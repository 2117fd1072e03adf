// Package formula compiles the arithmetic that content is written in, once, at
// load, and evaluates it in exact fractions.
package formula

// Kind says what a name in a formula stands for.
type Kind uint8

// The kinds of name. Those that stand for one of many things use Ref.Index.
const (
	Stat       Kind = iota // a final stat, by its catalog index
	Base                   // base(STAT)
	Resource               // hp, stamina, mana, ap, stress or a resource that content defines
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

	Var           // var("ID"), by its catalog index
	BattleRound   // battle_round(): 0 outside battle
	Distance      // distance(): king's moves to the other
	Carries       // carries("ITEM"), by its catalog index: how many the actor's side has
	BearsStatus   // bears("STATUS"), by its catalog index: 1 or 0
	BearsBlessing // bears("BLESSING"), the same
	ResourceMax   // most("RESOURCE"), indexed as Resource is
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

// Surroundings is what an Env may answer as well. With one that does not, these
// functions give 0.
type Surroundings interface {
	// Using answers using("TRAIT").
	Using(trait string) bool
	// Count answers allies("TRAIT", CELLS) or foes("TRAIT", CELLS), perhaps after
	// "other.". The trait is "" when every unit counts.
	Count(foes bool, trait string, cells int, other bool) int
}
