// Package state is the plain data of a run: what a snapshot holds. Definitions
// are saved by id; the pointers beside those ids are filled in by Decode and
// never saved.
package state

import (
	"iter"
	"slices"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/game/play"
	"gildfall/world"
	"gildfall/world/dice"
)

// version numbers the layout of a snapshot.
const version = 2

// State is a whole run.
type State struct {
	Version int       `json:"version"`
	Seed    string    `json:"seed"`
	Mode    play.Mode `json:"mode"`
	Dice    Streams   `json:"dice"`

	Commands int `json:"commands"`
	Turn     int `json:"turn"`  // exploring turns and battle rounds
	Clock    int `json:"clock"` // turns since dawn, which camp also moves
	Battles  int `json:"battles"`
	Rounds   int `json:"rounds"`
	Kills    int `json:"kills"`
	Gold     int `json:"gold"`
	Earned   int `json:"earned"`
	XP       int `json:"xp"`
	Level    int `json:"level"`

	LastActor play.ActorID `json:"last_actor"`
	LastItem  play.ItemID  `json:"last_item"`

	Heroes []*Actor    `json:"heroes"`
	Pack   []*Item     `json:"pack"`
	Fates  []play.Fate `json:"fates,omitempty"`
	Draft  *Draft      `json:"draft,omitempty"`
	// Used holds the dice of the heroes made so far, and Spare those of the
	// dismissed, which come up again before any new ones are rolled.
	Used  []*Draft `json:"used,omitempty"`
	Spare []*Draft `json:"spare,omitempty"`

	// Campaign and Difficulty are ids, or "" if the content has no standard one.
	Campaign   string `json:"campaign,omitempty"`
	Difficulty string `json:"difficulty,omitempty"`
	// What the chronicle will keep, as sorted ids.
	Met    []string `json:"met,omitempty"` // monsters
	Relics []string `json:"relics,omitempty"`
	Feats  []string `json:"feats,omitempty"`

	Ending string       `json:"ending,omitempty"`
	Vars   []play.Score `json:"vars,omitempty"`
	Scenes []*Scene     `json:"scenes,omitempty"` // the first is answered first
	Begun  []string     `json:"begun,omitempty"`  // the ids of the events that have begun, once each

	Depth  int         `json:"depth"`
	Token  world.Point `json:"token"`
	Grace  int         `json:"grace,omitempty"` // turns for which no foe starts a battle
	Battle *Battle     `json:"battle,omitempty"`
	Floors []*Floor    `json:"floors,omitempty"` // those visited

	Catalog *content.Catalog `json:"-"`
	Floor   *Floor           `json:"-"` // the one at Depth; nil before the party sets out
}

// Streams keeps the dice apart, so that a longer fight does not change a hero's
// rolls or a wanderer's path.
type Streams struct {
	Battle dice.Stream `json:"battle"` // checks, damage and effects
	Heroes dice.Stream `json:"heroes"` // attributes, names and perks
	World  dice.Stream `json:"world"`  // wandering and waking
}

// Draft is a hero being made.
type Draft struct {
	Open       bool         `json:"open"` // false while the player has backed out
	Dice       [6][]int     `json:"dice"`
	Values     [6]int       `json:"values"`
	Pool       int          `json:"pool"`
	Class      string       `json:"class,omitempty"`
	Name       string       `json:"name"`
	Appearance []string     `json:"appearance"`
	Hero       play.ActorID `json:"hero,omitempty"` // who was made from it
}

// New returns a run with nobody in it yet.
func New(cat *content.Catalog, seed string) *State {
	n := dice.Seed(seed)
	return &State{
		Version: version, Seed: seed, Mode: play.Chargen, Level: 1, Catalog: cat,
		Dice: Streams{dice.New(n, "battle", 0), dice.New(n, "heroes", 0), dice.New(n, "world", 0)},
	}
}

// Night reports whether the clock says night.
func (s *State) Night() bool {
	return s.Clock >= s.Catalog.Rules.DayLength
}

// Until counts the turns to the next dusk or dawn.
func (s *State) Until() int {
	r := &s.Catalog.Rules
	if s.Night() {
		return r.DayLength + r.NightLength - s.Clock
	}
	return r.DayLength - s.Clock
}

// Everyone yields the heroes and then the floor's other units, standing or not.
// Units added meanwhile are left out.
func (s *State) Everyone(yield func(*Actor) bool) {
	for _, a := range s.Heroes {
		if !yield(a) {
			return
		}
	}
	if s.Floor == nil {
		return
	}
	for _, a := range s.Floor.Units {
		if !yield(a) {
			return
		}
	}
}

// Actor finds a hero, or a unit on this floor.
func (s *State) Actor(id play.ActorID) *Actor {
	for a := range s.Everyone {
		if a.ID == id {
			return a
		}
	}
	return nil
}

// UnitAt returns the unit or statue that fills a cell, or nil.
func (s *State) UnitAt(p world.Point) *Actor {
	for a := range s.Everyone {
		if a.At == p && (a.Standing() || a.Statue) {
			return a
		}
	}
	return nil
}

// PackOf is where an actor keeps what it is not wearing: heroes share one pack.
func (s *State) PackOf(a *Actor) *[]*Item {
	if a.Hero {
		return &s.Pack
	}
	return &a.Pack
}

// Belongings yields what is in an actor's pack, and what is worn or known by
// anyone who shares that pack.
func (s *State) Belongings(a *Actor) iter.Seq[*Item] {
	return func(yield func(*Item) bool) {
		all := func(items []*Item) bool {
			return !slices.ContainsFunc(items, func(it *Item) bool { return !yield(it) })
		}
		if !all(a.Gear) || !all(a.Magic) || !all(*s.PackOf(a)) || !a.Hero {
			return
		}
		for _, mate := range s.Heroes {
			if mate.ID != a.ID && (!all(mate.Gear) || !all(mate.Magic)) {
				return
			}
		}
	}
}

// CopyFloor is a copy of the run that shares nothing with it, and has only the present floor.
func (s *State) CopyFloor() (*State, error) {
	here := *s
	here.Floors = []*Floor{s.Floor}
	return Decode(s.Catalog, here.Encode())
}

// Visit makes a floor the present one.
func (s *State) Visit(f *Floor) { s.Depth, s.Floor, f.encoded = f.Depth, f, nil }

// FloorAt returns the visited floor at a depth, or nil.
func (s *State) FloorAt(depth int) *Floor {
	for _, f := range s.Floors {
		if f.Depth == depth {
			return f
		}
	}
	return nil
}

// Sum adds whole numbers, saturating at the bound on stored values.
func Sum(terms ...int) int {
	var total int64
	for _, n := range terms {
		total += int64(n)
	}
	return int(min(max(total, -formula.Limit), formula.Limit))
}

// Var is the value of one of the run's variables.
func (s *State) Var(v *content.Var) int {
	value, _ := Lookup(s.Vars, v.ID)
	return value
}

// SetVar writes one of the run's variables.
func (s *State) SetVar(v *content.Var, value int) { s.Vars = stored(s.Vars, v.ID, value) }
