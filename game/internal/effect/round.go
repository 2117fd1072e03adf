package effect

import (
	"slices"

	"gildfall/content"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// changed must follow any change to an actor's bases or to the owners of its modifiers.
func (e *Engine) changed(a *state.Actor) {
	e.Book.Touch(a)
	e.Book.Cut(a)
}

// moved must follow an item's coming into or leaving an actor's gear, magic or pack.
func (e *Engine) moved(a *state.Actor, it *state.Item) {
	if slices.ContainsFunc(it.Def.Modifiers, func(m content.Modifier) bool { return m.Carried }) {
		e.Book.TouchSide(a)
	} else if it.Def.Slot != content.NoSlot {
		e.Book.Touch(a)
	}
	e.Book.Cut(a)
}

// Settle catches up with whatever time, place and other units have done to the
// final values of those in play: maximums that fell, gear that is now too worn,
// flight that ended.
func (e *Engine) Settle() {
	units := e.Heroes
	if e.Battle != nil {
		units = e.Battle.Fighters
	}
	for _, a := range units {
		if !a.Standing() {
			continue
		}
		for _, it := range a.Gear {
			e.breakIfWorn(a, it)
		}
		e.alight(a)
		e.Book.Cut(a)
		e.checkFall(a, culprit{name: "weakness"})
	}
}

// EndRound passes one round, or one exploring turn, for some units: stamina
// returns, timed damage is dealt, tick fires, and durations fall by one.
func (e *Engine) EndRound(units []*state.Actor) {
	for _, a := range units {
		if a.Standing() {
			e.shift(a, content.Stamina, e.Book.Final(a, e.Std.Endurance))
		}
	}
	for _, a := range units {
		e.fester(a)
		for _, boost := range a.Boosts {
			if a.Standing() && len(boost.Recovers)+len(boost.Cures) > 0 {
				e.tend(a, boost, play.Event{Source: state.Ref("item", &boost.Item.Def)})
			}
		}
	}
	for i, a := range units {
		if !a.Hero || e.Battle != nil {
			e.Linger(units[i:i+1], content.OnTick)
		} else if i == 0 {
			e.Linger(e.Heroes, content.OnTick)
		}
	}
	e.Turn++
	e.PassTime(1)
	for _, a := range units {
		e.Age(a, 1)
	}
	e.weather()
}

// PassTime moves the clock.
func (e *Engine) PassTime(turns int) {
	night := e.Night()
	e.Clock = (e.Clock + turns) % (e.Rules.DayLength + e.Rules.NightLength)
	if !night && e.Night() {
		e.Emit(play.Event{Kind: play.Dusk})
	} else if night && !e.Night() {
		e.Emit(play.Event{Kind: play.Dawn})
	}
}

// Age takes rounds off an actor's durations, and ends what runs out.
func (e *Engine) Age(a *state.Actor, rounds int) {
	if len(a.Afflictions) > 0 {
		for i := range a.Afflictions {
			a.Afflictions[i].Rounds -= rounds
		}
		a.Afflictions = slices.DeleteFunc(a.Afflictions, func(wound play.Affliction) bool { return wound.Rounds <= 0 })
	}
	for _, boost := range a.Boosts {
		if boost.Rounds -= rounds; boost.Rounds <= 0 {
			a.Boosts = state.Without(a.Boosts, boost)
			e.changed(a)
			e.Emit(play.Event{Kind: play.Faded, Target: e.Who(a), Thing: state.Ref("item", &boost.Item.Def)})
		}
	}
	statuses := a.Statuses
	for _, bond := range statuses {
		bond.Rounds = max(0, bond.Rounds-rounds)
	}
	for _, bond := range statuses {
		if bond.Rounds == 0 && slices.Contains(a.Statuses, bond) {
			e.Unbind(a, bond.Def)
		}
	}
}
