package lab_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/game"
	"gildfall/game/bot"
	"gildfall/game/lab"
	"gildfall/game/play"
)

// eventful makes every battle bring what the first release had no events for.
const eventful = `
[var.trial-tally]
[monster.trial-grub]
stats = { maxhp = 200 }
phases = [{ under = 95, becomes = "trial-moth" }]
[monster.trial-moth]
stats = { maxhp = 150 }
[event.trial-omen]
text = "An omen."
choices = [{ text = "Heed it", effects = [["gold", 7]] }, { text = "Scoff" }]
[blessing.trial-luck]
modifiers = [{ on = "maxhp", flat = 900 }]
effects.battle_start = [["summon", "trial-grub", 1], ["add-var", "trial-tally", 1]]
effects.attack = [["charm", 1, { to = "other", chance = 30 }], ["transform", "trial-grub", { to = "other", chance = 30 }]]
effects.battle_end = [["event", "trial-omen"]]
[rules]
birthright = ["trial-luck"]
`

func picture(v *play.View) []string {
	all := []string{fmt.Sprint(v.Mode, v.Turn, v.Gold, v.Level, v.Vars, v.Scene != nil)}
	for _, u := range slices.Concat(v.Heroes, v.Others) {
		all = append(all, fmt.Sprint(u.ID, u.Name, u.At, u.HP.Now, u.Foe, u.Standing(), u.Phase))
	}
	if v.Battle != nil {
		all = append(all, fmt.Sprint(v.Battle.Round, v.Battle.Turn))
	}
	return all
}

func TestAReenactedBattleLooksAsItDidAfterEveryCommand(t *testing.T) {
	file := filepath.Join(t.TempDir(), "eventful.toml")
	require.NoError(t, os.WriteFile(file, []byte(eventful), 0o600))
	pack, err := content.Load(file)
	require.NoError(t, err)
	require.NotNil(t, pack.Catalog, pack.Faults)
	g, err := game.New(pack.Catalog, game.Setup{Seed: "1", Party: game.QuickParty(pack.Catalog)})
	require.NoError(t, err)
	player, err := bot.New(bot.Brawler, g)
	require.NoError(t, err)

	type step struct {
		command  play.Command
		events   int // how many there had been by its end
		view     *play.View
		snapshot []byte // if it began a battle
	}
	var steps []step
	var all, events []play.Event
	unmet := []play.Kind{play.Summoned, play.Charmed, play.Uncharmed, play.Transformed, play.PhaseBegan, play.VarChanged, play.Chosen, play.Fell}
	for len(unmet) > 0 || g.Progress().Battles < 3 {
		c, ok := player.Next(events)
		require.True(t, ok, "the run ended without %v", unmet)
		battles := g.Progress().Battles
		events, err = g.Do(c)
		require.NoError(t, err)
		all = append(all, events...)
		s := step{command: c, events: len(all), view: g.View()}
		if s.view.Battles > battles {
			s.snapshot = g.Snapshot()
		}
		steps = append(steps, s)
		for _, ev := range events {
			unmet = slices.DeleteFunc(unmet, func(kind play.Kind) bool { return kind == ev.Kind })
		}
	}

	var drawn *game.Game
	for i, s := range steps[:len(steps)-1] {
		if s.snapshot != nil {
			drawn, err = game.Restore(pack.Catalog, s.snapshot)
			require.NoError(t, err)
		} else if i > 0 && drawn != nil && (drawn.View().Battle != nil || drawn.View().Scene != nil) {
			lab.Reenact(drawn, s.command, all[steps[i-1].events:s.events], s.view.Turn, slices.Values(all[s.events:]))
			require.Equal(t, picture(s.view), picture(drawn.View()), "command %d", i+1)
			assert.Equal(t, s.view.Map.Cells, drawn.View().Map.Cells, "command %d", i+1)
		}
	}
}
