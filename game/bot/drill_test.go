package bot_test

import (
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/game/bot"
	"gildfall/game/lab"
	"gildfall/game/play"
	"gildfall/world"
)

var drills = sync.OnceValues(func() (*content.Pack, error) {
	return content.Load("testdata/drills.toml", "testdata/events.toml", "testdata/aims.toml")
})

// drill is a test room to set a bot a problem in.
type drill struct {
	*lab.Sandbox
	t      *testing.T
	events []play.Event
	habit  bot.Habit
}

func newDrill(t *testing.T, party ...string) *drill {
	pack, err := drills()
	require.NoError(t, err)
	require.NoError(t, pack.Err())
	room, err := lab.NewSandbox(pack.Catalog, "drill", party)
	require.NoError(t, err)
	return &drill{Sandbox: room, t: t}
}

func (d *drill) must(_ []play.Event, err error) {
	d.t.Helper()
	require.NoError(d.t, err)
}

// east is a cell to the east of the party.
func (d *drill) east(cells int) world.Point { return d.Game().View().Party.Add(world.Point{X: cells}) }

func (d *drill) hero(i int) *play.Unit { return &d.Game().View().Heroes[i] }

func (d *drill) surround(centre world.Point, radius int, tile string) {
	for y := -radius; y <= radius; y++ {
		for x := -radius; x <= radius; x++ {
			if at := centre.Add(world.Point{X: x, Y: y}); at.Distance(centre) == radius {
				d.must(d.SetTile(tile, at))
			}
		}
	}
}

// engage starts a battle with the first foe in sight, where everyone stands.
func (d *drill) engage() {
	d.must(d.Do(play.Command{Do: play.Engage, Target: d.Game().View().Others[0].ID}))
	d.must(d.Do(play.Command{Do: play.Ready}))
}

// playUntil lets a bot play until an event of some kind, which must come.
func (d *drill) playUntil(name string, kind play.Kind) play.Event {
	d.t.Helper()
	player, err := bot.NewWith(bot.Options{Name: name, Habit: d.habit}, d.Game())
	require.NoError(d.t, err)
	var last []play.Event
	for range 600 {
		c, ok := player.Next(last)
		require.True(d.t, ok, "the bot gave up")
		last, err = d.Do(c)
		require.NoError(d.t, err)
		d.events = append(d.events, last...)
		if i := slices.IndexFunc(last, func(e play.Event) bool { return e.Kind == kind }); i >= 0 {
			return last[i]
		}
	}
	require.FailNow(d.t, "no event", "%s never came to %q", name, kind)
	return play.Event{}
}

// used lists the items that heroes have used, in order.
func (d *drill) used() []string {
	var ids []string
	for _, e := range d.events {
		if e.Kind == play.Used && e.Actor.Hero {
			ids = append(ids, e.Thing.ID)
		}
	}
	return ids
}
