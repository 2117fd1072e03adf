package effect

import (
	"slices"

	"gildfall/content"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// statsChanged must follow any change to an actor's bases or to the owners of its modifiers.
func (e *Engine) statsChanged(a *state.Actor) {
	e.Stats.Invalidate(a)
	e.Stats.ClampResources(a)
}

// itemMoved must follow an item's coming into or leaving an actor's gear, magic or pack.
func (e *Engine) itemMoved(a *state.Actor, it *state.Item) {
	if slices.ContainsFunc(it.Def.Modifiers, func(m content.Modifier) bool { return m.Carried }) {
		e.Stats.InvalidateSide(a)
	} else if it.Def.Slot != content.NoSlot {
		e.Stats.Invalidate(a)
	}
	e.Stats.ClampResources(a)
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
		e.Stats.ClampResources(a)
		e.checkFall(a, cause{name: "weakness"})
	}
}

// EndRound passes one round, or one exploring turn, for some units: stamina
// returns, timed damage is dealt, tick fires, and durations fall by one.
func (e *Engine) EndRound(units []*state.Actor) {
	for _, a := range units {
		if a.Standing() {
			e.adjust(a, content.Stamina, e.Stats.Final(a, e.Std.Endurance))
		}
	}
	for _, a := range units {
		e.tickAfflictions(a)
		for _, boost := range a.Boosts {
			if a.Standing() && len(boost.Recovers)+len(boost.Cures) > 0 {
				e.applyRecovery(a, boost, play.Event{Source: state.Ref("item", &boost.Item.Def)})
			}
		}
	}
	for i, a := range units {
		if !a.Hero || e.State.Battle != nil {
			e.FireRestOrTick(units[i:i+1], content.OnTick)
		} else if i == 0 {
			e.FireRestOrTick(e.State.Heroes, content.OnTick)
		}
	}
	e.State.Turn++
	e.PassTime(1)
	for _, a := range units {
		e.AgeConditions(a, 1)
	}
	e.tickTiles()
}

// PassTime moves the clock.
func (e *Engine) PassTime(turns int) {
	night := e.State.Night()
	e.State.Clock = (e.State.Clock + turns) % (e.Constants.DayLength + e.Constants.NightLength)
	if !night && e.State.Night() {
		e.Emit(play.Event{Kind: play.Dusk})
	} else if night && !e.State.Night() {
		e.Emit(play.Event{Kind: play.Dawn})
	}
}

// AgeConditions takes rounds off an actor's durations, and ends what runs out.
func (e *Engine) AgeConditions(a *state.Actor, rounds int) {
	if len(a.Afflictions) > 0 {
		a.Afflictions = slices.Clone(a.Afflictions)
		for i := range a.Afflictions {
			a.Afflictions[i].Rounds -= rounds
		}
		a.Afflictions = slices.DeleteFunc(a.Afflictions, func(wound play.Affliction) bool { return wound.Rounds <= 0 })
	}
	for _, boost := range a.Boosts {
		boost.Rounds -= rounds
		if boost.Rounds <= 0 {
			a.Boosts = state.Without(a.Boosts, boost)
			e.statsChanged(a)
			e.Emit(play.Event{Kind: play.Faded, Target: e.Rules.Who(a), Thing: state.Ref("item", &boost.Item.Def)})
		}
	}
	statuses := a.Statuses
	for _, cond := range statuses {
		cond.Rounds = max(0, cond.Rounds-rounds)
	}
	for _, cond := range statuses {
		if cond.Rounds == 0 && slices.Contains(a.Statuses, cond) {
			e.RemoveCondition(a, cond.Def)
		}
	}
}
