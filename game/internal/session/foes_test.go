package session_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/game/internal/battle"
	"gildfall/game/play"
	"gildfall/world"
)

const fullHealth = 105

func brawl(t *testing.T, picture string, prepare ...func(set)) set {
	t.Helper()
	s := stage(t, picture)
	for _, p := range prepare {
		p(s)
	}
	battle.Stage(s.e)
	s.Settle()
	return s
}

func TestAFoeClosesAndStrikesInOneTurn(t *testing.T) {
	s := brawl(t, `####### #1...b# #######`)
	s.passRound()
	assert.Equal(t, fullHealth-10, s.units['1'].HP)
}

func TestAFoeWalksRoundHarmfulGround(t *testing.T) {
	s := brawl(t, `####### #1.^.b# #..^..# #.....# #######`)
	s.passRound()
	s.passRound()
	assert.Equal(t, fullHealth, s.units['b'].HP)
	assert.Less(t, s.units['1'].HP, fullHealth)
}

func TestAnArcherBacksAwayBeforeShooting(t *testing.T) {
	s := brawl(t, `######## #1a....# ########`)
	s.passRound()
	assert.Equal(t, 4, s.units['a'].At.Distance(s.units['1'].At))
	assert.Equal(t, fullHealth-10, s.units['1'].HP)
}

func TestAFlankerTakesTheFarSideFromItsAlly(t *testing.T) {
	s := brawl(t, `####### #.....# #.1b..# #...f.# #######`)
	s.passRound()
	assert.Equal(t, world.Point{X: 1, Y: 2}, s.units['f'].At)
}

func TestAGuardGoesForWhoeverThreatensItsArcher(t *testing.T) {
	s := brawl(t, `######### #1.g.2.a# #########`)
	guard := s.units['g'].ID
	for _, e := range s.passRound() {
		if e.Kind == play.Used && e.Actor.ID == guard {
			assert.Equal(t, "2", e.Target.Name)
			return
		}
	}
	t.Fatal("the guard did not attack")
}

func TestAHealerTendsAWoundedAlly(t *testing.T) {
	s := brawl(t, `######### #1b....h# #########`, func(s set) { s.units['b'].HP = 40 })
	s.passRound()
	assert.Greater(t, s.units['b'].HP, 40)
}

func TestAFoeThatPrefersTheWeakPicksThem(t *testing.T) {
	s := brawl(t, `##### #1w2# #####`, func(s set) { s.units['2'].HP = 60 })
	s.passRound()
	assert.Equal(t, []int{fullHealth, 40}, []int{s.units['1'].HP, s.units['2'].HP})
}

func TestAPusherLinesUpAShoveIntoAPit(t *testing.T) {
	s := brawl(t, `####### #..O..# #..1p.# #.....# #....2# #######`)
	s.passRound()
	assert.True(t, s.units['1'].Down)
}

func TestAnAnnouncedBlowLandsOnItsCellsATurnLater(t *testing.T) {
	s := brawl(t, `######### #.12...k# #########`)
	require.True(t, happened(s.passRound(), play.WoundUp))
	require.Len(t, s.View().Battle.Warnings, 1)
	require.Equal(t, fullHealth, s.units['2'].HP)
	s.do(play.Command{Do: play.Move, Dir: world.West})
	s.passRound()
	assert.Equal(t, fullHealth, s.units['1'].HP, "stepped clear")
	assert.LessOrEqual(t, s.units['2'].HP, fullHealth-50)
}

func TestABeatenFoeRunsAndStillCountsAsBeaten(t *testing.T) {
	s := brawl(t, `###### #12b.. ######`, func(s set) { s.units['b'].HP = 5 })
	assert.True(t, happened(s.passRound(), play.Fled))
	assert.Equal(t, play.Exploring, s.e.State.Mode)
	assert.Equal(t, 7, s.e.State.XP)
}

func TestFoesLeaveAfterThreeBloodlessRoundsAndPayNothing(t *testing.T) {
	s := brawl(t, `###### #1Ob.. ######`)
	for range 3 {
		require.False(t, happened(s.passRound(), play.Fled))
	}
	assert.True(t, happened(s.passRound(), play.Fled))
	assert.Zero(t, s.e.State.XP)
}

func TestABattleThatNobodyCanFinishEnds(t *testing.T) {
	s := brawl(t, `##### #1Ob# #####`)
	for round := 0; s.e.State.Battle != nil; round++ {
		require.Less(t, round, 20)
		s.passRound()
	}
	assert.Len(t, s.e.State.Floor.Units, 1)
	assert.Positive(t, s.e.State.Grace)
}
