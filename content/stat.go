package content

import (
	"gildfall/content/formula"
	"gildfall/world/dice"
)

// Stat is a number that actors have.
type Stat struct {
	Def
	Default  int              // `default`
	Min, Max int              // `min`, `max`; -formula.Limit and formula.Limit if absent
	Formula  *formula.Formula // `formula`, or nil
	Locked   bool             // `locked`
}

// StatValue is one entry of a table of stats. Such lists are in order of stat id.
type StatValue struct {
	Stat  *Stat
	Value int
}

// Shape tells text, lists and tables apart.
type Shape string

// The values of a property's `type`.
const (
	Text    Shape = "text"
	List    Shape = "list"
	Mapping Shape = "table"
)

// Property is a text, list or table that actors and items have.
type Property struct {
	Def
	Shape   Shape // `type`
	Default Value // `default`
	Locked  bool  // `locked`
}

// Value is a property's value, in the field that fits its Shape. Numbers and
// booleans inside a list or table are kept as text: "3", "true". What is
// subtracted from a table is a list of keys.
type Value struct {
	Text  string   `json:"text,omitempty"`
	List  []string `json:"list,omitempty"`
	Table []Entry  `json:"table,omitempty"` // in order of key
}

// Entry is one key of a table property.
type Entry struct {
	Key   string `json:"key"`
	Value string `json:"value"`
}

// PropertyValue is a definition's base value for a property.
type PropertyValue struct {
	Property *Property
	Value    Value
}

// Look is how a thing appears, and the base values of its properties.
type Look struct {
	Glyph      string          // `glyph`: one character, one cell wide
	ASCII      string          // `ascii`: the glyph outside UTF-8; Glyph if that is ASCII, else a default for the kind
	Color      string          // `color`: "#rrggbb" or a W3C colour name
	Traits     []string        // `traits`
	Properties []PropertyValue // `properties`, and entries of `stats` that name a property
}

// DamageType says what a kind of damage adds, what stops it and what it hits.
// An unregistered type that an impact or effect names gets a DamageType of its
// own, outside Catalog.Damage, with atk and def (matk and mdef on magic) and
// neither Resistance nor Bonus.
type DamageType struct {
	Def
	Attack     *Stat    // `attack`, or nil
	Defense    *Stat    // `defense`, or nil
	Resistance *Stat    // `resistance`: res.ID by default, nil if `resistance = false`
	Bonus      *Stat    // dmg.ID
	Resource   Resource // `resource`
	Physical   bool     // `physical`
	Color      string   // `color`
}

// Amount is a number as content writes it: a literal, a formula, or dice such
// as "2d6+14". Its value is the roll of Dice plus Formula. The zero Amount is 0.
type Amount struct {
	Dice    dice.Dice        // Count is 0 if there are none
	Formula *formula.Formula // nil if there are only dice
}
