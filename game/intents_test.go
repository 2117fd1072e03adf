package game_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/game"
	"gildfall/game/internal/forecast"
	"gildfall/game/internal/rules"
	"gildfall/game/play"
	"gildfall/world"
)

// firstUse finds the first item that a foe uses after a hero's turn, unless dice were rolled before it.
func firstUse(events []play.Event, v *play.View) (used play.Event, found bool) {
	for _, e := range events {
		actor := v.Unit(e.Actor.ID)
		switch {
		case (e.Kind == play.Used || e.Kind == play.WoundUp) && actor != nil && actor.Foe:
			return e, true
		case len(e.Rolls) > 0 || e.Kind == play.Damaged:
			return e, false
		}
	}
	return used, false
}

func TestTheNextFoeDoesWhatItsIntentSaid(t *testing.T) {
	kept := 0
	for _, setup := range setups(campaign(t)) {
		playOut(t, setup, 1500, func(g *game.Game, c play.Command) []play.Event {
			if v := g.View(); v.Mode == play.Fighting && v.Scene == nil && c.Do != play.Move {
				before := g.Snapshot()
				intents := g.Intents()
				require.Equal(t, before, g.Snapshot(), "asking changes nothing")

				used, found := firstUse(accepted(t, restored(t, before), play.Command{Do: play.Skip}), v)
				if i := slices.IndexFunc(intents, func(i play.Intent) bool { return i.Actor == used.Actor.ID }); found {
					require.GreaterOrEqual(t, i, 0, "%+v has no intent", used)
					require.Equal(t, intents[i].Name, used.Thing.Label())
					require.True(t, len(intents[i].Cells) > 0 || intents[i].Target == used.Target.ID, "%+v against %+v", used, intents[i])
					kept++
				}
			}
			return accepted(t, g, c)
		})
	}
	assert.Greater(t, kept, 20)
}

func TestIntentsFollowTheHeroToACellInReachAndNoFurther(t *testing.T) {
	changed := 0
	playOut(t, setups(campaign(t))[1], 600, func(g *game.Game, c play.Command) []play.Event {
		if v := g.View(); v.Mode == play.Fighting && v.Scene == nil && c.Do == play.Use {
			assert.Empty(t, g.IntentsFrom(world.Point{}), "the map's corner is solid")
			if reach := g.Reach(); len(reach) > 0 && !assert.ObjectsAreEqual(g.Intents(), g.IntentsFrom(reach[len(reach)-1].At)) {
				changed++
			}
		}
		return accepted(t, g, c)
	})
	assert.Positive(t, changed)
}

func TestAnIntentsFiguresAreCloseToTheExactForecast(t *testing.T) {
	compared := 0
	playOut(t, setups(campaign(t))[1], 700, func(g *game.Game, c play.Command) []play.Event {
		if v := g.View(); v.Mode == play.Fighting && v.Scene == nil && c.Do == play.Use {
			e := engineOf(restored(t, g.Snapshot()))
			f, foe := forecast.New(e), e.State.Actor(c.Target)
			if foe != nil && foe.Foe {
				hero := e.State.Battle.Acting()
				blow := func() { e.Use(foe, e.Rules.Weapon(foe), rules.UnitTarget(hero)) }
				wound := func(outcomes []play.Outcome) (found play.Outcome) {
					for _, o := range outcomes {
						if o.Kind == play.Damaged && o.Unit == hero.ID && o.ID == "hp" {
							found = o
						}
					}
					return found
				}
				exact, sketch := wound(f.Outcomes(foe, blow, forecast.Exact)), wound(f.Sketch(blow))
				assert.InDelta(t, exact.Chance, sketch.Chance, 4)
				assert.InDelta(t, exact.Mean, sketch.Mean, 100+float64(exact.Mean)/10)
				assert.Equal(t, exact.Amount.Max, sketch.Amount.Max)
				compared++
			}
		}
		return accepted(t, g, c)
	})
	assert.Greater(t, compared, 10)
}
