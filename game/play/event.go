package play

import "gildfall/world"

// Kind says what an Event reports.
type Kind string

// The kinds of event, each with the fields that it fills. An Actor or Target
// comes with its name, and Thing with its ID, so a log reads without the game.
// Only what the party can perceive is reported.
const (
	// Making a party.
	Rolled      Kind = "rolled"       // the dice are in the View's Draft
	Allocated   Kind = "allocated"    // Thing (a stat), Amount
	ClassChosen Kind = "class-chosen" // Thing
	Joined      Kind = "joined"       // Actor, Thing (the class)
	Dismissed   Kind = "dismissed"    // Actor

	// The dungeon.
	Arrived     Kind = "arrived"      // Amount (depth), Thing (the region), Text (its story) and Source (its boss), the first time
	Stepped     Kind = "stepped"      // At; in battle, Actor too (without a name)
	Displaced   Kind = "displaced"    // Actor (nobody for the party), At, Text: push, pull, leap, swap, teleport, land or place
	Rested      Kind = "rested"       // in battle, Actor: it skipped its turn
	Sighted     Kind = "sighted"      // At, and Actor for a foe coming into view, or Thing for one seen for the first time; Text: foe, item, gold, furniture or stairs
	Woke        Kind = "woke"         // Actor
	TileChanged Kind = "tile-changed" // At, Thing (the new tile), Source
	Revealed    Kind = "revealed"     // Amount (cells), Source
	Dusk        Kind = "dusk"
	Dawn        Kind = "dawn"
	Camped      Kind = "camped"
	Interacted  Kind = "interacted" // Actor, Thing (furniture), At
	Bought      Kind = "bought"     // Thing (what was got or mended), Amount (price), Text (the OfferKind), perhaps Actor
	Transmuted  Kind = "transmuted" // Actor, At, Amount (gold), and Target for a foe or Thing for a tile or furniture

	// Items.
	Gained     Kind = "gained"     // Thing, Amount (count); Source if an effect gave it
	Dropped    Kind = "dropped"    // Actor, Thing, At, Amount (count)
	Looted     Kind = "looted"     // At, Amount (items left there), Source
	GoldGained Kind = "gold"       // Amount (negative for a loss), Source
	Equipped   Kind = "equipped"   // Actor, Thing
	Unequipped Kind = "unequipped" // Actor, Thing
	Learned    Kind = "learned"    // Actor, Thing
	Broke      Kind = "broke"      // Actor, Thing
	Repaired   Kind = "repaired"   // Actor (nobody for the pack), Thing, Amount, Source
	Worn       Kind = "worn"       // Actor, Thing, Amount, Source: wear from an effect
	Imbued     Kind = "imbued"     // Actor, Thing, Text (the named effect's name), Source
	RanOut     Kind = "ran-out"    // Actor, Thing: the last of some ammunition

	Taken    Kind = "taken"    // Thing, Amount (count), Source: an effect took it from the pack
	Vanished Kind = "vanished" // Thing (furniture or an item), At, Source

	// Events with choices.
	SceneBegan Kind = "scene"  // Thing (the event), Actor (its hero), Text
	Chosen     Kind = "chosen" // Thing (the event), Actor, Text (the choice), Amount (price), Rolls (its check)

	// Battle.
	BattleBegan Kind = "battle-began" // Thing (the encounter, if any), Amount (foes)
	RoundBegan  Kind = "round"        // Amount
	BattleEnded Kind = "battle-ended" // Text: won, fled or parted; Amount (rounds)
	Waited      Kind = "waited"       // Actor
	Retreated   Kind = "retreated"    // Actor, Rolls, Amount (stress shed)
	Fled        Kind = "fled"         // Actor; Text is "routed" if it counts as beaten
	Summoned    Kind = "summoned"     // Actor (the newcomer), Thing (its kind), At, Source
	WoundUp     Kind = "wound-up"     // Actor, Thing, At: a blow announced for its next turn
	Interrupted Kind = "interrupted"  // Actor, Thing: the announced blow will not come

	// An action. Used opens it, and what follows up to the next action is its result.
	Used    Kind = "used"    // Actor, Thing (item, status or blessing), Target, At; Text is "free" for the blow of a strike effect
	Missed  Kind = "missed"  // Actor, Target, Thing, Rolls (hit or modify, perhaps then fumble); Amount (the impact's place, from 0)
	Fumbled Kind = "fumbled" // Actor, Thing; the Damaged that follows is the result
	// Damaged: Target, Amount, Type, Resource, Work, and Text for its cause. That is
	// "blow" (Actor, Thing, Rolls, Critical), "fumble", "exhaustion" (Actor),
	// "effect" (Source), "timed" or "arc" (conducted by Thing, a tile). If the last
	// blow on a target brought a stun check, that check is among its Rolls.
	Damaged   Kind = "damaged"
	Absorbed  Kind = "absorbed"  // Target, Amount, Source: taken off the Damaged that follows
	Afflicted Kind = "afflicted" // Target, Amount (a round), Rounds, Type, Resource, Work; Actor, Thing and Rolls, or Source
	Stunned   Kind = "stunned"   // Target; Source if an effect did it
	Roused    Kind = "roused"    // Target: its stun ended
	Recovered Kind = "recovered" // Target, Amount (what it really gained or shed), Resource; Actor, Thing and Rolls, or Source
	Spent     Kind = "spent"     // Target, Amount, Resource, Source
	Cured     Kind = "cured"     // Target, Amount, Type; Actor and Thing, or Source
	Modified  Kind = "modified"  // Target, Rounds (0 is for good); Actor, Thing and Rolls, or Source and Text (the tag)
	Faded     Kind = "faded"     // Target, and Thing (the item whose modifiers ran out) or Text (a withdrawn tag)

	// Conditions and fates.
	StatusGained   Kind = "status-gained"   // Target, Thing, Rounds, Source
	StatusLost     Kind = "status-lost"     // Target, Thing
	BlessingGained Kind = "blessing-gained" // Target, Thing, Source
	BlessingLost   Kind = "blessing-lost"   // Target, Thing
	TraitGained    Kind = "trait-gained"    // Target, Text, Source
	TraitLost      Kind = "trait-lost"      // Target, Text, Source
	BaseChanged    Kind = "base-changed"    // Target, Thing (a stat), Amount (the change), Source
	Fell           Kind = "fell"            // Target, At, Text (the name of what did it), Actor if that was a unit; Thing (its class or kind)
	Rose           Kind = "rose"            // Target, Amount (hp); Source if revived
	Petrified      Kind = "petrified"       // Target, Source: a statue for good; a hero's Fell follows
	Died           Kind = "died"            // Target, Text (the name of what did it): a hero, for good
	Experience     Kind = "experience"      // Amount
	LevelGained    Kind = "level"           // Amount (the party's new level)
	PerkChosen     Kind = "perk"            // Actor, Thing

	PhaseBegan  Kind = "phase"       // Actor, Amount (the phase's number, from 1)
	Transformed Kind = "transformed" // Target (by its old name), Thing (the new kind), Source
	Charmed     Kind = "charmed"     // Target, Rounds, Source: it fights for the other side
	Uncharmed   Kind = "uncharmed"   // Target: it is back on its own
	Affixed     Kind = "affixed"     // Target, Thing (the affix), Text (the new name of the item, if it went on one), Source
	VarChanged  Kind = "var-changed" // Thing (the variable), Amount (the change), Source
	Crossed     Kind = "threshold"   // Thing (the resource or variable), Amount (the threshold), Text; Target for a resource
	Spoke       Kind = "spoke"       // Actor, Text

	Said       Kind = "message"   // Text, Source, Actor
	ChainCut   Kind = "chain-cut" // Source, Amount (the limit); Text is "command" for the limit on a whole command
	FeatEarned Kind = "feat"      // Thing
	Won        Kind = "won"       // Thing (the ending), if the content has one for it
	Lost       Kind = "lost"
)

