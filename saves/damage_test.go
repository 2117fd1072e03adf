package saves

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"gildfall/content"
	"gildfall/game"
	"gildfall/game/play"
	"gildfall/saves/internal/record"
)

func TestAnOverwrittenEndIsDamage(t *testing.T) {
	s := sampleRun(t)
	whole := s.first(play.Exploring) + 10
	from := len(record.Join(s.upTo(whole)))
	for _, c := range []struct {
		from int
		fill byte
	}{{from, 0}, {from + 20, 0}, {from, 0xff}} {
		data := slices.Concat(s.file[:c.from], bytes.Repeat([]byte{c.fill}, 32<<10))
		assert.Contains(t, resumeDamaged(t, data, whole), "anything that came after is lost")
		assert.Contains(t, watchData(t, data).Notice(), "Its end is missing.")
		store, _ := stored(t, data)
		latest, err := store.Latest()
		require.NoError(t, err)
		assert.True(t, latest.Damaged)
	}
}

func TestARunFileSavedByAnEditorIsWhole(t *testing.T) {
	s := sampleRun(t)
	data := record.Join(s.upTo(5))
	for name, saved := range map[string][]byte{
		"byte order mark":   slices.Concat(byteOrderMark, data),
		"no last line feed": data[:len(data)-1],
		"blank lines":       slices.Concat(data, []byte("\n\r\n")),
		"blank end":         slices.Concat(data, []byte("  ")),
	} {
		_, file := stored(t, saved)
		run := reopen(t, file)
		s.requireAt(t, run.Game(), 5)
		assert.Empty(t, run.Notice(), name)
		s.play(t, run, 7)
		require.NoError(t, run.Close())
		assert.Equal(t, s.hashes[7], requireVerifies(t, file).Hash, name)
	}
}

func TestAFileOfEndlessLinesIsRefused(t *testing.T) {
	head := record.Join(sampleRun(t).upTo(0))
	for _, line := range []string{"\n", "x\n"} {
		store, file := stored(t, slices.Concat(head, bytes.Repeat([]byte(line), 2*record.MaxUnreadable)))
		_, err := Resume(file)
		require.ErrorIs(t, err, ErrDamaged)
		require.ErrorContains(t, err, "over 100000 of its lines")
		runs, err := store.Runs()
		require.NoError(t, err)
		assert.Contains(t, runs[0].Fault, "over 100000 of its lines")
	}
}

func TestAnUnreadableRunNeverHidesAGoodOne(t *testing.T) {
	s := sampleRun(t)
	withoutItsPack := s.upTo(3)
	edit(t, &withoutItsPack[0], "content", "some other digest")
	for _, data := range [][]byte{nil, s.file[:30], damage(withoutItsPack, 1)} {
		store, bad := stored(t, data)
		latest, err := store.Latest()
		require.NoError(t, err)
		assert.Equal(t, bad, latest.File, "by itself, it is refused by name")

		good := filepath.Join(store.runsDir(), "good.run")
		write(t, good, s.file)
		require.NoError(t, os.Chtimes(good, time.Time{}, time.Now().Add(-time.Hour)))
		latest, err = store.Latest()
		require.NoError(t, err)
		assert.Equal(t, good, latest.File)
		assert.Contains(t, strings.Join(store.TakeNotices(), ""), bad)
	}
}

func TestARunWhoseLinkLeadsNowhereIsReported(t *testing.T) {
	store, good := stored(t, sampleRun(t).file)
	require.NoError(t, os.Chtimes(good, time.Time{}, time.Now().Add(-time.Hour)))
	link := filepath.Join(store.runsDir(), "linked.run")
	if err := os.Symlink(filepath.Join(t.TempDir(), "moved.run"), link); err != nil {
		t.Skip("this system makes no links:", err)
	}
	runs, err := store.Runs()
	require.NoError(t, err)
	require.Len(t, runs, 2)
	assert.Contains(t, runs[0].Fault, "cannot open")

	latest, err := store.Latest()
	require.NoError(t, err)
	assert.Equal(t, good, latest.File)
	assert.Contains(t, strings.Join(store.TakeNotices(), ""), link)
}

const twoScores = `{"version": 1, "entries": [
  {"score": 9, "seed": "é", "run": "a.run"},
  {"score": 8, "seed": "b", "run": "b.run"}
]}`

func TestScoresSavedByAnEditorAreWhole(t *testing.T) {
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(twoScores)
	require.NoError(t, err)
	for _, text := range []string{"\uFEFF" + twoScores, wide, strings.ReplaceAll(twoScores, "\n", "\r\n") + "\r\n"} {
		store := newStore(t)
		write(t, store.scores().path(), []byte(text))
		rank, err := store.addScore(Score{Score: 1, Run: "c.run"})
		require.NoError(t, err)
		assert.Equal(t, 3, rank)
		scores, err := store.Scores()
		require.NoError(t, err)
		assert.Equal(t, "é", scores[0].Seed)
		assert.Empty(t, store.TakeNotices())
		assert.Equal(t, []string{"scores.json"}, names(t, store.dir))
	}
}

