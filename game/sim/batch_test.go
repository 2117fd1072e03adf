package sim_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/game"
	"gildfall/game/bot"
	"gildfall/game/lab"
	"gildfall/game/play"
	"gildfall/game/sim"
)

func shortTrial(t *testing.T, edits ...string) sim.Trial {
	pack, err := content.Load(append([]string{"testdata/short.toml"}, edits...)...)
	require.NoError(t, err)
	require.NoError(t, pack.Err())
	return sim.Trial{Catalog: pack.Catalog, Bot: bot.Tactician, Party: []string{"pikeman", "pikeman"}, Details: true}
}

func seeds(from, to int) []string {
	var list []string
	for n := from; n <= to; n++ {
		list = append(list, strconv.Itoa(n))
	}
	return list
}

func collect(t *testing.T, seeds []string, jobs int, trials ...sim.Trial) (all [][]sim.Result) {
	require.NoError(t, sim.Batch(t.Context(), trials, seeds, jobs, func(results []sim.Result) error {
		all = append(all, results)
		return nil
	}))
	return all
}

func TestResultsComeInSeedOrderAndAreTheSameForAnyJobs(t *testing.T) {
	trial := shortTrial(t)
	alone := collect(t, seeds(1, 20), 1, trial)
	assert.Equal(t, alone, collect(t, seeds(1, 20), 7, trial))
	for i, results := range alone {
		assert.Equal(t, strconv.Itoa(i+1), results[0].Seed)
		assert.Equal(t, sim.Won, results[0].Outcome)
		assert.Equal(t, 2, results[0].Depth)
	}
}

func TestGatheringDetailsChangesNoResult(t *testing.T) {
	trial := shortTrial(t)
	detailed := collect(t, seeds(1, 1), 1, trial)[0][0]
	trial.Details, detailed.Detail = false, nil
	assert.Equal(t, detailed, collect(t, seeds(1, 1), 1, trial)[0][0])
}

func TestADefeatNamesItsKillerAndItsBattle(t *testing.T) {
	r := collect(t, seeds(1, 1), 1, shortTrial(t, "testdata/deadly.toml"))[0][0]
	assert.Equal(t, sim.Lost, r.Outcome)
	assert.Contains(t, r.Detail.Killer, "straw")
	require.Len(t, r.Detail.Fights, r.Battles)
	last := r.Detail.Fights[r.Battles-1]
	assert.Equal(t, "straw-court", last.Encounter)
	assert.True(t, last.Lost)
	assert.Equal(t, 2, last.Falls)
	assert.Equal(t, r.Rounds, last.Rounds)
}

func TestEitherCapEndsARunAsStuck(t *testing.T) {
	capped, impatient := shortTrial(t), shortTrial(t)
	capped.MaxCommands, impatient.Patience = 7, 5
	results := collect(t, seeds(1, 1), 1, capped, impatient)[0]
	for i, commands := range []int{7, 5} {
		assert.Equal(t, sim.Stuck, results[i].Outcome)
		assert.Equal(t, commands, results[i].Commands)
		assert.NotEmpty(t, results[i].Reason)
	}
}

// brittle is a recorder whose game crashes on its fourth command.
type brittle struct {
	game   *game.Game
	closed bool
}

func (b *brittle) Game() *game.Game { return b.game }
func (b *brittle) File() string     { return "brittle.run" }
func (b *brittle) Close() error     { b.closed = true; return nil }

func (b *brittle) Do(c play.Command) ([]play.Event, error) {
	if b.game.Progress().Commands == 3 {
		panic("snapped")
	}
	return b.game.Do(c)
}

func TestACrashIsReportedWithItsPlaceAndItsRecording(t *testing.T) {
	trial, recorder := shortTrial(t), &brittle{}
	trial.Record = func(cat *content.Catalog, setup game.Setup) (_ sim.Recorder, err error) {
		recorder.game, err = game.New(cat, setup)
		return recorder, err
	}
	report := sim.NewReport([]sim.Trial{trial})
	require.NoError(t, report.Add(collect(t, seeds(9, 9), 1, trial)[0]))
	assert.True(t, recorder.closed)
	assert.Equal(t, 1, report.Crashes())
	assert.Contains(t, report.String(), "seed 9 CRASHED on floor 1 after 3 commands: snapped, at sim/batch_test.go:")
	assert.Contains(t, report.String(), "recording: brittle.run")
}

func TestABatchStopsWhenCancelledOrWhenItsReportFails(t *testing.T) {
	trials, full := []sim.Trial{shortTrial(t)}, errors.New("full")
	assert.Equal(t, full, sim.Batch(t.Context(), trials, seeds(1, 100_000), 3, func([]sim.Result) error { return full }))

	ctx, cancel := context.WithCancel(t.Context())
	reported := 0
	err := sim.Batch(ctx, trials, seeds(1, 100_000), 3, func(results []sim.Result) error {
		reported++
		assert.Equal(t, sim.Won, results[0].Outcome, "a run that was cut short is not a result")
		cancel()
		return nil
	})
	assert.ErrorIs(t, err, context.Canceled)
	assert.Less(t, reported, 100)
}

func TestAnArenaTrialIsOneBattle(t *testing.T) {
	trial := shortTrial(t)
	arena, err := lab.Arena{Level: 3, Stress: 4}.Complete(trial.Catalog)
	require.NoError(t, err)
	trial.Arena = &arena
	for _, trial.Bot = range []string{bot.Brawler, bot.Tactician} {
		r := collect(t, seeds(1, 1), 1, trial)[0][0]
		assert.Equal(t, sim.Won, r.Outcome)
		require.Len(t, r.Detail.Fights, 1)
		fight := r.Detail.Fights[0]
		assert.Equal(t, []any{"straw-court", 2, 3, 4}, []any{fight.Encounter, fight.Depth, fight.Level, fight.Stress})
	}
}

func TestABlessingThatOnlyModifiesIsMet(t *testing.T) {
	edit := filepath.Join(t.TempDir(), "edit.toml")
	pack := "[rules]\nadd.birthright = [\"stout\"]\n[blessing.stout]\nmodifiers = [{ on = \"def\", flat = 1 }]\n"
	require.NoError(t, os.WriteFile(edit, []byte(pack), 0o600))
	trial := shortTrial(t, edit)
	result, err := trial.Play(t.Context(), "1")
	require.NoError(t, err)
	assert.Contains(t, result.Detail.Met, "blessing.stout")
}