// Event is one fact about what happened.
type Event struct {
	Kind     Kind        `json:"kind"`
	Actor    Who         `json:"actor,omitzero"`
	Target   Who         `json:"target,omitzero"`
	Thing    Ref         `json:"thing,omitzero"`
	Source   Ref         `json:"source,omitzero"` // the owner of the effect that did it
	At       world.Point `json:"at,omitzero"`
	Amount   int         `json:"amount,omitempty"`
	Rounds   int         `json:"rounds,omitempty"`
	Type     string      `json:"type,omitempty"`     // a damage type's id
	Resource string      `json:"resource,omitempty"` // hp, stamina, mana, ap, stress or one that content defines
	Critical bool        `json:"critical,omitempty"`
	Text     string      `json:"text,omitempty"`
	Rolls    []Roll      `json:"rolls,omitempty"`
	Work     Work        `json:"work,omitzero"`
	// Quiet marks what the content keeps from the player. It stays out of the log.
	Quiet bool `json:"quiet,omitempty"`
}

// Who is an actor as an event names it.
type Who struct {
	ID   ActorID `json:"id"`
	Name string  `json:"name,omitempty"`
	Hero bool    `json:"hero,omitempty"` // Name is a proper name, and one of ours
	Ally bool    `json:"ally,omitempty"` // summoned to the party's side
}

