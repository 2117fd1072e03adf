package effect

import (
	"slices"

	"gildfall/content"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// EndRound passes one round, or one exploring turn, for some units: stamina
// returns, timed damage is dealt, tick fires, and durations fall by one.
func (e *Engine) EndRound(units []*state.Actor) {
	for _, a := range units {
		if a.Standing() {
			e.followShift(e.adjust(a, content.Stamina, e.Stats.Final(a, e.Std.Endurance)), cause{})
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
	e.moveClock(1)
	for _, a := range units {
		e.ageConditions(a, 1)
		e.ageCharm(a)
	}
	e.TickTiles(1)
}

// PassTime lets many turns go by at once. Cooldowns, durations and temporary
// tiles run out, but nothing ticks.
func (e *Engine) PassTime(turns int) {
	e.State.Turn = state.Sum(e.State.Turn, turns)
	e.moveClock(turns)
	for _, h := range e.State.Heroes {
		e.ageConditions(h, turns)
	}
	e.AgeFloor(turns)
}

// maxTileRounds bounds AgeFloor, since temporary tiles may follow each other for ever.
const maxTileRounds = 200

// AgeFloor lets turns go by for the floor's monsters and temporary tiles.
func (e *Engine) AgeFloor(turns int) {
	for _, a := range e.State.Floor.Units {
		e.ageConditions(a, turns)
	}
	step := 1
	for round := 1; turns > 0 && len(e.State.Floor.Fleeting) > 0 && !e.Exhausted(); round++ {
		if round == maxTileRounds {
			step = turns
		}
		e.TickTiles(step)
		turns -= step
	}
}

func (e *Engine) moveClock(turns int) {
	night := e.State.Night()
	e.State.Clock = (e.State.Clock + turns) % (e.Constants.DayLength + e.Constants.NightLength)
	if !night && e.State.Night() {
		e.Emit(play.Event{Kind: play.Dusk})
	} else if night && !e.State.Night() {
		e.Emit(play.Event{Kind: play.Dawn})
	}
}

// ageConditions takes rounds off an actor's durations, and ends what runs out.
func (e *Engine) ageConditions(a *state.Actor, rounds int) {
	a.AgeAfflictions(rounds)
	for _, boost := range a.Boosts {
		boost.Rounds -= rounds
		if boost.Rounds <= 0 {
			a.Boosts = state.Without(a.Boosts, boost)
			e.briefChanged(a)
			e.emitOnLiving(a, play.Event{Kind: play.Faded, Target: e.Rules.Who(a), Thing: state.Ref("item", &boost.Item.Def)})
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
