package state

import (
	"slices"

	"gildfall/game/play"
)

// Cure takes points off the actor's timed damage of one type, oldest first, and returns how many.
func (a *Actor) Cure(damage string, points int) (cured int) {
	a.Afflictions = slices.Clone(a.Afflictions)
	for i := range a.Afflictions {
		if wound := &a.Afflictions[i]; wound.Type == damage {
			taken := min(wound.Amount, max(0, points-cured))
			wound.Amount -= taken
			cured += taken
		}
	}
	a.Afflictions = slices.DeleteFunc(a.Afflictions, func(wound play.Affliction) bool { return wound.Amount == 0 })
	return cured
}

// AgeAfflictions takes rounds off the actor's timed damage, and ends what runs out.
func (a *Actor) AgeAfflictions(rounds int) {
	if len(a.Afflictions) == 0 {
		return
	}
	a.Afflictions = slices.Clone(a.Afflictions)
	for i := range a.Afflictions {
		a.Afflictions[i].Rounds -= rounds
	}
	a.Afflictions = slices.DeleteFunc(a.Afflictions, func(wound play.Affliction) bool { return wound.Rounds <= 0 })
}
