package content

import "gildfall/content/internal/spec"

// Verb names a built-in effect.
type Verb string

// The built-in effects. Each comment gives the arguments in order, each with the
// Effect field that it fills; N fills the next of Numbers, and [N=1] may be left
// out in TOML but is always present in Numbers. "They" is whoever the effect is
// aimed at.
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
	Teleport     Verb = "teleport"      // N: to a random safe cell at most N away that could be walked to
	SetTile      Verb = "set-tile"      // Tile: changes their cell, or the area's open cells; never stairs
	Summon       Verb = "summon"        // Monster [N=1]: on the actor's side, or hostile if a tile or furniture owns it
	Reveal       Verb = "reveal"        // N: maps the cells within N
	Alarm        Verb = "alarm"         // N: wakes the foes within N
	AddGold      Verb = "gold"          // N: may be negative, and fails if the purse is short
	Give         Verb = "give"          // Item [N=1]: into the pack
	Loot         Verb = "loot"          // [N=1]: random items fit for this depth, on their cell
	Require      Verb = "require"       // N [Word]: fails if N is 0, with Word as the reason
	Fail         Verb = "fail"          // [Word]: fails, with Word as the reason
	Message      Verb = "message"       // Word

	Absorb     Verb = "absorb"    // N: under OnIncoming, takes up to N off the damage
	Strike     Verb = "strike"    // a free blow at the other with the weapon in hand; it cannot bring another
	Take       Verb = "take"      // Item [N=1]: from the pack, or fails and takes nothing
	SetVar     Verb = "set-var"   // Var N
	AddVar     Verb = "add-var"   // Var N
	StartEvent Verb = "event"     // Event: for them, or for the first hero if they are no hero
	Transform  Verb = "transform" // Monster: they take that form and keep their hp; fails on a hero
	Say        Verb = "say"       // Word: they speak
	Charm      Verb = "charm"     // ROUNDS: they change sides; fails outside battle, and on a boss
	AddAffix   Verb = "affix"     // Affix [Slot]: on their item there, or on them; fails if it does not fit or is there already
	Vanish     Verb = "vanish"    // the furniture that owns it goes, or one of the item that owns it is used up
	Petrify    Verb = "petrify"   // they become a statue for good
	Rout       Verb = "rout"      // every foe in the battle but a boss flees, and counts as beaten; fails outside battle
)

// Verbs lists the built-in effects that content can name.
func Verbs() []Verb {
	verbs := make([]Verb, len(spec.Verbs))
	for i, v := range spec.Verbs {
		verbs[i] = Verb(v.Name)
	}
	return verbs
}

// VerbFacts is what holds of a built-in effect, whatever its arguments.
type VerbFacts struct {
	Harms, Helps bool // it is always bad, or always good, for whoever it is aimed at
	ByCondition  bool // it harms if its Condition is harmful, and otherwise helps
	BySign       bool // it harms if it lowers a number, and helps if it raises one
	Heals        bool // it gives back something that was lost

	SkipsFallen  bool // it passes over a unit that has fallen
	OncePerParty bool // it happens once, when a tile fires on the whole party
	OnCell       bool // it acts on a cell, whether or not a unit is there
	NeedsFloor   bool // it is passed over while the party is being made
	NeedsOther   bool // it acts on the other, even without `to = "other"`
	Shoves       bool // it moves them from or toward the other, or its shape's centre
	CanFail      bool // it can fail, which ends its list
}

// Facts returns the verb's facts. Call has none: look at the effect's Body.
func (v Verb) Facts() VerbFacts {
	entry := spec.FindVerb(string(v))
	if entry == nil {
		return VerbFacts{}
	}
	is := func(fact spec.Facts) bool { return entry.Facts&fact != 0 }
	return VerbFacts{
		Harms: is(spec.Harms), Helps: is(spec.Helps), ByCondition: is(spec.ByCondition), BySign: is(spec.BySign), Heals: is(spec.Heals),
		SkipsFallen: is(spec.SkipsFallen), OncePerParty: is(spec.OncePerParty), OnCell: is(spec.OnCell),
		NeedsFloor: is(spec.NeedsFloor), NeedsOther: is(spec.NeedsOther), Shoves: is(spec.Shoves), CanFail: is(spec.CanFail),
	}
}
