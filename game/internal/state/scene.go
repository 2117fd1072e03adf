package state

import (
	"gildfall/content"
	"gildfall/game/play"
	"gildfall/world"
)

// Scene is an event that waits for an answer.
type Scene struct {
	ID   string       `json:"id"`
	Hero play.ActorID `json:"hero"`
	// Furniture is where the piece that started it stands, on the floor at Depth.
	Furniture *world.Point `json:"furniture,omitempty"`
	Depth     int          `json:"depth"`
	Gifts     []play.Ref   `json:"gifts,omitempty"` // the items and blessings drawn for a pick

	Def *content.Event `json:"-"`
}