// Ref points at a definition, or at another owner of modifiers and effects.
type Ref struct {
	// Kind is a kind of content (item, status, blessing, class, monster, tile,
	// furniture, perk, stat, region, encounter, event, affix, resource, var), "tag" or "rules".
	Kind string `json:"kind"`
	ID   string `json:"id"`
	Name string `json:"name,omitempty"` // as it was at the time; left out if it is the id
}

// Label is the name to show.
func (r Ref) Label() string {
	if r.Name != "" {
		return r.Name
	}
	return r.ID
}

// Check names one of the rolls of a d100.
type Check string

// The checks, each with the Terms of its Odds. U acts and T is the target.
const (
	Hit         Check = "hit"     // U.dex, -U.stress, -T.dex (0 if T is stunned), T.stress, base chance
	Crit        Check = "crit"    // U.luck, -U.stress, -T.luck, T.stress
	Modify      Check = "modify"  // U.int, -U.stress, base chance
	Stun        Check = "stun"    // damage dealt, -U.stress, -T.con, T.stress
	Fumble      Check = "fumble"  // U.stress
	Retreat     Check = "retreat" // U.stress
	Effect      Check = "effect"  // the effect's chance
	ChoiceCheck Check = "choice"  // the choice's chance
)

// Odds is a chance and where it came from. The zero Odds is no check at all.
type Odds struct {
	Check  Check `json:"check"`
	Chance int   `json:"chance"`          // the sum of Terms, raised to the check's least; may pass 100
	Terms  []int `json:"terms,omitempty"` // empty if Certain says why there is no roll
	// Certain is "stunned" or "exhausted" for a critical that needs no roll.
	Certain string `json:"certain,omitempty"`
	// Most is set in a forecast if what the action does first may or may not
	// change the chance. Chance is then the lowest, and Most the highest.
	Most int `json:"most,omitempty"`
}

// Roll is a check that was made.
type Roll struct {
	Odds
	Rolled int `json:"rolled,omitempty"` // 0 if it was certain
}

// Passed reports whether the check succeeded.
func (r Roll) Passed() bool { return r.Rolled <= r.Chance }

// Work is the arithmetic of one piece of damage:
//
//	Result = 0 if Resistance >= 100, else
//	         max(1, round((Power + Attack + Bonus - Defense) * (100 - Resistance) / 100))
//
// What is dealt is Result, times Factor if there is one, less Absorbed.
type Work struct {
	Power      int `json:"power,omitempty"`
	Attack     int `json:"attack,omitempty"` // for timed damage, already divided by the duration
	Bonus      int `json:"bonus,omitempty"`
	Defense    int `json:"defense,omitempty"`
	Resistance int `json:"resistance,omitempty"`
	Result     int `json:"result,omitempty"`
	Factor     int `json:"factor,omitempty"`   // of a critical or a critical miss
	Absorbed   int `json:"absorbed,omitempty"` // by effects, or by a phase that holds
}
