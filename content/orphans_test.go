package content

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content/internal/layer"
)

func TestEveryIDOfTheFirstReleaseStays(t *testing.T) {
	pack, err := Check()
	require.NoError(t, err)
	for _, name := range layer.FirstRelease() {
		assert.True(t, pack.resolved.Root.Get(name.Kind).Get(name.ID) != nil || pack.resolved.Abstract.Get(name.Kind).Get(name.ID) != nil, name)
	}
}

func TestAPackNeedNotRemoveLaterContentThatNamesWhatItRemoves(t *testing.T) {
	// In the first release only the regions named the campfire.
	text := "[furniture.campfire]\nremove = true\n"
	for _, region := range []string{"cellars", "gardens", "mint", "court"} {
		text += "[region." + region + "]\nremove.furniture = [{ id = \"campfire\" }]\n"
	}
	pack := LoadText("no-campfires.toml", text)
	require.NoError(t, pack.Err())
	assert.Nil(t, pack.Catalog.Furniture.Get("campfire"))
	assert.Len(t, pack.Catalog.RegionsAt(1), 1, "the region that stood in for the cellars had one")
	stored, err := Decode(pack.Catalog.Encode())
	require.NoError(t, err)
	assert.Equal(t, pack.Catalog.Digest(), stored.Digest())
}

func TestALaterListOnlyLosesWhatAPackRemoves(t *testing.T) {
	// In the first release nothing named the billhook. Now a war chest may offer it.
	pack := LoadText("p.toml", "[item.billhook]\nremove = true\n")
	require.NoError(t, pack.Err())
	assert.Empty(t, pack.Faults)
	assert.Contains(t, pack.Catalog.Events.Get("a-levys-kit").Pick.Items, pack.Catalog.Items.Get("brigandine"))
}

func TestAnOldVaultDoesWithoutLaterFurnitureThatIsLeftOut(t *testing.T) {
	// The hidey-hole does nothing but begin this event, and a vault of the first release now has one.
	pack := LoadText("p.toml", "[event.something-extra]\nremove = true\n")
	require.NoError(t, pack.Err())
	assert.Nil(t, pack.Catalog.Furniture.Get("hidey-hole"))
}

func TestAPackMustStillRemoveWhatNamedItInTheFirstRelease(t *testing.T) {
	assert.ErrorContains(t, LoadText("p.toml", "[furniture.campfire]\nremove = true\n").Err(), "furniture.campfire is removed, but")
}

func TestAPackKeepsItsOwnDefinitionOfAnIDThatTheStandardContentTookLater(t *testing.T) {
	pack := LoadText("p.toml", "[blessing.the-fleck]\nmodifiers = [{ on = \"str\", flat = 1 }]\n")
	require.NoError(t, pack.Err())
	require.Len(t, pack.Faults, 1)
	assert.Contains(t, pack.Faults[0].Message, "write release = 2")
	own := pack.Catalog.Blessings.Get("the-fleck")
	assert.False(t, own.Hidden)
	assert.Empty(t, own.Triggered[OnTransmute])
	assert.NotContains(t, pack.Catalog.Rules.Birthright, own)
	assert.Contains(t, pack.Catalog.Rules.Birthright, pack.Catalog.Blessings.Get("the-fleck-standard"))
}

func TestAPackPatchesLaterContentByItsNumbersOrByNamingItsRelease(t *testing.T) {
	for _, text := range []string{
		"[blessing.the-fleck]\nname = \"speck\"\n",
		"[pack]\nrelease = 2\n[blessing.the-fleck]\nname = \"speck\"\nflavor = \"Small.\"\n",
	} {
		pack := LoadText("p.toml", text)
		require.NoError(t, pack.Err())
		assert.Empty(t, pack.Faults)
		assert.Equal(t, "speck", pack.Catalog.Rules.Birthright[0].Name)
	}
}

func TestAPackMayHaveTakenEveryLaterIDAtOnce(t *testing.T) {
	standard, err := Check()
	require.NoError(t, err)
	bodies := [][2]string{
		{"effect", `do = [["message", "Mine."]]`}, {"tile", ""}, {"furniture", ""}, {"item", `kind = "disposable"`}, {"status", ""},
		{"blessing", ""}, {"perk", ""}, {"monster", ""}, {"encounter", `monsters = ["tithe-rat"]`},
	}
	var text strings.Builder
	for _, body := range bodies {
		for _, def := range slices.Concat(standard.resolved.Root.Get(body[0]).Fields(), standard.resolved.Abstract.Get(body[0]).Fields()) {
			if !slices.Contains(layer.FirstRelease(), layer.Name{Kind: body[0], ID: def.Key}) {
				fmt.Fprintf(&text, "[%s.%s]\n%s\n", body[0], def.Key, body[1])
			}
		}
	}
	pack := LoadText("p.toml", text.String())
	require.NoError(t, pack.Err())
	for _, class := range pack.Catalog.Classes.All() {
		for _, perk := range class.Perks {
			assert.NotEmpty(t, perk.Flavor, "%s has the pack's %s", class.ID, perk.ID)
		}
	}
	_, err = Decode(pack.Catalog.Encode())
	assert.NoError(t, err)
}
