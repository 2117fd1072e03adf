package content

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEveryIDOfTheFirstReleaseStays(t *testing.T) {
	pack, err := Check()
	require.NoError(t, err)
	for _, name := range strings.Fields(firstReleaseIDs) {
		kind, id, _ := strings.Cut(name, ".")
		assert.True(t, pack.resolved.Root.Get(kind).Get(id) != nil || pack.resolved.Abstract.Get(kind).Get(id) != nil, name)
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

func TestAPackMustStillRemoveWhatNamedItInTheFirstRelease(t *testing.T) {
	assert.ErrorContains(t, LoadText("p.toml", "[furniture.campfire]\nremove = true\n").Err(), "furniture.campfire is removed, but")
}
