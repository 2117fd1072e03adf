package forecast

import (
	"gildfall/game/internal/rules"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world/dice"
)

// samples is how many ways a sampler tries.
const samples = 200

// sampler tries a fixed sample of the ways that the dice could fall. It takes no
// account of the odds, so that the unlikely comes up too. Its stream is its own.
type sampler struct {
	stream dice.Stream
	tried  int
	blows  *blowTally
}

func newSampler(blows *blowTally) *sampler {
	return &sampler{stream: dice.New(0, "sampler", 0), blows: blows}
}

func (s *sampler) next() bool {
	s.tried++
	return s.tried < samples
}

func (s *sampler) Check(odds play.Odds, subject *state.Actor) bool {
	s.blows.check(odds, subject)
	if odds.Chance <= 0 || odds.Chance >= 100 {
		return odds.Chance > 0
	}
	// Some ways are luckless and some lucky, so that long chains of either are met.
	return s.stream.D100() <= [...]int{25, 50, 75, 90}[s.tried%4]
}

func (s *sampler) Roll(d dice.Dice, _ *state.Actor) int {
	return [...]int{d.Min(), d.Max(), d.Roll(&s.stream)}[s.stream.IntN(3)]
}

func (s *sampler) Pick(n int) int { return s.stream.IntN(n) }

func (s *sampler) Impact(act rules.Action, n int, target *state.Actor) {
	s.blows.impact(act, n, target)
}
