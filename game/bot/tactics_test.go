package bot_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/game/bot"
	"gildfall/game/lab"
	"gildfall/game/play"
	"gildfall/game/sim"
)

func TestTheTacticianSetsUpBeforeItPaysOff(t *testing.T) {
	d := newDrill(t, "marksman")
	d.must(d.AddMonster("post", d.east(2)))
	d.playUntil(bot.Tactician, play.BattleEnded)
	assert.Equal(t, []string{"chalk", "bullseye"}, d.used()[:2])
}

func TestTheTacticianSetsUpAnotherHerosMove(t *testing.T) {
	d := newDrill(t, "chalker", "finisher")
	d.must(d.AddMonster("post", d.east(1)))
	d.engage()
	d.playUntil(bot.Tactician, play.BattleEnded)
	assert.Equal(t, "chalk", d.used()[0])
	assert.Contains(t, d.used(), "bullseye")
}

func TestTheTacticianSeesThatOneMoveReadiesAnother(t *testing.T) {
	d := newDrill(t, "winder")
	d.must(d.AddEncounter("fence", d.east(3)))
	d.playUntil(bot.Tactician, play.BattleEnded)
	assert.Equal(t, []string{"wind-up", "toy-release", "wind-up", "toy-release"}, d.used()[:4])
}

func TestAFoeInTheArenaCastsASpellThatHasOnlyAnEffect(t *testing.T) {
	pack, err := drills()
	require.NoError(t, err)
	arena, err := lab.Arena{Foes: []string{"hexer"}}.Complete(pack.Catalog)
	require.NoError(t, err)
	trial := sim.Trial{Catalog: pack.Catalog, Bot: bot.Tactician, Party: []string{"recruit"}, Arena: &arena, Details: true}
	result, err := trial.Play(t.Context(), "1")
	require.NoError(t, err)
	assert.Contains(t, result.Detail.Used, "item.leech")
	assert.Equal(t, sim.Lost, result.Outcome)
}

func TestTheTacticianCountsEveryoneInACone(t *testing.T) {
	for foes, want := range map[int]string{1: "stick", 3: "sweep"} {
		d := newDrill(t, "sweeper")
		for i := range foes {
			d.must(d.AddMonster("post", d.east(1+i)))
		}
		d.engage()
		d.playUntil(bot.Tactician, play.Used)
		assert.Equal(t, want, d.used()[0], "%d foes", foes)
	}
}

func TestTheBrawlerUsesOnlyItsWeapon(t *testing.T) {
	d := newDrill(t, "marksman")
	d.must(d.AddMonster("post", d.east(2)))
	d.playUntil(bot.Brawler, play.BattleEnded)
	assert.Subset(t, []string{"stick"}, d.used())
}

func TestTheTacticianShovesOnlyWhereThereIsADrop(t *testing.T) {
	for tile, want := range map[string]string{"chasm": "nudge", "moat": "stick"} {
		d := newDrill(t, "usher")
		d.must(d.AddMonster("post", d.east(1)))
		d.must(d.SetTile(tile, d.east(2)))
		d.engage()
		d.playUntil(bot.Tactician, play.Used)
		assert.Equal(t, want, d.used()[0], tile)
	}
}

func TestTheTacticianBlastsACrowdButNotAtItsOwnExpense(t *testing.T) {
	for foes, want := range map[int]string{1: "stick", 5: "blast"} {
		d := newDrill(t, "sapper")
		for i := range foes {
			d.must(d.AddMonster("post", d.east(1+i)))
		}
		d.engage()
		d.playUntil(bot.Tactician, play.Used)
		assert.Equal(t, want, d.used()[0], "%d foes", foes)
	}
}

func TestTheTacticianFinishesOffTheWeak(t *testing.T) {
	d := newDrill(t, "bowman")
	d.must(d.AddEncounter("fence", d.east(3)))
	assert.Equal(t, "splinter", d.playUntil(bot.Tactician, play.Used).Target.Name)
}

func TestOnlyTheTacticianStepsOutOfAnAnnouncedBlow(t *testing.T) {
	for name, dodges := range map[string]bool{bot.Tactician: true, bot.Brawler: false} {
		d := newDrill(t, "recruit")
		d.must(d.AddMonster("gunner", d.east(1)))
		d.playUntil(name, play.WoundUp)
		d.playUntil(name, play.WoundUp)
		assert.Equal(t, dodges, d.hero(0).HP.Now == d.hero(0).HP.Max, name)
	}
}

func TestTheTacticianHealsInBattleOnlyWhenItMatters(t *testing.T) {
	for hp, want := range map[int]string{30: "salve", 170: "stick"} {
		d := newDrill(t, "recruit")
		d.must(d.AddItem("salve"))
		d.must(d.SetResource(d.hero(0).ID, content.HP, hp))
		d.must(d.AddMonster("post", d.east(1)))
		d.engage()
		d.playUntil(bot.Tactician, play.Used)
		assert.Equal(t, want, d.used()[0], "at %d hp", hp)
	}
}

func TestTheTacticianRaisesTheFallen(t *testing.T) {
	d := newDrill(t, "bugler", "recruit")
	d.must(d.SetResource(d.hero(1).ID, content.HP, 5))
	d.must(d.AddMonster("headsman", d.east(2)))
	d.engage()
	assert.Equal(t, "reveille", d.playUntil(bot.Tactician, play.Rose).Source.ID)
}

func TestAutoBattleWinsWithoutSpendingDisposables(t *testing.T) {
	d := newDrill(t, "recruit")
	d.must(d.AddItem("salve"))
	d.must(d.SetResource(d.hero(0).ID, content.HP, 30))
	d.must(d.AddMonster("splinter", d.east(3)))
	d.must(d.Do(play.Command{Do: play.Engage, Target: d.Game().View().Others[0].ID}))
	assert.Equal(t, bot.Pause{Why: bot.Over}, d.auto())
	assert.Equal(t, 1, d.Game().Progress().Kills)
	assert.Equal(t, []string{"stick"}, d.used())
}

func TestAutoBattleStopsForNewDanger(t *testing.T) {
	for foe, want := range map[string]bot.Danger{"headsman": bot.Hurt, "gunner": bot.Warned} {
		d := newDrill(t, "recruit")
		d.must(d.AddMonster(foe, d.east(1)))
		d.engage()
		assert.Equal(t, want, d.auto().Why, foe)

		_, pause := bot.NewAuto(d.Game()).Next()
		assert.Zero(t, pause, "asked again, it goes on")
	}
}

func (d *drill) auto() bot.Pause {
	auto := bot.NewAuto(d.Game())
	for {
		c, pause := auto.Next()
		if pause.Why != "" {
			return pause
		}
		events, err := d.Do(c)
		require.NoError(d.t, err)
		d.events = append(d.events, events...)
	}
}
