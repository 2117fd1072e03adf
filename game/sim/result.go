package sim

// Outcome is how a run or an arena battle ended.
type Outcome string

// The outcomes.
const (
	Won   Outcome = "won"
	Lost  Outcome = "lost"  // every hero is down
	Stuck Outcome = "stuck" // it reached a cap, or crashed
)

// Result is one seed's run or battle.
type Result struct {
	Seed     string  `json:"seed"`
	Outcome  Outcome `json:"outcome"`
	Depth    int     `json:"depth"` // the deepest reached
	Commands int     `json:"commands"`
	Battles  int     `json:"battles"`
	Rounds   int     `json:"rounds"` // over all its battles
	Hash     string  `json:"hash"`   // of the final state; empty after a crash

	Ending    string `json:"ending,omitempty"`  // of a won run, if the content has one
	Against   bool   `json:"against,omitempty"` // played on the second of two sets of content
	Crashed   bool   `json:"crashed,omitempty"`
	Fled      bool   `json:"fled,omitempty"`   // the party left an arena battle; Outcome has only Stuck for that
	Reason    string `json:"reason,omitempty"` // why it is stuck
	Recording string `json:"-"`

	Detail *Detail `json:"detail,omitempty"`
}

// Detail is what a report needs beyond a Result's figures.
type Detail struct {
	// Setting names the bot, party, rules and content. Only results that share
	// it belong in one report.
	Setting string `json:"setting"`

	Killer    string         `json:"killer,omitempty"`  // what felled the last hero
	Falls     map[string]int `json:"falls,omitempty"`   // heroes felled, by what did it
	Touches   int            `json:"touches,omitempty"` // what the heroes transmuted
	Fights    []Fight        `json:"fights,omitempty"`
	Mechanics map[string]int `json:"mechanics,omitempty"` // how often each occurred
	Met       []string       `json:"met,omitempty"`       // content, as KIND.ID, in order
	Used      []string       `json:"used,omitempty"`
}

// Fight is one battle.
type Fight struct {
	Encounter string `json:"encounter,omitempty"`
	Depth     int    `json:"depth"`
	Level     int    `json:"level"`
	Rounds    int    `json:"rounds"`
	Health    int    `json:"health"` // that the party began with, in percent
	Stress    int    `json:"stress"` // that its heroes began with, on average
	Harm      int    `json:"harm"`   // damage taken, in percent of its full health
	Falls     int    `json:"falls,omitempty"`
	Phases    int    `json:"phases,omitempty"` // that its foes began
	Lost      bool   `json:"lost,omitempty"`
}
