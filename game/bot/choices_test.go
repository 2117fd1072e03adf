package bot_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/game/bot"
	"gildfall/game/lab"
	"gildfall/game/play"
	"gildfall/game/sim"
)

func TestTheTacticianStartsAnEventAndTakesItsBestChoice(t *testing.T) {
	d := newDrill(t, "recruit")
	d.must(d.AddFurniture("well", d.east(3)))
	assert.Equal(t, "Haul up the bucket", d.playUntil(bot.Tactician, play.Chosen).Text)
}

func TestTheTacticianPicksTheBetterBlessing(t *testing.T) {
	d := newDrill(t, "recruit")
	d.must(d.AddFurniture("altar", d.east(3)))
	assert.Equal(t, "great", d.playUntil(bot.Tactician, play.BlessingGained).Thing.ID)
}

func TestNoBotIsHeldByACircleOfScenes(t *testing.T) {
	for _, name := range bot.Names() {
		d := newDrill(t, "recruit")
		d.must(d.AddFurniture("maze", d.east(1)))
		d.must(d.Do(play.Command{Do: play.Interact, Dir: d.east(0).DirTo(d.east(1))}))
		d.playUntil(name, play.Spent)
		assert.Nil(t, d.Game().View().Scene, name)
	}
}

func TestAutoBattleLeavesAChoiceToThePlayer(t *testing.T) {
	d := newDrill(t, "recruit")
	d.must(d.AddMonster("riddler", d.east(1)))
	d.engage()
	assert.Equal(t, bot.Over, d.auto().Why)
	assert.NotNil(t, d.Game().View().Scene)
}

func TestTheExpertSpreadsAHarmfulResourceAndStopsShortOfItsEnd(t *testing.T) {
	d := newDrill(t, "recruit", "recruit")
	for i := range 6 {
		d.must(d.AddFurniture("hoard", d.east(1+i)))
	}
	d.touches(bot.Expert)
	for i := range 2 {
		meters := d.hero(i).Meters
		taint := meters[slices.IndexFunc(meters, func(m play.Meter) bool { return m.ID == "taint" })]
		assert.Contains(t, []int{1, 2}, taint.Now)
	}
}

func TestTheTacticianAimsAtCellsAndBuildsUpAResource(t *testing.T) {
	for class, want := range map[string][]string{"hailer": {"hail", "hail"}, "berserk": {"seethe", "erupt"}} {
		d := newDrill(t, class)
		d.must(d.AddMonster("post", d.east(1)))
		d.engage()
		d.playUntil(bot.Tactician, play.BattleEnded)
		assert.Equal(t, want, d.used()[:2])
	}
}

func TestABatchReportsEventsPhasesAndResources(t *testing.T) {
	pack, err := drills()
	require.NoError(t, err)
	arena, err := lab.Arena{Foes: []string{"riddler"}}.Complete(pack.Catalog)
	require.NoError(t, err)
	trial := sim.Trial{Catalog: pack.Catalog, Bot: bot.Tactician, Party: []string{"berserk"}, Arena: &arena, Details: true}
	result, err := trial.Play(t.Context(), "1")
	require.NoError(t, err)
	require.Equal(t, sim.Won, result.Outcome, result.Reason)
	assert.Subset(t, result.Detail.Used, []string{"event.boons", "resource.fury"})
	assert.Subset(t, result.Detail.Met, []string{"blessing.slight", "resource.taint"})
	assert.Equal(t, 1, result.Detail.Mechanics["event"])
	assert.Equal(t, 1, result.Detail.Fights[0].Phases)
}
