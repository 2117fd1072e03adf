package lab

import (
	"encoding/json"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/game"
)

func TestAListingIsTheFloorThatARunFinds(t *testing.T) {
	cat, err := content.Standard()
	require.NoError(t, err)
	g, err := game.New(cat, game.Setup{Seed: "midas", Party: []string{cat.Rules.QuickParty[0].ID}})
	require.NoError(t, err)
	found, listed := Reveal(g), ListFloor(cat, "midas", 1)

	assert.Equal(t, found.Party, listed.Start)
	assert.Len(t, found.Piles, len(listed.Items)+len(listed.Heaps))
	assert.Len(t, found.Furniture, len(listed.Furniture))
	require.NotEmpty(t, listed.Groups)
	for _, group := range listed.Groups {
		for _, monster := range group.Monsters {
			assert.Equal(t, monster.ID, found.UnitAt(monster.Point).Kind)
		}
	}
}

func BenchmarkListFloor(b *testing.B) {
	cat, err := content.Standard()
	require.NoError(b, err)
	b.ReportAllocs()
	for n := 0; b.Loop(); n++ {
		if _, err := json.Marshal(ListFloor(cat, strconv.Itoa(n), 1+n%cat.Floors())); err != nil {
			b.Fatal(err)
		}
	}
}
