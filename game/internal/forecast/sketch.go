package forecast

import (
	"gildfall/game/internal/effect"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world/dice"
)

// leastSketched is the weight of the rarest way that a sketch tries, which bounds their number.
const leastSketched = certain / 25

// Sketch is Outcomes in a few dozen rehearsals at most, for what must be shown
// after every key. The chance to hit is exact. Other chances and the means leave out
// rare turns of luck, and the ranges come from the luckiest and unluckiest hits.
func (f *Forecaster) Sketch(change effect.Change) []play.Outcome {
	e := f.engine
	settled := func() {
		change()
		e.Settle()
	}
	f.tally.start(true)
	f.script.start(settings{shared: true, totals: meanTotal})
	f.rehearse(likely{&f.script}, settled, func(r effect.Rehearsal) bool {
		f.tally.add(e.State.Catalog, r.Events, f.script.weight)
		return true
	})
	f.rehearse(&extremes{}, settled, func(r effect.Rehearsal) bool {
		f.tally.add(e.State.Catalog, r.Events, 0)
		return true
	})
	return f.tally.outcomes()
}

// likely is a script that gives the weight of a rare way to the likelier one.
type likely struct{ *script }

// Check always tries both ways of a first roll to hit.
func (s likely) Check(odds play.Odds, subject *state.Actor) bool {
	r, _ := s.find(rollKind{check: odds.Check}, subject)
	if odds.Chance < r.low || odds.Chance >= r.high {
		return odds.Chance >= r.high
	}
	passing := s.weight * int64(odds.Chance-r.low+1) / int64(r.high-r.low+1)
	failing := s.weight - passing
	if min(passing, failing) < leastSketched && (r.nth > 0 || !lands(odds.Check)) {
		return passing > failing
	}
	if s.choose(2) == 0 {
		s.weight, r.high = passing, odds.Chance
		return true
	}
	s.weight, r.low = failing, odds.Chance+1
	return false
}

// Pick takes each of n things in turn, or the last alone if each would be rare.
func (s likely) Pick(n int) int {
	if s.weight/int64(n) < leastSketched {
		return n - 1
	}
	s.weight /= int64(n)
	return s.choose(n)
}

// lands reports whether a check decides if an impact lands.
func lands(check play.Check) bool { return check == play.Hit || check == play.Modify }

// extremes is a script in which every blow lands that can: at its strongest, and then
// at its weakest. If it meets effects that may or may not happen, it tries both again without them.
type extremes struct {
	weakest, noEffects bool
	metEffect          bool
}

func (s *extremes) next() bool {
	if !s.weakest {
		s.weakest = true
		return true
	}
	if s.noEffects || !s.metEffect {
		return false
	}
	s.weakest, s.noEffects = false, true
	return true
}

func (s *extremes) Check(odds play.Odds, _ *state.Actor) bool {
	switch {
	case odds.Chance <= 0 || odds.Chance >= 100 || lands(odds.Check):
		return odds.Chance > 0
	case odds.Check == play.Effect:
		s.metEffect = true
		return !s.noEffects
	}
	return !s.weakest
}

func (s *extremes) Roll(d dice.Dice, _ *state.Actor) int {
	if s.weakest {
		return d.Min()
	}
	return d.Max()
}

func (s *extremes) Pick(n int) int {
	if s.weakest {
		return n - 1
	}
	return 0
}

func (s *extremes) Impact(rules.Action, int, *state.Actor) {}
