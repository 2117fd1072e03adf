package disk_test

import (
	"os"
	"path/filepath"
	"sync/atomic"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/saves/internal/disk"
	"gildfall/saves/internal/disk/disktest"
)

func contents(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

func openJournal(t *testing.T, pace disk.Pace) (*disk.Journal, *disktest.Disk, string) {
	t.Helper()
	d, path := &disktest.Disk{}, filepath.Join(t.TempDir(), "journal")
	l, err := disk.Acquire(d, path, 0)
	require.NoError(t, err)
	j, err := disk.CreateJournal(l, nil, pace)
	require.NoError(t, err)
	t.Cleanup(func() { _ = j.Close() })
	return j, d, path
}

// pass lets time go by on the pretended clock of package synctest.
func pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func TestAJournalWritesAtOnceSyncsInASecondAndThenRests(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		j, d, path := openJournal(t, disk.Durable)
		j.Append([]byte("a"))
		pass(600 * time.Millisecond)
		j.Append([]byte("b"))
		assert.Equal(t, "ab", contents(t, path))
		assert.NotContains(t, d.Calls(), "sync")

		pass(400 * time.Millisecond)
		want := []string{"open", "write", "rename", "open", "write", "write", "sync", "sync-dir"}
		assert.Equal(t, want, d.Calls(), "a second append must not put the sync off")
		pass(time.Hour)
		assert.Equal(t, want, d.Calls())

		j.Append([]byte("c"))
		j.SyncSoon()
		pass(0)
		assert.Equal(t, append(want, "write", "sync"), d.Calls())
	})
}

func TestAJournalCatchesUpByItselfWhenTheDiskRecovers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		j, d, path := openJournal(t, disk.Durable)
		var told atomic.Int32
		j.OnTrouble(func() { told.Add(1) })
		j.Append([]byte("safe "))
		require.NoError(t, j.Sync())

		d.Break(syscall.EROFS)
		j.Append([]byte("waiting"))
		pass(time.Minute)
		require.ErrorIs(t, j.Trouble(), syscall.EROFS)
		assert.Equal(t, "safe ", contents(t, path)[:5])
		assert.Zero(t, told.Load())

		d.Break(nil)
		pass(time.Second)
		require.NoError(t, j.Trouble())
		assert.Equal(t, "safe waiting", contents(t, path))
		assert.EqualValues(t, 1, told.Load())
	})
}

func TestAFailedSyncIsToldAndItsBytesAreWrittenAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		j, d, path := openJournal(t, disk.Durable)
		var told atomic.Int32
		j.OnTrouble(func() { told.Add(1) })
		j.Append([]byte("turn"))
		d.FailAt(1)
		pass(time.Second)
		require.Error(t, j.Trouble())
		assert.NotEqual(t, "turn", contents(t, path))

		pass(time.Second)
		require.NoError(t, j.Trouble())
		assert.Equal(t, "turn", contents(t, path))
		assert.EqualValues(t, 2, told.Load())
	})
}

func TestABatchedJournalWritesRarelyAndNeverSyncs(t *testing.T) {
	j, d, path := openJournal(t, disk.Batched)
	for range 10_000 {
		j.Append([]byte("0123456789"))
	}
	require.NoError(t, j.Close())
	assert.Len(t, contents(t, path), 100_000)
	assert.Equal(t, []string{"open", "write", "rename", "open", "write", "write"}, d.Calls())
}

func TestAJournalDoesNotGrowPastWhatCanBeRead(t *testing.T) {
	j, _, path := openJournal(t, disk.Durable)
	j.Append([]byte("a"))
	j.Append(make([]byte, disk.MaxJournal))
	assert.Equal(t, "a", contents(t, path))
	assert.ErrorContains(t, j.Close(), "limit of 128 MiB")
}

func TestReplaceLeavesTheOldFileOrTheNewWhateverFails(t *testing.T) {
	steps := []string{"open", "write", "sync", "rename", "sync-dir"}
	for n, step := range steps {
		d, dir := &disktest.Disk{}, t.TempDir()
		path := filepath.Join(dir, "scores")
		require.NoError(t, disk.Replace(d, path, []byte("old")))
		require.Equal(t, steps, d.Calls())

		d.FailAt(n + 1)
		require.ErrorIs(t, disk.Replace(d, path, []byte("newer")), syscall.ENOSPC, step)
		if step == "sync-dir" {
			assert.Equal(t, "newer", contents(t, path))
		} else {
			assert.Equal(t, "old", contents(t, path), step)
		}
		left, err := os.ReadDir(dir)
		require.NoError(t, err)
		assert.Len(t, left, 1, step)
	}
}

func TestALockHasOneHolderAndLeavesNothingBehind(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "run")
	assert.False(t, disk.Locked(path))
	l, err := disk.Acquire(disk.OS{}, path, 0)
	require.NoError(t, err)
	assert.True(t, disk.Locked(path))
	_, err = disk.Acquire(disk.OS{}, path, 0)
	require.ErrorIs(t, err, disk.ErrLocked)

	l.Release()
	assert.False(t, disk.Locked(path))
	left, err := os.ReadDir(dir)
	require.NoError(t, err)
	assert.Empty(t, left)
}
