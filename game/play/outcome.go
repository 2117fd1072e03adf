package play

import "gildfall/world"

// Readied is the Kind of an Outcome that no event reports: afterwards, the
// actor meets a need of one of its items that it does not meet now.
const Readied Kind = "readied"

// Transmutable is the Kind of an Outcome that no event reports: afterwards the
// unit, a foe, is weak enough to be transmuted.
const Transmutable Kind = "transmutable"

// Outcome is one thing that a command may bring about: the sum of the events
// that share a Kind, a Unit and an ID. It counts everything that the command
// sets off, up to the next unit's decision or the end of the round.
//
//	Kind                             ID               Amount
//	Damaged, Spent, Recovered        the resource     points
//	Afflicted, Cured                 the damage type  points a round
//	StatusGained, StatusLost         the status
//	BlessingGained, BlessingLost     the blessing
//	TraitGained, TraitLost           the trait
//	Modified, Faded                  the item or tag
//	BaseChanged                      the stat         the change
//	Gained, Learned, Broke, Imbued   the item         Gained: how many
//	Repaired, Worn                   the item         wear
//	Displaced                        push, pull, ...  moves; Cells is where it may end
//	TileChanged                      the new tile     cells; Cells is which they may be
//	Summoned                         the monster      how many; Cells is where
//	GoldGained, Transmuted                            gold
//	Absorbed                                          points
//	Taken, Vanished                  the thing        Taken: how many
//	VarChanged                       the variable     the change
//	Crossed                          the resource or variable, whose threshold is the amount
//	SceneBegan, Transformed, Affixed the event, the new kind, the affix
//	Readied                          the item
//
// Stunned, Roused, Interrupted, Fell, Rose and the rest need no ID.
type Outcome struct {
	Kind Kind `json:"kind"`
	// Unit is whom it befalls, or 0 for the party or the ground.
	Unit ActorID `json:"unit,omitempty"`
	ID   string  `json:"id,omitempty"`
	// Harm is set if it is bad for Unit (for the party, if that is 0), and Help if it is good. It may be neither.
	Harm bool `json:"harm,omitempty"`
	Help bool `json:"help,omitempty"`
	// Quiet is set if the content keeps it from the player.
	Quiet bool `json:"quiet,omitempty"`

	// Chance is the percent chance that it happens at all: 100 only if it is
	// certain, and never 0.
	Chance int `json:"chance"`
	// Amount is its least and most if it happens, criticals included. Damage is
	// not cut to what the unit has left. With no amount of its own, it counts events.
	Amount world.Span `json:"amount"`
	// Mean is the mean amount in hundredths, counting the times that it does not happen as 0.
	Mean   int           `json:"mean"`
	Rounds int           `json:"rounds,omitempty"` // the longest that it lasts
	Cells  []world.Point `json:"cells,omitempty"`
}
