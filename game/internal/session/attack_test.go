package session_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/game/internal/forecast"
	"gildfall/game/play"
	"gildfall/world"
)

// hand puts an item in the first hero's pack, and returns the command that uses it on a target.
func (s set) hand(item string, target rune) play.Command {
	it := s.e.State.NewItem(s.e.State.Catalog.Items.Get(item))
	s.e.AddToPack(s.units['1'], it)
	return play.Command{Do: play.Use, Item: it.ID, Target: s.units[target].ID}
}

func TestAForecastCountsWhatEarlierImpactsDoToTheTarget(t *testing.T) {
	for _, c := range []struct {
		item   string
		damage world.Span
	}{
		{"t-sunder", world.Span{Min: 40, Max: 40}},
		{"t-etch", world.Span{Min: 39, Max: 39}},
		{"t-chip", world.Span{Min: 29, Max: 40}},
	} {
		t.Run(c.item, func(t *testing.T) {
			s := brawl(t, `#### #1b# ####`)
			use := s.hand(c.item, 'b')
			before := s.e.State.Encode()
			impacts := s.Preview(use, forecast.Exact).Blows[0].Impacts
			last := impacts[len(impacts)-1]
			assert.Equal(t, c.damage, world.Span{Min: last.Least.Result, Max: last.Most.Result})
			require.Equal(t, before, s.e.State.Encode())
			require.Equal(t, 1, s.e.Stats.Final(s.units['b'], s.e.Std.Def))

			s.e.Forced = func(check play.Check) int { return map[bool]int{true: 1, false: 100}[check == play.Modify] }
			s.do(use)
			assert.Equal(t, fullHealth-c.damage.Max, s.units['b'].HP)
		})
	}
}

func TestAStunForecastCountsAModificationAfterTheBlow(t *testing.T) {
	s := brawl(t, `#### #1b# ####`)
	blow := s.Preview(s.hand("t-wither", 'b'), forecast.Exact).Blows[0]
	assert.Equal(t, 29-10, blow.Stun.Chance)
	assert.Equal(t, 58-0, blow.StunMost.Chance)
}

func TestAnAreaThatWouldCatchAFoeStartsABattleInstead(t *testing.T) {
	s := stage(t, `##### #1.b# #####`)
	s.e.State.Grace = 5
	s.Settle()
	s.do(s.hand("t-bomb", '1'))
	assert.Equal(t, play.Preparing, s.e.State.Mode)
	assert.Equal(t, fullHealth, s.units['b'].HP)
}
