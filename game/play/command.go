// Package play holds the types that cross the game's boundary: the commands
// that go in, and the events, views and forecasts that come out. They are plain
// data, and their JSON is what run files and scripts see.
package play

import "gildfall/world"

// ActorID names a hero, monster or summoned ally for the whole of a run. 0 is nobody.
type ActorID int

// ItemID names one item, or one stack, for as long as it exists. 0 is nothing.
type ItemID int

// Unarmed is the weapon of whoever holds none.
const Unarmed ItemID = -1

// Verb says what a Command asks for.
type Verb string

// The verbs, each with the fields that it reads. In battle, an Actor left out is
// the one whose turn it is; while exploring, it is the first hero.
const (
	// Making a party.
	Create         Verb = "create"          // rolls a hero, or returns to the one rolled
	AllocatePoints Verb = "allocate-points" // Stat, Points: from the pool, or back to it if negative
	SelectClass    Verb = "select-class"    // Class
	Finalize       Verb = "finalize"        // Name, Appearance
	Cancel         Verb = "cancel"          // backs out of the hero being made, keeping the dice
	Enlist         Verb = "enlist"          // Hero: from the roster
	Dismiss        Verb = "dismiss"         // Actor: leaves the party before it sets out
	Begin          Verb = "begin"           // goes down to the first floor

	// Exploring and in battle.
	Move      Verb = "move"      // Dir. While exploring, moving into a foe engages it.
	Use       Verb = "use"       // Actor, Item, Target (the user if left out), or At for an item aimed at a cell. While exploring, a foe as Target engages it.
	Invoke    Verb = "invoke"    // Actor, ID of a status or blessing, Target
	Equip     Verb = "equip"     // Actor, Item; outside a fight it may come straight off another hero
	Unequip   Verb = "unequip"   // Actor, Item
	Drop      Verb = "drop"      // Actor, Item
	Skip      Verb = "skip"      // ends the turn, or rests one
	Transmute Verb = "transmute" // Actor, Dir

	// Exploring only.
	PickUp   Verb = "pick-up"  // everything underfoot, or just Item
	Learn    Verb = "learn"    // Actor, Item: magic from the pack
	Descend  Verb = "descend"  // on the stairs down
	Ascend   Verb = "ascend"   // on the stairs up
	Camp     Verb = "camp"     // spends supplies
	Engage   Verb = "engage"   // Target: starts a battle with a foe in sight
	Interact Verb = "interact" // Actor, Dir: uses furniture
	Accept   Verb = "accept"   // Dir, ID of an offer, and the Actor or Item that it asks for
	LevelUp  Verb = "level-up" // Actor, ID of a perk

	// Choose answers the View's Scene. While there is one, nothing else is allowed.
	Choose Verb = "choose" // ID of a choice, and Actor if the player may name a hero

	// The prepare phase, which also allows Equip and Unequip.
	Place Verb = "place" // Actor, At; two heroes swap
	Ready Verb = "ready" // accepts the formation

	// Battle only.
	Wait Verb = "wait"
	Flee Verb = "flee" // from the battlefield's edge
)

// Verbs lists every verb.
func Verbs() []Verb {
	return []Verb{
		Move, Use, Skip, Wait, Equip, Unequip, Drop, Invoke, Transmute,
		PickUp, Learn, Descend, Ascend, Camp, Engage, Interact, Accept, LevelUp,
		Place, Ready, Flee, Choose,
		Create, AllocatePoints, SelectClass, Finalize, Cancel, Enlist, Dismiss, Begin,
	}
}

// Command is one thing that a player, bot or script does.
type Command struct {
	Do         Verb        `json:"do"`
	Actor      ActorID     `json:"actor,omitempty"`
	Dir        world.Dir   `json:"dir,omitempty"`
	Item       ItemID      `json:"item,omitempty"`
	Target     ActorID     `json:"target,omitempty"`
	At         world.Point `json:"at,omitzero"`
	ID         string      `json:"id,omitempty"`
	Stat       string      `json:"stat,omitempty"`
	Points     int         `json:"points,omitempty"`
	Class      string      `json:"class,omitempty"`
	Name       string      `json:"name,omitempty"`
	Appearance []string    `json:"appearance,omitempty"` // an option from each of the rules' lists, in order
	Hero       *Hero       `json:"hero,omitempty"`
}

// Hero is a finished hero at level 1, as the roster keeps it.
type Hero struct {
	Name       string   `json:"name"`
	Class      string   `json:"class"`
	Stats      []Score  `json:"stats"` // the six attributes as allocated
	Appearance []string `json:"appearance"`
}

// Score is a stat's value.
type Score struct {
	Stat  string `json:"stat"`
	Value int    `json:"value"`
}

// Refusal is the error for a command that the rules do not allow. The game is
// as it was.
type Refusal struct {
	Rule   string `json:"rule"`   // a stable name for what was broken, such as "range" or "stat-max"
	Reason string `json:"reason"` // a sentence for the player
}

func (r *Refusal) Error() string { return r.Reason }
