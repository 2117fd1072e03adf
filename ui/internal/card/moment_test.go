package card

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/phrase/phrasetest"
)

func TestABossesEntranceLeavesTheAimToTheLineAboveTheLog(t *testing.T) {
	pack := content.LoadText("boss.toml", `monster.t-toad = { flavor = "It sits.", boss = true }`)
	require.NoError(t, pack.Err())
	v := &play.View{Battle: &play.Battle{Aim: "Tip it over."}, Others: []play.Unit{{ID: 1, Kind: "t-toad", Boss: true, Fighting: true}}}
	moments := Moments(pack.Catalog, v, []play.Event{{Kind: play.RoundBegan, Amount: 1}})
	require.Len(t, moments, 1)
	assert.Equal(t, "It sits.", phrasetest.Flat(Together(moments).Text))
}
