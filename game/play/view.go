package play

import (
	"gildfall/content"
	"gildfall/world"
)

// Mode is what the game is waiting for.
type Mode string

// The modes.
const (
	Chargen   Mode = "chargen"
	Exploring Mode = "exploring"
	Preparing Mode = "preparing"
	Fighting  Mode = "fighting"
	Victory   Mode = "won"
	Defeat    Mode = "lost"
)

// Over reports whether the run has ended.
func (m Mode) Over() bool { return m == Victory || m == Defeat }

// Progress is how far a run has come.
type Progress struct {
	Mode     Mode   `json:"mode"`
	Seed     string `json:"seed"`
	Depth    int    `json:"depth"`
	Deepest  int    `json:"deepest"`
	Turn     int    `json:"turn"`     // exploring turns and battle rounds
	Commands int    `json:"commands"` // accepted so far
	Battles  int    `json:"battles"`
	Rounds   int    `json:"rounds"` // over all battles
	Kills    int    `json:"kills"`
	Gold     int    `json:"gold"`
	Earned   int    `json:"earned"` // all the gold ever gained
	Level    int    `json:"level"`
	XP       int    `json:"xp"`
	Score    int    `json:"score"`
	Ending   string `json:"ending,omitempty"` // the id of a won run's ending, if the content has one

	// Campaign and Difficulty are ids, or "" if the content has none.
	Campaign   string `json:"campaign,omitempty"`
	Difficulty string `json:"difficulty,omitempty"`
}

// View is everything that the party knows, and nothing else. It never changes
// once returned. Views may share slices with each other, so do not write to one.
type View struct {
	Progress
	Region   string      `json:"region,omitempty"` // an id
	Night    bool        `json:"night"`
	Until    int         `json:"until"`   // turns until dusk or dawn
	NextXP   int         `json:"next_xp"` // for the next level; 0 at the last
	Supplies int         `json:"supplies"`
	Map      Map         `json:"map,omitzero"`
	Party    world.Point `json:"party"`  // the token; in battle, where it stood
	Flying   bool        `json:"flying"` // the token flies
	Sealed   bool        `json:"sealed"` // this floor's boss lives, and the way down is shut

	Way   string `json:"way,omitempty"`   // the id of the way that led to this floor
	Boss  string `json:"boss,omitempty"`  // the id of the encounter that ends this region
	Signs []Sign `json:"signs,omitempty"` // of the stairs down that have been seen

	Heroes    []Unit      `json:"heroes"`
	Others    []Unit      `json:"others,omitempty"` // foes in sight, statues and summoned allies
	Pack      []Item      `json:"pack,omitempty"`
	Piles     []Pile      `json:"piles,omitempty"`     // seen on this floor
	Furniture []Furniture `json:"furniture,omitempty"` // seen on this floor
	Watches   []Watch     `json:"watches,omitempty"`   // ground that is guarded
	Fates     []Fate      `json:"fates,omitempty"`     // every fall of a hero, in order

	Vars []Meter `json:"vars,omitempty"` // the run's variables that the player sees

	Scene  *Scene  `json:"scene,omitempty"` // the event that waits for an answer
	Battle *Battle `json:"battle,omitempty"`
	Draft  *Draft  `json:"draft,omitempty"` // the hero being made
}

// Unit returns the hero or other unit with that id, or nil.
func (v *View) Unit(id ActorID) *Unit {
	for _, units := range [...][]Unit{v.Heroes, v.Others} {
		for i := range units {
			if units[i].ID == id {
				return &units[i]
			}
		}
	}
	return nil
}

// UnitAt returns the unit or statue that fills a cell, or nil. While exploring,
// the token is its first hero.
func (v *View) UnitAt(p world.Point) *Unit {
	for _, units := range [...][]Unit{v.Heroes, v.Others} {
		for i := range units {
			if u := &units[i]; u.At == p && (u.Standing() || u.Statue) {
				return u
			}
		}
	}
	return nil
}

// Map is the floor as the party remembers it. In battle the party takes in the
// whole battlefield, and Lit marks exactly that and its walls.
type Map struct {
	world.Size
	// Legend is the catalog's tiles. Cells holds, row by row, 0 for a cell never
	// seen, or one more than the place in Legend of the tile last seen there.
	Legend []*content.Tile
	Cells  []uint16
	Lit    []bool // in sight now
}

// Tile returns what is remembered at p, or nil if nothing is or p is off the map.
func (m *Map) Tile(p world.Point) *content.Tile {
	if !m.Has(p) || m.Cells[m.Index(p)] == 0 {
		return nil
	}
	return m.Legend[m.Cells[m.Index(p)]-1]
}

// Sees reports whether p is in sight now.
func (m *Map) Sees(p world.Point) bool { return m.Has(p) && m.Lit[m.Index(p)] }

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

