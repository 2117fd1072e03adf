package play

import (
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

// Record is what a run has met and done so far, as sorted ids.
type Record struct {
	Foes   []string `json:"foes,omitempty"`
	Relics []string `json:"relics,omitempty"`
	Events []string `json:"events,omitempty"`
	Feats  []string `json:"feats,omitempty"`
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
