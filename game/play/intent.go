package play

import "gildfall/world"

// Intent is what a foe would do on its next turn, if every hero stood still and no
// roll came up. Its Move is empty if it would only walk, or do nothing.
type Intent struct {
	Actor ActorID `json:"actor"`
	IntendedMove
	Then  []IntendedMove `json:"then,omitempty"`  // the rest of its turn
	To    world.Point    `json:"to"`              // where it would end the turn
	Flees bool           `json:"flees,omitempty"` // it makes for the battlefield's edge
	// Again is what it would use on a second turn that comes before some hero's next,
	// as when that hero is stunned. Its moves have only the outcomes for such heroes.
	Again []IntendedMove `json:"again,omitempty"`
}

// IntendedMove is one use of an item in an Intent. It has a Target or Cells.
type IntendedMove struct {
	Item   ItemID        `json:"item,omitempty"`
	Name   string        `json:"name,omitempty"` // the item's
	Target ActorID       `json:"target,omitempty"`
	Cells  []world.Point `json:"cells,omitempty"` // of a blow that is announced
	// Announces is set if the blow would only be announced. It then has no Outcomes yet.
	Announces bool `json:"announces,omitempty"`
	// Outcomes has the exact chance to hit. Its other chances and its means leave out
	// rare turns of luck, so they may be a few points off a Forecast's.
	Outcomes []Outcome `json:"outcomes,omitempty"`
}

// Moves lists all that the foe would use, in order.
func (i *Intent) Moves() []IntendedMove {
	if i.Name == "" {
		return nil
	}
	return append([]IntendedMove{i.IntendedMove}, i.Then...)
}
