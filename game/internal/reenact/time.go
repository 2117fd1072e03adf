package reenact

import (
	"slices"

	"gildfall/content"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// tick ends the round or the exploring turn, unless that is done already.
func (s *stage) tick() {
	if !s.ticked {
		s.passTime(min(1, s.Turn-s.State.Turn))
	}
}

// passTime lets turns go by. Whatever the party sees of it is among the events.
func (s *stage) passTime(turns int) {
	if turns <= 0 {
		return
	}
	s.ticked = true
	s.outOfSight(func() {
		if !s.inBattle {
			s.moveMonsters()
		}
		s.TickTiles(turns)
	})
	for a := range s.State.Everyone {
		if a.Standing() && (a.Fight.In || s.State.Battle == nil) {
			s.add(a, content.Stamina, s.Stats.Final(a, s.Std.Endurance))
		}
	}
	s.State.Turn += turns
	s.moveClock(turns)
}

// moveMonsters lets them wander and wake by today's rules. One that wakes in sight has its own event.
func (s *stage) moveMonsters() {
	s.TakeEvents()
	s.withEffects(s.explorer.MoveMonsters)
	for _, ev := range s.TakeEvents() {
		if ev.Kind == play.Woke {
			s.State.Floor.GroupOf(s.State.Actor(ev.Actor.ID)).Asleep = true
		}
	}
}

// camp passes a camp's time, short of the turn that ends it. Under the first rules that
// time did not count as turns, and the floor stood still.
func (s *stage) camp() {
	if turns := s.Turn - s.State.Turn - 1; turns > 0 {
		s.State.Turn += turns
		s.outOfSight(func() { s.AgeFloor(turns) })
	}
	s.moveClock(s.Constants.CampTurns)
}

// setNight holds the clock to the recorded dusks and dawns.
func (s *stage) setNight() {
	switch {
	case s.night == s.State.Night():
	case s.night:
		s.State.Clock = s.Constants.DayLength
	default:
		s.State.Clock = 0
	}
}

// moveClock also shortens whatever has a duration.
func (s *stage) moveClock(turns int) {
	s.State.Clock = (s.State.Clock + turns) % (s.Constants.DayLength + s.Constants.NightLength)
	for a := range s.State.Everyone {
		if a.Fight.In || s.State.Battle == nil {
			s.age(a, turns)
		}
	}
}

// outOfSight lets today's rules make a change, and keeps none of it on the tiles that the party sees.
func (s *stage) outOfSight(change func()) {
	f := s.State.Floor
	seen, tiles, fleeting := slices.Clone(s.Sight.Cells()), slices.Clone(f.Tiles.Cells), slices.Clone(f.Fleeting)
	change()
	for _, p := range seen {
		was := tiles[f.Index(p)]
		if was == f.Tiles.Cells[f.Index(p)] {
			continue
		}
		f.SetTile(p, s.State.Catalog.Tiles.All()[was-1])
		here := func(t state.Fleeting) bool { return t.At == p }
		f.Fleeting = slices.DeleteFunc(f.Fleeting, here)
		if i := slices.IndexFunc(fleeting, here); i >= 0 { // it runs out as soon as it is out of sight
			f.Fleeting = append(f.Fleeting, fleeting[i])
		}
	}
}

// age shortens a unit's durations. What the party can see run out is left for its event to end.
func (s *stage) age(a *state.Actor, turns int) {
	a.AgeAfflictions(turns)
	a.Fight.Charmed = max(a.Fight.Charmed-turns, min(a.Fight.Charmed, 1))
	for _, cond := range a.Statuses {
		if cond.Rounds <= turns && !s.Sight.SeesUnit(a) {
			s.RemoveCondition(a, cond.Def)
		}
		cond.Rounds = max(1, cond.Rounds-turns)
	}
	for _, boost := range a.Boosts {
		if boost.Rounds <= turns && !s.Sight.SeesUnit(a) {
			s.dropBoost(a, boost)
		}
		boost.Rounds = max(1, boost.Rounds-turns)
	}
}
