package content

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestMistakesInARunsShapeAreBlamedOnThePack(t *testing.T) {
	for text, want := range map[string]string{
		"[difficulty.standard]\norder = 99":           "its order must be above 99",
		"[difficulty.loop]\nincludes = \"loop\"":      "its order must be above 0",
		"[region.cellars]\ninstead_of = \"kitchens\"": "no region has the depth 1",
		"[campaign.odd]\nfloors = [3, 1]":             "from the top down",
	} {
		pack := LoadText("p.toml", text)
		require.ErrorContains(t, pack.Err(), want)
		assert.ErrorContains(t, pack.Err(), "p.toml:2:")
	}
}
