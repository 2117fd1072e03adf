package lab_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/game"
	"gildfall/game/lab"
	"gildfall/game/play"
)

func TestAnArenaHoldsThePartyAndFoesThatWereAskedFor(t *testing.T) {
	pack := content.LoadText("ring.toml", `
		class.boxer = {}
		class.second = {}
		monster.bear = { level = 4 }
		item.gloves = { kind = "weapon", impacts = [{ power = 5 }] }
		item.towel = { kind = "disposable", impacts = [{ recover = { hp = 5 } }] }`)
	require.NoError(t, pack.Err())
	arena, err := lab.Arena{Foes: []string{"bear", "bear"}, Gear: []string{"boxer:gloves", "towel"}, Stress: 7}.Complete(pack.Catalog)
	require.NoError(t, err)
	g, err := arena.Stage(pack.Catalog, game.Setup{Seed: "1", Party: []string{"second", "boxer"}})
	require.NoError(t, err)

	v := g.View()
	assert.Equal(t, 4, v.Depth, "where monsters of that level are met")
	assert.Len(t, v.Others, 2)
	boxer := v.Heroes[1]
	assert.Equal(t, "gloves", boxer.Gear[0].Def)
	assert.Equal(t, 4, boxer.Level)
	assert.Equal(t, 7, boxer.Stress)
	assert.Equal(t, boxer.HP.Max, boxer.HP.Now)
	assert.NotEmpty(t, boxer.Choices, "its levels are the bot's to take")
	assert.Equal(t, "towel", v.Pack[len(v.Pack)-1].Def)

	_, err = game.Restore(pack.Catalog, g.Snapshot())
	assert.NoError(t, err)
}

func TestOnlyABossShutsTheArenasDoor(t *testing.T) {
	pack := content.LoadText("ring.toml", `
		rules.boss_doors = true
		class.boxer = {}
		monster.bear = {}
		monster.great-bear = { boss = true }`)
	require.NoError(t, pack.Err())
	for foe, trapped := range map[string]bool{"bear": false, "great-bear": true} {
		arena, err := lab.Arena{Foes: []string{foe}}.Complete(pack.Catalog)
		require.NoError(t, err)
		g, err := arena.Stage(pack.Catalog, game.Setup{Seed: "1", Party: []string{"boxer"}})
		require.NoError(t, err)
		_, err = g.Do(play.Command{Do: play.Engage, Target: g.View().Others[0].ID})
		require.NoError(t, err)
		assert.Equal(t, trapped, g.View().Battle.Trapped, foe)
	}
}
