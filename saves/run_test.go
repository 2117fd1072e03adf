package saves

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/game"
	"gildfall/game/bot"
	"gildfall/game/play"
	"gildfall/saves/internal/disk/disktest"
	"gildfall/saves/internal/record"
)

func TestACommandIsInTheFileBeforeDoReturns(t *testing.T) {
	s := sampleRun(t)
	run := start(t, newStore(t), s.setup)
	for _, n := range []int{0, 1, s.first(play.Exploring), s.first(play.Preparing), s.first(play.Fighting) + 3} {
		s.play(t, run, n)
		_, copied := stored(t, read(t, run.File()))
		s.requireAt(t, reopen(t, copied).Game(), n)
	}
}

func TestARunReloadedAfterEveryCommandEqualsOneThatIsNot(t *testing.T) {
	s := sampleRun(t)
	// Only the last snapshot is read, so the file is cut down to it each time to
	// keep the test quick. The next test keeps a whole file.
	_, file := stored(t, record.Join(s.upTo(0)))
	head := len(record.Join(s.records()[:2]))
	cutter, err := os.OpenFile(file, os.O_WRONLY|os.O_APPEND, 0)
	require.NoError(t, err)
	defer func() { _ = cutter.Close() }()
	for n := 1; n <= s.len(); n++ {
		run := reopen(t, file)
		events, err := run.Do(s.commands[n])
		require.NoError(t, err)
		require.Equal(t, string(play.AppendEvents(nil, s.events[n])), string(play.AppendEvents(nil, events)), "command %d", n)
		require.NoError(t, run.Close())

		records := scan(read(t, file)[head:])
		last := records[len(records)-1]
		require.Equal(t, s.hashes[n], summaryOf(&last).Hash, "command %d", n)
		last.Kind = record.Restart
		require.NoError(t, os.Truncate(file, int64(head)))
		_, err = cutter.Write(last.Append(nil))
		require.NoError(t, err)
	}
}

func TestARunPlayedInManyPartsVerifiesAndKeepsItsLog(t *testing.T) {
	s := sampleRun(t)
	_, file := stored(t, record.Join(s.upTo(0)))
	for n := 0; n < s.len(); n += 97 {
		run := reopen(t, file)
		assert.Empty(t, run.Notice())
		s.play(t, run, min(n+97, s.len()))
		require.NoError(t, run.Close())
	}
	assert.Equal(t, s.hashes[s.len()], requireVerifies(t, file).Hash)

	run := reopen(t, file)
	log := run.Log(1 << 30)
	require.Len(t, log, len(s.events))
	for n := range log {
		require.Equal(t, play.AppendEvents(nil, s.events[n]), play.AppendEvents(nil, log[n]))
	}
	assert.Equal(t, log[len(log)-3:], run.Log(3))
	assert.Empty(t, run.Log(-1))
}

func TestThereIsASnapshotAtEachFloorAndEveryFewHundredCommands(t *testing.T) {
	s := sampleRun(t)
	last := record.Stamp{}
	for _, r := range s.records() {
		if r.Kind == record.Snapshot {
			last = r.Stamp
			continue
		}
		require.LessOrEqual(t, r.Commands-last.Commands, snapshotEvery)
		if r.Kind == record.Command {
			require.Equal(t, s.progress[r.Commands-1].Depth, last.Depth)
		}
	}
	assert.Equal(t, s.len(), last.Commands)
}

func TestRefusalsAndQuestionsAreNotRecorded(t *testing.T) {
	run := start(t, newStore(t), quick(standard(t), "1"))
	before := read(t, run.File())
	_, err := run.Do(play.Command{Do: play.Ready})
	require.ErrorAs(t, err, new(*play.Refusal))
	for _, c := range run.Game().Legal() {
		run.Game().Preview(c)
	}
	require.NoError(t, run.Close())
	assert.Equal(t, before, read(t, run.File()))
	assert.Equal(t, run.Game().Hash(), requireVerifies(t, run.File()).Hash)
}

func TestThousandsOfFreeActionsReplay(t *testing.T) {
	run := start(t, newStore(t), game.Setup{Seed: "fidget"})
	for n := range 5000 {
		_, err := run.Do(play.Command{Do: []play.Verb{play.Create, play.Cancel}[n%2]})
		require.NoError(t, err)
	}
	require.NoError(t, run.Close())
	assert.Zero(t, run.Game().Progress().Turn)
	assert.Equal(t, 5000, requireVerifies(t, run.File()).Commands)
}

