package saves

import (
	"encoding/json"

	"gildfall/game/play"
)

// Verdict is the outcome of running a recording again.
type Verdict struct {
	File string `json:"file"`
	OK   bool   `json:"ok"`
	// Commands is how far verifying came: to the end of its scope, or to just before
	// the command at which it stopped.
	Commands int `json:"commands"`
	// Unchecked is how many of those Commands were taken on trust, since they lie before
	// the scope or after a divergence, were played under other rules, or were lost to damage.
	Unchecked  int         `json:"unchecked,omitempty"`
	Hash       string      `json:"hash"`            // of the state where verifying ended
	Fault      string      `json:"fault,omitempty"` // one line, if it is not OK
	Notes      []string    `json:"notes,omitempty"`
	Divergence *Divergence `json:"divergence,omitempty"` // the first
	// Divergences is all of them, and is nil unless the Scope has KeepGoing.
	Divergences []*Divergence `json:"divergences,omitzero"`
}

// Divergence is a place at which a run does not go as it was recorded.
type Divergence struct {
	Command int    `json:"command"` // counting from 1; 0 is the opening
	Line    int    `json:"line"`
	Turn    int    `json:"turn"`
	Depth   int    `json:"depth"`
	Reason  string `json:"reason"`
	Changed Change `json:"changed,omitempty"` // "" if the fault is the file's, as with an unreadable snapshot
	// OutcomeAt is set if only the working changed here, but an outcome does by the next
	// snapshot. It is the first command at which that shows, in its events or in the state.
	OutcomeAt int    `json:"outcome_at,omitempty"`
	Build     string `json:"build,omitempty"` // that recorded the command

	Do json.RawMessage `json:"do,omitempty"`
	// Differences are the fields of the command's events that differ, such as
	// events[2].work.attack, and whole events that one side lacks. An index is into
	// Recorded, or into Present for an event that only it has.
	Differences []Difference `json:"differences,omitempty"`
	Recorded    []play.Event `json:"recorded,omitempty"`
	Present     []play.Event `json:"present,omitempty"`
	Stack       string       `json:"stack,omitempty"` // if the command panics
	// Fields are those of the state that differ after command FieldsAt, which is
	// the first from here on whose recorded state can be known.
	Fields   []Difference `json:"fields,omitempty"`
	FieldsAt int          `json:"fields_at,omitempty"`
}

// Change says how much a divergence matters.
type Change string

// The changes.
const (
	// OutcomeChanged means that something else happened.
	OutcomeChanged Change = "outcome"
	// WorkingChanged means that the same happened, by other odds, rolls or arithmetic,
	// or in other words.
	WorkingChanged Change = "working"
)
