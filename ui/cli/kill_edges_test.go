//go:build linux

package cli

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"gildfall/game"
	"gildfall/game/play"
	"gildfall/saves"
	"gildfall/ui/internal/testpack"
)

// These tests kill the real program at the two ends of a run. Package saves tries
// every instant in turn.

// pauses are how long after its first write the program is killed.
var pauses = []time.Duration{0, 200 * time.Microsecond, time.Millisecond, 5 * time.Millisecond}

// killAfterWrite presses keys, waits for the runs folder to change, and kills.
func (p *process) killAfterWrite(store *saves.Store, keys string, pause time.Duration) {
	listing := func() (sizes string) {
		entries, _ := os.ReadDir(filepath.Join(store.Dir(), "runs"))
		for _, entry := range entries {
			if info, err := entry.Info(); err == nil && info.Size() > 0 {
				sizes += fmt.Sprintln(entry.Name(), info.Size())
			}
		}
		return sizes
	}
	before := listing()
	p.press(keys)
	for deadline := time.Now().Add(patience); listing() == before; {
		require.True(p.t, time.Now().Before(deadline), "nothing was written")
		time.Sleep(50 * time.Microsecond)
	}
	time.Sleep(pause)
	p.signal(syscall.SIGKILL)
	p.finish()
}

func requireWholeRuns(t *testing.T, store *saves.Store) []saves.Entry {
	t.Helper()
	runs, err := store.Runs()
	require.NoError(t, err)
	for _, run := range runs {
		verdict, err := saves.Verify(run.File, nil)
		require.NoError(t, err)
		require.True(t, verdict.OK, verdict.Fault)
	}
	return runs
}

func (b binary) survivesAKillAtTheStart(t *testing.T) {
	for _, pause := range pauses {
		store := saves.Open(t.TempDir())
		p := b.start(t, store.Dir())
		p.await("Quick start")
		p.killAfterWrite(store, "p", pause)
		requireWholeRuns(t, store)

		s := resting(play.Exploring)
		store = s.prepare(t)
		before := s.stored(t, store)
		require.Zero(t, requireWholeRuns(t, store)[0].Commands)
		s.resume(t, b, store).killAfterWrite(store, ".", pause)
		require.Greater(t, s.stored(t, store), before, "the first command")
	}
}

func (b binary) survivesAKillWhileTakingOver(t *testing.T) {
	s := resting(play.Exploring)
	for _, pause := range pauses {
		store := s.prepare(t)
		p := b.start(t, store.Dir(), "replay", requireWholeRuns(t, store)[0].File)
		p.until(func(screen string) bool { return figure(purse, screen) >= 0 })
		p.press("T")
		p.await("Take over at turn")
		p.killAfterWrite(store, "y", pause)
		requireWholeRuns(t, store)
		s.resume(t, b, store)
	}
}

// doomed starts a run whose first rest ends it, and continues it in the program.
func (b binary) doomed(t *testing.T) (*saves.Store, *process) {
	const fatal = `effects.rest = [["damage", "true", 9999]]` + "\n"
	cat := testpack.Catalog(t, "[class.trial-knight]\n", "[class.trial-knight]\n"+fatal)
	store := saves.Open(t.TempDir())
	require.NoError(t, store.SaveSettings([]byte("flashes = false\nhints = false\n")))
	r, err := store.Start(cat, game.Setup{Seed: "1", Party: testpack.Party()[:1]})
	require.NoError(t, err)
	require.NoError(t, r.Close())
	p := b.start(t, store.Dir(), "--continue")
	p.until(func(screen string) bool { return figure(purse, screen) >= 0 })
	return store, p
}

func requireOneScoreAndMorgue(t *testing.T, store *saves.Store) {
	t.Helper()
	scores, err := store.Scores()
	require.NoError(t, err)
	require.Len(t, scores, 1)
	morgue, err := os.ReadFile(scores[0].Morgue)
	require.NoError(t, err)
	require.Contains(t, string(morgue), scores[0].Epitaph)
	require.Equal(t, play.Defeat, requireWholeRuns(t, store)[0].Outcome)
}

func (b binary) survivesAKillAtTheEnd(t *testing.T) {
	for _, pause := range pauses {
		store, p := b.doomed(t)
		p.killAfterWrite(store, ".", pause)
		run(t, "", "--continue", "--data-dir", store.Dir())
		requireOneScoreAndMorgue(t, store)

		_, _, errOut := run(t, "", "--continue", "--data-dir", store.Dir())
		require.Regexp(t, `^gildfall: there is no run to continue.*\n$`, errOut, "nothing more is owed")
	}
}

// fillDisk has the kernel refuse a process's writes past a size of file.
func fillDisk(t *testing.T, pid int, size int64) (free func()) {
	var roomy unix.Rlimit
	require.NoError(t, unix.Getrlimit(unix.RLIMIT_FSIZE, &roomy))
	require.NoError(t, unix.Prlimit(pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: uint64(size), Max: roomy.Max}, nil))
	return func() { require.NoError(t, unix.Prlimit(pid, unix.RLIMIT_FSIZE, &roomy, nil)) }
}

func (b binary) keepsARunThatEndsOnAFullDisk(t *testing.T) {
	store, p := b.doomed(t)
	free := fillDisk(t, p.cmd.Process.Pid, 0)
	p.press(".")
	p.await("file too large")
	p.press("\r")
	p.await("Defeat")
	p.press("\x1b")
	p.await("Quick start")
	p.await("file too large")

	free()
	p.await("Gildfall has now written")
	p.until(func(screen string) bool { return !strings.Contains(screen, "too large") })
	p.signal(syscall.SIGKILL)
	p.finish()
	requireOneScoreAndMorgue(t, store)
}

func (b binary) tellsOfAFileWrittenAgain(t *testing.T) {
	s := resting(play.Exploring)
	store := s.prepare(t)
	p, before := s.resume(t, b, store), s.stored(t, store)
	require.NoError(t, os.RemoveAll(store.Dir()))
	p.press(".")
	p.await("The run file was moved")
	p.signal(syscall.SIGKILL)
	p.finish()
	require.Greater(t, s.stored(t, store), before)
}

func (b binary) drivesOnAFullDisk(t *testing.T) {
	file := filepath.Join(t.TempDir(), "a.run")
	earlier := recordRests(t, file)
	cmd := exec.Command(string(b), "drive", "--quick", "--seed", "1", "--record", file)
	in, err := cmd.StdinPipe()
	require.NoError(t, err)
	out, err := cmd.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Process.Kill() })
	replies := json.NewDecoder(bufio.NewReader(out))
	notices := func(line string) string {
		_, err := in.Write([]byte(line))
		require.NoError(t, err)
		var r struct{ Notices []string }
		require.NoError(t, replies.Decode(&r))
		return fmt.Sprint(r.Notices)
	}
	const skip = `{"do":"skip"}` + "\n"

	require.Contains(t, notices(""), "kept as "+file+".original")
	free := fillDisk(t, cmd.Process.Pid, 0)
	require.Contains(t, notices(skip), "file too large")
	free()
	require.Contains(t, notices(skip), "has caught up")
	require.NoError(t, in.Close())
	require.NoError(t, cmd.Wait())

	_, verdicts, _ := run(t, "", "replay", "--verify", file, file+".original")
	require.Contains(t, verdicts, "a.run: ok, 2 commands")
	require.Contains(t, verdicts, "a.run.original: ok, 5 commands, hash "+earlier)
}
