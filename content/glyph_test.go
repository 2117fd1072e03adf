package content_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
)

func TestNoStandardTileThatHarmsLooksLikeOneThatDoesNot(t *testing.T) {
	cat, err := content.Standard()
	require.NoError(t, err)
	fire := cat.Tiles.Get("flames")
	for _, a := range cat.Tiles.All() {
		for _, b := range cat.Tiles.All() {
			assert.False(t, a.Glyph == b.Glyph && a.Hazard && !b.Hazard, "%s and %s", a.ID, b.ID)
		}
		assert.Equal(t, a == fire || a.ID == "wildfire", a.Glyph == fire.Glyph, "only fire looks like fire: %s", a.ID)
	}
}

func TestAGlyphSharedByAHazardAndAHarmlessTileIsAWarning(t *testing.T) {
	const harms = "effects.enter = [[\"damage\", \"fire\", 3]]\n"
	for pack, want := range map[string]string{
		"[tile.acid]\nglyph = \"+\"\n" + harms:                       `p.toml:2:9: warning: the tile "acid" harms and "door" does not, yet both are drawn as "+"`,
		"[tile.cone]\nglyph = \"▲\"\n":                               `p.toml:2:9: warning: the tile "flames" harms and "cone" does not`,
		"[tile.a]\nglyph = \"Ж\"\n[tile.b]\nglyph = \"Ж\"\n" + harms: `p.toml:4:9: warning: the tile "b" harms and "a" does not`,
		"[tile.gold-door]\nhazard = true\n":                          `p.toml:2:10: warning: the tile "gold-door" harms and "door" does not`,
		"[tile.acid]\nglyph = \"Ж\"\nascii = \"+\"\n" + harms:        "",
	} {
		loaded := content.LoadText("p.toml", pack)
		require.NoError(t, loaded.Err())
		if want == "" {
			assert.Empty(t, loaded.Faults)
			continue
		}
		require.Len(t, loaded.Faults, 1, pack)
		assert.Contains(t, loaded.Faults[0].String(), want)
	}
}
