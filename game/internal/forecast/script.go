package forecast

import (
	"slices"

	"gildfall/game/internal/rules"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world/dice"
)

// certain is the weight of what always happens. Weights are whole numbers, so
// that every platform forecasts alike.
const certain int64 = 1 << 40

// settings say which ways of the dice a script tries.
type settings struct {
	shared bool       // the nth roll of a kind is the same for every unit
	totals diceTotals // that dice may come up at
	// least is the weight under which a turn of luck is not tried.
	least int64
	most  int // rehearsals
}

var (
	quick = settings{shared: true, totals: meanTotal, least: certain / 7, most: 12}
	exact = [...]settings{
		{totals: everyTotal, most: 500},
		{shared: true, totals: everyTotal, most: 2000},
		{shared: true, totals: extremeTotals, most: 2000},
	}
)

// script walks the tree of a command's rolls, depth first. Each rehearsal
// follows one path from the root to a leaf.
type script struct {
	settings
	path   []fork
	depth  int   // how much of path this rehearsal has followed
	weight int64 // of the path so far
	rolls  []roll
	counts []rollCount
	// blows, if set, is told the working of an item's impacts.
	blows *blowTally
}

// fork is a point at which the dice could go several ways.
type fork struct{ taken, ways int }

// rollKind is a check by name, or some dice.
type rollKind struct {
	check play.Check
	dice  dice.Dice
}

// roll is what the path has settled about one throw: it lies from low to high.
type roll struct {
	rollKind
	nth       int
	low, high int
}

// rollCount counts the rolls of one kind that have been about one unit.
type rollCount struct {
	rollKind
	subject *state.Actor
	made    int
}

func (s *script) start(with settings) {
	s.settings, s.path = with, s.path[:0]
	s.rewind()
}

func (s *script) rewind() {
	s.depth, s.weight, s.rolls, s.counts = 0, certain, s.rolls[:0], s.counts[:0]
}

// next moves to the next path, and reports whether there is one.
func (s *script) next() bool {
	s.rewind()
	for last := len(s.path) - 1; last >= 0; last-- {
		s.path[last].taken++
		if s.path[last].taken < s.path[last].ways {
			return true
		}
		s.path = s.path[:last]
	}
	return false
}

// width estimates the number of paths, from the present one.
func (s *script) width() int {
	paths := 1
	for _, f := range s.path {
		paths = min(paths*f.ways, 1<<20)
	}
	return paths
}

// choose takes one of several ways.
func (s *script) choose(ways int) int {
	if s.depth == len(s.path) {
		s.path = append(s.path, fork{ways: ways})
	}
	s.depth++
	return s.path[s.depth-1].taken
}

// find returns the next roll of a kind about a unit, and whether it is a new one.
func (s *script) find(kind rollKind, subject *state.Actor) (r *roll, fresh bool) {
	nth := len(s.rolls)
	if s.shared {
		i := slices.IndexFunc(s.counts, func(c rollCount) bool { return c.rollKind == kind && c.subject == subject })
		if i < 0 {
			i, s.counts = len(s.counts), append(s.counts, rollCount{rollKind: kind, subject: subject})
		}
		nth = s.counts[i].made
		s.counts[i].made++
		if i := slices.IndexFunc(s.rolls, func(r roll) bool { return r.rollKind == kind && r.nth == nth }); i >= 0 {
			return &s.rolls[i], false
		}
	}
	s.rolls = append(s.rolls, roll{rollKind: kind, nth: nth, low: 1, high: 100})
	return &s.rolls[len(s.rolls)-1], true
}

// Check splits what is left of a d100 at a chance. The passing way comes first.
func (s *script) Check(odds play.Odds, subject *state.Actor) bool {
	s.blows.check(odds, subject)
	r, _ := s.find(rollKind{check: odds.Check}, subject)
	if odds.Chance < r.low || odds.Chance >= r.high {
		return odds.Chance >= r.high
	}
	passing := s.weight * int64(odds.Chance-r.low+1) / int64(r.high-r.low+1)
	// Whatever a move is for is tried, however unlikely. The rest is luck.
	luck := odds.Check == play.Crit || odds.Check == play.Stun || odds.Check == play.Fumble
	var passed bool
	switch {
	case luck && passing < s.least:
		return false
	case s.weight-passing < s.least/2 && 2*passing > s.weight:
		return true
	default:
		passed = s.choose(2) == 0
	}
	if passed {
		s.weight, r.high = passing, odds.Chance
	} else {
		s.weight, r.low = s.weight-passing, odds.Chance+1
	}
	return passed
}

// Roll takes one of the totals that some dice may come up at.
func (s *script) Roll(d dice.Dice, subject *state.Actor) int {
	if s.totals == meanTotal {
		return (d.Min() + d.Max()) / 2
	}
	r, fresh := s.find(rollKind{dice: d}, subject)
	if fresh {
		totals := totalsOf(d, s.totals)
		chosen := totals[s.choose(len(totals))]
		r.low, s.weight = chosen.value, s.weight*chosen.ways/chosen.outOf
	}
	return r.low
}

// Pick takes each of n things in turn, or in a quick forecast the last alone.
func (s *script) Pick(n int) int {
	if s.totals == meanTotal {
		return n - 1
	}
	s.weight /= int64(n)
	return s.choose(n)
}

// Impact passes an impact on to the tally of blows.
func (s *script) Impact(act rules.Action, n int, target *state.Actor) {
	s.blows.impact(act, n, target)
}