// Pile is an item, or a heap of gold, on the floor.
type Pile struct {
	At      world.Point `json:"at"`
	Gold    int         `json:"gold,omitempty"` // taken by stepping on it
	Item    Item        `json:"item,omitzero"`
	Dropped bool        `json:"dropped,omitempty"` // the party left it here
}

// Sign says where some stairs down lead.
type Sign struct {
	At     world.Point `json:"at"`
	Depth  int         `json:"depth"`
	Region string      `json:"region"`
	Way    string      `json:"way,omitempty"`
}

// Record is what a run has met and done so far, as sorted ids.
type Record struct {
	Foes   []string `json:"foes,omitempty"`
	Relics []string `json:"relics,omitempty"`
	Events []string `json:"events,omitempty"`
	Feats  []string `json:"feats,omitempty"`
}

// Watch is the ground that a group guards, as far as the party has seen it. The
// group attacks when the token steps there, and not before.
type Watch struct {
	Cells []world.Point `json:"cells"`
	Boss  bool          `json:"boss,omitempty"` // it is a lair, from which there is no fleeing
}

// Furniture is an object that fills a cell.
type Furniture struct {
	Def     string      `json:"def"`
	At      world.Point `json:"at"`
	Usable  bool        `json:"usable,omitempty"`  // Interact would fire its effects
	Trades  bool        `json:"trades,omitempty"`  // it makes offers
	Visited bool        `json:"visited,omitempty"` // the party has stood beside it
	Offers  []Offer     `json:"offers,omitempty"`  // filled while the token is beside it
	// UsesLeft is how many more times its effects and rites work, if that is limited.
	UsesLeft int `json:"uses_left,omitempty"`
}

// OfferKind says what is on offer.
type OfferKind string

// The kinds of offer.
const (
	Ware    OfferKind = "ware"
	Repair  OfferKind = "repair"
	Lift    OfferKind = "lift"
	Recruit OfferKind = "recruit"
	Rite    OfferKind = "rite"
)

// Offer is something that gold buys.
type Offer struct {
	Kind  OfferKind `json:"kind"`
	Name  string    `json:"name"`
	Price int       `json:"price"`
	Item  Item      `json:"item,omitzero"`  // the ware, or what would be mended
	Def   string    `json:"def,omitempty"`  // the curse to lift
	Rite  int       `json:"rite,omitempty"` // the place in the furniture's rites
	Hero  *Hero     `json:"hero,omitempty"` // the recruit
	// Command accepts the offer. If Choose is set, first set its Actor: the hero
	// that a rite is for, or the one that a recruit replaces in a full party.
	Command Command `json:"command"`
	Choose  bool    `json:"choose,omitempty"`
}

// Fate is a hero's fall.
type Fate struct {
	Hero  string `json:"hero"`
	Class string `json:"class"`
	By    string `json:"by"`
	Depth int    `json:"depth"`
	Turn  int    `json:"turn"`
	Fatal bool   `json:"fatal,omitempty"`
}

// Battle is the fight in progress.
type Battle struct {
	Round    int           `json:"round"` // 0 while preparing
	Turn     ActorID       `json:"turn"`
	Queue    []ActorID     `json:"queue"`            // who still acts this round, starting with Turn
	Next     []ActorID     `json:"next"`             // next round's order, as things stand
	Ground   []world.Point `json:"ground,omitempty"` // where heroes may be placed, while preparing
	Field    []bool        `json:"-"`                // row by row: the cell is on the battlefield
	Edge     []world.Point `json:"edge,omitempty"`   // the cells from which a unit can flee
	Warnings []Warning     `json:"warnings,omitempty"`

	Aim     string       `json:"aim,omitempty"`      // what to try besides killing
	HoldOut int          `json:"hold_out,omitempty"` // the foes give up when this round ends
	Goal    *world.Point `json:"goal,omitempty"`     // the cell that Aim speaks of
	Trapped bool         `json:"trapped,omitempty"`  // nobody can flee
}

// Warning is a blow that has been announced.
type Warning struct {
	Actor ActorID       `json:"actor"`
	Item  Ref           `json:"item"`
	Cells []world.Point `json:"cells"`
}

// Draft is a hero between the first roll and the party.
type Draft struct {
	Attributes []Attribute   `json:"attributes"`
	Pool       int           `json:"pool"`
	Class      string        `json:"class,omitempty"`
	Classes    []ClassChoice `json:"classes"`
	Derived    []Stat        `json:"derived"`    // every standard stat, with the class and its gear
	Name       string        `json:"name"`       // a suggestion
	Appearance []string      `json:"appearance"` // a suggestion
}

// Attribute is one of the six rolled stats.
type Attribute struct {
	Stat  string `json:"stat"`
	Dice  []int  `json:"dice"`
	Value int    `json:"value"` // as allocated
}

// ClassChoice is a class and the minimums that the draft does not meet.
type ClassChoice struct {
	Class string  `json:"class"`
	Unmet []Score `json:"unmet,omitempty"`
}
