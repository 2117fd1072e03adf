package saves

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/game"
	"gildfall/game/play"
	"gildfall/saves/internal/disk"
	"gildfall/saves/internal/disk/disktest"
	"gildfall/saves/internal/record"
)

func TestAFileCutAtEveryByteOfItsTailKeepsEachWholeCommand(t *testing.T) {
	s := sampleRun(t)
	// The tail is three commands and the snapshot that Close adds.
	run := start(t, newStore(t), s.setup)
	head := len(read(t, run.File()))
	s.play(t, run, 3)
	require.NoError(t, run.Close())
	data := read(t, run.File())

	for length := head; length <= len(data); length++ {
		f, err := parseRun("cut.run", data[:length])
		require.NoError(t, err)
		c, err := f.reach(len(f.records))
		require.NoError(t, err)
		require.Zero(t, f.damaged)
		s.requireAt(t, c.game, min(bytes.Count(data[head:min(length+1, len(data))], []byte("\n")), 3)) // a line needs no line feed
	}
}

func TestPlayGoesOnCleanlyFromATornLine(t *testing.T) {
	s := sampleRun(t)
	for _, n := range []int{1, s.first(play.Exploring), s.first(play.Fighting) + 4} {
		records := s.upTo(n)
		before, data := record.Join(records[:len(records)-1]), record.Join(records)
		for _, length := range []int{len(before) + 1, (len(before) + len(data)) / 2, len(data) - 2} {
			store, file := stored(t, data[:length])
			assert.Contains(t, requireVerifies(t, file).Notes[0], "torn")
			run := reopen(t, file)
			s.requireAt(t, run.Game(), records[len(records)-2].Commands)
			assert.Contains(t, run.Notice(), "cut short")
			s.play(t, run, n+2)
			require.NoError(t, run.Close())
			assert.Equal(t, s.hashes[n+2], requireVerifies(t, file).Hash)
			assert.Equal(t, []string{"test.run", "test.run.original"}, names(t, store.runsDir()))
		}
	}
}

// damage changes a byte in the middle of one record.
func damage(records []record.Record, i int) []byte {
	data := record.Join(records)
	data[len(record.Join(records[:i+1]))-2] ^= 1
	return data
}

// resumeDamaged checks what is owed for any damage, and returns the notice.
func resumeDamaged(t *testing.T, data []byte, want int) string {
	t.Helper()
	s := sampleRun(t)
	_, file := stored(t, data)
	assert.Contains(t, verdictOf(t, file).Fault, "damaged at line")
	run := reopen(t, file)
	s.requireAt(t, run.Game(), want)
	assert.Contains(t, run.Notice(), "The original is kept as test.run.original.")
	assert.Equal(t, data, read(t, file+".original"))

	s.play(t, run, want+2)
	require.NoError(t, run.Close())
	assert.Equal(t, s.hashes[want+2], requireVerifies(t, file).Hash)
	assert.Empty(t, reopen(t, file).Notice())
	return run.Notice()
}

func TestDamageAfterTheLastSnapshotLosesOnlyWhatFollowsIt(t *testing.T) {
	s := sampleRun(t)
	n := s.first(play.Exploring) + 20
	records := s.upTo(n)
	for _, lost := range []int{1, 7} {
		i := indexOf(records, record.Command, n-lost+1)
		notice := resumeDamaged(t, damage(records, i), n-lost)
		assert.Contains(t, notice, fmt.Sprintf("damaged at line %d.", i+1))
		assert.Contains(t, notice, fmt.Sprintf("turn %d, and what came after is lost: %s.", s.progress[n-lost].Turn, commands(lost)))
	}
}

func TestDamageBeforeASnapshotLosesNoTurn(t *testing.T) {
	s := sampleRun(t)
	begun := s.first(play.Exploring)
	records := s.upTo(begun + 20)
	notice := resumeDamaged(t, damage(records, indexOf(records, record.Command, begun-3)), begun+20)
	assert.Contains(t, notice, "the replay has lost 4 commands")
}

