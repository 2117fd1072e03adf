package saves

import (
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/game"
	"gildfall/game/play"
	"gildfall/saves/internal/disk/disktest"
	"gildfall/saves/internal/record"
)

func TestAListingIsRightWithoutAClosingSnapshot(t *testing.T) {
	s := sampleRun(t)
	for _, n := range []int{0, 2, s.first(play.Fighting) + 3, s.len() - 1, s.len()} {
		store, file := stored(t, append(record.Join(s.upTo(n)), "1234abcd\tdo\t99"...))
		runs, err := store.Runs()
		require.NoError(t, err)
		require.Len(t, runs, 1)
		got, want := runs[0], s.progress[n]
		assert.Equal(t,
			[]any{file, want.Seed, want.Depth, want.Turn, n, "", false},
			[]any{got.File, got.Seed, got.Depth, got.Turn, got.Commands, got.Fault, got.InUse})
		assert.Equal(t, want.Depth > 0, len(got.Party) > 0)
	}
}

func TestTheLatestRunIsTheLastPlayedThatIsNotOver(t *testing.T) {
	store := newStore(t)
	_, err := store.Latest()
	require.ErrorIs(t, err, ErrNoRun)
	assert.Empty(t, names(t, store.dir), "reading makes nothing")

	playedAgo := func(file string, hours time.Duration) {
		require.NoError(t, os.Chtimes(file, time.Time{}, time.Now().Add(-hours*time.Hour)))
	}
	recent, old, over := start(t, store, game.Setup{Seed: "a"}), start(t, store, game.Setup{Seed: "b"}), start(t, store, alone(t, "c"))
	lose(t, over)
	junk := filepath.Join(store.runsDir(), "junk.run")
	write(t, junk, []byte("junk"))
	write(t, filepath.Join(store.runsDir(), "notes.txt"), nil)
	playedAgo(recent.File(), 1)
	playedAgo(old.File(), 2)
	playedAgo(junk, 3)

	latest, err := store.Latest()
	require.NoError(t, err)
	assert.Equal(t, recent.File(), latest.File)
	assert.True(t, latest.InUse)
	runs, err := store.Runs()
	require.NoError(t, err)
	require.Len(t, runs, 4)
	assert.Equal(t, play.Defeat, runs[0].Outcome)
	assert.Equal(t, "not a run file", runs[3].Fault)
}

func TestAnUnwritableFolderIsOneLine(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	write(t, file, nil)
	store := Open(filepath.Join(file, "data"))
	require.ErrorContains(t, store.Prepare(), "cannot write in the data folder "+store.Dir())
	_, err := store.Start(standard(t), game.Setup{Seed: "1"})
	require.ErrorContains(t, err, "cannot write")

	store = Open(filepath.Join(t.TempDir(), "new", "data"))
	require.NoError(t, store.Prepare())
	assert.Empty(t, names(t, store.runsDir()))
}

func TestAFinishedRunLeavesOneScoreAndAMorgue(t *testing.T) {
	store := newStore(t)
	_, err := store.addScore(Score{Score: 1 << 30, Run: "best.run", Variant: Variant{"standard", "standard"}})
	require.NoError(t, err)
	run := start(t, store, alone(t, DailySeed(time.Now())))
	_, err = run.Conclude("", "")
	require.Error(t, err)
	require.NoError(t, run.Close())

	run = reopen(t, run.File())
	lose(t, run)
	for range 2 {
		ending, err := run.Conclude("Slain by a test.", "Here lies [red]Tam.\n")
		require.NoError(t, err)
		assert.Equal(t, 2, ending.Rank)
		assert.Equal(t, "Here lies [red]Tam.\n", string(read(t, ending.Morgue)))
	}
	scores, err := store.Scores()
	require.NoError(t, err)
	require.Len(t, scores, 2)
	got := scores[1]
	assert.Equal(t, run.Game().Progress().Score, got.Score)
	assert.Equal(t, run.header.Seed == DailySeed(run.header.Started), got.Daily) // true, but for a test at midnight
	assert.Equal(t, run.File(), got.Run)
	assert.FileExists(t, got.Morgue)
}

func TestAnUnscoredRunLeavesNoScore(t *testing.T) {
	store := newStore(t)
	run := start(t, store, alone(t, "1"))
	p, err := Watch(run.File())
	require.NoError(t, err)
	taken, err := store.TakeOver(p)
	require.NoError(t, err)
	lose(t, taken)
	ending, err := taken.Conclude("", "morgue")
	require.NoError(t, err)
	require.NoError(t, taken.Close())
	assert.Zero(t, ending.Rank)
	assert.FileExists(t, ending.Morgue)
	assert.NoFileExists(t, store.scores().path())
}

