//go:build unix

package saves

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/game"
	"gildfall/saves/internal/record"
)

// Windows does not let an open file be moved or deleted, so these tests are not for it.

func TestARunIsWrittenAgainWhateverIsDoneToItsFile(t *testing.T) {
	s := sampleRun(t)
	swap := func(file string, data []byte) error {
		write(t, file+".new", data)
		return os.Rename(file+".new", file)
	}
	dataFolder := func(file string) string { return filepath.Dir(filepath.Dir(file)) }
	for name, c := range map[string]struct {
		disturb       func(file string) error
		leavesAnother bool
	}{
		"swapped for a copy":  {func(file string) error { return swap(file, read(t, file)) }, false},
		"swapped for another": {func(file string) error { return swap(file, s.file) }, true},
		"deleted":             {os.Remove, false},
		"emptied":             {func(file string) error { return os.Truncate(file, 0) }, false},
		"renamed":             {func(file string) error { return os.Rename(file, file+".old") }, false},
		"folder deleted":      {func(file string) error { return os.RemoveAll(dataFolder(file)) }, false},
		"folder moved": {func(file string) error {
			return os.Rename(dataFolder(file), filepath.Join(t.TempDir(), "moved"))
		}, false},
		"zeroed in place": {func(file string) error {
			data := read(t, file)
			clear(data[len(data)-100:])
			write(t, file, data)
			return os.Chtimes(file, time.Time{}, time.Now().Add(time.Second))
		}, true},
	} {
		for _, more := range []int{0, 10} {
			store := newStore(t)
			run := start(t, store, s.setup)
			file := run.File()
			s.play(t, run, 5)
			require.NoError(t, run.Save())
			require.NoError(t, c.disturb(file))
			found, _ := os.ReadFile(file)
			s.play(t, run, 5+more)
			if more == 0 {
				require.NoError(t, run.Close())
			} else {
				_, err := Resume(file)
				require.ErrorIs(t, err, errInUse, name)
			}

			assert.Equal(t, s.hashes[5+more], requireVerifies(t, file).Hash, name)
			notices := store.TakeNotices()
			require.Len(t, notices, 1, name)
			assert.Contains(t, notices[0], "written again, to "+file)
			if c.leavesAnother {
				assert.Equal(t, found, read(t, file+".original"), name)
				assert.Contains(t, notices[0], ".original")
			} else {
				assert.NoFileExists(t, file+".original", name)
			}
		}
	}
}

func TestTouchingARunFileDisturbsNothing(t *testing.T) {
	s, store := sampleRun(t), newStore(t)
	run := start(t, store, s.setup)
	require.NoError(t, os.Chtimes(run.File(), time.Time{}, time.Now().Add(time.Hour)))
	s.play(t, run, 2)
	assert.Empty(t, store.TakeNotices())
}

func TestTwoGamesNeverShareAFile(t *testing.T) {
	s := sampleRun(t)
	for name, c := range map[string]struct {
		lockErr error
		share   func(file string) (string, error)
	}{
		"renamed":     {nil, func(file string) (string, error) { return file + "2.run", os.Rename(file, file+"2.run") }},
		"hard linked": {nil, func(file string) (string, error) { return file + "2.run", os.Link(file, file+"2.run") }},
		"lock deleted": {nil, func(file string) (string, error) {
			return file, os.Remove(filepath.Join(filepath.Dir(file), "."+filepath.Base(file)+".lock"))
		}},
		"no locks": {syscall.ENOLCK, func(file string) (string, error) { return file, nil }},
	} {
		store := newStore(t)
		diskOf(store).LockErr = c.lockErr
		first := start(t, store, s.setup)
		s.play(t, first, 3)
		file, err := c.share(first.File())
		require.NoError(t, err)
		second, err := store.Resume(file)
		require.NoError(t, err, name)
		for n := 4; n < 10; n++ {
			s.play(t, second, n+2)
			s.play(t, first, n)
		}
		require.NoError(t, first.Close())
		require.NoError(t, second.Close())
		assert.Equal(t, s.hashes[9], requireVerifies(t, first.File()).Hash, name)
		assert.Equal(t, s.hashes[11], requireVerifies(t, second.File()).Hash, name)
		assert.Len(t, store.TakeNotices(), 1, name)
	}
}

func TestEverythingIsStoredOnAFileSystemWithoutLocks(t *testing.T) {
	for _, refusal := range []error{syscall.ENOLCK, syscall.ENOSYS, syscall.EOPNOTSUPP} {
		store := newStore(t)
		diskOf(store).LockErr = refusal
		run := start(t, store, alone(t, "1"))
		require.NoError(t, run.Close())
		run, err := store.Resume(run.File())
		require.NoError(t, err)
		lose(t, run)
		_, err = conclude(run)
		require.NoError(t, err)
		require.NoError(t, run.Close())
		requireConcluded(t, store, run)
	}
}

func requireLinkAndMode(t *testing.T, link string) {
	t.Helper()
	info, err := os.Lstat(link)
	require.NoError(t, err)
	assert.Equal(t, os.ModeSymlink, info.Mode().Type())
	info, err = os.Stat(link)
	require.NoError(t, err)
	assert.Equal(t, os.FileMode(0o600), info.Mode())
}

func linkToPrivate(t *testing.T, link string, data []byte) {
	t.Helper()
	target := filepath.Join(t.TempDir(), "private")
	require.NoError(t, os.WriteFile(target, data, 0o600))
	require.NoError(t, os.Symlink(target, link))
}

func TestLinksAndModesAreKept(t *testing.T) {
	s, store := sampleRun(t), newStore(t)
	records, link := s.upTo(6), filepath.Join(store.dir, "link.run")
	linkToPrivate(t, link, damage(records, indexOf(records, record.Command, 5)))
	require.NoError(t, reopen(t, link).Close())
	requireVerifies(t, link)
	requireLinkAndMode(t, link)
	kept, err := os.Stat(link + ".original")
	require.NoError(t, err)
	assert.Equal(t, os.FileMode(0o600), kept.Mode())

	recording, err := Create(link, standard(t), game.Setup{Seed: "1"})
	require.NoError(t, err)
	require.NoError(t, recording.Close())
	requireLinkAndMode(t, link)

	linkToPrivate(t, store.SettingsFile(), []byte("version = 1\n"))
	require.NoError(t, store.SaveSettings([]byte("mouse = false\n")))
	requireLinkAndMode(t, store.SettingsFile())

	require.NoError(t, os.Symlink("not-yet.json", store.roster().path()))
	require.NoError(t, store.AddHero(hero("Tam")))
	assert.FileExists(t, filepath.Join(store.dir, "not-yet.json"))
}
