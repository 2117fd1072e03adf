package game_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/game"
	"gildfall/game/internal/explore"
	"gildfall/game/internal/rules"
	"gildfall/game/play"
)

func TestAHeroOnACellShownAsSafeIsNotStruck(t *testing.T) {
	safe := 0
	for _, setup := range setups(campaign(t)) {
		playOut(t, setup, 2500, func(g *game.Game, c play.Command) []play.Event {
			if v := g.View(); v.Mode == play.Fighting && v.Scene == nil {
				if hero := v.Unit(v.Battle.Turn); !slices.Contains(g.Threats(), hero.At) {
					safe++
					for _, e := range accepted(t, restored(t, g.Snapshot()), play.Command{Do: play.Skip}) {
						if e.Kind == play.Retreated && e.Actor.Hero || e.Kind == play.Fell && e.Target.Hero {
							break // a friend who barred the way no longer does
						}
						struck := e.Kind == play.Missed || e.Kind == play.Damaged && e.Text == "blow"
						require.False(t, struck && e.Target.ID == hero.ID, "%+v", e)
					}
				}
			}
			return accepted(t, g, c)
		})
	}
	assert.Greater(t, safe, 20)
}

// opened sends a party to each chest of the first floors, and lists what it finds.
func opened(t *testing.T, party []string, wasted int) (found []string) {
	g, err := game.New(campaign(t), game.Setup{Seed: "chests", Party: party})
	require.NoError(t, err)
	e := engineOf(g)
	for depth := 1; depth <= 6; depth++ {
		explore.Arrive(e, depth)
		f := e.State.Floor
		for _, piece := range f.Furniture {
			if effects := piece.Def.Triggered[content.OnUse]; len(effects) > 0 {
				for range wasted {
					e.State.Dice.Battle.D100()
				}
				before, gold := len(f.Piles), e.State.Gold
				e.FireOn(rules.FurnitureSource(piece, effects), e.Rules.Leader(), true)
				found = append(found, fmt.Sprint(piece.ID, e.State.Gold-gold))
				for _, pile := range f.Piles[before:] {
					found = append(found, "loot "+pile.Item.DefID)
				}
				e.Refill(e.Rules.Leader())
			}
		}
	}
	return found
}

func TestChestsHoldTheSameForEveryParty(t *testing.T) {
	found := opened(t, game.QuickParty(campaign(t)), 0)
	require.True(t, slices.ContainsFunc(found, func(s string) bool { return strings.HasPrefix(s, "loot ") }))
	assert.Equal(t, found, opened(t, []string{"fool"}, 3))
}

func TestDismissingAHeroBringsItsDiceBack(t *testing.T) {
	g, err := game.New(campaign(t), game.Setup{Seed: "again"})
	require.NoError(t, err)
	roll := func() (dice [][]int) {
		accepted(t, g, play.Command{Do: play.Create})
		for _, attribute := range g.View().Draft.Attributes {
			dice = append(dice, attribute.Dice)
		}
		return dice
	}
	first := roll()
	for _, c := range g.Suggest("") {
		accepted(t, g, c)
	}
	accepted(t, g, play.Command{Do: play.Dismiss, Actor: g.View().Heroes[0].ID})
	g = restored(t, g.Snapshot())
	assert.Equal(t, first, roll())
}