func TestTheDailySeedIsTheSameEverywhere(t *testing.T) {
	noon := time.Date(2031, 1, 5, 12, 0, 0, 0, time.UTC)
	assert.Equal(t, "daily-2031-01-05", DailySeed(noon.In(time.FixedZone("Kiritimati", 14*60*60))))
}

func hero(name string) play.Hero {
	return play.Hero{Name: name, Class: "mage", Stats: []play.Score{{Stat: "int", Value: 18}}, Appearance: []string{"wiry"}}
}

func requireRoster(t *testing.T, store *Store, want ...play.Hero) {
	t.Helper()
	heroes, err := store.Roster()
	require.NoError(t, err)
	require.ElementsMatch(t, want, heroes)
}

func TestTheRosterKeepsEachHeroOnce(t *testing.T) {
	store := newStore(t)
	requireRoster(t, store)
	for _, name := range []string{"Tam", "金 [red]", "Tam"} {
		require.NoError(t, store.AddHero(hero(name)))
	}
	requireRoster(t, store, hero("Tam"), hero("金 [red]"))
	require.NoError(t, store.RemoveHero(hero("Tam")))
	requireRoster(t, store, hero("金 [red]"))
}

func TestWritersAtOnceLoseNothing(t *testing.T) {
	store := newStore(t)
	var (
		group sync.WaitGroup
		want  []play.Hero
	)
	for i := range 8 {
		h := hero(fmt.Sprint(i))
		want = append(want, h)
		group.Go(func() { assert.NoError(t, store.AddHero(h)) })
	}
	group.Wait()
	requireRoster(t, store, want...)
}

func TestAFailedWriteLeavesTheRosterAsItWas(t *testing.T) {
	store := newStore(t)
	require.NoError(t, store.AddHero(hero("Tam")))
	for n := range 4 { // open, write, sync and rename
		store.sys.(*disktest.Disk).FailAt(n + 1)
		require.ErrorIs(t, store.AddHero(hero("Wat")), syscall.ENOSPC)
		requireRoster(t, store, hero("Tam"))
	}
}

func TestADamagedRosterIsReportedThenSetAside(t *testing.T) {
	for _, text := range []string{"", `{"version":1,"entries":[{"na`, "[]"} {
		store := newStore(t)
		write(t, store.roster().path(), []byte(text))
		_, err := store.Roster()
		require.ErrorIs(t, err, ErrDamaged)
		require.NoError(t, store.AddHero(hero("Tam")))
		requireRoster(t, store, hero("Tam"))
		assert.Equal(t, text, string(read(t, store.roster().path()+".original")))
	}
}

func TestNewerSmallFilesAreRefusedAndLeftAlone(t *testing.T) {
	store := newStore(t)
	const roster, settings = `{"version":2,"entries":{"by":"name"}}`, "# mine\r\nversion = 2 # new\r\n"
	write(t, store.roster().path(), []byte(roster))
	write(t, store.SettingsFile(), []byte(settings))
	_, err := store.Roster()
	require.ErrorIs(t, err, ErrNewer)
	require.ErrorIs(t, store.AddHero(hero("Tam")), ErrNewer)
	_, err = store.Settings()
	require.ErrorIs(t, err, ErrNewer)
	require.ErrorIs(t, store.SaveSettings(nil), ErrNewer)
	assert.Equal(t, roster, string(read(t, store.roster().path())))
	assert.Equal(t, settings, string(read(t, store.SettingsFile())))
}

func TestSettingsGetAVersionOnce(t *testing.T) {
	store := newStore(t)
	text, err := store.Settings()
	require.NoError(t, err)
	assert.Nil(t, text)
	text = []byte("mouse = false\n[keys]\nversion = \"V\"\n")
	for range 2 {
		require.NoError(t, store.SaveSettings(text))
		text, err = store.Settings()
		require.NoError(t, err)
		assert.Equal(t, "version = 1\nmouse = false\n[keys]\nversion = \"V\"\n", string(text))
	}
}

func TestHintsAreRememberedUntilForgotten(t *testing.T) {
	store := newStore(t)
	for _, id := range []string{"stun", "wear", "stun"} {
		require.NoError(t, store.AddHint(id))
	}
	ids, err := store.Hints()
	require.NoError(t, err)
	assert.Equal(t, []string{"stun", "wear"}, ids)
	require.NoError(t, store.ForgetHints())
	ids, err = store.Hints()
	require.NoError(t, err)
	assert.Empty(t, ids)
}
