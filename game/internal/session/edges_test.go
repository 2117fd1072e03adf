package session_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/content/formula"
	"gildfall/game/internal/forecast"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
)

func (s set) lay(tile string, cells ...world.Point) {
	for _, p := range cells {
		s.e.State.Floor.SetTile(p, s.e.State.Catalog.Tiles.Get(tile))
	}
}

func outcome(t *testing.T, f play.Forecast, kind play.Kind, a *state.Actor, id string) play.Outcome {
	t.Helper()
	i := slices.IndexFunc(f.Outcomes, func(o play.Outcome) bool { return o.Kind == kind && o.Unit == a.ID && o.ID == id })
	require.GreaterOrEqual(t, i, 0, "no %s in %+v", kind, f.Outcomes)
	return f.Outcomes[i]
}

func TestAForecastCountsEffectsAndConduction(t *testing.T) {
	s := brawl(t, `####### #1..ba# #######`, func(s set) { s.lay("t-pool", world.Point{X: 4, Y: 1}, world.Point{X: 5, Y: 1}) })
	near, far := s.units['b'], s.units['a']
	f := s.Preview(s.hand("t-spark", 'b'), forecast.Exact)

	// The bolt deals 10 + 10 - 1, or twice that one time in 100; the effect adds 1d4 half of the time.
	struck := outcome(t, f, play.Damaged, near, "hp")
	assert.Equal(t, 60, struck.Chance)
	assert.Equal(t, world.Span{Min: 19, Max: 42}, struck.Amount)
	assert.InDelta(t, 0.6*(19*1.01+0.5*2.5)*100, struck.Mean, 1)
	// What is conducted has no attack stat: 10 - 1.
	assert.Equal(t, world.Span{Min: 9, Max: 9}, outcome(t, f, play.Damaged, far, "hp").Amount)
}

func TestAForecastFollowsAPushIntoAPit(t *testing.T) {
	s := brawl(t, `###### #1bO.# ######`)
	f := s.Preview(s.hand("t-ram", 'b'), forecast.Exact)
	assert.Equal(t, []world.Point{{X: 3, Y: 1}}, outcome(t, f, play.Displaced, s.units['b'], "push").Cells)
	assert.Equal(t, 100, outcome(t, f, play.Fell, s.units['b'], "").Chance)
}

func TestAFoeCastsASpellThatOnlySpends(t *testing.T) {
	s := brawl(t, `####### #1...l# #######`)
	events := s.do(play.Command{Do: play.Skip})
	assert.True(t, happened(events, play.Spent))
	assert.Equal(t, fullHealth-2*40, s.units['1'].HP)
}

func TestAComparisonCountsWhatGearDoesToTheWeapon(t *testing.T) {
	s := stage(t, `#### #1.# ####`)
	hat := s.e.State.NewItem(s.e.State.Catalog.Items.Get("t-hat"))
	s.e.AddToPack(s.units['1'], hat)
	s.e.Equip(s.units['1'], s.e.State.NewItem(s.e.State.Catalog.Items.Get("t-claw")))
	f := s.Preview(play.Command{Do: play.Equip, Item: hat.ID}, forecast.Exact)
	assert.Equal(t, []play.Change{{Stat: "power", Item: "t-claw", Before: 10, After: 13}}, f.ItemChanges)
}

func TestReachAndTheStepsAgreeAboutMire(t *testing.T) {
	s := brawl(t, `########### #1.......b# ###########`, func(s set) { s.lay("t-mire", world.Point{X: 2, Y: 1}) })
	// The first Move ends in the mire. The second leaves it, and has three steps in all.
	var costs []int
	for _, cell := range s.Reach() {
		costs = append(costs, cell.AP)
	}
	assert.Equal(t, []int{4, 8, 8, 8}, costs)
	for range 3 {
		s.do(play.Command{Do: play.Move, Dir: "e"})
	}
	assert.Equal(t, 1, s.View().Heroes[0].Steps)
	assert.Equal(t, 1, s.units['1'].AP)
}

func TestACellThatAFoeCanShootAfterAWalkIsThreatened(t *testing.T) {
	s := brawl(t, `############### #1...........a# ###############`)
	// With 9 points it has one Move of 3 cells, and then a range of 6.
	assert.Contains(t, s.Threats(), world.Point{X: 4, Y: 1})
	assert.NotContains(t, s.Threats(), world.Point{X: 3, Y: 1})
}

func TestAStatusThatEndsWithTheRoundDoesNotMakeACellSafe(t *testing.T) {
	for rounds, threatened := range map[int]bool{1: true, 2: false} {
		s := brawl(t, `############### #1...........a# ###############`)
		// Gilded takes one cell off its Move.
		s.e.AddStatus(s.units['a'], s.e.State.Catalog.Statuses.Get("gilded"), rounds, play.Ref{}, 0)
		assert.Equal(t, threatened, slices.Contains(s.Threats(), world.Point{X: 4, Y: 1}), "for %d rounds", rounds)
	}
}

func TestARetreatTakesNoStepTowardAnEnemy(t *testing.T) {
	// The far corner lies past the foe's doorway.
	s := brawl(t, `############ #1.........# ###b######## ############`)
	hero := s.units['1']
	hero.Stress = 100
	s.units['b'].Tags = []*state.Tag{state.ModifierTag("rooted", s.e.Std.Speed, content.Override, formula.Int(0))}
	s.e.Stats.Invalidate(s.units['b'])
	events := s.do(play.Command{Do: play.Skip})
	require.True(t, happened(events, play.Retreated))
	assert.Equal(t, world.Point{X: 1, Y: 1}, hero.At)
}

func TestTheDeadDoNotLoseStatusesInTheLog(t *testing.T) {
	s := brawl(t, `######### #1b....a# #########`)
	foe := s.units['b']
	s.e.AddStatus(foe, s.e.State.Catalog.Statuses.Get("t-doomed"), 1, play.Ref{}, 0)
	foe.HP, s.e.Forced = 1, func(play.Check) int { return 2 }
	events := append(s.do(s.hand("t-sunder", 'b')), s.passRound()...)
	require.True(t, happened(events, play.Fell))
	assert.False(t, happened(events, play.StatusLost))
}

func TestADroppedStackIsReportedWithItsCount(t *testing.T) {
	s := stage(t, `#### #1.# ####`)
	bombs := s.e.State.NewItem(s.e.State.Catalog.Items.Get("t-bomb"))
	bombs.Count = 7
	s.e.AddToPack(s.units['1'], bombs)
	assert.Equal(t, 7, s.do(play.Command{Do: play.Drop, Item: bombs.ID})[0].Amount)
}

func TestARefusalAgreesWithTheNameInIt(t *testing.T) {
	s := stage(t, `#### #1.# ####`)
	boots := s.e.State.NewItem(s.e.State.Catalog.Items.Get("t-boots"))
	boots.Broken = true
	s.e.AddToPack(s.units['1'], boots)
	assert.Equal(t, "The old boots are broken, and must be repaired first.", s.Check(play.Command{Do: play.Equip, Item: boots.ID}).Reason)
}
