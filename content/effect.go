package content

import (
	"strings"

	"gildfall/content/formula"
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
	Var       *Var
	Event     *Event
	Affix     *Affix

	// The closing table of options.
	ToOther bool             // `to = "other"`
	When    *formula.Formula // `when`, or nil
	Chance  *formula.Formula // `chance`, or nil
	Area    Area             // `shape`, `size`, `affects`
	Only    *formula.Formula // `only`, or nil: asked of each one in the area, with the actor as the other
	Most    int              // `most`: only so many of those in the area, the nearest to its centre; 0 for all
	Quiet   bool             // `quiet`: it stays out of the log and of descriptions
	Aside   bool             // `aside`: forecasts pass over it
	Carried bool             // `while = "carried"`: it fires on every hero while the party has the item
}

// Harms reports whether the effect is bad for whoever it is aimed at. A Call
// harms if any of its steps does, so it may both harm and help.
func (e *Effect) Harms() bool { return e.influence().harms }

// Helps reports whether the effect is good for whoever it is aimed at.
func (e *Effect) Helps() bool { return e.influence().helps }

// influence says whether something is bad or good for whoever it reaches.
type influence struct{ harms, helps bool }

func (in *influence) add(more influence) {
	in.harms, in.helps = in.harms || more.harms, in.helps || more.helps
}

func (e *Effect) influence() influence {
	facts := e.Verb.Facts()
	switch {
	case facts.ByCondition:
		harmful := e.Condition != nil && e.Condition.Harmful
		return influence{harms: harmful, helps: !harmful}
	case facts.BySign && len(e.Numbers) > 0:
		return changeInfluence(e.Operation, e.Numbers[0].Formula)
	}
	in := influenceOf(e.Body)
	in.add(influence{harms: facts.Harms, helps: facts.Helps})
	return in
}

func influenceOf(effects []Effect) influence {
	var in influence
	for i := range effects {
		in.add(effects[i].influence())
	}
	return in
}

// changeInfluence takes a fall in a number for harm and a rise for help.
func changeInfluence(op Operation, amount *formula.Formula) influence {
	if amount == nil || op == Default || op == Override {
		return influence{}
	}
	falls := strings.HasPrefix(amount.String(), "-") != (op == Subtract)
	return influence{harms: falls, helps: !falls}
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
