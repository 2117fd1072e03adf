package playtest

import (
	"flag"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/game"
	"gildfall/game/bot"
	"gildfall/game/play"
)

var packs = flag.Int("packs", 4, "how many random packs to play")

// withoutErrors drops the lines that check refuses, until it refuses none. It
// returns the catalog that a run would get back.
func withoutErrors(t *testing.T, lines []string) *content.Catalog {
	for {
		pack := content.LoadText("random.toml", strings.Join(lines, "\n"))
		if pack.Catalog != nil {
			lines = slices.DeleteFunc(lines, func(line string) bool { return line == "" })
			t.Log("\n" + strings.Join(lines, "\n"))
			stored, err := content.Decode(pack.Catalog.Encode())
			require.NoError(t, err)
			return stored
		}
		for _, f := range pack.Faults {
			if f.Severity == content.Error {
				require.Equal(t, "random.toml", f.File, "the pack is not blamed: %s", f)
				require.NotEmpty(t, f.Source, f.String())
				lines[f.Line-1] = ""
			}
		}
	}
}

func TestContentThatPassesCheckCanBePlayed(t *testing.T) {
	standard, err := content.Standard()
	require.NoError(t, err)
	for seed := range uint64(*packs) {
		t.Run(strconv.FormatUint(seed, 10), func(t *testing.T) {
			playSome(t, withoutErrors(t, randomPack(seed, standard)), seed, 300)
		})
	}
}

// playSome mixes a bot's commands, which get somewhere, with any that are legal.
func playSome(t *testing.T, catalog *content.Catalog, seed uint64, commands int) {
	setup := game.Setup{Seed: strconv.FormatUint(seed, 10)}
	for _, class := range catalog.Rules.QuickParty {
		setup.Party = append(setup.Party, class.ID)
	}
	g, err := game.New(catalog, setup)
	require.NoError(t, err)
	player, err := bot.New([]string{"brawler", "tactician"}[seed%2], g)
	require.NoError(t, err)
	rng := rand.New(rand.NewPCG(seed, 1))
	var events []play.Event
	var twin *game.Game // restored now and then, and given the same commands
	answered := 0
	for n := range commands {
		legal := g.Legal()
		if g.View().Mode.Over() {
			break
		}
		require.NotEmpty(t, legal)
		command, ok := player.Next(events)
		if !ok || rng.IntN(8) == 0 || g.Check(command) != nil {
			command = legal[rng.IntN(len(legal))]
		}
		g.Preview(command)
		if asked := g.View().Scene != nil; asked && answered < 10 || n%40 == 0 {
			twin = previewAndRestore(t, catalog, g, legal)
		}
		if command.Do == play.Choose {
			answered++
		}
		events, err = g.Do(command)
		require.NoError(t, err)
		echoed, err := twin.Do(command)
		require.NoError(t, err)
		require.Equal(t, events, echoed, "command %d, %+v", n, command)
	}
	t.Logf("answered %d events: %+v", answered, g.Progress())
	if twin != nil {
		require.Equal(t, g.Hash(), twin.Hash())
	}
	for _, hero := range g.View().Heroes {
		g.Sheet(hero.ID)
	}
	restored, err := game.Restore(catalog, g.Snapshot())
	require.NoError(t, err)
	require.Equal(t, g.Hash(), restored.Hash())
}

// previewAndRestore previews every legal command, which must change nothing, and
// returns a game restored from the snapshot.
func previewAndRestore(t *testing.T, catalog *content.Catalog, g *game.Game, legal []play.Command) *game.Game {
	before := g.Snapshot()
	for _, command := range legal {
		g.Preview(command)
	}
	require.Equal(t, before, g.Snapshot(), "a preview changed the game")
	restored, err := game.Restore(catalog, before)
	require.NoError(t, err)
	return restored
}

func TestContentThatCouldStallARunDoesNot(t *testing.T) {
	standard, err := content.Standard()
	require.NoError(t, err)
	floor := "tile." + standard.RegionAt(1).Floor.ID
	gear := "item." + standard.Rules.QuickParty[0].Equip[0].ID
	const churn = `.effects.tick = [["spend", "hp", 1], ["recover", "hp", 999], "stun"]`
	for name, text := range map[string]string{
		"gear that needs a floor": gear + `.effects.equip = [["burn", 1, { shape = "burst" }], ["alarm", 9]]`,
		"endless turns":           "stat.maxap.formula = 1000000000\nstat.speed.default = 1000000000\nrules.min_ap = 1",
		"no turns":                "stat.maxap = { formula = 0, max = 0 }\n" + floor + churn,
		"endless retreats":        "rules.retreat_relief = 0\n" + floor + `.effects.tick = [["spend", "stress", 100], ["spend", "hp", 1], ["recover", "hp", 999]]`,
		"endless teleports":       "rules.max_chain = 64\n" + floor + `.effects.enter = [["teleport", 9], ["teleport", 9]]`,
	} {
		t.Run(name, func(t *testing.T) {
			pack := content.LoadText("stall.toml", text)
			require.NoError(t, pack.Err())
			playSome(t, pack.Catalog, 0, 60)
		})
	}
}
