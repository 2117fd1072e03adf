package play

import (
	"gildfall/content"
	"gildfall/world"
)

// Forecast is what a command would cost and could do. Making one rolls nothing.
type Forecast struct {
	// Refusal is why Do would refuse the command, or nil. If the item and target
	// exist, the rest is filled in even so, as if they were in range and paid for.
	Refusal  *Refusal      `json:"refusal,omitempty"`
	Cost     content.Cost  `json:"cost"`
	Payments []Payment     `json:"payments,omitempty"` // the rest of the cost
	Stress   int           `json:"stress,omitempty"`   // that transmuting or fleeing adds
	Gold     world.Span    `json:"gold,omitzero"`      // that transmuting pays
	Cells    []world.Point `json:"cells,omitempty"`    // of an item's area
	Blows    []Blow        `json:"blows,omitempty"`    // one for each unit reached
	Changes  []Change      `json:"changes,omitempty"`  // to the actor's final stats, from Equip, Unequip or LevelUp
	// ItemChanges is the same for the numbers of the actor's gear and magic.
	ItemChanges []Change `json:"item_changes,omitempty"`
	// Outcomes is everything that may come of Use, Invoke, Transmute, Move, Skip,
	// Interact, Accept, Camp or Choose, in the order in which it would happen.
	Outcomes []Outcome `json:"outcomes,omitempty"`
	// Gambles are the choices with a check in the event that a Transmute, Use or
	// Invoke would begin. An Estimate has none.
	Gambles []Gamble `json:"gambles,omitempty"`
}

// Gamble is a choice with a check, as it would stand once its event had begun.
type Gamble struct {
	Text string `json:"text"`
	Odds Odds   `json:"odds"`
	// Risks is the harm that taking it may do, beyond the command's own outcomes.
	Risks []Outcome `json:"risks,omitempty"`
}

// Blow is the working of an item's impacts on one unit. It counts whatever the
// action does before each impact. What effects add is in the Outcomes.
type Blow struct {
	Target  ActorID  `json:"target"`
	Impacts []Impact `json:"impacts"`
	Crit    Odds     `json:"crit,omitzero"`
	// Stun is the chance if the first impact lands at its weakest, and StunMost
	// if every impact lands at its strongest, as a critical.
	Stun     Odds `json:"stun,omitzero"`
	StunMost Odds `json:"stun_most,omitzero"`
	Fumble   Odds `json:"fumble,omitzero"` // if the first impact misses
	// Expected is the mean loss of hp, in hundredths, counting misses, criticals,
	// effects and every round of timed damage.
	Expected int `json:"expected"`
	// Cap is the most hp that one hit can take before a phase holds the target, or 0
	// if no phase does. The Impacts do not allow for it.
	Cap int `json:"cap,omitempty"`
}

// Impact is the forecast of one of an item's impacts.
type Impact struct {
	Odds   Odds `json:"odds,omitzero"` // zero if it always lands
	Rounds int  `json:"rounds,omitempty"`

	// Damage, before any critical, and for each round if it is timed.
	Type       string     `json:"type,omitempty"`
	Resource   string     `json:"resource,omitempty"`
	Least      Work       `json:"least,omitzero"`
	Most       Work       `json:"most,omitzero"`
	Exhaustion world.Span `json:"exhaustion,omitzero"`

	// A modification, scaled by intelligence.
	Recovers []Points `json:"recovers,omitempty"`
	Cures    []Points `json:"cures,omitempty"`
	Modifies bool     `json:"modifies,omitempty"`
}

// Points is a range of a resource regained, or of timed damage cured.
type Points struct {
	Of string `json:"of"` // the resource or damage type
	world.Span
}

// Change is a final stat before and after.
type Change struct {
	Stat   string `json:"stat"`
	Before int    `json:"before"`
	After  int    `json:"after"`
	// Item names the item, in ItemChanges. Stat is
	// then power, range, cost, cost.stamina, cost.mana or durability.
	Item string `json:"item,omitempty"`
}

// Stat is a line of a character sheet. It is modified if the two values differ.
type Stat struct {
	Stat  string `json:"stat"`
	Base  int    `json:"base"`
	Final int    `json:"final"`
}

// Reach is a cell that the acting unit can walk to this turn.
type Reach struct {
	At    world.Point `json:"at"`
	Steps int         `json:"steps"`
	AP    int         `json:"ap"` // that getting there costs
	// From is the cell before it on the way that costs that much.
	From world.Point `json:"from"`
}

// Question asks about one value: a stat or property of an actor, or with Item,
// one of that item's numbers or properties.
type Question struct {
	Actor ActorID `json:"actor,omitempty"`
	Item  ItemID  `json:"item,omitempty"`
	Name  string  `json:"name"`
}

// Explanation is how a value came to be. Numbers are exact, as text: "17", "2.5", "7/3".
type Explanation struct {
	Name    string    `json:"name"`
	Origin  string    `json:"origin"`            // of the base: formula, stored or default
	Formula string    `json:"formula,omitempty"` // if that is the origin
	Inputs  []Reading `json:"inputs,omitempty"`  // what the formula read
	Raised  int       `json:"raised,omitempty"`  // added to the formula for good
	Base    string    `json:"base"`              // before any default modifier
	Stages  []Stage   `json:"stages,omitempty"`  // those that have modifiers, in order
	Clamped string    `json:"clamped,omitempty"` // "min" or "max", if one of them decided it
	Final   string    `json:"final"`
}

// Reading is a name in a formula and the value that it had.
type Reading struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// Stage is one step of the pipeline.
type Stage struct {
	// Name is default, flat, add_percent, mult_percent or override for a number,
	// and default, prepend, append, subtract or override for the rest.
	Name      string      `json:"name"`
	Modifiers []Influence `json:"modifiers"`
	Result    string      `json:"result"`
}

// Influence is one modifier's part in a value.
type Influence struct {
	Owner   Ref               `json:"owner"`
	Op      content.Operation `json:"op"`
	Value   string            `json:"value"`
	Formula string            `json:"formula,omitempty"` // if Value is worked out
	When    string            `json:"when,omitempty"`
	Inputs  []Reading         `json:"inputs,omitempty"` // what When read
	// Idle is why it does not count: "when" if its condition is false, or
	// "outranked" if another default or override wins. It is empty if it counts.
	Idle string `json:"idle,omitempty"`
}
