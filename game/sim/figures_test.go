package sim_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"gildfall/game/sim"
)

func TestTheFiguresOfWinsLeaveDefeatsOut(t *testing.T) {
	first, second, third := won, won, lost
	first.Commands, first.Ending, second.Commands = 100, "home", 300
	first.Detail = &sim.Detail{Touches: 10, Fights: []sim.Fight{{Health: 100, Stress: 5, Harm: 9}, {Health: 60, Stress: 6, Harm: 10}}}
	second.Detail = &sim.Detail{Touches: 20, Fights: []sim.Fight{{Health: 80, Stress: 9, Harm: 30}, {Health: 80, Stress: 8, Harm: 40}}}
	third.Detail = &sim.Detail{Touches: 99, Fights: []sim.Fight{{Health: 1}}}
	text := reportOn(t, [][]sim.Result{{first}, {second}, {third}}, shortTrial(t))
	for _, want := range []string{
		"Touches 15.0 Battles 2.0 Commands 200", "Health as a battle begins 80.0%", "stress 6 or more 75.0%", "under 10% of health 25.0%", "Endings home 1",
	} {
		assert.Contains(t, text, want)
	}
}

func TestAReportTellsHowWinsDiffer(t *testing.T) {
	first, second, third := won, won, lost
	first.Detail = &sim.Detail{Met: []string{"boss.ogre", "boss.king", "monster.rat"}, Used: []string{"perk.brawn"}}
	second.Detail = &sim.Detail{Met: []string{"boss.witch", "boss.king", "monster.rat"}, Used: []string{"perk.study"}}
	third.Detail = &sim.Detail{Met: []string{"boss.ogre"}}
	text := reportOn(t, [][]sim.Result{{first}, {second}, {third}}, shortTrial(t))
	assert.Contains(t, text, "Bosses 50.0% Kinds of foe 100.0% Perks taken 0.0%")
	assert.Contains(t, text, "boss ogre 1 of 2 (50.0%) boss witch 1 of 1 (100.0%)")
}
