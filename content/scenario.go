package content

import "gildfall/world"

// Position is a place in a content file. Line and Column count from 1.
type Position struct {
	File   string `json:"file"`
	Line   int    `json:"line"`
	Column int    `json:"column"`
}

// Scenario is a [scenario.NAME] table: a small staged game with expectations.
type Scenario struct {
	Name   string
	At     Position
	Size   world.Size
	Tiles  []*Tile  // row by row; without a `map`, an open room with the actors side by side in its middle
	Night  bool     // `night`
	Depth  int      // `depth`, default 1
	Gold   int      // `gold` in the purse
	Actors []Player // in name order
	Props  []Prop   // symbols whose `legend` entry is { furniture = "ID" }
	Steps  []Step

	Vars     []VarValue // `vars`, in order of id
	Victory  bool       // `on_victory`: Rules.OnVictory runs after a won battle
	FoesPlay bool       // `foes_play`

	table []byte
}

// Table is the scenario without its steps, as JSON, for the keys that only its runner reads. Their
// shapes and ids have been checked. A lone id is spelled out as a table, and a map as a list of rows.
func (s *Scenario) Table() []byte { return s.table }

// VarValue is what a variable starts with.
type VarValue struct {
	Var   *Var
	Value int
}

// Prop is a piece of furniture in a scenario.
type Prop struct {
	Furniture *Furniture
	At        world.Point
}

// Player is a scenario's actor.
type Player struct {
	Name       string
	At         world.Point
	Foe        bool            // `side = "foe"`
	Class      *Class          // `class`, or nil
	Monster    *Monster        // `monster`, or nil
	Level      int             // `level`; by default the monster's, or 1
	Stats      []StatValue     // `stats`
	Properties []PropertyValue // `properties`, `name`, `glyph`, `color`, `traits`, and entries of `stats` that name a property
	Own        Perk            // `modifiers` and `effects`; its ID is the actor's name
	Equip      []*Item         // `equip`
	Carry      []*Item         // `carry`
	Know       []*Item         // `know`
	Start      []Starting      // `hp`, `stamina`, `mana`, `stress` and any resource that content defines
	Perks      []*Perk         // `perks`
	Blessings  []*Condition    // `blessings`
	Affixes    []*Affix        // `affixes`
}

// Starting is a resource that an actor does not begin with in full.
type Starting struct {
	Resource Resource
	Value    int
}

// Step is one entry of a scenario's `steps`.
type Step struct {
	At      Position
	Do      []string // the words of `do`, which the runner reads; empty if absent
	Refused bool     // `refused`
	Rolls   []Rolls  // `rolls`, then `dice`
	Expect  []Expectation

	NothingElse bool // `nothing_else`
}

// Rolls fixes the checks of one name during a step.
type Rolls struct {
	Check  string // hit, crit, modify, stun, fumble, retreat, effect or choice; or a die, such as d6
	Values []int  // 1 to 100, or to the die's sides
	Every  bool   // written as one number, which holds for every such check
}

// Expectation is one key of a step's `expect`, in the order written. Dotted
// keys mean the same quoted or not.
type Expectation struct {
	At   Position
	Path string // such as "a.item.sword.wear", which the runner reads
	// Want is the expected value. A number or boolean is in Want.Text as TOML
	// spells it ("10" for 10.0), with Literal set.
	Want    Value
	Shape   Shape
	Literal bool
}
