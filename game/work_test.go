package game_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/game"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// endless is content that passes every check, and in which each foe's tick paints
// the floor around every foe around every foe.
const endless = `
[effect.t-paint]
do = [["set-tile", "straw", { shape = "burst", size = 12 }], ["set-tile", "oil", { shape = "burst", size = 12 }]]
[effect.t-spread]
do = [["t-paint", { shape = "burst", size = 12 }]]
[effect.t-flood]
do = [["t-spread", { shape = "burst", size = 12 }]]
[item.t-flood]
kind = "magic"
aim = "self"
effects.use = ["t-flood"]
[monster.t-painter]
know = ["t-flood"]
effects.tick = ["t-flood"]
`

func TestOneCommandsWorkIsBoundedAndSaysSo(t *testing.T) {
	pack := content.LoadText("endless.toml", endless)
	require.NoError(t, pack.Err())
	g, err := game.New(pack.Catalog, game.Setup{Seed: "1", Party: []string{"fool"}})
	require.NoError(t, err)
	e := engineOf(g)
	group := e.NewGroup(state.Group{})
	for range 24 {
		at, _ := e.Rules.NearestSafeCell(e.State.Token)
		e.Spawn(pack.Catalog.Monsters.Get("t-painter"), at, group)
	}
	for _, verb := range []play.Verb{play.Skip, play.Ready, play.Skip} {
		events := accepted(t, g, play.Command{Do: verb})
		assert.Less(t, len(events), 12_000)
		if verb == play.Skip {
			last := events[len(events)-1]
			assert.Equal(t, play.ChainCut, last.Kind)
			assert.Equal(t, "command", last.Text)
		}
	}
}
