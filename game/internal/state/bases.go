package state

import (
	"slices"

	"gildfall/content"
	"gildfall/game/play"
)

// Bases holds base values that differ from a definition's.
type Bases struct {
	Stats      []play.Score `json:"stats,omitempty"`
	Raised     []play.Score `json:"raised,omitempty"` // added for good to a formula, or to an item's number
	Properties []Property   `json:"properties,omitempty"`
}

// Property is a stored text, list or table.
type Property struct {
	ID    string        `json:"id"`
	Value content.Value `json:"value"`
}

// SetProperty stores the base value of a property.
func (b *Bases) SetProperty(id string, v content.Value) {
	b.Properties = slices.DeleteFunc(slices.Clone(b.Properties), func(p Property) bool { return p.ID == id })
	b.Properties = append(b.Properties, Property{id, v})
}

// Lookup finds a stat's entry in a list of scores.
func Lookup(scores []play.Score, stat string) (int, bool) {
	for _, s := range scores {
		if s.Stat == stat {
			return s.Value, true
		}
	}
	return 0, false
}

// Store writes a stat's entry in a copy of a list of scores.
func Store(scores *[]play.Score, stat string, value int) {
	*scores = stored(slices.Clone(*scores), stat, value)
}

func stored(scores []play.Score, stat string, value int) []play.Score {
	for i := range scores {
		if scores[i].Stat == stat {
			scores[i].Value = value
			return scores
		}
	}
	return append(scores, play.Score{Stat: stat, Value: value})
}
