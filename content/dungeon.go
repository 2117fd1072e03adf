package content

import (
	"gildfall/content/formula"
	"gildfall/world"
)

// Stairs says which way a tile leads.
type Stairs string

// The values of a tile's `stairs`.
const (
	Down Stairs = "down"
	Up   Stairs = "up"
)

// Tile is a kind of terrain.
type Tile struct {
	Def
	Look
	Background   string       // `background`: a colour, or ""
	Walkable     bool         // `walkable`, default true; never true if Solid
	Solid        bool         // `solid`
	Opaque       bool         // `opaque`
	Stairs       Stairs       // `stairs`
	Transmutable bool         // `transmutable`
	TransmutesTo *Tile        // `transmutes_to`; nil means Rules.GoldTile
	Gold         Amount       // `gold` paid for transmuting it; Rules.TileGold if absent
	Modifiers    []Modifier   // `modifiers`
	Triggered    TriggerLists // `effects`
	Effects      Triggers     // the first twelve lists of Triggered

	// Hazard is `hazard`: travel, bots and foes keep off it. If absent it is true
	// when entering, leaving or lingering can deal damage, add a harmful status
	// or curse, wear gear, teleport, summon or raise an alarm.
	Hazard bool
	// Boon is `boon`: worth a detour. If absent it is true when it is no hazard
	// and entering or resting can recover, cure, bless, repair, reveal or give.
	Boon bool
	// OneUse is true for a Boon that turns into another tile when it is entered.
	OneUse bool

	Reactions []Reaction    // `reacts = { fire = "TILE" }`, in order of type id
	Conducts  []*DamageType // `conducts`: such damage reaches everyone on touching tiles that conduct it
	Lasts     int           // `lasts`: rounds that it stays when made in play; 0 is for good
	Becomes   *Tile         // `becomes` after that; nil restores what it replaced
	Spreads   *DamageType   // `spreads`: each round that it lasts, its neighbours react to this
}

// Reaction is what a tile turns into when damage of a type lands on its cell.
type Reaction struct {
	Damage  *DamageType
	Becomes *Tile
}

// Furniture is an object that fills a cell: a chest, a shrine, a merchant.
// Walking into it fires its `use` effects on a hero, or shows what it offers.
// Its `tick` effects fire on each unit beside it, and `death` on whoever uses
// it up or transmutes it.
type Furniture struct {
	Def
	Look
	Triggered    TriggerLists // `effects`
	Effects      Triggers     // the first twelve lists of Triggered
	Uses         int          // `uses` of its effects and rites together; 0 is unlimited
	Remains      bool         // `remains` once used up, default true
	Transmutable bool         // `transmutable`: it turns to gold and is gone
	Gold         Amount       // `gold` paid for that; Rules.FurnitureGold if absent
	Stock        []*Item      // `stock`: always for sale, one of each entry
	Wares        world.Span   // `wares`: how many further items, fit for the depth, are for sale
	Repairs      bool         // `repairs` worn gear at Rules.RepairPrice
	LiftsCurses  bool         // `lifts_curses` at Rules.CursePrice
	Recruits     int          // `recruits`: heroes for hire at Rules.RecruitPrice
	Rites        []Rite       // `rites`
}

// Rite is a service that runs effects for a price.
type Rite struct {
	Name    string   // `name`
	Price   Amount   // `price` in gold, default 0; no dice
	Party   bool     // `party`: reaches every hero, not one chosen
	Effects []Effect // `effects`
}

// Vault is a room drawn by hand.
type Vault struct {
	Def
	// Rows is `map`, of equal width. '#' is the region's wall, '.' its floor, '+'
	// its door, a space leaves what the generator made, and the rest are in Legend.
	// Open cells on the rim are its entrances.
	Rows   [][]rune
	Legend []Mark     // `legend`, in order of symbol
	Depth  world.Span // `depth`; zero if only a region's `lair` uses it
	Weight int        // `weight`, default 10
	Region *Region    // `region`, or nil
}

// Mark is what one symbol of a vault stands for. In TOML it is a tile's id, or
// a table of these keys.
type Mark struct {
	Symbol    rune
	Tile      *Tile      // `tile`; nil is the region's floor
	Furniture *Furniture // `furniture`
	Item      *Item      // `item`
	Loot      bool       // `loot`: a random item fit for two floors deeper
	Gold      bool       // `gold`: a heap of gold
	Monster   *Monster   // `monster`: all of a vault's monsters are one sleeping group
	Encounter *Encounter // `encounter`, standing around this cell
	Boss      bool       // `boss`: where the region's boss stands, in a lair
}

// Region is a run of floors with one look.
type Region struct {
	Def
	Depth   world.Span // `depth`
	Arrival string     // `arrival`: told on first entering it
	Color   string     // `color` of its name and light
	Layout  Layout     // `layout`

	Wall, Floor, Door, StairsDown, StairsUp *Tile // `tiles.wall`, `.floor`, `.door`, `.down`, `.up`; by default those of Rules

	Terrain   []Patch      // `terrain`
	Furniture []Placement  // `furniture`
	Battles   world.Span   // `battles`: groups a floor, those in vaults and the boss's included; default 3 to 4
	InTheWay  int          // `in_the_way`: how many of Battles are posted between the stairs, the rest being guards; 0 for neither
	Prizes    []*Furniture // `prizes` that guards stand around
	Loot      world.Span   // `loot`: items a floor, default 3 to 5
	Heaps     world.Span   // `heaps` of gold a floor, default 2 to 4
	Items     []*Item      // `items` that lie on every floor
	Vaults    world.Span   // `vaults` a floor, default 1 to 2
	Boss      *Encounter   // `boss`: waits by the stairs of its last floor, or nil
	Lair      *Vault       // `lair`: where it waits, or nil
	Ways      []*Way       // `ways`
	InsteadOf string       // `instead_of`: the id of the region that it stands in for, or ""
}

// Holds reports whether something whose `region` is given may be met in r.
func (r *Region) Holds(region *Region) bool { return region == r || region == nil && r.InsteadOf == "" }

// Layout is a region's generator settings.
type Layout struct {
	Style      string     // `style`: "rooms" (the default), "caves", "halls" (pillared) or "round"
	Size       world.Size // `width` 40 to 120, default 64; `height` 20 to 60, default 32
	Rooms      world.Span // `rooms`, 3 to 30, default 8 to 11
	RoomWidth  world.Span // `room_width`, 4 to 20, default 6 to 12
	RoomHeight world.Span // `room_height`, 4 to 14, default 4 to 7
	Passage    int        // `passage` width, 1 to 3, default 2
	Loops      int        // `loops`: passages beyond those that connect it, 0 to 10, default 3
	Doors      int        // `doors`: percent of openings with one, default 40
}

// Patch scatters a tile over each floor of a region.
type Patch struct {
	Tile   *Tile            // `tile`
	Count  world.Span       // `count` of patches, default 1
	Size   world.Span       // `size` of each in cells, default 1
	OnPath bool             // `on_path`: at least one lies on or beside the way between the stairs
	When   *formula.Formula // `when`, or nil
}

// Placement puts furniture on a region's floors.
type Placement struct {
	Furniture *Furniture       // `id`
	Count     world.Span       // `count`, default 1
	Chance    int              // `chance` in percent for each floor, default 100
	Depth     world.Span       // `depth`, default the whole region
	When      *formula.Formula // `when`, or nil
	Service   string           // `service`, or ""
}