func TestOneRunLeaksNothingIntoAnother(t *testing.T) {
	s, store := sampleRun(t), newStore(t)
	run, other := start(t, store, s.setup), start(t, store, quick(standard(t), "other"))
	n := 0
	playBot(t, other, bot.Random, func(play.Command, []play.Event) bool {
		n++
		s.play(t, run, n)
		return n < 200
	})
	s.requireAt(t, run.Game(), n)
	assert.NotEqual(t, run.File(), start(t, store, s.setup).File(), "the same seed, started again")
}

func TestASecondWriterIsRefused(t *testing.T) {
	run := start(t, newStore(t), game.Setup{Seed: "1"})
	before := read(t, run.File())
	_, err := Resume(run.File())
	require.ErrorIs(t, err, errInUse)
	require.ErrorContains(t, err, run.File())
	require.ErrorIs(t, Delete(run.File()), errInUse)
	_, err = Record(run.File(), standard(t), game.Setup{Seed: "2"})
	require.ErrorIs(t, err, errInUse)
	assert.Equal(t, before, read(t, run.File()))

	require.NoError(t, run.Close())
	require.NoError(t, reopen(t, run.File()).Close())
	require.NoError(t, Delete(run.File()))
	assert.Empty(t, names(t, filepath.Dir(run.File())))
}

func TestAFinishedRunIsOnlyAReplay(t *testing.T) {
	store := newStore(t)
	run := start(t, store, alone(t, "1"))
	lose(t, run)
	require.NoError(t, run.Close())
	data := read(t, run.File())
	assert.Equal(t, run.Game().Hash(), requireVerifies(t, run.File()).Hash)

	// Killing the game as the last hero falls must not give the run back.
	for _, data := range [][]byte{data, data[:len(data)-10]} {
		write(t, run.File(), data)
		_, err := Resume(run.File())
		require.ErrorIs(t, err, errFinished)
		assert.Equal(t, data, read(t, run.File()))
		_, err = store.Latest()
		require.ErrorIs(t, err, ErrNoRun)
	}
}

func TestARunOutlivesItsPack(t *testing.T) {
	pack := filepath.Join(t.TempDir(), "rich.toml")
	write(t, pack, []byte("[rules]\nstarting_gold = 4321\n"))
	loaded, err := content.Load(pack)
	require.NoError(t, err)
	run, err := newStore(t).Start(loaded.Catalog, quick(loaded.Catalog, "1"))
	require.NoError(t, err)
	require.NoError(t, run.Close())
	require.NoError(t, os.Remove(pack))

	resumed := reopen(t, run.File())
	assert.Equal(t, loaded.Catalog.Digest(), resumed.Game().Catalog().Digest())
	assert.Equal(t, 4321, resumed.Game().Progress().Gold)
	assert.True(t, resumed.header.Modded)
	requireVerifies(t, run.File())
}

func TestAFullDiskIsReportedAndLosesNothing(t *testing.T) {
	s, store := sampleRun(t), newStore(t)
	d := store.sys.(*disktest.Disk)
	run := start(t, store, s.setup)
	s.play(t, run, 10)
	require.NoError(t, run.Save())
	before := read(t, run.File())

	d.Break(syscall.ENOSPC)
	s.play(t, run, 60)
	require.EqualError(t, run.Trouble(), "cannot save: "+syscall.ENOSPC.Error())
	require.ErrorIs(t, run.Save(), syscall.ENOSPC)
	assert.True(t, bytes.HasPrefix(read(t, run.File()), before))

	d.Break(nil)
	s.play(t, run, 61)
	_, copied := stored(t, read(t, run.File()))
	s.requireAt(t, reopen(t, copied).Game(), 61)
	require.NoError(t, run.Save())
	require.NoError(t, run.Trouble())
}

func TestEachWriteAndSyncOfARunMayFailInTurn(t *testing.T) {
	s := sampleRun(t)
	var failed []string
	for n := 1; ; n++ {
		store := newStore(t)
		d := store.sys.(*disktest.Disk)
		d.FailAt(n)
		run, err := store.Start(standard(t), s.setup)
		if err != nil {
			require.ErrorIs(t, err, syscall.ENOSPC)
			require.Empty(t, names(t, store.runsDir()), "call %d", n)
		} else {
			s.play(t, run, 2)
			require.Equal(t, run.Save() != nil, run.Trouble() != nil)
			s.play(t, run, 4)
			require.NoError(t, run.Close(), "call %d", n)
			require.Equal(t, s.hashes[4], requireVerifies(t, run.File()).Hash, "call %d", n)
		}
		if len(d.Calls()) < n {
			break
		}
		failed = append(failed, d.Calls()[n-1])
	}
	assert.Subset(t, failed, []string{"open", "rename", "write", "sync", "sync-dir"})
}

