package play

import "gildfall/content"

// Scene is an event that waits for an answer.
type Scene struct {
	Event   Ref      `json:"event"`
	Text    string   `json:"text"`
	Hero    ActorID  `json:"hero"` // whom it began for
	Choices []Choice `json:"choices"`
}

// Choice is one answer to a scene.
type Choice struct {
	Text string `json:"text"`
	// Place is its place among the event's choices, or -1 if the event did not write it.
	Place int `json:"place"`
	Gift  Ref `json:"gift,omitzero"` // the item or blessing that it picks

	Price    int          `json:"price,omitempty"` // in gold
	Cost     content.Cost `json:"cost,omitzero"`
	Payments []Payment    `json:"payments,omitempty"`
	Odds     Odds         `json:"odds,omitzero"` // zero if it has no check

	// Refusal is why it cannot be taken, or nil.
	Refusal *Refusal `json:"refusal,omitempty"`
	// Command takes it. Its Actor is the hero whom the numbers above are for.
	Command Command `json:"command"`
	// Takers lists the heroes who could take it, if the player may name one. The
	// one with the best odds is in Command.
	Takers []Taker `json:"takers,omitempty"`
	Party  bool    `json:"party,omitempty"` // it reaches every hero
}

// Taker is a hero who could take a choice.
type Taker struct {
	Hero ActorID `json:"hero"`
	Odds Odds    `json:"odds,omitzero"`
}
