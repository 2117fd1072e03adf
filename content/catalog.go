// Package content loads and validates TOML into an immutable Catalog, and owns
// the vocabulary of effects. The standard game is in data/.
//
// Definitions point at each other directly and are shared by every game that
// uses the catalog, so nothing may write to one after loading. In the comments
// here, a word in backquotes is the TOML key that fills the field.
package content

// Catalog is a whole game's content, resolved and checked.
type Catalog struct {
	Rules Rules

	Stats      Table[Stat]        // [stat.ID], and every stat that content mentions
	Properties Table[Property]    // [property.ID]
	Damage     Table[DamageType]  // [damage.ID]
	Effects    Table[NamedEffect] // [effect.ID]
	Tiles      Table[Tile]        // [tile.ID]
	Furniture  Table[Furniture]   // [furniture.ID]
	Items      Table[Item]        // [item.ID]
	Statuses   Table[Condition]   // [status.ID]
	Blessings  Table[Condition]   // [blessing.ID]
	Perks      Table[Perk]        // [perk.ID]
	Classes    Table[Class]       // [class.ID]
	Monsters   Table[Monster]     // [monster.ID]
	Encounters Table[Encounter]   // [encounter.ID]
	Vaults     Table[Vault]       // [vault.ID]
	Regions    Table[Region]      // [region.ID]
	Resources  Table[ResourceDef] // [resource.ID], less the built-in ones: see Resource
	Vars       Table[Var]         // [var.ID]
	Events     Table[Event]       // [event.ID]
	Affixes    Table[Affix]       // [affix.ID]
	Endings    Table[Ending]      // [ending.ID]

	Ways         Table[Way]        // [way.ID]
	Feats        Table[Feat]       // [feat.ID]
	Campaigns    Table[Campaign]   // [campaign.ID]
	Difficulties Table[Difficulty] // [difficulty.ID]

	// Features tells which parts of the game the content uses.
	Features Features

	// Std points at the stats and properties that the rules read by name.
	Std Known

	builtinResources [len(resourceNames)]ResourceDef
	encoding, digest func() string
}

// Table holds the definitions of one kind. Abstract ones are left out.
type Table[T any] struct {
	all  []*T
	ids  []string
	byID map[string]*T
}

// All lists the definitions in order of id. Def.Index is the place in this list.
func (t Table[T]) All() []*T { return t.all }

// Get returns the definition with that id, or nil.
func (t Table[T]) Get(id string) *T { return t.byID[id] }

// Def is what every definition has.
type Def struct {
	ID     string
	Index  int
	Name   string // `name`, the id by default
	Flavor string // `flavor`
	Text   string // `text`: its own rules text, in place of the generated one
	Hidden bool   // `hidden`, on a stat, resource, variable, status or blessing

	// Gauges holds the resources that content defines, and that this definition's
	// costs, effects or formulas use. Whoever has it shows their gauges.
	Gauges ResourceSet
}

// Features tells which optional parts of the game some content uses. The others
// leave the screen and the help.
type Features struct {
	DayNight    bool // night changes something
	Camp        bool // some item is supplies
	Stress      bool // something can raise stress
	Transmuting bool // something can be transmuted
}

// Known holds the standard stats and properties. None is ever nil: removing
// one is a load error.
type Known struct {
	Str, Dex, Con, Int, Wis, Cha      *Stat
	Endurance, Initiative, Luck       *Stat
	Atk, Matk, Def, Mdef              *Stat
	MaxHP, MaxStamina, MaxMana, MaxAP *Stat
	Speed                             *Stat

	Name, Glyph, Color, Traits *Property
}

// Attributes lists the six rolled stats in their usual order.
func (k *Known) Attributes() [6]*Stat { return [6]*Stat{k.Str, k.Dex, k.Con, k.Int, k.Wis, k.Cha} }

// Floors is the depth of the last floor. Regions cover 1 to Floors without gaps.
func (c *Catalog) Floors() int {
	deepest := 0
	for _, r := range c.Regions.all {
		if r.InsteadOf == "" {
			deepest = max(deepest, r.Depth.Max)
		}
	}
	return deepest
}

// RegionAt returns the region that holds a depth and stands in for no other, or nil.
func (c *Catalog) RegionAt(depth int) *Region {
	for _, r := range c.Regions.all {
		if r.Depth.Has(depth) && r.InsteadOf == "" {
			return r
		}
	}
	return nil
}
