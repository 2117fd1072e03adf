package content

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheCacheGivesTheEncodingThatItsDigestIsOf(t *testing.T) {
	catalog := fromCache(cache)
	require.NotNil(t, catalog, "run go generate ./content")
	assert.Equal(t, catalog.Digest(), digestOf(string(catalog.Encode())))
}

func TestAStaleOrDamagedCacheIsPassedOver(t *testing.T) {
	frozen, err := os.ReadFile("testdata/format-1.json")
	require.NoError(t, err)
	other, err := Decode(frozen)
	require.NoError(t, err)
	sound := string((&Pack{Catalog: other}).Cache())
	used, err := loadStandard(sound)
	require.NoError(t, err)
	assert.NotNil(t, used.Items.Get("fist"))

	_, sealed, _ := strings.Cut(sound, "\n")
	for _, cache := range []string{"", digestOf(sealed) + "\n" + sealed, sound[:len(sound)-1], strings.Replace(sound, "fist", "mist", 1)} {
		assert.Nil(t, fromCache(cache))
	}
	catalog, err := loadStandard("")
	require.NoError(t, err)
	assert.Equal(t, cachedDigest(), catalog.Digest())
}
