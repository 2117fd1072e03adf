package game_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/game"
	"gildfall/game/internal/state"
)

func TestAnAreaCatchesThoseOnItsCells(t *testing.T) {
	cat := campaign(t)
	g, err := game.New(cat, game.Setup{Seed: "1", Party: []string{"fool"}})
	require.NoError(t, err)
	e, most := engineOf(g), 0
	group, hero := e.NewGroup(state.Group{}), e.Rules.Leader()
	for range 40 { // enough to spill round corners
		at, _ := e.Rules.NearestSafeCell(e.State.Token)
		e.Spawn(cat.Monsters.All()[0], at, group)
	}
	for _, shape := range []content.AreaShape{"", content.Burst, content.Ring, content.Cross, content.Line, content.Cone} {
		for _, size := range []int{1, 3, 12} {
			for target := range e.State.Everyone {
				area := content.Area{Shape: shape, Size: size}
				caught := e.Rules.UnitsIn(hero, area.Affects, e.Rules.Cells(area, hero.At, target.At))
				require.Equal(t, caught, e.Rules.UnitsInArea(hero, area, target.At), "%+v at %v", area, target.At)
				most = max(most, len(caught))
			}
		}
	}
	require.Greater(t, most, 9)
}
