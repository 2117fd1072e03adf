package play

import (
	"gildfall/world"
)

// Battle is the fight in progress.
type Battle struct {
	Round    int           `json:"round"` // 0 while preparing
	Turn     ActorID       `json:"turn"`
	Queue    []ActorID     `json:"queue"`            // who still acts this round, starting with Turn
	Next     []ActorID     `json:"next"`             // next round's order, as things stand
	Ground   []world.Point `json:"ground,omitempty"` // where heroes may be placed, while preparing
	Field    []bool        `json:"-"`                // row by row: the cell is on the battlefield
	Edge     []world.Point `json:"edge,omitempty"`   // the cells from which a unit can flee
	Warnings []Warning     `json:"warnings,omitempty"`

	Aim     string       `json:"aim,omitempty"`      // what to try besides killing
	HoldOut int          `json:"hold_out,omitempty"` // the foes give up when this round ends
	Goal    *world.Point `json:"goal,omitempty"`     // the cell that Aim speaks of
	Trapped bool         `json:"trapped,omitempty"`  // nobody can flee
}

// Warning is a blow that has been announced.
type Warning struct {
	Actor ActorID       `json:"actor"`
	Item  Ref           `json:"item"`
	Cells []world.Point `json:"cells"`
}
