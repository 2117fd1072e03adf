package saves

import (
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/game"
	"gildfall/game/play"
	"gildfall/saves/internal/disk"
	"gildfall/saves/internal/disk/disktest"
)

// killedDuring returns the store as a kill would leave it before each call that
// some work makes to the disk, and after the last.
func killedDuring(t *testing.T, store *Store, work func()) []*Store {
	var (
		mu   sync.Mutex
		left []*Store
	)
	freeze := func() {
		mu.Lock()
		defer mu.Unlock()
		copied := newStore(t)
		// Copying fails if a sync in the background called for it while the work moved a file.
		if err := os.CopyFS(copied.dir, os.DirFS(store.dir)); err == nil {
			left = append(left, copied)
		}
	}
	diskOf(store).BeforeEachCall(freeze)
	work()
	diskOf(store).BeforeEachCall(nil)
	freeze()
	mu.Lock()
	defer mu.Unlock()
	require.Greater(t, len(left), 3)
	return left
}

func diskOf(s *Store) *disktest.Disk { return s.sys.(*disktest.Disk) }

func plainObituary(g *game.Game, log [][]play.Event) (epitaph, morgue string) {
	return "They fell.", "Seed " + g.Progress().Seed + ", " + commands(len(log)-1) + ".\n"
}

func conclude(run *Run) (Ending, error) {
	return run.Conclude(plainObituary(run.Game(), run.Log(obituaryLog)))
}

// requireWholeRuns launches on a store, and returns the commands in each of its runs.
func requireWholeRuns(t *testing.T, store *Store) (lengths []int) {
	t.Helper()
	store.Recover(plainObituary)
	runs, err := store.Runs()
	require.NoError(t, err)
	for _, run := range runs {
		lengths = append(lengths, requireVerifies(t, run.File).Commands)
	}
	temporaries, err := filepath.Glob(filepath.Join(store.runsDir(), ".*.tmp"))
	require.NoError(t, err)
	require.Empty(t, temporaries)
	return lengths
}

func TestAKillAsARunBeginsLeavesNoFileOrAWholeOne(t *testing.T) {
	s, store := sampleRun(t), newStore(t)
	var lengths []int
	for _, left := range killedDuring(t, store, func() { s.play(t, start(t, store, s.setup), 1) }) {
		lengths = append(lengths, requireWholeRuns(t, left)...)
	}
	assert.Equal(t, 0, lengths[0])
	assert.Equal(t, 1, lengths[len(lengths)-1])
}

func TestAKillWhileTakingOverLeavesNoFileOrAWholeOne(t *testing.T) {
	s, store := sampleRun(t), newStore(t)
	p := watchData(t, s.file)
	p.Seek(30)
	var lengths []int
	for _, left := range killedDuring(t, store, func() {
		run, err := store.TakeOver(p)
		require.NoError(t, err)
		require.NoError(t, run.Close())
	}) {
		lengths = append(lengths, requireWholeRuns(t, left)...)
	}
	require.NotEmpty(t, lengths)
	assert.Subset(t, []int{30}, lengths)
}

// nearlyLost returns a run, and the command that will end it.
func nearlyLost(t *testing.T, store *Store) (*Run, play.Command) {
	rehearsal := start(t, newStore(t), alone(t, "1"))
	all := lose(t, rehearsal)
	run := start(t, store, alone(t, "1"))
	for _, c := range all[:len(all)-1] {
		_, err := run.Do(c)
		require.NoError(t, err)
	}
	require.NoError(t, run.Save())
	return run, all[len(all)-1]
}

// requireConcluded checks that a store has just one score and one morgue, a run's.
func requireConcluded(t *testing.T, store *Store, run *Run) {
	t.Helper()
	scores, err := store.Scores()
	require.NoError(t, err)
	require.Len(t, scores, 1)
	end := run.Game().Progress()
	require.Equal(t, []any{end.Score, end.Turn, "They fell."}, []any{scores[0].Score, scores[0].Turn, scores[0].Epitaph})
	require.Equal(t, "Seed 1, "+commands(end.Commands)+".\n", string(read(t, scores[0].Morgue)))
	morgues, err := filepath.Glob(filepath.Join(store.dir, "morgue", "*.txt"))
	require.NoError(t, err)
	require.Len(t, morgues, 1)
}

func TestAKillAsARunEndsLosesNeitherScoreNorMorgue(t *testing.T) {
	store := newStore(t)
	run, last := nearlyLost(t, store)
	madeGood := 0
	for _, left := range killedDuring(t, store, func() {
		_, err := run.Do(last)
		require.NoError(t, err)
		_, err = conclude(run)
		require.NoError(t, err)
	}) {
		if lengths := requireWholeRuns(t, left); lengths[0] < run.Game().Progress().Commands {
			assert.NoFileExists(t, left.scores().path(), "the last command was never stored")
			continue
		}
		madeGood += len(left.TakeNotices())
		requireConcluded(t, left, run)

		left.Recover(plainObituary)
		assert.Empty(t, left.TakeNotices(), "it is made good once")
		requireConcluded(t, left, run)
	}
	assert.Greater(t, madeGood, 5)
}

func TestAKillWhileRecordingOverARunKeepsThatRun(t *testing.T) {
	s := sampleRun(t)
	store, file := stored(t, s.file)
	for _, left := range killedDuring(t, store, func() {
		run, err := store.create(file, standard(t), game.Setup{Seed: "new"}, disk.Durable)
		require.NoError(t, err)
		require.NoError(t, run.Close())
	}) {
		file := filepath.Join(left.runsDir(), "test.run")
		if requireVerifies(t, file).Commands == 0 {
			file += ".original"
		}
		require.Equal(t, s.file, read(t, file))
	}
}
