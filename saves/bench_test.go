package saves

import (
	"path/filepath"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"gildfall/game/bot"
	"gildfall/game/play"
)

// longRun records a bot as far as the last floor, or the deepest of twenty tries.
func longRun(b *testing.B) (file string, commands int) {
	cat, deepest := standard(b), 0
	for seed := 1; seed <= 20 && deepest < cat.Floors(); seed++ {
		run, err := Record(filepath.Join(b.TempDir(), "long.run"), cat, quick(cat, strconv.Itoa(seed)))
		require.NoError(b, err)
		g := run.Game()
		playBot(b, run, bot.Tactician, func(play.Command, []play.Event) bool {
			return g.Progress().Depth < cat.Floors() && g.Progress().Commands < 20_000
		})
		require.NoError(b, run.Close())
		if p := g.Progress(); p.Depth > deepest && !p.Mode.Over() {
			file, commands, deepest = run.File(), p.Commands, p.Depth
		}
	}
	require.NotEmpty(b, file)
	return file, commands
}

func BenchmarkLongRun(b *testing.B) {
	file, commands := longRun(b)
	b.Run("Verify", func(b *testing.B) {
		for b.Loop() {
			requireVerifies(b, file)
		}
		b.ReportMetric(float64(b.N*commands)/b.Elapsed().Seconds(), "commands/s")
		b.ReportMetric(float64(len(read(b, file))), "file-bytes")
	})
	b.Run("Resume", func(b *testing.B) {
		for b.Loop() {
			lastContent.catalog = nil
			run, err := Resume(file)
			require.NoError(b, err)
			require.NoError(b, run.Close())
		}
	})
	b.Run("List", func(b *testing.B) {
		for b.Loop() {
			(&Entry{File: file}).fill()
		}
	})
	b.Run("StepBack", func(b *testing.B) {
		p, err := Watch(file)
		require.NoError(b, err)
		for b.Loop() {
			p.Seek((p.At() + commands - 1) % commands)
		}
	})
}

func BenchmarkStart(b *testing.B) {
	store, cat := newStore(b), standard(b)
	for b.Loop() {
		run, err := store.Start(cat, quick(cat, "1"))
		require.NoError(b, err)
		require.NoError(b, run.Close())
		require.NoError(b, Delete(run.File()))
	}
}

// BenchmarkStep is a command and its recording, over a mix of exploring and battle.
func BenchmarkStep(b *testing.B) {
	s, store := sampleRun(b), newStore(b)
	var run *Run
	for n := 0; b.Loop(); n = (n + 1) % s.len() {
		if n == 0 {
			b.StopTimer()
			run = start(b, store, s.setup)
			b.StartTimer()
		}
		_, _ = run.Do(s.commands[n+1])
	}
}
