package bot_test

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/game"
	"gildfall/game/bot"
	"gildfall/game/lab"
	"gildfall/game/play"
)

func mine(t *testing.T, changes ...string) *content.Catalog {
	pack, err := content.Load(append([]string{"testdata/floors.toml"}, changes...)...)
	require.NoError(t, err)
	require.NoError(t, pack.Err())
	return pack.Catalog
}

// firstFloor has the expert play one floor, and counts its events by kind.
func firstFloor(t *testing.T, cat *content.Catalog, seed int, habit bot.Habit) map[play.Kind]int {
	g, err := game.New(cat, game.Setup{Seed: strconv.Itoa(seed), Party: game.QuickParty(cat)})
	require.NoError(t, err)
	player, err := bot.NewWith(bot.Options{Name: bot.Expert, Habit: habit}, g)
	require.NoError(t, err)
	happened := map[play.Kind]int{}
	var last []play.Event
	for g.Progress().Depth < 2 {
		require.Less(t, g.Progress().Commands, 1000, "stuck on seed %d", seed)
		c, _ := player.Next(last)
		last, err = g.Do(c)
		require.NoError(t, err)
		for _, e := range last {
			happened[e.Kind]++
		}
	}
	return happened
}

func TestTheExpertFightsForAPrizeUnlessItSkipsOptionalFights(t *testing.T) {
	cat, prizes := mine(t), 0
	for seed := range 8 {
		laid := len(lab.ListWays(cat, nil, strconv.Itoa(seed), 1)[0].Furniture)
		assert.Equal(t, laid, firstFloor(t, cat, seed, "")[play.Interacted], "seed %d", seed)
		assert.Zero(t, firstFloor(t, cat, seed, bot.SkipOptional)[play.Interacted], "seed %d", seed)
		prizes += laid
	}
	assert.NotZero(t, prizes)
}

func TestTheExpertPullsALeverThatEndsALongBattle(t *testing.T) {
	cat := mine(t, "testdata/levers.toml")
	for seed := range 4 {
		happened := firstFloor(t, cat, seed, "")
		assert.NotZero(t, happened[play.BattleEnded], "seed %d", seed)
		assert.Equal(t, happened[play.BattleEnded], happened[play.TileChanged], "seed %d", seed)
	}
}
