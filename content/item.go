package content

import (
	"slices"

	"gildfall/content/formula"
	"gildfall/world"
)

// ItemKind is one of the five kinds of item.
type ItemKind string

// The values of an item's `kind`.
const (
	Weapon     ItemKind = "weapon"
	Ammunition ItemKind = "ammunition"
	Armor      ItemKind = "armor"
	Magic      ItemKind = "magic"
	Disposable ItemKind = "disposable"
)

// Aim says whom an item is meant for.
type Aim string

// The values of an item's `aim`.
const (
	AtFoe    Aim = "foe"
	AtAlly   Aim = "ally" // the user included
	AtSelf   Aim = "self"
	AtFallen Aim = "fallen" // a downed ally
	AtCell   Aim = "cell"   // any cell, with or without a unit
)

// Cost is the price of one use. A part that is a formula is 0 here, and is among
// the owner's Charges.
type Cost struct {
	AP      int `json:"ap"`                // `ap`, at least 1, default 4
	Stamina int `json:"stamina,omitempty"` // `stamina`
	Mana    int `json:"mana,omitempty"`    // `mana`
}

// Item is a kind of weapon, ammunition, armor, magic or disposable.
type Item struct {
	Def
	Look
	Kind       ItemKind     // `kind`
	Slot       Slot         // `slot`: by default weapon, quiver or body, by kind; none for magic and disposables
	Cost       Cost         // `cost`
	Charges    []Charge     // the rest of `cost`, in order of resource
	Range      world.Span   // `range`: N means 1 to N; default 1
	Durability int          // `durability`; 0 if absent, and then it never breaks
	Power      int          // `power`: added to the first damage impact (the weapon's, for ammunition)
	Ammunition string       // `ammunition`
	Quantity   int          // `quantity`, default 1
	Impacts    []Impact     // `impacts`
	Modifiers  []Modifier   // `modifiers`
	Triggered  TriggerLists // `effects`
	Effects    Triggers     // the first twelve lists of Triggered
	Stats      []StatValue  // `stats`: numbers of the item itself, for modifiers with a target
	Requires   Requirement  // `requires`
	Affixes    []*Affix     // `affixes`: those that it always has

	// Aim is `aim`. If absent it is worked out: foe for a weapon, for damage, and
	// for what only weakens or harms its target; fallen if it revives; self if
	// nothing reaches the target; else ally.
	Aim Aim
	// AimBinds makes the rules refuse any other target. It is set when `aim` is
	// written, and where the item clearly harms, helps or revives its target.
	AimBinds bool
	Area     Area // `area`: impacts reach everyone in it
	Windup   bool // `windup`: announced on cells now, and lands as the user's next turn begins
	Cooldown int  // `cooldown`: rounds until it can be used again

	Supplies bool       // `supplies`: making camp spends one
	Natural  bool       // `natural`: part of a creature or class; never found, sold or dropped
	Depth    world.Span // `depth`: the floors on which it is found and sold; zero for none
	Weight   int        // `weight`: how common it is there, default 10
	Price    int        // `price`, default 50
}

// Stacks reports whether the item comes in counted stacks.
func (i *Item) Stacks() bool { return i.Kind == Ammunition || i.Kind == Disposable }

// RelicTrait marks the items that the chronicle keeps. See also IsRelic.
const RelicTrait = "relic"

// IsRelic reports whether the item only ever lies in the pack: it is a disposable
// with the relic trait and nothing to use. It cannot be used up or dropped.
func (i *Item) IsRelic() bool {
	return i.Kind == Disposable && len(i.Impacts)+len(i.Triggered[OnUse]) == 0 && slices.Contains(i.Traits, RelicTrait)
}

// Shoves reports whether using the item can push or pull anyone.
func (i *Item) Shoves() bool {
	return anyEffect(i.useEffects(), func(e *Effect) bool { return e.Verb.Facts().Shoves })
}

// useEffects lists the item's `use` effects, and those of its impacts.
func (i *Item) useEffects() []Effect {
	all := slices.Clip(i.Triggered[OnUse])
	for _, impact := range i.Impacts {
		all = append(all, impact.Effects...)
	}
	return all
}

// Requirement says who may equip, learn or use an item.
type Requirement struct {
	Classes []*Class    // `class`: one id or a list; any if empty
	Level   int         // `level`
	Stats   []StatValue // `stats`: minimum final values
}

// Impact is one thing that using an item does to its target. It is damage if
// Damage is set, and a modification otherwise.
type Impact struct {
	Damage *DamageType // `damage`; with only a `power`, magical on magic and physical on the rest
	Power  Amount      // `power`

	Modifiers []Modifier // `modifiers`
	Recover   []Recovery // `recover`, in order of resource
	Cures     []Remedy   // `cure`, in order of type id

	Chance   *formula.Formula // `chance`, or nil if it always lands
	Duration int              // `duration`, or 0
	// Effects is `effects`: a list that fires when this impact lands, on the
	// user's side, and knows the target as other and the damage as amount.
	Effects []Effect
}

// Recovery is one entry of an impact's `recover`.
type Recovery struct {
	Resource Resource
	Points   Amount
}

// Remedy is one entry of an impact's `cure`.
type Remedy struct {
	Damage *DamageType
	Points Amount
}

// Condition is a status, or a blessing or curse.
type Condition struct {
	Def
	Look
	Modifiers []Modifier   // `modifiers`
	Triggered TriggerLists // `effects`
	Effects   Triggers     // the first twelve lists of Triggered
	Harmful   bool         // a status's `harmful`, or a blessing's `curse`
	Cost      Cost         // `cost` of invoking it, if it has `use` effects
	Charges   []Charge     // the rest of that `cost`, in order of resource
	Range     world.Span   // `range` of invoking it
	Aim       Aim          // AtSelf if no `use` effect needs a target, and otherwise ""

	Only *formula.Formula // a blessing's `only`, or nil
}
