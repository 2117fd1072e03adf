package saves

import (
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/game/bot"
	"gildfall/game/play"
	"gildfall/saves/internal/disk"
)

func chronicleOf(t *testing.T, store *Store) Chronicle {
	t.Helper()
	c, err := store.Chronicle(standard(t))
	require.NoError(t, err)
	return c
}

// lostRun is a lone hero's finished run, which has not been concluded.
func lostRun(t *testing.T, store *Store) *Run {
	run := start(t, store, alone(t, "1"))
	lose(t, run)
	return run
}

func aChapter(t *testing.T, seed string, c Chronicle) chapter {
	return chapter{Run: seed + ".run", Seed: seed, Started: time.Unix(0, 0), Game: gameOf(standard(t)), Over: true, Chronicle: c}
}

func TestARunIsCreditedOnceHoweverOftenItIsConcludedOrCopied(t *testing.T) {
	store := newStore(t)
	run := lostRun(t, store)
	for range 2 {
		_, err := run.Conclude("", "morgue\n")
		require.NoError(t, err)
	}
	require.NoError(t, run.Close())
	copied := filepath.Join(store.runsDir(), "copy.run")
	write(t, copied, read(t, run.File()))
	store.Recover(plainObituary)
	require.NoError(t, store.Abandon(copied))

	got, v := chronicleOf(t, store), run.Game().View()
	fall := v.Fates[len(v.Fates)-1]
	assert.Equal(t, []LostHero{{v.Heroes[0].Name, v.Heroes[0].Kind, v.Depth, fall.Turn, fall.By}}, got.Lost)
	assert.NotEmpty(t, got.Foes)
	assert.Equal(t, run.Game().Record().Foes, got.Foes)
	assert.Empty(t, store.TakeNotices())
}

func TestARunThatEndedInAKillIsEnteredAtTheNextLaunch(t *testing.T) {
	store := newStore(t)
	run := lostRun(t, store)
	_, err := run.Conclude("", "morgue\n")
	require.NoError(t, err)
	require.NoError(t, run.Close())
	want := chronicleOf(t, store)

	require.NoError(t, os.Remove(store.chapters().path()))
	store.Recover(plainObituary)
	assert.Equal(t, want, chronicleOf(t, store))
	assert.Equal(t, []string{"The chronicle lacked 1 finished run, which Gildfall has now entered."}, store.TakeNotices())

	cut := read(t, store.chapters().path())[:90]
	write(t, store.chapters().path(), cut)
	store.Recover(plainObituary)
	assert.Equal(t, want, chronicleOf(t, store))
	assert.Equal(t, cut, read(t, store.chapters().path()+".original"))
	assert.Contains(t, store.TakeNotices()[0], "chronicle.json was damaged")
}

func TestAnAbandonedRunIsEnteredOrElseKept(t *testing.T) {
	store := newStore(t)
	run := start(t, store, quick(standard(t), "1"))
	playBot(t, run, bot.Tactician, func(play.Command, []play.Event) bool { return len(run.Game().Record().Foes) == 0 })
	require.ErrorIs(t, store.Abandon(run.File()), errInUse)
	require.NoError(t, run.Close())

	newer := []byte(`{"version": 2, "entries": {}}`)
	write(t, store.chapters().path(), newer)
	require.ErrorIs(t, store.Abandon(run.File()), ErrNewer)
	assert.FileExists(t, run.File())
	assert.Equal(t, newer, read(t, store.chapters().path()))

	require.NoError(t, os.Remove(store.chapters().path()))
	require.NoError(t, store.Abandon(run.File()))
	assert.NoFileExists(t, run.File())
	assert.Equal(t, run.Game().Record().Foes, chronicleOf(t, store).Foes)
}

func TestAnUnscoredRunStaysOutOfTheChronicle(t *testing.T) {
	store := newStore(t)
	require.NoError(t, store.Prepare())
	run, err := store.create(filepath.Join(store.runsDir(), "bot.run"), standard(t), alone(t, "1"), disk.Batched)
	require.NoError(t, err)
	lose(t, run)
	require.NoError(t, run.Close())
	store.Recover(plainObituary)
	require.NoError(t, store.Abandon(run.File()))
	assert.NoFileExists(t, store.chapters().path())
}

func TestWhatIsDoneWithPacksCountsOnlyWithPacks(t *testing.T) {
	store := newStore(t)
	modded, other := aChapter(t, "1", Chronicle{Feats: []string{"easy", "both"}}), aChapter(t, "2", Chronicle{Feats: []string{"far"}})
	modded.Modded = true
	other.Modded, other.Game = true, "Another Game"
	for _, c := range []chapter{modded, other, aChapter(t, "3", Chronicle{Feats: []string{"both", "hard"}})} {
		require.NoError(t, store.addChapter(c))
	}
	assert.Equal(t, []string{"both", "hard"}, chronicleOf(t, store).Feats)

	pack := content.LoadText("pack.toml", "[tile.aaa]\n")
	require.NoError(t, pack.Err())
	withPack, err := store.Chronicle(pack.Catalog)
	require.NoError(t, err)
	assert.Equal(t, []string{"easy", "both", "hard"}, withPack.Feats)
}

func TestRunsThatEndAtOnceAreAllEntered(t *testing.T) {
	dir, seeds := t.TempDir(), []string{"a", "b", "c", "d"}
	var games sync.WaitGroup
	for _, seed := range seeds {
		c := aChapter(t, seed, Chronicle{Foes: []string{seed, "rat"}})
		games.Go(func() { assert.NoError(t, Open(dir).addChapter(c)) })
	}
	games.Wait()
	assert.ElementsMatch(t, append(seeds, "rat"), chronicleOf(t, Open(dir)).Foes)
}

func TestScoresAreRankedAndKeptWithinTheirVariant(t *testing.T) {
	store, gentle := newStore(t), Variant{"standard", "gentle"}
	require.NoError(t, store.scores().update(func(scores []Score) []Score {
		for i := range maxScores {
			scores = append(scores, Score{Score: 500, Run: strconv.Itoa(i), Variant: gentle})
		}
		return scores
	}))
	for variant, want := range map[Variant]int{gentle: 0, {"standard", "10"}: 1, {"short", "gentle"}: 1} {
		rank, err := store.addScore(Score{Score: 5, Run: variant.Campaign + variant.Difficulty, Variant: variant})
		require.NoError(t, err)
		assert.Equal(t, want, rank, variant)
	}
}

func TestTheFirstReleasesScoresAndLostHeroesAreKept(t *testing.T) {
	store := frozen(t)
	before, err := store.Scores()
	require.NoError(t, err)
	_, err = store.addScore(Score{Run: "new.run", Variant: Variant{"short", "3"}})
	require.NoError(t, err)
	after, err := store.Scores()
	require.NoError(t, err)
	assert.Equal(t, before, after[:1])

	store.Recover(plainObituary)
	lost := chronicleOf(t, store).Lost
	require.Len(t, lost, 1, "the one scored run was a lone hero's")
	assert.Equal(t, before[0].Party[0].Name, lost[0].Name)
}
