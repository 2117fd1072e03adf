package session_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/game/play"
	"gildfall/world"
)

const guardroom = `
##########
#1.....b.#
#........#
##########`

func TestGuardsAttackOnlyAPartyThatStepsOnTheirWatch(t *testing.T) {
	s := stage(t, guardroom)
	s.e.State.Floor.Groups[0].Watch = []world.Point{{X: 4, Y: 1}}
	s.Settle()
	s.do(east)
	s.do(east)
	require.Equal(t, play.Exploring, s.e.State.Mode)
	assert.Equal(t, world.Point{X: 7, Y: 1}, s.units['b'].At)
	assert.True(t, s.View().Others[0].Guarding)
	assert.Equal(t, []play.Watch{{Cells: []world.Point{{X: 4, Y: 1}}}}, s.View().Watches)

	assert.True(t, happened(s.do(east), play.BattleBegan))
}

// meet starts the guardroom's battle, as one of an encounter.
func meet(t *testing.T, encounter string) set {
	s := stage(t, guardroom)
	s.e.State.Floor.Groups[0].Encounter = encounter
	s.Settle()
	s.do(play.Command{Do: play.Ready})
	return s
}

func TestFoesGiveUpOnceThePartyHasHeldOut(t *testing.T) {
	s := meet(t, "t-siege")
	assert.Equal(t, 2, s.View().Battle.HoldOut)
	s.passRound()
	require.Equal(t, play.Fighting, s.e.State.Mode)
	s.passRound()
	assert.Equal(t, play.Exploring, s.e.State.Mode)
	assert.Equal(t, 7, s.e.State.XP, "they count as beaten")
}

func TestNobodyFleesFromAFloorsBoss(t *testing.T) {
	s := stage(t, guardroom)
	s.units['b'].Keeper = true
	s.Settle()
	s.do(play.Command{Do: play.Ready})
	assert.True(t, s.View().Battle.Trapped)
	assert.Empty(t, s.View().Battle.Edge)
	assert.NotNil(t, s.Check(play.Command{Do: play.Flee}))
}
