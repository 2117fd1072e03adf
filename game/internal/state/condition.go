package state

import (
	"slices"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/game/play"
)

// Condition is a status or blessing on its bearer.
type Condition struct {
	ID     string       `json:"id"`
	Since  int          `json:"since"`
	Rounds int          `json:"rounds,omitempty"` // left; 0 for a blessing
	By     play.ActorID `json:"by,omitempty"`     // who gave it, if that was another unit

	Def *content.Condition `json:"-"`
}

// FindCondition returns the entry for a definition in a list, or nil.
func FindCondition(conds []*Condition, def *content.Condition) *Condition {
	for _, b := range conds {
		if b.Def == def {
			return b
		}
	}
	return nil
}

// Boost is a modification with a duration: one impact of an item, as its user cast it.
type Boost struct {
	ItemID string `json:"item"`
	Index  int    `json:"impact"`
	Scale  int    `json:"scale"` // percent, from the user's intelligence
	Since  int    `json:"since"`
	Rounds int    `json:"rounds"`
	// Recovers and Cures are the points that repeat each round, in the impact's order.
	Recovers []int `json:"recovers,omitempty"`
	Cures    []int `json:"cures,omitempty"`

	Item *content.Item `json:"-"`
}

// Impact is the definition that the boost came from.
func (b *Boost) Impact() *content.Impact { return &b.Item.Impacts[b.Index] }

// AddBoost puts a boost on an actor, in place of any earlier cast of the same impact.
func (a *Actor) AddBoost(boost *Boost) {
	recast := func(old *Boost) bool { return old.Item == boost.Item && old.Index == boost.Index }
	a.Boosts = append(slices.DeleteFunc(slices.Clone(a.Boosts), recast), boost)
}

// Tag is what an actor has written on itself: a perk, or one modifier.
type Tag struct {
	Name   string            `json:"name"`
	Since  int               `json:"since"`
	PerkID string            `json:"perk,omitempty"`
	Stat   string            `json:"stat,omitempty"`
	Op     content.Operation `json:"op,omitempty"`
	Amount formula.Num       `json:"amount,omitzero"`

	// Perk holds the tag's modifiers and effects, whichever way they were written.
	Perk *content.Perk `json:"-"`
}

// ModifierTag returns a tag that holds one modifier.
func ModifierTag(name string, stat *content.Stat, op content.Operation, amount formula.Num) *Tag {
	modifier := content.Modifier{Stat: stat, Op: op, Amount: formula.Constant(amount)}
	return &Tag{Name: name, Stat: stat.ID, Op: op, Amount: amount, Perk: &content.Perk{Modifiers: []content.Modifier{modifier}}}
}

// Grant is a trait that an effect gave. It belongs to the effect's owner.
type Grant struct {
	Trait string   `json:"trait"`
	Owner play.Ref `json:"owner"`
	// Item and Bearer tell apart two of the same gear, and the same status on two units.
	Item   play.ItemID  `json:"item,omitempty"`
	Bearer play.ActorID `json:"bearer,omitempty"`
}
