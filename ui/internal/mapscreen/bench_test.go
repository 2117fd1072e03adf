package mapscreen_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/game"
	"gildfall/game/bot"
	"gildfall/game/lab"
	"gildfall/game/play"
	"gildfall/saves"
	"gildfall/ui/internal/mapscreen"
	"gildfall/ui/internal/menu"
	"gildfall/ui/internal/settings"
	"gildfall/ui/internal/term"
	"gildfall/ui/internal/termtest"
	"gildfall/ui/internal/widget"
	"gildfall/world"
)

// largestBattle is the two largest encounters at once, against the quick party at its
// last level, in the second round and with a hero who has yet to act.
func largestBattle(b *testing.B, cat *content.Catalog) *game.Game {
	encounters := slices.Clone(cat.Encounters.All())
	slices.SortStableFunc(encounters, func(a, b *content.Encounter) int { return len(b.Monsters) - len(a.Monsters) })
	arena, setup := lab.Arena{Level: cat.Floors(), Loot: lab.UsualLoot}, game.Setup{Seed: "1"}
	for _, m := range slices.Concat(encounters[0].Monsters, encounters[1].Monsters) {
		arena.Foes = append(arena.Foes, m.ID)
	}
	for _, class := range cat.Rules.QuickParty {
		setup.Party = append(setup.Party, class.ID)
	}
	arena, err := arena.Complete(cat)
	require.NoError(b, err)
	g, err := arena.Stage(cat, setup)
	require.NoError(b, err)
	player, err := bot.New(bot.Tactician, g)
	require.NoError(b, err)
	var events []play.Event
	for v := g.View(); v.Battle == nil || v.Battle.Round < 2; v = g.View() {
		c, found := player.Next(events)
		require.True(b, found)
		if v.Mode == play.Fighting { // so that every foe is left
			c = play.Command{Do: play.Skip}
		}
		events, err = g.Do(c)
		require.NoError(b, err)
	}
	return g
}

// BenchmarkKeyInBattle is one key in the largest battle, through to the terminal: what
// the key does, the foes' intents afterwards, and the frame.
func BenchmarkKeyInBattle(b *testing.B) {
	cat, err := content.Standard()
	require.NoError(b, err)
	g := largestBattle(b, cat)
	reach := g.Reach()
	require.NotEmpty(b, reach)
	here := g.View().Unit(g.View().Battle.Turn).At
	step := map[world.Dir]rune{"n": 'k', "ne": 'u', "e": 'l', "se": 'n', "s": 'j', "sw": 'b', "w": 'h', "nw": 'y'}[here.DirTo(reach[0].At)]
	for _, size := range [][2]int{{80, 24}, {160, 50}} {
		for _, key := range []struct {
			name string
			key  rune
		}{{"step", step}, {"aim", 'f'}, {"end-turn", '.'}} {
			b.Run(fmt.Sprintf("%dx%d/%s", size[0], size[1], key.name), func(b *testing.B) { benchmarkKey(b, g, size[0], size[1], key.key) })
		}
	}
}

func benchmarkKey(b *testing.B, start *game.Game, width, height int, key rune) {
	var terminal *term.Terminal
	var screen *mapscreen.Screen
	store, snapshot := saves.Open(b.TempDir()), start.Snapshot()
	session := termtest.Show(b, width, height, func(t *term.Terminal) tview.Primitive {
		file := settings.Load(store)
		stack := widget.NewStack(file.Theme(256, true), file.Keys)
		menus := &menu.Menus{Stack: stack, Store: store, Catalog: start.Catalog(), Settings: file}
		terminal, screen = t, mapscreen.New(plainRun{start}, menus, t)
		stack.Push(screen)
		return stack
	})
	session.Do(func() {
		for b.Loop() {
			b.StopTimer()
			g, err := game.Restore(start.Catalog(), snapshot)
			require.NoError(b, err)
			screen.Swap(plainRun{g})
			screen.InputHandler()(tcell.NewEventKey(tcell.KeyEscape, 0, 0), nil) // so that the key does not count as held
			terminal.App.ForceDraw()
			b.StartTimer()
			screen.InputHandler()(tcell.NewEventKey(tcell.KeyRune, key, 0), nil)
			terminal.App.ForceDraw()
			if key != 'f' && g.Progress().Commands == start.Progress().Commands {
				b.Error("the key did nothing")
			}
		}
	})
	b.ReportMetric(float64(len(start.Intents())), "foes")
}
