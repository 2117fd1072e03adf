package content

import (
	"gildfall/content/formula"
	"gildfall/world"
)

// Creature is what a class and a monster have in common.
type Creature struct {
	Def
	Look
	Role      string       // `role`: a word or two on how it fights, for the player
	Modifiers []Modifier   // `modifiers`
	Triggered TriggerLists // `effects`
	Effects   Triggers     // the first twelve lists of Triggered
	Equip     []*Item      // `equip`
	Carry     []*Item      // `carry`
	Know      []*Item      // `know`
}

// Class is a kind of hero.
type Class struct {
	Creature
	Minimums []StatValue // `minimums`, checked against the allocated attributes
	Favours  []*Stat     // `favours`: the attributes that filling in a hero raises, best first
	Perks    []*Perk     // `perks`: offered on gaining a level, along with Rules.Perks
}

// Perk is a choice on gaining a level. It is written on the hero under a tag.
type Perk struct {
	Def
	Modifiers []Modifier       // `modifiers`
	Triggered TriggerLists     // `effects`, which count as the hero's own
	Effects   Triggers         // the first twelve lists of Triggered
	Teaches   []*Item          // `teaches`: magic
	Only      *formula.Formula // `only`: who may be offered it, or nil
	Repeats   bool             // `repeats`: may be taken again
	Path      string           // `path`, or ""
}

// Monster is a kind of foe, or of summoned ally.
type Monster struct {
	Creature
	Level        int         // `level`, default 1
	Stats        []StatValue // `stats`
	XP           int         // `xp` for the party when it is beaten
	Gold         Amount      // `gold` paid for transmuting it; Rules.FoeGold if absent
	Transmutable bool        // `transmutable`, default true
	Boss         bool        // `boss`: never flees, and seals its floor's stairs while it lives
	Drops        []*Item     // `drops`: left where it falls
	Tactics      Tactics     // `tactics`
	Phases       []Phase     // `phases`, in falling order of Under
	Affixes      []*Affix    // `affixes`: those that it always has
}

// Phase begins once, when a monster first has less than a share of its health.
type Phase struct {
	Under   int      // `under`: that share in percent, 1 to 100
	Becomes *Monster // `becomes`, or nil
	Say     string   // `say`
	Effects []Effect // `effects`
	Holds   bool     // `holds`: no loss carries it past the phase
}

// Preference is how a monster picks a target.
type Preference string

// The values of `tactics.target`.
const (
	Nearest     Preference = "nearest"
	Weakest     Preference = "weakest"
	Threatening Preference = "threatening"
)

// Tactics steer a monster. Whatever they say, it uses the best of its gear,
// magic and disposables, heals hurt allies, keeps off harmful tiles and shoves
// its enemies onto them.
type Tactics struct {
	Target Preference // `target`, default nearest
	Keep   int        // `keep`: the distance it tries to keep from enemies; 0 closes in
	Flank  bool       // `flank`: goes round to the far side of its target
	Guard  bool       // `guard`: attacks whoever is closest to an ally that keeps its distance
	Flee   int        // `flee`: percent of its health under which it runs once its side is losing, default 20
	Runs   int        // `runs`: the round from which it flees, hurt or not; 0 for never
}

// Encounter is a group of foes that moves and fights together.
type Encounter struct {
	Def
	Monsters []*Monster // `monsters`: ids, repeated for several
	Depth    world.Span // `depth`: the floors on which it is met at random; zero for none
	Weight   int        // `weight`, default 10
	Asleep   int        // `asleep`: percent chance that it starts asleep, default 30
	Wanders  bool       // `wanders`, default true
	Aim      string     // `aim`: what to try besides killing
	Rounds   int        // `rounds` after which its foes give up; 0 for never
	Goal     *Tile      // `goal`: laid behind it, or nil
	Region   *Region    // `region`, or nil

	InsteadOf string // `instead_of`: the id of the boss that it stands in for, or ""
	Lair      *Vault // `lair`, or nil for the region's
}
