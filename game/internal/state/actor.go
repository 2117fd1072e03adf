package state

import (
	"cmp"
	"slices"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/game/play"
	"gildfall/world"
)

// Actor is a hero, a foe or a summoned ally.
type Actor struct {
	ID         play.ActorID `json:"id"`
	Name       string       `json:"name,omitempty"` // a monster goes by its kind's
	ClassID    string       `json:"class,omitempty"`
	MonsterID  string       `json:"monster,omitempty"`
	OriginID   string       `json:"origin,omitempty"` // the kind that it began as, once it has changed form
	Phase      int          `json:"phase,omitempty"`  // how many of its phases have begun
	Hero       bool         `json:"hero,omitempty"`
	Foe        bool         `json:"foe,omitempty"`
	Summoned   bool         `json:"summoned,omitempty"` // pays nothing, and goes when its battle ends
	Keeper     bool         `json:"keeper,omitempty"`   // seals the stairs while it lives
	Group      int          `json:"group,omitempty"`    // one more than its place in Floor.Groups
	Level      int          `json:"level"`
	Appearance []string     `json:"appearance,omitempty"`
	Joined     int          `json:"joined,omitempty"` // the turn on which it came to be

	At      world.Point  `json:"at"`
	Arrived int          `json:"arrived,omitempty"` // the turn on which it reached its cell
	HP      int          `json:"hp"`
	Stamina int          `json:"stamina"`
	Mana    int          `json:"mana"`
	AP      int          `json:"ap"`
	Stress  int          `json:"stress,omitempty"`
	Meters  []play.Score `json:"meters,omitempty"` // the resources that content defines

	Bases
	Affixes     Affixes           `json:"affixes,omitempty"`
	Gear        []*Item           `json:"gear,omitempty"` // in slot order
	Magic       []*Item           `json:"magic,omitempty"`
	Pack        []*Item           `json:"pack,omitempty"`      // a monster's own
	Statuses    []*Condition      `json:"statuses,omitempty"`  // in order of id
	Blessings   []*Condition      `json:"blessings,omitempty"` // in order of id
	Boosts      []*Boost          `json:"boosts,omitempty"`
	Tags        []*Tag            `json:"tags,omitempty"` // in order of name
	Grants      []Grant           `json:"grants,omitempty"`
	Afflictions []play.Affliction `json:"afflictions,omitempty"` // oldest first

	Down   bool `json:"down,omitempty"`
	Fled   bool `json:"fled,omitempty"`
	Routed bool `json:"routed,omitempty"` // it fled, and counts as beaten
	Statue bool `json:"statue,omitempty"`
	Aloft  bool `json:"aloft,omitempty"`   // flight alone keeps it on its cell
	InView bool `json:"in_view,omitempty"` // the party saw it after the last command
	Falls  int  `json:"falls,omitempty"`

	Picks     int          `json:"picks,omitempty"`     // levels whose perk it has chosen
	Choices   []string     `json:"choices,omitempty"`   // perks on offer for the next
	Formation *world.Point `json:"formation,omitempty"` // from the token, with the enemy to the east
	Fight     Fight        `json:"fight,omitzero"`

	Class   *content.Class   `json:"-"`
	Monster *content.Monster `json:"-"`
	Origin  *content.Monster `json:"-"`
}

// Bases holds base values that differ from a definition's.
type Bases struct {
	Stats      []play.Score `json:"stats,omitempty"`
	Raised     []play.Score `json:"raised,omitempty"` // added for good to a formula, or to an item's number
	Properties []Property   `json:"properties,omitempty"`
}

// Property is a stored text, list or table.
type Property struct {
	ID    string        `json:"id"`
	Value content.Value `json:"value"`
}

