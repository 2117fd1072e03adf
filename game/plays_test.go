package game_test

import (
	"flag"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"gildfall/content"
	"gildfall/game"
	"gildfall/game/bot"
	"gildfall/game/internal/effect"
	"gildfall/game/internal/session"
	"gildfall/game/play"
	"gildfall/world/dice"
)

// forAll runs a property from a fixed seed, unless -rapid.seed gives another.
func forAll(t *testing.T, property func(*rapid.T)) {
	if flag.Lookup("rapid.seed").Value.String() == "0" {
		require.NoError(t, flag.Set("rapid.seed", "1"))
	}
	rapid.Check(t, property)
}

func campaign(t require.TestingT) *content.Catalog {
	cat, err := content.Standard()
	require.NoError(t, err)
	return cat
}

func engineOf(g *game.Game) *effect.Engine { return (*session.Session)(g).Engine() }

// setups has every class in some party, and one run that begins by making its own.
func setups(cat *content.Catalog) []game.Setup {
	all := []game.Setup{{Seed: "from the first roll"}}
	for i, class := range cat.Classes.All() {
		if i%cat.Rules.PartySize == 0 {
			all = append(all, game.Setup{Seed: class.ID})
		}
		all[len(all)-1].Party = append(all[len(all)-1].Party, class.ID)
	}
	return all
}

// playOut lets the tactician play a run for some commands, with every twelfth
// left to chance so that odd things happen too. Each goes through do.
func playOut(t require.TestingT, setup game.Setup, commands int, do func(*game.Game, play.Command) []play.Event) {
	playWith(t, campaign(t), setup, commands, do)
}

func playWith(t require.TestingT, cat *content.Catalog, setup game.Setup, commands int, do func(*game.Game, play.Command) []play.Event) {
	g, err := game.New(cat, setup)
	require.NoError(t, err)
	careful, err := bot.New(bot.Tactician, g)
	require.NoError(t, err)
	careless, err := bot.New(bot.Random, g)
	require.NoError(t, err)
	events := g.Opening()
	for n := 1; n <= commands && !g.Progress().Mode.Over(); n++ {
		c, ok := careful.Next(events)
		if n%12 == 0 && g.Progress().Mode == play.Fighting {
			c, ok = careless.Next(events)
		}
		if !ok {
			return
		}
		events = do(g, c)
	}
}

func accepted(t require.TestingT, g *game.Game, c play.Command) []play.Event {
	events, err := g.Do(c)
	require.NoError(t, err, "%+v", c)
	return events
}

var moments struct {
	sync.Once
	byMode map[play.Mode][][]byte
}

// someMoment draws a snapshot from real play. Each mode is as likely as another.
func someMoment(t *rapid.T, modes ...play.Mode) []byte {
	moments.Do(func() {
		moments.byMode = map[play.Mode][][]byte{}
		seen := map[play.Mode]int{}
		every := map[play.Mode]int{play.Chargen: 2, play.Preparing: 1, play.Fighting: 19, play.Exploring: 53}
		for _, setup := range setups(campaign(t)) {
			playOut(t, setup, 1200, func(g *game.Game, c play.Command) []play.Event {
				mode := g.Progress().Mode
				seen[mode]++
				if seen[mode]%every[mode] == 0 {
					moments.byMode[mode] = append(moments.byMode[mode], g.Snapshot())
				}
				return accepted(t, g, c)
			})
		}
	})
	snapshots := moments.byMode[rapid.SampledFrom(modes).Draw(t, "mode")]
	require.NotEmpty(t, snapshots)
	return oneOf(t, "moment", snapshots)
}

// oneOf draws evenly, where rapid would favour the first few, and logs only the
// place of what may be a very large value.
func oneOf[T any](t *rapid.T, label string, all []T) T {
	stream := dice.New(rapid.Uint64().Draw(t, label), label, 0)
	return all[stream.IntN(len(all))]
}

var (
	inTheDungeon = []play.Mode{play.Exploring, play.Fighting, play.Preparing}
	anyMode      = []play.Mode{play.Exploring, play.Fighting, play.Preparing, play.Chargen}
)

func restored(t require.TestingT, snapshot []byte) *game.Game {
	g, err := game.Restore(campaign(t), snapshot)
	require.NoError(t, err)
	return g
}
