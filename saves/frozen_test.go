package saves

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/game"
	"gildfall/game/bot"
	"gildfall/game/play"
	"gildfall/internal/build"
	"gildfall/saves/internal/record"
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
	for name, mode := range map[string]play.Mode{
		"chargen": play.Chargen, "exploring": play.Exploring, "mid-battle": play.Fighting, "party-in-battle": play.Fighting,
	} {
		t.Run(name, func(t *testing.T) {
			stored := Entry{File: filepath.Join(frozen(t).runsDir(), name+".run")}
			stored.fill()
			require.Empty(t, stored.Fault)
			run := reopen(t, stored.File)
			v := run.Game().View()
			assert.Empty(t, run.Notice())
			assert.Equal(t,
				[]any{mode, stored.Seed, stored.Depth, stored.Turn, stored.Commands, stored.Party},
				[]any{v.Mode, v.Seed, v.Depth, v.Turn, v.Commands, members(v)})

			assert.Equal(t, run.header.Content, run.Game().Catalog().Digest(), "it keeps its own content")

			want := stored.Commands + 20
			playBot(t, run, bot.Tactician, func(play.Command, []play.Event) bool { return run.Game().Progress().Commands < want })
			require.NoError(t, run.Close())
			p, err := Watch(stored.File)
			require.NoError(t, err)
			p.Seek(p.Len())
			assert.Greater(t, p.Shown(), stored.Commands)
			assert.Equal(t, run.Game().Hash(), p.Game().Hash())

			verdict := requireVerifies(t, stored.File)
			assert.Equal(t, run.Game().Hash(), verdict.Hash)
			if game.RulesVersion > 1 {
				assert.Equal(t, stored.Commands, verdict.Unchecked)
			}
		})
	}
}

func TestAKilledVersionOneRunKeepsItsTurnsOrSaysWhatItLost(t *testing.T) {
	records := scan(read(t, filepath.Join(frozen(t).runsDir(), "party-in-battle.run")))
	data := record.Join(records[:len(records)-1]) // without the snapshot of a clean exit
	_, file := stored(t, data)
	run := reopen(t, file)
	if kept := run.Game().Progress().Commands; kept < 116 {
		assert.Contains(t, run.Notice(), "The rules have changed")
		assert.Contains(t, run.Notice(), "lost: "+commands(116-kept))
		assert.Equal(t, data, read(t, file+".original"))
	}
	playBot(t, run, bot.Tactician, func(play.Command, []play.Event) bool { return run.Game().Progress().Commands < 130 })
	require.NoError(t, run.Close())
	requireVerifies(t, file)
}

func TestAVersionOneRunKilledInMidRunVerifiesFromWhereItWasResumed(t *testing.T) {
	f, err := readRun(filepath.Join("testdata", "v1", "whole", "lost.run.gz"))
	require.NoError(t, err)
	const killed = 1500
	end := f.end(killed)
	_, file := stored(t, record.Join(f.records[:end]))
	run := reopen(t, file)
	kept := run.Game().Progress().Commands
	assert.GreaterOrEqual(t, kept, f.records[f.stateBefore(end)].Commands)
	playBot(t, run, bot.Tactician, func(play.Command, []play.Event) bool { return run.Game().Progress().Commands < kept+100 })
	require.NoError(t, run.Close())

	v := requireVerifies(t, file)
	assert.Greater(t, v.Commands, kept)
	assert.Equal(t, []any{run.Game().Progress().Commands, kept, run.Game().Hash()}, []any{v.Commands, v.Unchecked, v.Hash})

	records := scan(read(t, file))
	records[indexOf(records, record.Command, kept+1)].Body = []byte(`[{"kind":"forgotten"}]`)
	d := verdictWithin(t, Scope{To: v.Commands}, records).Divergence
	assert.Equal(t, []any{kept + 1, build.This().String()}, []any{d.Command, d.Build})
}

func TestFinishedVersionOneRunsStayReplays(t *testing.T) {
	for name, want := range map[string]struct {
		mode            play.Mode
		last            play.Kind
		commands, depth int
	}{
		"finished":            {play.Defeat, play.Lost, 43, 1},
		"lost-on-floor-two":   {play.Defeat, play.Lost, 614, 2},
		"won-in-three-floors": {play.Victory, play.Won, 1046, 3},
	} {
		file := filepath.Join(frozen(t).runsDir(), name+".run")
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
		assert.Subset(t, kinds, []play.Kind{play.Arrived, play.Stepped, play.BattleBegan, play.Damaged, play.Fell, want.last})
		p.Seek(p.Len())
		end := p.Game().Progress()
		assert.Equal(t, []any{want.mode, want.commands, want.depth}, []any{end.Mode, end.Commands, end.Depth}, name)
	}
}

func TestAVersionOneRunThatLostItsScoreIsMadeGood(t *testing.T) {
	store := frozen(t)
	require.NoError(t, os.Remove(store.scores().path()))
	store.Recover(plainObituary)
	scores, err := store.Scores()
	require.NoError(t, err)
	require.Len(t, scores, 1)
	assert.Equal(t, []any{18, 38, "frozen"}, []any{scores[0].Score, scores[0].Turn, scores[0].Seed})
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
