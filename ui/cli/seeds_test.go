package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/game/lab"
)

func listedFloors(t *testing.T, args ...string) []drawnFloor {
	t.Helper()
	code, out, errOut := run(t, "", append([]string{"seeds", "--json"}, args...)...)
	require.Zero(t, code, errOut)
	var floors []drawnFloor
	for line := range strings.Lines(out) {
		floor := drawnFloor{Listing: &lab.Listing{}}
		require.NoError(t, json.Unmarshal([]byte(line), &floor))
		floors = append(floors, floor)
	}
	return floors
}

func TestSeedsListsEveryFloorInOrderWithAHashOfItsOwn(t *testing.T) {
	cat, err := content.Standard()
	require.NoError(t, err)
	floors := listedFloors(t, "--seeds", "7,midas")
	require.Len(t, floors, 2*cat.Floors())
	hashes := map[string]bool{}
	for i, floor := range floors {
		assert.Equal(t, []string{"7", "midas"}[i/cat.Floors()], floor.Seed)
		assert.Equal(t, 1+i%cat.Floors(), floor.Depth)
		assert.Equal(t, floor.Depth == cat.Floors(), floor.Exit == nil)
		hashes[floor.Hash] = true
	}
	assert.Len(t, hashes, len(floors))
	assert.Equal(t, floors[cat.Floors()+1:][:2], listedFloors(t, "--seeds", "midas", "--depth", "2-3"))
}

func TestSeedsListsEveryWayAndOnlyTheFloorsOfTheCampaign(t *testing.T) {
	cat, err := content.Standard()
	require.NoError(t, err)
	short := cat.Campaigns.Get("short")
	_, text, _ := run(t, "", "seeds", "--campaign", "short")
	var depths []int
	for _, floor := range listedFloors(t, "--campaign", "short") {
		depths = append(depths, floor.Depth)
		listed, want := append([]drawnFloor{floor}, floor.OtherWays...), lab.ListWays(cat, short, "1", floor.Depth)
		require.Len(t, listed, len(want))
		for i, way := range want {
			assert.Equal(t, []string{way.Region, way.Way, way.Hash}, []string{listed[i].Region, listed[i].Way, listed[i].Hash})
			assert.Contains(t, text, way.Hash)
			assert.Contains(t, text, way.Way)
		}
	}
	assert.Equal(t, cat.Depths(short), depths)
	assert.Greater(t, strings.Count(text, "Seed 1"), len(depths), "some depth has two ways")
}

func TestAnUnusedTileChangesNoFloorsHash(t *testing.T) {
	pack := filepath.Join(t.TempDir(), "pack.toml")
	require.NoError(t, os.WriteFile(pack, []byte("[tile.aaa]\n"), 0o600))
	assert.Equal(t, listedFloors(t, "--depth", "1"), listedFloors(t, "--depth", "1", "--content", pack))
}

func TestSeedsDrawsAndWordsWhatItLists(t *testing.T) {
	floor := listedFloors(t, "--depth", "2", "--map")[0]
	require.Len(t, floor.Rows, floor.Height)
	assert.Equal(t, byte('@'), floor.Rows[floor.Start.Y][floor.Start.X])
	assert.Equal(t, byte('>'), floor.Rows[floor.Exit.Y][floor.Exit.X])

	_, out, _ := run(t, "", "seeds", "--depth", "2", "--map")
	for _, want := range []string{"Seed 1, depth 2", floor.Hash, floor.Items[0].ID, floor.Groups[0].Monsters[0].ID, strings.Join(floor.Rows, "\n")} {
		assert.Contains(t, out, want)
	}
}

func TestSeedsRefusesFloorsThatDoNotExist(t *testing.T) {
	for _, depth := range []string{"0", "999", "3-1", "-2", "1-", "two"} {
		code, out, errOut := run(t, "", "seeds", "--depth="+depth)
		assert.Equal(t, exitUsage, code, depth)
		assert.Empty(t, out)
		assert.Contains(t, errOut, "within 1-")
	}
}
