package play

// Draft is a hero between the first roll and the party.
type Draft struct {
	Attributes []Attribute   `json:"attributes"`
	Pool       int           `json:"pool"`
	Class      string        `json:"class,omitempty"`
	Classes    []ClassChoice `json:"classes"`
	Derived    []Stat        `json:"derived"`    // every standard stat, with the class and its gear
	Name       string        `json:"name"`       // a suggestion
	Appearance []string      `json:"appearance"` // a suggestion
}

// Attribute is one of the six rolled stats.
type Attribute struct {
	Stat  string `json:"stat"`
	Dice  []int  `json:"dice"`
	Value int    `json:"value"` // as allocated
}

// ClassChoice is a class and the minimums that the draft does not meet.
type ClassChoice struct {
	Class string  `json:"class"`
	Unmet []Score `json:"unmet,omitempty"`
}
