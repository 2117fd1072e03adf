package session_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/game/internal/session"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
)

const hall = `
	######################
	#....................#
	#.....1........b.....#
	#....................#
	######################`

// party stages heroes as one token, on the first one's cell.
func exploringParty(t *testing.T, picture string) set {
	t.Helper()
	s := stage(t, picture)
	s.e.Place(s.units['1'], s.e.State.Token)
	s.Settle()
	return s
}

var east = play.Command{Do: play.Move, Dir: world.East}

func TestABattleStartsWhenAnAwakeFoeIsWithinEightCells(t *testing.T) {
	s := exploringParty(t, hall)
	require.Equal(t, play.Exploring, s.e.State.Mode)
	assert.True(t, happened(s.do(east), play.BattleBegan))
	assert.Equal(t, play.Preparing, s.e.State.Mode)
}

func TestTheBattlefieldReachesTwelveStepsAndGrowsToHoldTheGroup(t *testing.T) {
	s := exploringParty(t, `############################## #1........b.............a....# ##############################`)
	s.do(east)
	assert.True(t, s.e.Rules.InPlay(s.units['a'].At))
	assert.False(t, s.e.Rules.InPlay(world.Point{X: 28, Y: 1}))

	s = exploringParty(t, hall)
	s.do(east)
	assert.True(t, s.e.Rules.InPlay(world.Point{X: 19, Y: 2}))
	assert.False(t, s.e.Rules.InPlay(world.Point{X: 20, Y: 2}))
}

func TestSleepersStartNothingButCanBeEngaged(t *testing.T) {
	s := stage(t, `####### #1...b# #######`)
	s.e.State.Floor.Groups[0].Asleep = true
	s.Settle()
	require.Equal(t, play.Exploring, s.e.State.Mode)
	s.do(play.Command{Do: play.Engage, Target: s.units['b'].ID})
	assert.Equal(t, play.Preparing, s.e.State.Mode)
	assert.False(t, s.e.State.Floor.Groups[0].Asleep)
}

func TestPreparingAllowsOnlyPlacesWithinThreeStepsAndGear(t *testing.T) {
	s := exploringParty(t, hall)
	s.do(east)
	hero := s.units['1'].ID
	s.refuse("ground", play.Command{Do: play.Place, Actor: hero, At: world.Point{X: 3, Y: 2}})
	s.refuse("mode", east)
	s.refuse("mode", play.Command{Do: play.Skip})
	s.do(play.Command{Do: play.Place, Actor: hero, At: world.Point{X: 4, Y: 1}})
	s.do(play.Command{Do: play.Ready})
	assert.Equal(t, play.Fighting, s.e.State.Mode)
	assert.Equal(t, world.Point{X: 4, Y: 1}, s.units['1'].At)
}

func TestTheLastFormationTurnsToFaceTheNextFoe(t *testing.T) {
	s := exploringParty(t, hall)
	s.do(east)
	hero := s.units['1']
	s.do(play.Command{Do: play.Place, Actor: hero.ID, At: s.e.State.Token.Add(world.Point{X: -2})})
	s.units['b'].HP = 0
	s.Settle()
	require.Equal(t, play.Exploring, s.e.State.Mode)

	s.e.Spawn(s.units['b'].Monster, world.Point{X: 1, Y: 2}, 1)
	s.Settle()
	require.Equal(t, play.Preparing, s.e.State.Mode)
	assert.Equal(t, s.e.State.Token.Add(world.Point{X: 2}), hero.At)
}

func TestAHeroWhoFleesGainsStressAndIsLeftAloneForAWhile(t *testing.T) {
	s := brawl(t, `######## 1.....b# ########`)
	s.do(play.Command{Do: play.Flee})
	assert.Equal(t, 8, s.units['1'].Stress)
	s.do(play.Command{Do: play.Skip})
	assert.Equal(t, play.Exploring, s.e.State.Mode)
}

