package bot_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/game"
	"gildfall/game/bot"
	"gildfall/game/play"
)

var fighters = []string{bot.Brawler, bot.Tactician, bot.Expert}

func TestAnUnknownBotIsRefusedWithTheChoices(t *testing.T) {
	_, err := bot.New("genius", nil)
	assert.ErrorContains(t, err, "random, brawler, tactician")
}

func TestEveryBotMakesAFullPartyAndIsNeverRefused(t *testing.T) {
	cat, err := content.Standard()
	require.NoError(t, err)
	for _, name := range bot.Names() {
		g, err := game.New(cat, game.Setup{Seed: name})
		require.NoError(t, err)
		player, err := bot.New(name, g)
		require.NoError(t, err)
		var last []play.Event
		heroes := 0
		for n := 0; n < 1000 && !g.Progress().Mode.Over(); n++ {
			c, ok := player.Next(last)
			require.True(t, ok, name)
			if c.Do == play.Begin {
				heroes = len(g.View().Heroes)
			}
			last, err = g.Do(c)
			require.NoError(t, err, "%s: %+v", name, c)
		}
		assert.Equal(t, cat.Rules.PartySize, heroes, name)
	}
}

func TestBotsFetchAndEquipAnUpgrade(t *testing.T) {
	for _, name := range fighters {
		d := newDrill(t, "recruit")
		d.must(d.AddItem("big-stick"))
		assert.Equal(t, "big-stick", d.playUntil(name, play.Equipped).Thing.ID)
	}
}

func TestBotsTakeTheirLevels(t *testing.T) {
	for _, name := range fighters {
		d := newDrill(t, "recruit")
		d.must(d.SetLevel(2))
		d.playUntil(name, play.PerkChosen)
		assert.Empty(t, d.hero(0).Choices)
	}
}

func TestBotsFightOnWhenTheAmmunitionRunsOut(t *testing.T) {
	for _, name := range fighters {
		d := newDrill(t, "bowman")
		d.must(d.AddItem("stick"))
		d.must(d.AddMonster("post", d.east(4)))
		d.engage()
		assert.Equal(t, "won", d.playUntil(name, play.BattleEnded).Text)
		assert.Equal(t, []string{"toy-bow", "stick"}, d.used()[:2])
	}
}

func TestBotsCrossAHazardIfTheFoeWillNotCome(t *testing.T) {
	for _, name := range fighters {
		d := newDrill(t, "recruit")
		d.must(d.AddMonster("keeper", d.east(6)))
		d.surround(d.east(6), 2, "thorns")
		assert.Equal(t, "won", d.playUntil(name, play.BattleEnded).Text, name)
	}
}

func TestBotsLeaveABattleThatCannotEnd(t *testing.T) {
	for _, name := range fighters {
		d := newDrill(t, "recruit")
		d.must(d.AddMonster("keeper", d.east(5)))
		d.surround(d.east(5), 1, "moat")
		assert.NotEqual(t, "won", d.playUntil(name, play.BattleEnded).Text, name)
	}
}

func TestTheTacticianOpensAChestAndSpendsItsGold(t *testing.T) {
	d := newDrill(t, "recruit")
	d.must(d.SetGold(0))
	d.must(d.AddFurniture("stall", d.east(2)))
	d.must(d.AddFurniture("coffer", d.east(5)))
	assert.Equal(t, "big-stick", d.playUntil(bot.Tactician, play.Equipped).Thing.ID)
}

func TestTheTacticianCampsWhenThePartyIsSpent(t *testing.T) {
	d := newDrill(t, "recruit")
	d.must(d.SetResource(d.hero(0).ID, content.HP, 10))
	d.playUntil(bot.Tactician, play.Camped)
	assert.Empty(t, d.used())
}

func TestTheTacticianLearnsMagic(t *testing.T) {
	d := newDrill(t, "recruit")
	d.must(d.AddItem("blast"))
	assert.Equal(t, "blast", d.playUntil(bot.Tactician, play.Learned).Thing.ID)
}
