package bot_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/game"
	"gildfall/game/bot"
	"gildfall/game/play"
)

func TestTheExpertFillsTheAttributesThatItsClassFightsWith(t *testing.T) {
	pack, err := drills()
	require.NoError(t, err)
	for _, seed := range []string{"1", "2", "3"} {
		g, err := game.New(pack.Catalog, game.Setup{Seed: seed})
		require.NoError(t, err)
		player, err := bot.NewWith(bot.Options{Name: bot.Expert, Party: []string{"scholar"}}, g)
		require.NoError(t, err)
		var last []play.Event
		for len(g.View().Heroes) == 0 {
			c, _ := player.Next(last)
			last, err = g.Do(c)
			require.NoError(t, err)
		}
		hero, _ := g.Hero(g.View().Heroes[0].ID)
		assert.Equal(t, "scholar", hero.Class)
		assert.Subset(t, hero.Stats, []play.Score{{Stat: "con", Value: 18}, {Stat: "int", Value: 18}, {Stat: "dex", Value: 18}})
		next, _ := player.Next(last)
		assert.Equal(t, play.Begin, next.Do, "it makes only the party that it was given")
	}
}

func TestOnlyTheExpertLeavesABattleThatItIsLosing(t *testing.T) {
	for name, want := range map[string]play.Kind{bot.Expert: play.Fled, bot.Tactician: play.Lost} {
		d := newDrill(t, "recruit")
		d.must(d.AddMonster("colossus", d.east(1)))
		d.engage()
		d.playUntil(name, want)
	}
}

func TestFleeingEarlySavesMoreHealth(t *testing.T) {
	left := map[bot.Habit]int{}
	for _, habit := range []bot.Habit{"", bot.FleeEarly} {
		d := newDrill(t, "recruit")
		d.habit = habit
		d.must(d.AddMonster("colossus", d.east(1)))
		d.engage()
		d.playUntil(bot.Expert, play.Fled)
		left[habit] = d.hero(0).HP.Now
	}
	assert.Equal(t, map[bot.Habit]int{"": 200 - 3*45, bot.FleeEarly: 200 - 2*45}, left)
}

func TestTheExpertLetsAFoeDoTheWalking(t *testing.T) {
	for name, struckFirst := range map[string]bool{bot.Expert: false, bot.Tactician: true} {
		d := newDrill(t, "recruit")
		d.must(d.AddMonster("prowler", d.east(8)))
		d.must(d.Do(play.Command{Do: play.Engage, Target: d.Game().View().Others[0].ID}))
		d.must(d.Do(play.Command{Do: play.Ready}))
		d.playUntil(name, play.Used)
		assert.Equal(t, struckFirst, len(d.used()) == 0, name)
	}
}

// touches plays for a while, and lists who gilded (once for a series of touches) and what.
func (d *drill) touches(name string) (gilders []play.ActorID, things []string) {
	player, err := bot.NewWith(bot.Options{Name: name, Habit: d.habit}, d.Game())
	require.NoError(d.t, err)
	var last []play.Event
	for range 60 {
		c, _ := player.Next(last)
		last, err = d.Do(c)
		require.NoError(d.t, err)
		for _, e := range last {
			if e.Kind == play.Transmuted {
				gilders, things = append(gilders, e.Actor.ID), append(things, e.Thing.ID)
			}
		}
	}
	return slices.Compact(gilders), things
}

func TestHabitsDecideWhatIsGildedAndByWhom(t *testing.T) {
	for habit, want := range map[bot.Habit]struct {
		gilders int
		things  []string
	}{
		"":             {2, []string{"nugget", "nugget"}},
		bot.OneGilder:  {1, []string{"nugget", "nugget"}},
		bot.AlwaysGild: {3, []string{"nugget", "nugget", "bauble"}},
		bot.NeverGild:  {},
	} {
		d := newDrill(t, "recruit", "recruit")
		d.habit = habit
		d.must(d.AddFurniture("nugget", d.east(2)))
		d.must(d.AddFurniture("nugget", d.east(4)))
		d.must(d.AddFurniture("bauble", d.east(6)))
		gilders, things := d.touches(bot.Expert)
		assert.Equal(t, want.things, things, habit)
		assert.Len(t, gilders, want.gilders, habit)
	}
}

func TestSkippingOptionalFightsLeavesFoesAlive(t *testing.T) {
	cat, err := content.Standard()
	require.NoError(t, err)
	battles := map[bot.Habit]int{}
	for _, habit := range []bot.Habit{"", bot.SkipOptional} {
		g, err := game.New(cat, game.Setup{Seed: "1", Party: game.QuickParty(cat)})
		require.NoError(t, err)
		player, err := bot.NewWith(bot.Options{Name: bot.Expert, Habit: habit}, g)
		require.NoError(t, err)
		var last []play.Event
		for g.Progress().Depth < 3 && !g.Progress().Mode.Over() {
			c, _ := player.Next(last)
			last, err = g.Do(c)
			require.NoError(t, err)
			require.Less(t, g.Progress().Commands, 5000)
		}
		battles[habit] = g.Progress().Battles
	}
	assert.Less(t, battles[bot.SkipOptional], battles[""])
}

func TestTheSimplerBotsTakeNoHabit(t *testing.T) {
	_, err := bot.NewWith(bot.Options{Name: bot.Brawler, Habit: bot.NeverGild}, nil)
	assert.ErrorContains(t, err, "takes no habit")
}
