package state

import (
	"gildfall/game/play"
	"gildfall/world"
)

// Battle is the fight in progress.
type Battle struct {
	Round  int            `json:"round"`
	Turn   play.ActorID   `json:"turn,omitempty"`
	Units  []play.ActorID `json:"units"` // in the order that they joined
	Field  Mask           `json:"field"`
	Facing world.Point    `json:"facing"`          // from the token toward the foe who started it
	Group  int            `json:"group,omitempty"` // the one with which it began
	Waits  int            `json:"waits,omitempty"`
	Hurt   bool           `json:"hurt,omitempty"`  // somebody lost hp this round
	Quiet  int            `json:"quiet,omitempty"` // rounds in a row in which nobody did

	Fighters []*Actor `json:"-"` // the actors of Units
}

// Fight is an actor's part in the battle.
type Fight struct {
	In       bool    `json:"in,omitempty"`
	Fresh    bool    `json:"fresh,omitempty"`   // battle_start has yet to fire for it
	Charmed  int     `json:"charmed,omitempty"` // rounds left for which its Foe is reversed
	Begun    bool    `json:"begun,omitempty"`   // its turn this round
	Done     bool    `json:"done,omitempty"`
	Waited   int     `json:"waited,omitempty"` // its place among those who waited this round
	Walked   int     `json:"walked,omitempty"` // steps taken in the Move that it has paid for
	Stunned  bool    `json:"stunned,omitempty"`
	Steadied bool    `json:"steadied,omitempty"` // a boss that has lost a turn, and so cannot lose its next
	Fleeing  bool    `json:"fleeing,omitempty"`
	Windup   *Windup `json:"windup,omitempty"`

	// StepsLeft is how a snapshot of version 1 counts a Move. Resuming turns it into Walked.
	StepsLeft int `json:"steps,omitempty"`
}

// Windup is a blow that lands as its user's next turn begins.
type Windup struct {
	Item  play.ItemID   `json:"item"`
	Thing play.Ref      `json:"thing"`
	At    world.Point   `json:"at"`
	Cells []world.Point `json:"cells"`
}

// Join adds an actor to the battle.
func (b *Battle) Join(a *Actor) {
	a.Fight = Fight{In: true, Fresh: true}
	b.Units = append(b.Units, a.ID)
	b.Fighters = append(b.Fighters, a)
}

// BeginRound starts a round, in which nobody has had a turn yet.
func (b *Battle) BeginRound(round int) {
	b.Round, b.Turn, b.Waits, b.Hurt = round, 0, 0, false
	for _, a := range b.Fighters {
		a.Fight.Begun, a.Fight.Done, a.Fight.Waited, a.Fight.Walked = false, false, 0, 0
	}
}

// Acting returns the unit whose turn it is, or nil.
func (b *Battle) Acting() *Actor {
	for _, a := range b.Fighters {
		if a.ID == b.Turn {
			return a
		}
	}
	return nil
}
