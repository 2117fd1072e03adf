package content

import "gildfall/content/formula"

// Event is a scene, whose text is Def.Text. Exactly one of Choices, Pick and
// OneOf is set. "{hero}" in any of its texts stands for the hero's name.
type Event struct {
	Def
	When    *formula.Formula // `when`, or nil
	Once    bool             // `once` in a run
	Choices []Choice         // `choices`, two to four
	Pick    *Pick            // `pick`
	OneOf   []*Event         // `one_of`; it never leads back to this event
}

// Chooser says who acts on a choice.
type Chooser string

// The values of `who`.
const (
	TheHero    Chooser = "hero"  // whoever the event began for
	AnyHero    Chooser = "any"   // one whom the player names, and who meets When
	WholeParty Chooser = "party" // every hero; When must hold for one
)

// Choice is one answer to an event.
type Choice struct {
	Text    string           // `text`
	Who     Chooser          // `who`
	When    *formula.Formula // `when`, or nil
	Reason  string           // `reason`: shown when When fails; without one the choice is hidden
	Price   Amount           // `price` in gold, default 0; no dice
	Cost    Cost             // `cost`; AP is 0
	Charges []Charge         // the rest of `cost`
	Check   *formula.Formula // `check`: the percent chance of Success, or nil if it is certain
	Success Branch           // `effects`, `result` and `next`
	Failure Branch           // `failure`
}

// Branch is what follows from a choice.
type Branch struct {
	Effects []Effect // `effects`
	Result  string   // `result`
	Next    *Event   // `next`, or nil
}

// Pick is an offer of one thing among several, drawn from those that the hero
// can have and has not.
type Pick struct {
	Count     int          // `count`, 2 to 4
	Items     []*Item      // `items`, then those with the `trait`; none is there twice
	Blessings []*Condition // `blessings`, the same
	Decline   string       // `decline`: the text of a choice that takes nothing, or ""
}
