package bot_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/game/bot"
	"gildfall/game/play"
)

// kneelingIdol starts a battle with a boss that takes no damage and is weak enough to transmute.
func kneelingIdol(t *testing.T) *drill {
	d := newDrill(t, "recruit")
	d.must(d.AddMonster("idol", d.east(4)))
	d.must(d.SetResource(d.Game().View().Others[0].ID, content.HP, 5))
	d.engage()
	return d
}

func TestEveryBotTouchesABossThatNothingElseEnds(t *testing.T) {
	for name, habit := range map[string]bot.Habit{bot.Brawler: "", bot.Tactician: "", bot.Expert: bot.NeverGild} {
		d := kneelingIdol(t)
		d.habit = habit
		assert.Equal(t, "idol", d.playUntil(name, play.Transmuted).Target.Name, name)
	}
}

func TestAutoBattleLeavesTheLastTouchToThePlayer(t *testing.T) {
	d := kneelingIdol(t)
	assert.Equal(t, bot.Pause{Why: bot.Over}, d.auto())
	assert.Empty(t, d.events)
}

func TestABlowIsNotHeldBackForWhatMustComeAnyway(t *testing.T) {
	for _, foe := range []string{"pod", "volcano"} {
		d := newDrill(t, "recruit")
		d.habit = bot.NeverGild
		d.must(d.AddMonster(foe, d.east(1)))
		d.engage()
		d.playUntil(bot.Expert, play.Used)
		require.Equal(t, []string{"stick"}, d.used(), foe)
		assert.Equal(t, 1, d.Game().Progress().Rounds, foe)
	}
}
