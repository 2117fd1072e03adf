package saves

import (
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"gildfall/game/bot"
	"gildfall/game/play"
)

// BenchmarkPace times every command of a winning run with its saving and the
// view that follows, keeping each one's best time to shed the machine's noise.
// It reports the slowest, and the usual exploring step in the first and last
// quarters of the run, which should be alike.
func BenchmarkPace(b *testing.B) {
	store, cat := newStore(b), standard(b)
	var (
		commands []play.Command
		steps    []int
		seed     int
	)
	for won := false; !won; seed++ {
		require.Less(b, seed, 50, "the bot wins no run")
		run := start(b, store, quick(cat, strconv.Itoa(seed+1)))
		commands, steps = nil, nil
		playBot(b, run, bot.Tactician, func(c play.Command, _ []play.Event) bool {
			if c.Do == play.Move && run.Game().Progress().Mode == play.Exploring {
				steps = append(steps, len(commands))
			}
			commands = append(commands, c)
			return len(commands) < 20_000
		})
		won = run.Game().Progress().Mode == play.Victory
	}

	best := slices.Repeat([]time.Duration{time.Hour}, len(commands))
	for b.Loop() {
		run := start(b, store, quick(cat, strconv.Itoa(seed)))
		for i, c := range commands {
			began := time.Now()
			_, err := run.Do(c)
			run.Game().View()
			best[i] = min(best[i], time.Since(began))
			require.NoError(b, err)
		}
	}

	median := func(indexes []int) float64 {
		var times []time.Duration
		for _, i := range indexes {
			times = append(times, best[i])
		}
		slices.Sort(times)
		return times[len(times)/2].Seconds() * 1e6
	}
	b.ReportMetric(slices.Max(best).Seconds()*1e3, "slowest-ms")
	b.ReportMetric(median(steps[:len(steps)/4]), "early-step-µs")
	b.ReportMetric(median(steps[len(steps)*3/4:]), "late-step-µs")
}
