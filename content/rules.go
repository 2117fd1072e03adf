package content

// Rules is the [rules] table: the game's constants. The TOML key of a field is
// its name in snake case. The comments give the standard values that the rules
// of play fix.
type Rules struct {
	// Making a hero.
	PartySize    int      // 4; 1 to 4
	StatRoll     Amount   // "3d6"; dice only
	BonusPoints  int      // 25
	StatMin      int      // 3
	StatMax      int      // 18
	NameLength   int      // the longest name, in characters: 14
	Names        []string // suggestions; not empty
	Appearance   []Feature
	QuickParty   []*Class
	StartingGold int
	StartingPack []*Item

	// Battle.
	MinAP          int          // `min_ap`: 4
	MoveAP         int          // `move_ap`: 4
	TransmuteAP    int          // `transmute_ap`: 4
	NoticeRange    int          // 8
	FieldSteps     int          // 12
	GroundSteps    int          // 3
	MaxStress      int          // 100; 0 in a game without stress
	CritMultiplier int          // 2
	FumbleFactor   int          // 2
	RetreatMoves   int          // 2
	RetreatRelief  int          // 10
	FleeStress     int          // 8
	FleeGrace      int          // turns for which foes leave a fled party alone
	QuietRounds    int          // 3
	FatalFall      int          // 3
	RiseHP         Amount       // `rise_hp`: what a downed hero gets up with
	Injuries       []*Condition // blessings, one of which a hero who gets up gains
	Exhaustion     *DamageType  // "exhaustion"
	Unarmed        *Item        // the weapon of whoever holds none
	MaxChain       int          // how deeply effects may set off effects: 1 to 64
	StressBands    []Band       // in rising order

	// Exploring.
	Sight       int    // cells that the party sees by day
	NightSight  int    // and by night
	DayLength   int    // turns, at least 1
	NightLength int    // turns; 0 in a game without night
	WakeChance  Amount // percent a turn that a sleeper who could notice the party wakes
	CampTurns   int    // how far camp moves the clock

	// Gold. These formulas see depth, and the stats of the hero concerned.
	TransmuteStress int    // 2
	TransmuteUnder  int    // percent of health: 25
	TileGold        Amount // the default pay for a tile
	FurnitureGold   Amount
	FoeGold         Amount
	HeapGold        Amount // sees depth alone
	RepairPrice     Amount // amount is the wear to mend; no dice, as for the next two
	CursePrice      Amount
	RecruitPrice    Amount

	// Levels.
	Levels      []int   // the experience for level 2, 3 and so on, rising
	PerkChoices int     // 3
	Perks       []*Perk // open to every class

	// Lists of effects that fire on each standing hero.
	OnCamp    []Effect // on making camp
	OnVictory []Effect // after a won battle in the dungeon
	OnStart   []Effect // as the party sets out
	OnDescend []Effect // on first reaching a floor below the first
	OnLevel   []Effect // on gaining a level
	// OnAmbush fires on each foe that is asleep as its battle starts.
	OnAmbush []Effect
	// OnRegroup fires on each foe, fallen or not, of a battle that the party did not win.
	OnRegroup []Effect
	// OnLoss fires on each standing hero when one has died for good.
	OnLoss []Effect

	Birthright []*Condition // blessings that every hero bears
	BossDoors  bool         // a boss waits in its lair, and nobody can flee from it

	// Tiles that scenarios use, and regions unless they name their own.
	WallTile, FloorTile, DoorTile, DownTile, UpTile *Tile
	GoldTile                                        *Tile // what a tile transmutes to by default

	// The percent chances of a random affix. They have no dice, and see depth.
	GearAffixChance Amount // for found or sold gear
	FoeAffixChance  Amount // for one foe of a group without a boss; it sees variables too

	// What the game and its parts are called. Tagline and Story are "" unless the
	// content replaces the standard game's.
	Title, Tagline, Story string
	GoldName, TouchName   string // "gold", "transmute"

	// The story.
	Opening, Ending, Defeat string
}

// Feature is one list of `appearance`, such as hair or build.
type Feature struct {
	Name    string   // `name`
	Options []string // `options`, not empty
}

// Band names a range of stress.
type Band struct {
	From int    // `from`
	Name string // `name`
}
