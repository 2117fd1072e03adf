package saves

import (
	"bytes"
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/game"
	"gildfall/game/bot"
	"gildfall/game/play"
	"gildfall/saves/internal/record"
)

// testdata/v2 is a data folder as the second release wrote it, and is never to be
// written again. It has a won run of the short campaign, a run left in mid-battle, and
// in its chronicle a deleted run with a pack. As with v1, these tests ask nothing of it
// that depends on today's content or rules.

const (
	wonInV2      = "20261231-120947-seed-frozen-5.run"
	fightingInV2 = "20261231-121029-seed-301247830.run"
)

func frozenV2(t *testing.T) *Store {
	store := newStore(t)
	require.NoError(t, os.CopyFS(store.dir, os.DirFS(filepath.Join("testdata", "v2"))))
	return store
}

func TestEveryRecordOfAVersionTwoRunIsReadWhole(t *testing.T) {
	f, err := readRun(filepath.Join(frozenV2(t).runsDir(), wonInV2))
	require.NoError(t, err)
	assert.Equal(t, []any{0, 1880, Variant{"short", "1"}}, []any{f.damaged, f.last().Commands, f.header.variant()})
	assert.Contains(t, f.header.Build, "0.2.0+")
	assert.Equal(t, f.header.Content, f.catalog.Digest())
	for i := range f.records {
		r := &f.records[i]
		stored, err := f.packer.Unpack(r.Body)
		require.NoError(t, err)
		var kept []byte
		switch r.Kind {
		case record.Command:
			c, err := f.command(r)
			require.NoError(t, err)
			require.JSONEq(t, string(r.Data), string(play.AppendCommand(nil, c)))
			var events []play.Event
			require.NoError(t, json.Unmarshal(stored, &events))
			kept = play.AppendEvents(nil, events)
		case record.Snapshot:
			g, err := game.Restore(f.catalog, stored)
			require.NoError(t, err, "line %d", r.Line)
			kept = g.Snapshot()
		default:
			continue
		}
		if bytes.Equal(stored, kept) {
			continue
		}
		for _, d := range differences(stored, kept) {
			require.True(t, d.isNewField() || d.Path == "version", "line %d loses %v", r.Line, d)
		}
	}
}

func TestAVersionTwoRunPlaysOn(t *testing.T) {
	store := frozenV2(t)
	latest, err := store.Latest()
	require.NoError(t, err)
	require.Equal(t, fightingInV2, filepath.Base(latest.File))
	run := reopen(t, latest.File)
	v := run.Game().View()
	assert.Empty(t, run.Notice())
	assert.Equal(t, []any{play.Fighting, 36, latest.Party}, []any{v.Mode, v.Commands, members(v)})

	playBot(t, run, bot.Tactician, func(play.Command, []play.Event) bool { return run.Game().Progress().Commands < 80 })
	require.NoError(t, run.Close())
	verdict, err := Scope{From: 37, To: math.MaxInt}.Verify(latest.File, nil)
	require.NoError(t, err)
	assert.Equal(t, []any{true, 36, run.Game().Hash()}, []any{verdict.OK, verdict.Unchecked, verdict.Hash})
}

func TestVersionTwoSmallFilesAreReadAndAddedTo(t *testing.T) {
	store := frozenV2(t)
	store.Recover(plainObituary)
	require.NoError(t, store.addChapter(aChapter(t, "new", Chronicle{Relics: []string{"soapbox", "later"}})))
	chronicle := chronicleOf(t, store)
	assert.ElementsMatch(t, []string{"assayers-scales", "soapbox", "thrown-gauntlet", "later"}, chronicle.Relics)
	assert.Equal(t, []int{39, 16, 10}, []int{len(chronicle.Foes), len(chronicle.Events), len(chronicle.Feats)}, "the run with a pack adds none")
	assert.Equal(t, []string{"one-place-laid"}, chronicle.Endings)
	assert.Equal(t, []LostHero{{Name: "Emmot", Class: "rogue", Depth: 12, Turn: 1991, Cause: "The King's hand"}}, chronicle.Lost)

	_, err := store.addScore(Score{Run: "new.run"})
	require.NoError(t, err)
	scores, err := store.Scores()
	require.NoError(t, err)
	require.Len(t, scores, 2)
	best := scores[0]
	assert.Equal(t, []any{11136, true, 3, Variant{"short", "1"}}, []any{best.Score, best.Won, len(best.Party), best.Variant})
	assert.FileExists(t, best.Run)
	assert.FileExists(t, best.Morgue)

	choice, err := store.LastChoice()
	require.NoError(t, err)
	assert.Equal(t, Variant{"short", "standard"}, choice)
	hints, err := store.Hints()
	require.NoError(t, err)
	assert.Contains(t, hints, "prepare")
	assert.Empty(t, store.TakeNotices())
}
