package game_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"gildfall/content"
	"gildfall/game"
	"gildfall/game/play"
)

// resultsOf returns the events of the action that opens a command's events.
func resultsOf(events []play.Event) []play.Event {
	if len(events) == 0 || events[0].Kind != play.Used {
		return nil
	}
	end := slices.IndexFunc(events[1:], func(e play.Event) bool {
		return e.Kind == play.Used || e.Kind == play.RoundBegan || e.Kind == play.BattleEnded
	})
	if end < 0 {
		return events[1:]
	}
	return events[1 : 1+end]
}

// alters reports whether an event may change the stats of either of two units.
// A forecast is of things as they stand, so it does not bind what follows that.
func alters(user, target play.ActorID) func(play.Event) bool {
	return func(e play.Event) bool {
		switch e.Kind {
		case play.TileChanged:
			return true
		case play.Displaced, play.Broke:
			return e.Actor.ID == user || e.Actor.ID == target
		case play.Missed, play.Afflicted:
			return false
		case play.Damaged:
			return e.Target.ID == user || e.Target.ID == target && e.Resource == "stress"
		}
		return e.Target.ID == user || e.Target.ID == target
	}
}

// withinForecast holds an action's results to what was forecast, and counts what it checked.
func withinForecast(t require.TestingT, f play.Forecast, events []play.Event, checked map[string]int) {
	impacts := map[play.ActorID]int{} // how many have been seen on each target
	results := resultsOf(events)
	for at, e := range results {
		own := e.Actor.ID == events[0].Actor.ID && e.Source.ID == ""
		damage := e.Kind == play.Afflicted || e.Kind == play.Damaged && e.Text == "blow"
		if !own || !damage && e.Kind != play.Missed && e.Kind != play.Recovered && e.Text != "exhaustion" {
			continue
		}
		i := slices.IndexFunc(f.Blows, func(b play.Blow) bool { return b.Target == e.Target.ID })
		require.GreaterOrEqual(t, i, 0, "%+v reached a unit that was not forecast", e)
		blow, altered := f.Blows[i], alters(e.Actor.ID, e.Target.ID)
		if slices.ContainsFunc(results[at:], func(later play.Event) bool {
			return altered(later) && later.Target.ID == e.Target.ID && later.Kind != play.Stunned && later.Kind != play.Fell
		}) {
			// The stun check is reported with the blow, but made after every impact.
			e.Rolls = slices.DeleteFunc(slices.Clone(e.Rolls), func(r play.Roll) bool { return r.Check == play.Stun })
		}
		switch {
		case slices.ContainsFunc(results[:at], altered):
		case e.Kind == play.Recovered:
			most := 0
			for _, impact := range blow.Impacts {
				for _, r := range impact.Recovers {
					if r.Of == e.Resource {
						most = max(most, r.Max)
					}
				}
			}
			require.LessOrEqual(t, e.Amount, most, "%+v", e)
			checked["recovery"]++
		case e.Text == "exhaustion":
			require.True(t, blow.Impacts[impacts[e.Target.ID]-1].Exhaustion.Has(e.Amount), "%+v against %+v", e, blow)
			checked["exhaustion"]++
		case e.Kind == play.Missed:
			rollsAsForecast(t, e, blow, blow.Impacts[e.Amount], checked)
			impacts[e.Target.ID] = e.Amount + 1
		default:
			n := impacts[e.Target.ID]
			n += slices.IndexFunc(blow.Impacts[n:], func(i play.Impact) bool { return i.Type != "" })
			impact := blow.Impacts[n]
			impacts[e.Target.ID] = n + 1
			require.Equal(t, impact.Type, e.Type)
			// An earlier impact's wound can wake a defence that counts only when hurt.
			if n == 0 || e.Work.Defense == impact.Least.Defense {
				require.True(t, impact.Least.Result <= e.Work.Result && e.Work.Result <= impact.Most.Result, "%+v against %+v", e, impact)
			}
			require.Equal(t, e.Work.Result*max(e.Work.Factor, 1), e.Amount)
			rollsAsForecast(t, e, blow, impact, checked)
			checked["damage"]++
		}
	}
}

func rollsAsForecast(t require.TestingT, e play.Event, blow play.Blow, impact play.Impact, checked map[string]int) {
	for _, roll := range e.Rolls {
		switch checked[string(roll.Check)]++; roll.Check {
		case play.Stun:
			require.True(t, blow.Stun.Chance <= roll.Chance && roll.Chance <= blow.StunMost.Chance, "%+v against %+v", e, blow)
		case play.Crit:
			require.Equal(t, blow.Crit, roll.Odds, "%+v", e)
		case play.Fumble:
			require.Equal(t, blow.Fumble, roll.Odds, "%+v", e)
		default:
			require.Equal(t, impact.Odds, roll.Odds, "%+v", e)
		}
	}
}

func TestEveryOutcomeInRealPlayLiesWithinItsForecast(t *testing.T) {
	checked := map[string]int{}
	for _, setup := range setups(campaign(t)) {
		playOut(t, setup, 2500, func(g *game.Game, c play.Command) []play.Event {
			f, fighting := g.Preview(c), g.Progress().Mode == play.Fighting
			events := accepted(t, g, c)
			if c.Do == play.Use && fighting {
				withinForecast(t, f, events, checked)
			}
			if c.Do == play.Transmute {
				assert.True(t, f.Gold.Has(events[0].Amount), "%+v against %+v", events[0], f)
			}
			return events
		})
	}
	for _, what := range []string{"damage", "recovery", "exhaustion", "hit", "crit", "stun", "fumble"} {
		assert.Positive(t, checked[what], what)
	}
}

func TestAnyItemOnAnyTargetLandsWithinItsForecast(t *testing.T) {
	usable := slices.DeleteFunc(slices.Clone(campaign(t).Items.All()), func(i *content.Item) bool {
		return len(i.Impacts) == 0 || i.Kind == content.Ammunition || i.Windup
	})
	checked := map[string]int{}
	forAll(t, func(t *rapid.T) {
		g := restored(t, someMoment(t, play.Fighting))
		e := engineOf(g)
		user := e.State.Battle.Acting()
		for range 8 {
			// The engine is called past its checks, so that range, cost and class keep no item out.
			item := e.State.NewItem(oneOf(t, "item", usable))
			target := oneOf(t, "target", e.State.Battle.Fighters)
			if !user.Standing() || !target.Standing() || target == user && item.Def.Aim == content.AtFoe {
				continue
			}
			e.Refill(user)
			user.Stress, target.Stress = rapid.IntRange(0, 40).Draw(t, "stress"), rapid.IntRange(0, 40).Draw(t, "their stress")
			user.Magic = append(user.Magic, item)
			e.Stats.InvalidateSide(user)
			f := g.Preview(play.Command{Do: play.Use, Actor: user.ID, Item: item.ID, Target: target.ID})
			e.Use(user, item, target)
			withinForecast(t, f, e.TakeEvents(), checked)
		}
	})
	assert.Greater(t, checked["damage"], 100)
}
