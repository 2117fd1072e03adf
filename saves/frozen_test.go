package saves

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/game/bot"
	"gildfall/game/play"
)

// testdata/v1 is a data folder as the first release wrote it, and is never to be
// written again. These tests ask nothing of it that depends on today's content or
// rules: if one fails, the change needs a migration.

func frozen(t *testing.T) *Store {
	store := newStore(t)
	require.NoError(t, os.CopyFS(store.dir, os.DirFS(filepath.Join("testdata", "v1"))))
	return store
}

func TestVersionOneRunsLoadAndPlayOn(t *testing.T) {
	for name, mode := range map[string]play.Mode{"chargen": play.Chargen, "exploring": play.Exploring, "mid-battle": play.Fighting} {
		t.Run(name, func(t *testing.T) {
			stored := Entry{File: filepath.Join(frozen(t).runsDir(), name+".run")}
			stored.fill()
			require.Empty(t, stored.Fault)
			run := reopen(t, stored.File)
			v := run.Game().View()
			assert.Empty(t, run.Notice())
			assert.Equal(t,
				[]any{mode, "frozen", stored.Depth, stored.Turn, stored.Commands, stored.Party},
				[]any{v.Mode, v.Seed, v.Depth, v.Turn, v.Commands, members(v)})

			want := stored.Commands + 20
			playBot(t, run, bot.Tactician, func(play.Command, []play.Event) bool { return run.Game().Progress().Commands < want })
			require.NoError(t, run.Close())
			p, err := Watch(stored.File)
			require.NoError(t, err)
			p.Seek(p.Len())
			assert.Greater(t, p.Shown(), stored.Commands)
			assert.Equal(t, run.Game().Hash(), p.Game().Hash())
		})
	}
}

func TestAFinishedVersionOneRunStaysAReplay(t *testing.T) {
	file := filepath.Join(frozen(t).runsDir(), "finished.run")
	_, err := Resume(file)
	require.ErrorIs(t, err, errFinished)

	p, err := Watch(file)
	require.NoError(t, err)
	var kinds []play.Kind
	for n := range p.Len() + 1 {
		for _, event := range p.Events(n) {
			kinds = append(kinds, event.Kind)
		}
	}
	assert.Subset(t, kinds, []play.Kind{play.Arrived, play.Stepped, play.BattleBegan, play.Damaged, play.Fell, play.Lost})
	p.Seek(p.Len())
	assert.Equal(t, play.Defeat, p.Game().View().Mode)
}

func TestVersionOneSmallFilesAreReadAndAddedTo(t *testing.T) {
	store := frozen(t)
	require.NoError(t, store.AddHero(hero("Tam")))
	heroes, err := store.Roster()
	require.NoError(t, err)
	require.Len(t, heroes, 2)
	assert.NotEmpty(t, heroes[0].Class)
	assert.Len(t, heroes[0].Stats, 6)

	scores, err := store.Scores()
	require.NoError(t, err)
	require.Len(t, scores, 1)
	assert.Equal(t, "frozen", scores[0].Seed)
	assert.FileExists(t, scores[0].Run)
	assert.FileExists(t, scores[0].Morgue)

	hints, err := store.Hints()
	require.NoError(t, err)
	assert.Equal(t, []string{"explore"}, hints)
	settings, err := store.Settings()
	require.NoError(t, err)
	assert.Contains(t, string(settings), "flashes = false")
}
