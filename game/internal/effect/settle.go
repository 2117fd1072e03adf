package effect

import (
	"gildfall/content"
	"gildfall/game/internal/state"
)

// statsChanged must follow any change to an actor's bases or to the owners of its modifiers.
func (e *Engine) statsChanged(a *state.Actor) {
	e.Stats.Invalidate(a)
	e.clampResources(a)
}

// briefChanged serves for statsChanged if the change is only to statuses, boosts or granted traits.
func (e *Engine) briefChanged(a *state.Actor) {
	e.Stats.InvalidateBrief(a)
	e.clampResources(a)
}

// itemMoved must follow an item's coming into or leaving an actor's gear, magic or pack.
func (e *Engine) itemMoved(a *state.Actor, it *state.Item) {
	if e.Stats.WorksCarried(it) {
		e.Stats.InvalidateSide(a)
	} else if it.Def.Slot != content.NoSlot {
		e.Stats.Invalidate(a)
	}
	e.clampResources(a)
}

// Settle catches up with whatever time, place and other units have done to the
// final values of those in play: maximums that fell, gear that is now too worn,
// flight that ended.
func (e *Engine) Settle() {
	units := e.State.Heroes
	if e.State.Battle != nil {
		units = e.State.Battle.Fighters
	}
	for _, a := range units {
		if !a.Standing() {
			continue
		}
		for _, it := range a.Gear {
			e.breakIfWorn(a, it)
		}
		e.landIfGrounded(a)
		e.clampResources(a)
		e.beginPhases(a)
		e.checkFall(a, cause{name: "weakness"})
	}
}

// clampResources cuts an actor's resources to any maximum that has fallen.
func (e *Engine) clampResources(a *state.Actor) {
	if a != e.swapping {
		e.Stats.ClampResources(a)
	}
}

// swap makes several changes to an actor count as one: a maximum that dips between them cuts nothing.
func (e *Engine) swap(a *state.Actor, changes func()) {
	outer := e.swapping
	e.swapping = a
	changes()
	e.swapping = outer
	e.clampResources(a)
}
