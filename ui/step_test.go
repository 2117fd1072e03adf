package ui

import (
	"testing"

	"github.com/gdamore/tcell/v2"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/saves"
)

// BenchmarkStep is one key while exploring: the turn, its record, and its frame.
func BenchmarkStep(b *testing.B) {
	cat, err := content.Standard()
	require.NoError(b, err)
	p := launched(b, 80, 24, Options{Store: saves.Open(b.TempDir()), Catalog: cat, Seed: "1", Quick: true})
	steps := [...]*tcell.EventKey{tcell.NewEventKey(tcell.KeyLeft, 0, 0), tcell.NewEventKey(tcell.KeyRight, 0, 0)}
	b.ReportAllocs()
	p.Do(func() {
		for i := 0; b.Loop(); i++ {
			if p.app.run.Game().Progress().Mode != play.Exploring { // something wandered by
				b.StopTimer()
				require.NoError(b, Options{Catalog: cat, Seed: "1", Quick: true}.begin(p.app))
				b.StartTimer()
			}
			p.app.stack.InputHandler()(steps[i%2], nil)
			p.app.terminal.App.ForceDraw()
		}
	})
}
