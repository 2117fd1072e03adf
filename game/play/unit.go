package play

import (
	"gildfall/content"
	"gildfall/world"
)

// Gauge is a resource and its maximum.
type Gauge struct {
	Now int `json:"now"`
	Max int `json:"max"`
}

// Meter is the value of a variable, or of a resource that content defines.
type Meter struct {
	ID  string `json:"id"`
	Now int    `json:"now"`
	Max int    `json:"max,omitempty"` // of a resource
}

// Payment is a part of a cost in hp, stress or a resource that content defines.
type Payment struct {
	Resource string `json:"resource"`
	Amount   int    `json:"amount"`
}

// Unit is a hero, a foe or a summoned ally.
type Unit struct {
	ID    ActorID     `json:"id"`
	Name  string      `json:"name"`
	Glyph string      `json:"glyph"`
	Color string      `json:"color"`
	Kind  string      `json:"kind"` // the id of its class or monster
	Hero  bool        `json:"hero,omitempty"`
	Foe   bool        `json:"foe,omitempty"`
	Boss  bool        `json:"boss,omitempty"`
	Level int         `json:"level"`
	At    world.Point `json:"at"`
	// Number tells apart the monsters of a battle. It counts from 1, in the order
	// in which they joined, and is kept until the battle ends.
	Number int `json:"number,omitempty"`

	HP      Gauge   `json:"hp"`
	Stamina Gauge   `json:"stamina"`
	Mana    Gauge   `json:"mana"`
	AP      Gauge   `json:"ap"`
	Stress  int     `json:"stress"`
	Meters  []Meter `json:"meters,omitempty"` // the other resources that it has a use for
	Speed   int     `json:"speed"`
	Steps   int     `json:"steps,omitempty"` // left in the Move it has paid for

	Down     bool `json:"down,omitempty"`
	Fled     bool `json:"fled,omitempty"`
	Statue   bool `json:"statue,omitempty"`
	Stunned  bool `json:"stunned,omitempty"`
	Guarding bool `json:"guarding,omitempty"` // it leaves alone a party that keeps off its Watch
	Asleep   bool `json:"asleep,omitempty"`
	Fighting bool `json:"fighting,omitempty"` // in the battle, not a bystander
	Fleeing  bool `json:"fleeing,omitempty"`
	Waited   bool `json:"waited,omitempty"`
	Flying   bool `json:"flying,omitempty"`
	Charmed  int  `json:"charmed,omitempty"` // rounds left on the other side; Foe tells its side now
	Phase    int  `json:"phase,omitempty"`   // how many of its phases have begun

	Path  string `json:"path,omitempty"` // that of a hero's perks, once one is taken
	Falls int    `json:"falls,omitempty"`

	Traits      []string     `json:"traits,omitempty"`
	Affixes     []string     `json:"affixes,omitempty"` // ids
	Conditions  []Condition  `json:"conditions,omitempty"`
	Afflictions []Affliction `json:"afflictions,omitempty"`
	Gear        []Item       `json:"gear,omitempty"`    // in slot order; with no weapon, Unarmed comes first
	Magic       []Item       `json:"magic,omitempty"`   // in the order learned
	Perks       []string     `json:"perks,omitempty"`   // ids of those taken
	Choices     []string     `json:"choices,omitempty"` // ids of the perks on offer for a level not yet taken
	Appearance  []string     `json:"appearance,omitempty"`
}

// Standing reports whether the unit is on its feet and on the map.
func (u *Unit) Standing() bool { return !u.Down && !u.Fled && !u.Statue }

// Condition is a status, a blessing or curse, or an item's lasting modification.
type Condition struct {
	Ref
	Rounds  int  `json:"rounds,omitempty"` // left; 0 for a blessing
	Harmful bool `json:"harmful,omitempty"`
	Invoked bool `json:"invoked,omitempty"` // it has use effects
}

// Affliction is timed damage.
type Affliction struct {
	Type   string  `json:"type"`
	Amount int     `json:"amount"`
	Rounds int     `json:"rounds"`
	By     ActorID `json:"by,omitempty"` // who caused it
}

// Item is one item or stack, with its final values.
type Item struct {
	ID         ItemID           `json:"id"`
	Def        string           `json:"def"` // its id in the catalog
	Name       string           `json:"name"`
	Kind       content.ItemKind `json:"kind"`
	Slot       string           `json:"slot,omitempty"` // where it is or would be worn
	Count      int              `json:"count"`
	Wear       int              `json:"wear,omitempty"`
	Durability int              `json:"durability,omitempty"`
	Broken     bool             `json:"broken,omitempty"`
	Cost       content.Cost     `json:"cost"`
	Payments   []Payment        `json:"payments,omitempty"` // the rest of its cost
	Range      world.Span       `json:"range"`
	Cooldown   int              `json:"cooldown,omitempty"` // rounds still to wait
	Modified   bool             `json:"modified,omitempty"` // something changes its own values
	Traits     []string         `json:"traits,omitempty"`
	Affixes    []string         `json:"affixes,omitempty"` // ids
	Imbued     []Imbuement      `json:"imbued,omitempty"`
}

// Imbuement is a named effect that an item gained in play.
type Imbuement struct {
	Trigger string `json:"trigger"`
	Effect  string `json:"effect"`
	Args    []int  `json:"args,omitempty"`
}