func TestTheDownedGetUpInjuredAndTheThirdFallKills(t *testing.T) {
	s := exploringParty(t, `#### #12# ####`)
	faller := s.units['2']
	for fall := 1; fall <= 2; fall++ {
		faller.HP = 0
		s.Settle()
		require.True(t, faller.Standing())
		require.Len(t, faller.Blessings, fall)
	}
	faller.HP = 0
	assert.True(t, happened(s.Settle(), play.Died))
	assert.Equal(t, []*state.Actor{s.units['1']}, s.e.State.Heroes)
}

func TestTheRunIsLostWhenEveryHeroIsDownEvenIfTheFoesFellToo(t *testing.T) {
	s := brawl(t, `#### #1b# ####`)
	s.units['1'].HP, s.units['b'].HP = 0, 0
	s.Settle()
	assert.Equal(t, play.Defeat, s.e.State.Mode)
	s.refuse("over", play.Command{Do: play.Skip})
}

func quick(t *testing.T) set {
	t.Helper()
	cat, err := content.Standard()
	require.NoError(t, err)
	s := session.Open(state.New(cat, "stairs"), cat.Rules.QuickParty)
	return set{Session: s, T: t, e: s.Engine()}
}

// clear takes the foes off the floor, and stands the party on its far stairs.
func (s set) clear() {
	s.e.State.Floor.Units = nil
	s.e.Place(s.e.Rules.Leader(), s.e.State.Floor.Exit)
}

func TestAFloorIsFoundAsItWasLeft(t *testing.T) {
	s := quick(t)
	s.clear()
	first := s.e.State.Floor
	s.do(play.Command{Do: play.Descend})
	s.e.State.Encode()
	s.do(play.Command{Do: play.Ascend})
	require.Same(t, first, s.e.State.Floor)
	assert.Equal(t, first.Exit, s.e.State.Token)

	first.Piles = nil
	restored, err := state.Decode(s.e.State.Catalog, s.e.State.Encode())
	require.NoError(t, err)
	assert.Empty(t, restored.Floor.Piles, "the floor must not be saved as it was when first left")
}

func TestABossSealsItsStairsAndTheLastOneEndsTheRun(t *testing.T) {
	s := quick(t)
	bosses := 0
	for s.e.State.Mode == play.Exploring {
		if s.e.State.Floor.Sealed() && s.e.State.Depth < s.e.State.Catalog.Floors() {
			bosses++
			s.e.Place(s.e.Rules.Leader(), s.e.State.Floor.Exit)
			s.refuse("sealed", play.Command{Do: play.Descend})
		}
		s.clear()
		s.Settle()
		if s.e.State.Mode == play.Exploring {
			s.do(play.Command{Do: play.Descend})
		}
		if scenes := s.e.State.Scenes; len(scenes) > 0 { // the relic below a boss
			s.do(play.Command{Do: play.Choose, ID: "1", Actor: scenes[0].Hero})
		}
	}
	assert.Positive(t, bosses)
	assert.Equal(t, play.Victory, s.e.State.Mode)
	assert.Equal(t, s.e.State.Catalog.Floors(), s.e.State.Depth)
}

func TestNothingAttacksAPartyThatWaitsWhereTheRunBegins(t *testing.T) {
	s := quick(t)
	for range 700 {
		s.do(play.Command{Do: play.Skip})
	}
	assert.Zero(t, s.e.State.Battles)
}

func TestAnotherGroupPausesUntilTheBattleIsOver(t *testing.T) {
	s := stage(t, `######## #a.1..b# ########`)
	s.units['b'].Group = s.e.NewGroup(state.Group{})
	s.Settle()
	require.Equal(t, 1, s.e.Rules.CountStanding(true))
	s.units['a'].HP = 0
	assert.True(t, happened(s.Settle(), play.BattleBegan))
	assert.True(t, s.units['b'].Fight.In)
}
