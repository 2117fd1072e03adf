package sim_test

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/game/bot"
	"gildfall/game/lab"
	"gildfall/game/sim"
)

func benchmark(b *testing.B, prepare func(*sim.Trial)) {
	cat, err := content.Standard()
	require.NoError(b, err)
	trial := sim.Trial{Catalog: cat, Bot: bot.Tactician}
	for _, class := range cat.Rules.QuickParty {
		trial.Party = append(trial.Party, class.ID)
	}
	prepare(&trial)
	seed, commands := 0, 0
	for b.Loop() {
		seed++
		r, err := trial.Play(b.Context(), strconv.Itoa(seed))
		require.NoError(b, err)
		commands += r.Commands
	}
	b.ReportMetric(float64(commands)/float64(seed), "commands/op")
}

func BenchmarkWholeRun(b *testing.B) { benchmark(b, func(*sim.Trial) {}) }

func BenchmarkArenaBattle(b *testing.B) {
	benchmark(b, func(t *sim.Trial) {
		arena, err := lab.Arena{Loot: lab.UsualLoot}.Complete(t.Catalog)
		require.NoError(b, err)
		t.Arena = &arena
	})
}
