package play

import (
	"gildfall/content"
	"gildfall/world"
)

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