func TestDamagedScoresAreReportedKeptAndReadAsFarAsTheyCanBe(t *testing.T) {
	with := func(old, replacement string) string { return strings.Replace(twoScores, old, replacement, 1) }
	for _, c := range []struct {
		text, cause string
		readable    int
	}{
		{"", "cut short", 0},
		{twoScores[:len(twoScores)-12], "cut short", 1},
		{twoScores[:len(twoScores)-12] + "\x00\x00", "invalid character", 1},
		{with("entries", "entrys"), `line 1, unknown key "entrys"`, 2},
		{with(`"seed": "b"`, `"sed": "b"`), `line 3, entry 2: unknown field "sed"`, 2},
		{with("8", `"8"`), "entry 2: score cannot be this string", 2},
		{with("8", "null"), "entry 2: it has no value for score", 2},
		{with(`"seed": "b"`, `"party": [{"class": "mage"}]`), "entry 2: it has no value for party[0].name", 2},
		{with(`"seed": "b"`, `"party": [null]`), "entry 2: it has no value for party[0]", 2},
		{with("é", "\xe9"), "entry 1: it is not UTF-8", 2},
		{with("[", "[null,"), "entry 1: it is incomplete", 2},
		{with("1", `"1"`), "the version is not a whole number", 2},
		{twoScores + twoScores, "more after", 2},
		{`{"version": 1}`, `lacks "version" or "entries"`, 0},
		{`{"version": 1, "entries": {}}`, "not a list", 0},
	} {
		store := newStore(t)
		file := store.scores().path()
		write(t, file, []byte(c.text))
		scores, err := store.Scores()
		require.ErrorIs(t, err, ErrDamaged, c.text)
		require.ErrorContains(t, err, c.cause)
		assert.Len(t, scores, c.readable, c.text)

		rank, err := store.addScore(Score{Score: -1, Run: "c.run"})
		require.NoError(t, err)
		assert.Equal(t, c.readable+1, rank)
		assert.Equal(t, c.text, string(read(t, file+".original")))
		notices := store.TakeNotices()
		require.Len(t, notices, 1)
		assert.Contains(t, notices[0], c.cause)
		assert.Contains(t, notices[0], file+".original")
	}
}

// concluded is a store with one finished run, its score and its morgue file.
func concluded(t *testing.T) (*Store, *Run) {
	store := newStore(t)
	run := start(t, store, alone(t, "1"))
	lose(t, run)
	_, err := conclude(run)
	require.NoError(t, err)
	require.NoError(t, run.Close())
	return store, run
}

func TestALaunchReportsAndRepairsEveryDamagedSmallFile(t *testing.T) {
	store, run := concluded(t)
	require.NoError(t, store.AddHero(hero("Tam")))
	require.NoError(t, store.AddHint("stun"))
	for _, file := range []string{store.scores().path(), store.roster().path(), store.hints().path(), store.morgueFile(run.File())} {
		damaged := read(t, file)[:10]
		write(t, file, damaged)
		store.Recover(plainObituary)
		assert.Contains(t, strings.Join(store.TakeNotices(), ""), file+".original")
		assert.Equal(t, damaged, read(t, file+".original"))
		requireConcluded(t, store, run)
		store.Recover(plainObituary)
		assert.Empty(t, store.TakeNotices())
	}
}

func TestACopyOfAFinishedRunEarnsNoSecondScore(t *testing.T) {
	store, run := concluded(t)
	write(t, filepath.Join(store.runsDir(), "conflicted copy.run"), read(t, run.File()))
	store.Recover(plainObituary)
	assert.Empty(t, store.TakeNotices())
	requireConcluded(t, store, run)
}

func TestASmallFileDoesNotGrowPastWhatCanBeRead(t *testing.T) {
	store := newStore(t)
	require.NoError(t, store.AddHero(hero("Tam")))
	require.ErrorContains(t, store.AddHero(hero(strings.Repeat("x", maxSmallFile))), "limit of 16 MiB")
	requireRoster(t, store, hero("Tam"))
}

// inflated is the standard content and some items that each inherit a table of 100 KB.
func inflated(t *testing.T, items int) *content.Catalog {
	var pack strings.Builder
	pack.WriteString("[item.tome]\nabstract = true\nkind = \"disposable\"\n[item.tome.stats]\n")
	for key := range 1000 {
		fmt.Fprintf(&pack, "k%099d = 1\n", key)
	}
	for i := range items {
		fmt.Fprintf(&pack, "[item.tome-%d]\nextends = \"tome\"\n", i)
	}
	loaded := content.LoadText("tomes.toml", pack.String())
	require.NoError(t, loaded.Err())
	return loaded.Catalog
}

func TestContentIsStoredOnlyIfItCanBeReadBack(t *testing.T) {
	require.GreaterOrEqual(t, record.MaxBody, content.MaxEncoded)
	store, large := newStore(t), inflated(t, 400)
	run, err := store.Start(large, game.Setup{Seed: "1"})
	require.NoError(t, err)
	require.NoError(t, run.Close())
	lastContent.catalog = nil
	assert.Equal(t, large.Digest(), reopen(t, run.File()).Game().Catalog().Digest())

	store = newStore(t)
	_, err = store.Start(inflated(t, 660), game.Setup{Seed: "1"})
	require.ErrorContains(t, err, "limit of 64 MiB")
	assert.Empty(t, names(t, store.dir))
}

func TestASeedThatIsNotUTF8Replays(t *testing.T) {
	run := start(t, newStore(t), quick(standard(t), "caf\xe9"))
	require.NoError(t, run.Close())
	requireVerifies(t, run.File())
}
