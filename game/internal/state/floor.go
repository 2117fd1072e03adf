package state

import (
	"gildfall/content"
	"gildfall/game/play"
	"gildfall/world"
)

// Floor is one level of the dungeon, as the party has left it.
type Floor struct {
	Depth int `json:"depth"`
	world.Size
	Tiles  Grid `json:"tiles"`
	Memory Grid `json:"memory"` // as last seen
	// Staged marks a floor that a tool built. It has no story: the campaign's
	// rewards do not fire on it, and the run cannot be won there.
	Staged  bool `json:"staged,omitempty"`
	Guarded bool `json:"guarded,omitempty"` // it began with a boss

	Start     world.Point   `json:"start"`
	Exit      world.Point   `json:"exit"`
	Waypoints []world.Point `json:"waypoints,omitempty"`

	Region string      `json:"region,omitempty"` // an id, if it stands in for the usual one
	Way    string      `json:"way,omitempty"`    // the id of the way that led here
	Boss   string      `json:"boss,omitempty"`   // the id of the encounter that ends its region
	Signs  []play.Sign `json:"signs,omitempty"`  // one for each of the stairs down that is open

	Units     []*Actor      `json:"units,omitempty"`
	Groups    []*Group      `json:"groups,omitempty"`
	Piles     []*Pile       `json:"piles,omitempty"`
	Furniture []*Furniture  `json:"furniture,omitempty"`
	Fleeting  []Fleeting    `json:"fleeting,omitempty"`
	Paid      []world.Point `json:"paid,omitempty"`  // cells whose tile has been transmuted
	Draws     []play.Score  `json:"draws,omitempty"` // how often each of the dice that belong to a cell have been taken
	Left      int           `json:"left,omitempty"`  // the turn on which the party last left it

	// Changes counts changes of tile, and Reroutes those that alter where one can
	// safely walk. Caches compare them; only their changing matters.
	Changes  int `json:"-"`
	Reroutes int `json:"-"`

	furnished []bool
	encoded   []byte // while the party is elsewhere
}

// Group is foes that move and fight together.
type Group struct {
	Encounter string `json:"encounter,omitempty"`
	Asleep    bool   `json:"asleep,omitempty"`
	Wanders   bool   `json:"wanders,omitempty"`
	Goal      int    `json:"goal,omitempty"`     // a waypoint; 0, the start, means none
	Patience  int    `json:"patience,omitempty"` // turns before it picks another
	// Watch is the ground that it guards. A group that has one never moves, and
	// attacks only a party that steps there.
	Watch  []world.Point `json:"watch,omitempty"`
	GoalAt *world.Point  `json:"goal_at,omitempty"` // where its encounter's goal lies
}

// Pile is an item, or a heap of gold, on the floor.
type Pile struct {
	At      world.Point `json:"at"`
	Gold    int         `json:"gold,omitempty"`
	Item    *Item       `json:"item,omitempty"`
	Seen    bool        `json:"seen,omitempty"`
	Dropped bool        `json:"dropped,omitempty"`
}

// Furniture is an object that fills a cell.
type Furniture struct {
	ID       string      `json:"id"`
	At       world.Point `json:"at"`
	Used     int         `json:"used,omitempty"`
	Seen     bool        `json:"seen,omitempty"`
	Visited  bool        `json:"visited,omitempty"`
	Stock    []*Item     `json:"stock,omitempty"`
	Recruits []play.Hero `json:"recruits,omitempty"`

	Def *content.Furniture `json:"-"`
}

// Spent reports whether the furniture's effects and rites are used up.
func (f *Furniture) Spent() bool { return f.Def.Uses > 0 && f.Used >= f.Def.Uses }

// Fleeting is a tile that was made in play and will not last.
type Fleeting struct {
	At     world.Point `json:"at"`
	Rounds int         `json:"rounds"`
	Then   string      `json:"then"` // the tile that follows it
}

// NewFloor returns an unexplored floor of tiles, given by catalog index.
func NewFloor(cat *content.Catalog, depth int, size world.Size, tiles []uint16) *Floor {
	f := &Floor{Depth: depth, Size: size, Tiles: newGrid(cat, size), Memory: newGrid(cat, size)}
	for i, t := range tiles {
		f.Tiles.Cells[i] = t + 1
	}
	f.furnished = make([]bool, size.Area())
	return f
}

// offMap stands for everything beyond a floor's rim.
var offMap = &content.Tile{Solid: true, Opaque: true}

// Tile returns the tile at p.
func (f *Floor) Tile(p world.Point) *content.Tile {
	if !f.Has(p) {
		return offMap
	}
	return f.Tiles.legend[f.Tiles.Cells[f.Index(p)]-1]
}

// Opaque reports whether p blocks sight.
func (f *Floor) Opaque(p world.Point) bool { return f.Tile(p).Opaque }

// Passable reports whether anything at all could be on p.
func (f *Floor) Passable(p world.Point) bool { return !f.Tile(p).Solid }

// SetTile changes the tile at p.
func (f *Floor) SetTile(p world.Point, t *content.Tile) {
	if old := f.Tile(p); old.Walkable != t.Walkable || old.Hazard != t.Hazard {
		f.Reroutes++
	}
	f.Changes++
	f.Tiles.Cells[f.Index(p)] = uint16(t.Index + 1)
}

// Furnished reports whether furniture fills p.
func (f *Floor) Furnished(p world.Point) bool { return f.Has(p) && f.furnished[f.Index(p)] }

// Safe reports whether anyone can stand on p unharmed, units aside.
func (f *Floor) Safe(p world.Point) bool {
	t := f.Tile(p)
	return t.Walkable && !t.Hazard && !f.furnished[f.Index(p)]
}

// FurnitureAt returns the furniture at p, or nil.
func (f *Floor) FurnitureAt(p world.Point) *Furniture {
	for _, piece := range f.Furniture {
		if piece.At == p {
			return piece
		}
	}
	return nil
}

// Furnish puts a piece of furniture on its cell.
func (f *Floor) Furnish(piece *Furniture) {
	f.Furniture = append(f.Furniture, piece)
	f.furnished[f.Index(piece.At)] = true
	f.Reroutes++
}

// Unfurnish takes a piece of furniture away.
func (f *Floor) Unfurnish(piece *Furniture) {
	f.Furniture = Without(f.Furniture, piece)
	f.furnished[f.Index(piece.At)] = false
	f.Reroutes++
}

// GroupOf returns a unit's group, or nil.
func (f *Floor) GroupOf(a *Actor) *Group {
	if a.Group == 0 {
		return nil
	}
	return f.Groups[a.Group-1]
}

// Asleep reports whether a unit's group sleeps.
func (f *Floor) Asleep(a *Actor) bool { return a.Group != 0 && f.Groups[a.Group-1].Asleep }

// Guarding reports whether a unit's group guards some ground.
func (f *Floor) Guarding(a *Actor) bool { return a.Group != 0 && len(f.Groups[a.Group-1].Watch) > 0 }

// Sealed reports whether a boss still lives here.
func (f *Floor) Sealed() bool {
	for _, a := range f.Units {
		if a.Keeper && !a.Down && !a.Statue {
			return true
		}
	}
	return false
}