func TestAPanicLeavesAFileThatReproducesIt(t *testing.T) {
	s := sampleRun(t)
	n := s.first(play.Fighting)
	run := start(t, newStore(t), s.setup)
	s.play(t, run, n)

	mend := func() { do = (*game.Game).Do }
	defer mend()
	do = func(g *game.Game, c play.Command) ([]play.Event, error) {
		events, err := g.Do(c)
		if g.Progress().Commands == n+1 {
			panic("the sky fell")
		}
		return events, err
	}
	require.PanicsWithValue(t, "the sky fell", func() { _, _ = run.Do(s.commands[n+1]) })
	require.NoError(t, run.Close())

	v := verdictOf(t, run.File())
	require.False(t, v.OK)
	assert.Equal(t, n+1, v.Divergence.Command)
	assert.Contains(t, v.Fault, "panics: the sky fell")
	assert.Contains(t, v.Divergence.Stack, "run_test.go")

	resumed := reopen(t, run.File())
	s.requireAt(t, resumed.Game(), n)
	mend()
	s.play(t, resumed, n+5)
	require.NoError(t, resumed.Close())
	assert.Contains(t, requireVerifies(t, run.File()).Notes[0], "no longer happens")
}

func TestARecordingReplacesARunButNothingElse(t *testing.T) {
	file := filepath.Join(t.TempDir(), "new", "folder", "a.run")
	for _, seed := range []string{"first", "second"} {
		run, err := Record(file, standard(t), quick(standard(t), seed))
		require.NoError(t, err)
		require.NoError(t, run.Close())
		assert.Equal(t, run.Game().Hash(), requireVerifies(t, file).Hash)
	}
	assert.Equal(t, []string{"a.run", "a.run.original"}, names(t, filepath.Dir(file)))

	write(t, file, []byte("my thesis\n"))
	_, err := Create(file, standard(t), game.Setup{Seed: "1"})
	require.ErrorIs(t, err, ErrNotRun)
	assert.Equal(t, "my thesis\n", string(read(t, file)))
}

func TestABatchReplacesItsOwnFinishedRecordings(t *testing.T) {
	file := filepath.Join(t.TempDir(), "a.run")
	for range 2 {
		run, err := Record(file, standard(t), alone(t, "1"))
		require.NoError(t, err)
		lose(t, run)
		require.NoError(t, run.Close())
	}
	assert.Equal(t, []string{"a.run"}, names(t, filepath.Dir(file)))
}

func TestRecordingNamesAreSafeAndDistinct(t *testing.T) {
	assert.Equal(t, "seed-7.run", RecordingName("7"))
	long := strings.Repeat("x", 300)
	var seen []string
	for _, seed := range []string{"gold", "Gold", "a/b", "a_b", "../a", "金", "銀", "con", long, long + "y"} {
		name := RecordingName(seed)
		assert.Regexp(t, `^[a-z0-9_-]{1,60}\.run$`, name)
		assert.False(t, slices.Contains(seen, name), name)
		seen = append(seen, name)
	}
}

func TestAWinningRunHasASnapshotAtEachBattleWithinTwoMegabytes(t *testing.T) {
	cat, file := standard(t), filepath.Join(t.TempDir(), "won.run")
	var end play.Progress
	for seed := 1; end.Mode != play.Victory; seed++ {
		require.Less(t, seed, 30, "the bot wins no run")
		run, err := Record(file, cat, quick(cat, strconv.Itoa(seed)))
		require.NoError(t, err)
		playBot(t, run, bot.Tactician, func(play.Command, []play.Event) bool { return run.Game().Progress().Commands < 20_000 })
		require.NoError(t, run.Close())
		end = run.Game().Progress()
	}
	data := read(t, file)
	assert.Less(t, len(data), 2<<20)
	records := scan(data)
	for battle := 1; battle <= end.Battles; battle++ {
		began := slices.IndexFunc(records, func(r record.Record) bool { return r.Battles >= battle })
		assert.Equal(t, record.Snapshot, records[began+1].Kind, "battle %d", battle)
	}
}
