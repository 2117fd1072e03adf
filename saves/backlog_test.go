package saves

import (
	"path/filepath"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/game/play"
)

func TestARunThatEndsOnAFullDiskIsKeptAndRetried(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		store := newStore(t)
		run, last := nearlyLost(t, store)
		diskOf(store).Break(syscall.ENOSPC)
		_, err := run.Do(last)
		require.NoError(t, err)
		_, err = conclude(run)
		require.ErrorIs(t, err, syscall.ENOSPC)
		store.Leave(run)
		time.Sleep(time.Minute)
		require.ErrorIs(t, store.Trouble(), syscall.ENOSPC)
		runs, err := store.Runs()
		require.NoError(t, err)
		assert.Equal(t, play.Defeat, runs[0].Outcome)
		_, err = store.Resume(run.File())
		require.ErrorIs(t, err, errFinished)

		diskOf(store).Break(nil)
		time.Sleep(2 * retryDelay)
		require.NoError(t, store.Trouble())
		assert.Len(t, store.TakeNotices(), 3, "of the run, its score and morgue, and the chronicle")
		requireConcluded(t, store, run)
		assert.Equal(t, run.Game().Hash(), requireVerifies(t, run.File()).Hash)
		require.NoError(t, Delete(run.File()), "it has been unlocked")
	})
}

// leftUnsaved leaves a run of ten commands, of which the disk has refused five.
func leftUnsaved(t *testing.T) (*Store, *Run) {
	s, store := sampleRun(t), newStore(t)
	run := start(t, store, s.setup)
	s.play(t, run, 5)
	require.NoError(t, run.Save())
	diskOf(store).Break(syscall.ENOSPC)
	s.play(t, run, 10)
	store.Leave(run)
	return store, run
}

func TestARunLeftUnsavedComesBackWithItsTurns(t *testing.T) {
	s := sampleRun(t)
	store, left := leftUnsaved(t)
	run, err := store.Resume(left.File())
	require.NoError(t, err)
	s.requireAt(t, run.Game(), 10)
	s.play(t, run, 12)
	store.Leave(run)
	diskOf(store).Break(nil)
	require.NoError(t, store.Close())
	assert.Equal(t, s.hashes[12], requireVerifies(t, run.File()).Hash)
}

func TestARunThatCannotBeSavedAtExitIsCopiedElsewhere(t *testing.T) {
	store, run := leftUnsaved(t)
	temporary := t.TempDir()
	t.Setenv("TMPDIR", temporary)
	t.Setenv("TMP", temporary)
	err := store.Close()
	require.ErrorIs(t, err, syscall.ENOSPC)
	copies, _ := filepath.Glob(filepath.Join(temporary, "*", filepath.Base(run.File())))
	require.Len(t, copies, 1)
	assert.ErrorContains(t, err, copies[0])
	assert.Equal(t, sampleRun(t).hashes[10], requireVerifies(t, copies[0]).Hash)
}
