package playtest

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/game/lab"
	"gildfall/game/play"
	"gildfall/saves"
)

// The first release wrote or ran the files here. They must never be regenerated.
const released = "../../testdata/release-1/"

func resumeReleasedRun(t *testing.T) *saves.Run {
	t.Helper()
	stored, err := os.ReadFile(released + "own-names.run")
	require.NoError(t, err)
	file := filepath.Join(t.TempDir(), "own-names.run")
	require.NoError(t, os.WriteFile(file, stored, 0o600))
	run, err := saves.Resume(file)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, run.Close()) })
	return run
}

func TestAReleasedPackKeepsItsOwnNames(t *testing.T) {
	pack, err := content.Load(released + "own-names.toml")
	require.NoError(t, err)
	require.NoError(t, pack.Err())
	require.Len(t, pack.Scenarios, 2)
	for _, s := range pack.Scenarios {
		assert.Empty(t, lab.RunScenario(pack.Catalog, s).Failures, s.Name)
	}
}

func TestAReleasedRunKeepsItsPacksNames(t *testing.T) {
	run := resumeReleasedRun(t)
	g := run.Game()
	events, err := run.Do(play.Command{Do: play.Skip})
	require.NoError(t, err)
	require.NotEmpty(t, events)
	// The pack's set-var sets it to 3 + foes, and its absorb adds 1 * distance.
	assert.Contains(t, g.Sheet(g.View().Heroes[0].ID), play.Stat{Stat: "tally", Base: 27, Final: 27})
	var called []string
	for _, e := range g.Catalog().Items.Get("old-charm").Effects[content.OnRest] {
		assert.Equal(t, content.Call, e.Verb)
		called = append(called, e.Name)
	}
	assert.Equal(t, []string{"take", "add-var", "strike"}, called)
}

// What the loader works out is not stored, so it must be worked out as it was.
func TestAReleasedRunKeepsWhatWasInferred(t *testing.T) {
	text, err := os.ReadFile(released + "inferred.json")
	require.NoError(t, err)
	type item struct{ Kind, Slot, Aim string }
	type tile struct{ Walkable, Hazard, Boon bool }
	var want struct {
		Item map[string]item
		Tile map[string]tile
	}
	require.NoError(t, json.Unmarshal(text, &want))
	catalog := resumeReleasedRun(t).Game().Catalog()
	for _, i := range catalog.Items.All() {
		assert.Equal(t, want.Item[i.ID], item{string(i.Kind), i.Slot.String(), string(i.Aim)}, i.ID)
	}
	for _, got := range catalog.Tiles.All() {
		assert.Equal(t, want.Tile[got.ID], tile{got.Walkable, got.Hazard, got.Boon}, got.ID)
	}
}

// heirs is a pack in which many items inherit one table with long keys.
func heirs(items int, letter string) string {
	var text strings.Builder
	text.WriteString("property.notes.type = 'table'\n[item.heirloom]\nabstract = true\n[item.heirloom.properties.notes]\n")
	for i := range 1000 {
		fmt.Fprintf(&text, "'%s%03d' = 1\n", strings.Repeat(letter, 90), i)
	}
	for i := range items {
		fmt.Fprintf(&text, "[item.heir-%d]\nextends = 'heirloom'\nproperties.notes.own = 1\n", i)
	}
	return text.String()
}

func TestContentThatLoadsCanBeDecoded(t *testing.T) {
	pack := content.LoadText("heirs.toml", heirs(2, "k"))
	require.NoError(t, pack.Err())
	decoded, err := content.Decode(pack.Catalog.Encode())
	require.NoError(t, err)
	assert.Len(t, decoded.Items.Get("heir-0").Properties[0].Value.Table, 1001, "more than one file may write")

	assert.Empty(t, pack.Faults)

	huge := content.LoadText("heirs.toml", heirs(250, "鼠"))
	require.Len(t, huge.Faults, 1)
	assert.Contains(t, huge.Faults[0].String(), "warning: with what it inherits, the content is too large")
}