func TestADamagedSnapshotOrStandardContentLosesNothing(t *testing.T) {
	s := sampleRun(t)
	begun := s.first(play.Exploring)
	records := s.upTo(begun + 20)
	for _, i := range []int{1, 2, indexOf(records, record.Snapshot, begun)} {
		assert.Contains(t, resumeDamaged(t, damage(records, i), begun+20), "every command that could be read")
	}
}

func TestMissingAndRepeatedLinesAreDamage(t *testing.T) {
	s := sampleRun(t)
	records := s.upTo(5)
	i := indexOf(records, record.Command, 3)
	resumeDamaged(t, record.Join(slices.Delete(slices.Clone(records), i, i+1)), 2)
	resumeDamaged(t, record.Join(slices.Insert(slices.Clone(records), i, records[i])), 5)
}

func TestASnapshotThatWillNotLoadIsPassedOver(t *testing.T) {
	s := sampleRun(t)
	records := s.records()
	records[len(records)-1].Body = []byte(`{"version":1,"heroes":[null]}`)
	_, file := stored(t, record.Join(records))
	s.requireAt(t, reopen(t, file).Game(), s.len())
}

func TestEachStepOfARepairMayFailInTurn(t *testing.T) {
	s := sampleRun(t)
	records := s.upTo(6)
	data := damage(records, indexOf(records, record.Command, 5))
	var failed []string
	for n := 1; ; n++ {
		_, file := stored(t, data)
		d := &disktest.Disk{}
		d.FailAt(n)
		run, err := openOn(d, "").Resume(file)
		if err == nil {
			require.NoError(t, run.Close())
			break
		}
		failed = append(failed, d.Calls()[n-1])
		if !bytes.Equal(data, read(t, file)) {
			require.Equal(t, data, read(t, file+".original"), "call %d", n)
		}
		s.requireAt(t, reopen(t, file).Game(), 4)
	}
	assert.Subset(t, failed, []string{"open", "write", "sync", "rename", "sync-dir"})
}

// edit changes one key of a record's data.
func edit(t testing.TB, r *record.Record, key string, value any) {
	t.Helper()
	var data map[string]any
	require.NoError(t, json.Unmarshal(r.Data, &data))
	data[key] = value
	r.Data = marshal(data)
}

func TestWhatIsNotOurRunIsRefusedByNameAndLeftAlone(t *testing.T) {
	s := sampleRun(t)
	newer, foreign := s.upTo(3), s.upTo(3)
	edit(t, &newer[0], "format", FormatVersion()+1)
	edit(t, &newer[0], "seed", []int{1, 2})
	edit(t, &foreign[0], "content", "some other digest")
	for name, c := range map[string]struct {
		data []byte
		want error
	}{
		"empty":           {nil, ErrNotRun},
		"text":            {[]byte("Dear diary,\n"), ErrNotRun},
		"zeros":           {make([]byte, 100_000), ErrNotRun},
		"newer":           {record.Join(newer), ErrNewer},
		"header":          {damage(s.upTo(3), 0), ErrDamaged},
		"torn header":     {s.file[:30], ErrDamaged},
		"a pack's record": {damage(foreign, 1), ErrDamaged},
	} {
		store, file := stored(t, c.data)
		_, err := Resume(file)
		require.ErrorIs(t, err, c.want, name)
		require.ErrorContains(t, err, file)
		_, err = Watch(file)
		require.ErrorIs(t, err, c.want, name)
		assert.Contains(t, verdictOf(t, file).Fault, c.want.Error())
		assert.Equal(t, string(c.data), string(read(t, file)))
		assert.Equal(t, []string{"test.run"}, names(t, store.runsDir()))
	}
}

func TestAFileOverTheLimitIsNotRead(t *testing.T) {
	_, file := stored(t, sampleRun(t).file)
	require.NoError(t, os.Truncate(file, disk.MaxJournal+1))
	_, err := Resume(file)
	require.ErrorContains(t, err, "limit of 128 MiB")
	_, err = Resume(filepath.Dir(file))
	require.ErrorIs(t, err, ErrNotRun)
}

