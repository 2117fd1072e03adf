package content

import "gildfall/content/formula"

// Trigger is a moment at which effects fire.
type Trigger uint8

// The twelve triggers.
const (
	OnExit Trigger = iota
	OnEnter
	OnMove
	OnRest
	OnEquip
	OnUnequip
	OnUse
	OnAttack
	OnDefend
	OnTransmute
	OnTick
	OnDeath
)

var triggerNames = [...]string{
	"exit", "enter", "move", "rest", "equip", "unequip", "use", "attack", "defend", "transmute", "tick", "death",
}

// String is the name that content uses.
func (t Trigger) String() string { return triggerNames[t] }

// Triggers holds a definition's `effects`, a list for each Trigger.
type Triggers [len(triggerNames)][]Effect

// Verb names a built-in effect.
type Verb string

// The built-in effects. Each comment gives the arguments in order, each with the
// Effect field that it fills; N fills the next of Numbers, and [N=1] may be left
// out in TOML but is always present in Numbers. "They" is whoever the effect is
// aimed at. Those marked "once" fire once for the whole party on a tile.
const (
	// Call runs a named effect: Name, Body, and a Number for each parameter
	// (zero for a parameter that is used as a word). No content spells it.
	Call Verb = "call"

	DealDamage   Verb = "damage"        // Damage N
	Afflict      Verb = "afflict"       // Damage N ROUNDS: timed damage, N a round
	Cure         Verb = "cure"          // Damage N: takes N points a round off their timed damage
	Recover      Verb = "recover"       // Resource N; fails on the fallen
	Spend        Verb = "spend"         // Resource N: a loss that nothing resists (stress rises)
	Revive       Verb = "revive"        // N: raises a fallen unit with N hp; fails on the standing
	Stun         Verb = "stun"          // stuns them, in battle
	AddStatus    Verb = "status"        // Condition ROUNDS
	RemoveStatus Verb = "remove-status" // Condition
	Cleanse      Verb = "cleanse"       // removes every harmful status
	Bless        Verb = "bless"         // Condition; fails if its `only` does not hold
	Unbless      Verb = "unbless"       // Condition
	LiftCurse    Verb = "lift-curse"    // removes their oldest curse; fails if there is none
	Grant        Verb = "grant"         // Word: a trait, which belongs to the effect's owner
	Revoke       Verb = "revoke"        // Word: a trait that the same owner granted
	SetBase      Verb = "set-base"      // Stat N
	RaiseBase    Verb = "raise-base"    // Stat N
	Modify       Verb = "modify"        // Word Stat Operation N: writes a modifier under that tag, its value fixed now
	Imprint      Verb = "imprint"       // Word Perk: writes a perk's modifiers and effects under that tag
	Withdraw     Verb = "withdraw"      // Word: removes that tag
	Teach        Verb = "teach"         // Item: magic that they then know
	Imbue        Verb = "imbue"         // Slot Trigger NAME N...: their item there gains the named effect Name; fails on an empty slot
	Repair       Verb = "repair"        // N [Slot]: takes N wear off that item, or off all they wear and the pack's broken gear
	Wear         Verb = "wear"          // N [Slot]: adds N wear to that item, or to all their armor
	Push         Verb = "push"          // N: cells away from the other party (or the area's centre); fails if they do not move
	Pull         Verb = "pull"          // N: cells toward it
	Leap         Verb = "leap"          // the actor lands on a free cell beside the other
	Swap         Verb = "swap"          // the actor and the other change places
	Teleport     Verb = "teleport"      // N: to a random safe cell at most N away that could be walked to; once
	SetTile      Verb = "set-tile"      // Tile: changes their cell, or the area's open cells; never stairs; once
	Summon       Verb = "summon"        // Monster [N=1]: on the actor's side, or hostile if a tile or furniture owns it; once
	Reveal       Verb = "reveal"        // N: maps the cells within N; once
	Alarm        Verb = "alarm"         // N: wakes the foes within N; once
	AddGold      Verb = "gold"          // N: may be negative, and fails if the purse is short; once
	Give         Verb = "give"          // Item [N=1]: into the pack; once
	Loot         Verb = "loot"          // [N=1]: random items fit for this depth, on their cell; once
	Require      Verb = "require"       // N [Word]: fails if N is 0, with Word as the reason
	Fail         Verb = "fail"          // [Word]: fails, with Word as the reason
	Message      Verb = "message"       // Word; once
)

// Effect is one step of a list of effects. Its Verb says which fields are set.
type Effect struct {
	Verb    Verb
	Numbers []Amount
	Word    string
	Name    string   // a named effect's id
	Body    []Effect // that effect's steps, with the words that this call passes filled in

	Damage    *DamageType
	Resource  Resource
	Stat      *Stat
	Operation Operation
	Condition *Condition
	Perk      *Perk
	Item      *Item
	Tile      *Tile
	Monster   *Monster
	Slot      Slot
	Trigger   Trigger

	// The closing table of options.
	ToOther bool             // `to = "other"`
	When    *formula.Formula // `when`, or nil
	Chance  *formula.Formula // `chance`, or nil
	Area    Area             // `shape`, `size`, `affects`
}

// NamedEffect is an effect built from others. It cannot call itself.
type NamedEffect struct {
	Def
	Params []string // `params`
	// Body is `do`. It is nil if a parameter stands for a word, since such an
	// effect only has steps once it is called; Imbue cannot take one.
	Body []Effect
}

// AreaShape is the outline of an Area.
type AreaShape string

// The shapes. Opaque tiles shelter the cells behind them.
const (
	Burst AreaShape = "burst" // every cell within Size of the target
	Ring  AreaShape = "ring"  // the same, less the centre
	Cross AreaShape = "cross" // Size cells north, east, south and west, and the centre
	Line  AreaShape = "line"  // Size cells from the actor through the target
	Cone  AreaShape = "cone"  // a quarter circle of Size cells, from the actor toward the target
)

// Affects says who in an Area is touched, as seen from the actor.
type Affects string

// The values of `affects`.
const (
	Everyone Affects = "all"
	Foes     Affects = "foes"
	Allies   Affects = "allies"
)

// Area widens an effect or an item from one target to many. The zero Area is
// the target alone.
type Area struct {
	Shape   AreaShape // `shape`
	Size    int       // `size`, 1 to 12, default 1
	Affects Affects   // `affects`, default "all"
}