// Condition is a status or blessing on its bearer.
type Condition struct {
	ID     string       `json:"id"`
	Since  int          `json:"since"`
	Rounds int          `json:"rounds,omitempty"` // left; 0 for a blessing
	By     play.ActorID `json:"by,omitempty"`     // who gave it, if that was another unit

	Def *content.Condition `json:"-"`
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

// Standing reports whether the actor is on its feet and on the map.
func (a *Actor) Standing() bool { return !a.Down && !a.Fled && !a.Statue }

// FoeUncharmed reports whether the actor is a foe once any charm on it ends.
func (a *Actor) FoeUncharmed() bool { return a.Foe != (a.Fight.Charmed > 0) }

// Creature is the actor's class or kind. A scenario's actor may have neither.
func (a *Actor) Creature() *content.Creature {
	switch {
	case a.Class != nil:
		return &a.Class.Creature
	case a.Monster != nil:
		return &a.Monster.Creature
	}
	return nil
}

// Path is the path of the perks that a hero has taken, or "".
func (a *Actor) Path() string {
	for _, t := range a.Tags {
		if t.Perk != nil && t.Perk.Path != "" {
			return t.Perk.Path
		}
	}
	return ""
}

// IsBoss reports whether the actor is a boss, or began as one.
func (a *Actor) IsBoss() bool {
	return a.Keeper || a.Monster != nil && (a.Monster.Boss || a.FirstKind().Boss)
}

// FirstKind is the kind of monster that the actor began as, or nil. Its phases,
// experience and drops are those of that kind.
func (a *Actor) FirstKind() *content.Monster { return cmp.Or(a.Origin, a.Monster) }

// KindRef names the actor's class or kind.
func (a *Actor) KindRef() play.Ref {
	switch {
	case a.Class != nil:
		return Ref("class", &a.Class.Def)
	case a.Monster != nil:
		return Ref("monster", &a.Monster.Def)
	}
	return play.Ref{}
}

// Ref names a definition of some kind.
func Ref(kind string, def *content.Def) play.Ref { return Named(kind, def.ID, def.Name) }

// Named builds a reference, leaving out a name that only repeats the id.
func Named(kind, id, name string) play.Ref {
	if name == id {
		name = ""
	}
	return play.Ref{Kind: kind, ID: id, Name: name}
}

// Resource points at one of the actor's built-in resources.
func (a *Actor) Resource(r content.Resource) *int {
	switch r {
	case content.Stamina:
		return &a.Stamina
	case content.Mana:
		return &a.Mana
	case content.AP:
		return &a.AP
	case content.Stress:
		return &a.Stress
	}
	return &a.HP
}

// InSlot returns what the actor wears in a slot, or nil.
func (a *Actor) InSlot(slot content.Slot) *Item {
	for _, it := range a.Gear {
		if it.Def.Slot == slot {
			return it
		}
	}
	return nil
}

// Wears reports whether the item is equipped on the actor.
func (a *Actor) Wears(it *Item) bool { return slices.Contains(a.Gear, it) }

// Knows reports whether the actor knows that magic.
func (a *Actor) Knows(def *content.Item) bool {
	return slices.ContainsFunc(a.Magic, func(it *Item) bool { return it.Def == def })
}

// Bears reports whether the actor has that status or blessing.
func (a *Actor) Bears(def *content.Condition) bool {
	return FindCondition(a.Statuses, def) != nil || FindCondition(a.Blessings, def) != nil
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

// Lookup finds a stat's entry in a list of scores.
func Lookup(scores []play.Score, stat string) (int, bool) {
	for _, s := range scores {
		if s.Stat == stat {
			return s.Value, true
		}
	}
	return 0, false
}

// Store writes a stat's entry in a copy of a list of scores.
func Store(scores *[]play.Score, stat string, value int) {
	*scores = stored(slices.Clone(*scores), stat, value)
}

func stored(scores []play.Score, stat string, value int) []play.Score {
	for i := range scores {
		if scores[i].Stat == stat {
			scores[i].Value = value
			return scores
		}
	}
	return append(scores, play.Score{Stat: stat, Value: value})
}

// SetProperty stores the base value of a property.
func (b *Bases) SetProperty(id string, v content.Value) {
	b.Properties = slices.DeleteFunc(slices.Clone(b.Properties), func(p Property) bool { return p.ID == id })
	b.Properties = append(b.Properties, Property{id, v})
}