// underOtherRules marks records as made under rules by which command n went
// differently, or with 0, by which nothing did.
func underOtherRules(t testing.TB, records []record.Record, n int) []byte {
	t.Helper()
	for i := range records {
		switch r := &records[i]; {
		case r.Kind == record.Header || r.HoldsState():
			edit(t, r, "rules", game.RulesVersion-1)
		case r.Kind == record.Command && r.Commands == n:
			r.Body = []byte(`[{"kind":"message","text":"As it was."},{"kind":"forgotten","since":1}]`)
		}
	}
	return record.Join(records)
}

func TestUnderNewRulesTheTailIsKeptWhileItMatches(t *testing.T) {
	s := sampleRun(t)
	n := s.first(play.Exploring) + 20
	for _, c := range []struct{ differs, want int }{{0, n}, {n - 5, n - 6}} {
		_, file := stored(t, underOtherRules(t, s.upTo(n), c.differs))
		run := reopen(t, file)
		s.requireAt(t, run.Game(), c.want)
		if c.differs == 0 {
			assert.Empty(t, run.Notice())
		} else {
			assert.Contains(t, run.Notice(), "The rules have changed")
			assert.Contains(t, run.Notice(), "lost: 6 commands")
			assert.FileExists(t, file+".original")
		}
		f, err := readRun(file)
		require.NoError(t, err)
		assert.Equal(t, game.RulesVersion, f.rulesBefore(len(f.records)))
		s.play(t, run, n+3)
		require.NoError(t, run.Close())
		requireVerifies(t, file)
	}
}

func TestARunThatOnlyALaterProgramCanRestoreIsLeftAlone(t *testing.T) {
	s := sampleRun(t)
	records := s.upTo(s.first(play.Exploring))
	last := &records[len(records)-1]
	edit(t, last, "rules", game.RulesVersion+1)
	last.Body, records[len(records)-2].Body = []byte(`{"version":999}`), []byte(`[{"kind":"new"}]`)
	data := record.Join(records)
	_, file := stored(t, data)
	_, err := Resume(file)
	require.ErrorIs(t, err, ErrNewer)
	assert.Equal(t, data, read(t, file))
}

func TestAnOlderFormatIsMigratedOnRawRecords(t *testing.T) {
	s := sampleRun(t)
	old := s.upTo(9)
	for i := range old {
		old[i].Data = bytes.Replace(old[i].Data, []byte(`{"do":`), []byte(`{"verb":`), 1)
	}
	data := record.Join(old)
	store, file := stored(t, data)

	defer func(kept []migration) { migrations = kept }(migrations)
	migrations = append(slices.Clone(migrations), func(records []record.Record) ([]record.Record, error) {
		for i := range records {
			records[i].Data = bytes.Replace(records[i].Data, []byte(`{"verb":`), []byte(`{"do":`), 1)
		}
		return records, nil
	})
	assert.Equal(t, 9, requireVerifies(t, file).Commands)
	latest, err := store.Latest()
	require.NoError(t, err)
	assert.Equal(t, 9, latest.Commands)
	assert.Equal(t, data, read(t, file), "reading changes nothing")

	s.requireAt(t, reopen(t, file).Game(), 9)
	h, _, err := readEnds(file)
	require.NoError(t, err)
	assert.Equal(t, FormatVersion(), h.Format)
	assert.Equal(t, data, read(t, file+".original"))
}

func TestAKilledRunLosesOneFightAtTheMostToNewRules(t *testing.T) {
	s := sampleRun(t)
	// The worst case: the process dies just before a battle, and no command at all goes as it did.
	for killed := 1; killed <= s.len(); killed++ {
		if killed < s.len() && s.progress[killed+1].Battles == s.progress[killed].Battles {
			continue
		}
		records := s.upTo(killed)
		if killed == s.len() {
			records = records[:len(records)-1] // the snapshot of a clean exit
		}
		for i := range records {
			if records[i].Kind == record.Command {
				records[i].Body = []byte(`[{"kind":"forgotten"}]`)
			}
		}
		_, file := stored(t, underOtherRules(t, records, 0))
		assert.Equal(t, s.progress[killed].Battles, reopen(t, file).Game().Progress().Battles, "killed after command %d", killed)
	}
}
