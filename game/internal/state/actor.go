package state

import (
	"cmp"
	"slices"

	"gildfall/content"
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
	Joined     int          `json:"joined,omitempty"` // the turn on which it entered the run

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
