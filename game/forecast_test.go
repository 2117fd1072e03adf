package game_test

import (
	"cmp"
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"gildfall/content"
	"gildfall/game"
	"gildfall/game/internal/rules"
	"gildfall/game/internal/state"
	"gildfall/game/internal/view"
	"gildfall/game/play"
	"gildfall/world"
)

// happening names an outcome.
type happening struct {
	kind play.Kind
	unit play.ActorID
	id   string
}

// happenings adds up what some events did to units, and finds where each one that was moved ended.
func happenings(events []play.Event) (amounts map[happening]int, ends map[happening]world.Point) {
	amounts, ends = map[happening]int{}, map[happening]world.Point{}
	for _, e := range events {
		switch e.Kind {
		case play.Damaged, play.Spent, play.Recovered:
			amounts[happening{e.Kind, e.Target.ID, e.Resource}] += e.Amount
		case play.Afflicted, play.Cured:
			amounts[happening{e.Kind, e.Target.ID, e.Type}] += e.Amount
		case play.Fell, play.Stunned:
			amounts[happening{e.Kind, e.Target.ID, ""}]++
		case play.StatusGained, play.StatusLost, play.BlessingGained, play.BlessingLost, play.TileChanged:
			amounts[happening{e.Kind, e.Target.ID, e.Thing.ID}]++
		case play.Displaced:
			amounts[happening{e.Kind, e.Actor.ID, e.Text}]++
			ends[happening{e.Kind, e.Actor.ID, e.Text}] = e.At
		}
	}
	maps.DeleteFunc(amounts, func(_ happening, amount int) bool { return amount == 0 })
	return amounts, ends
}

// withinOutcomes holds all that happened to a forecast's outcomes, and all that was certain to have happened.
func withinOutcomes(t require.TestingT, v *play.View, f play.Forecast, events []play.Event, checked map[string]int) {
	isPayment := func(e play.Event) bool { return e.Text == "cost" && e.Kind == play.Spent }
	for _, e := range events {
		if isPayment(e) {
			require.True(t, slices.ContainsFunc(f.Payments, func(p play.Payment) bool { return p.Resource == e.Resource && p.Amount >= e.Amount }), "%+v", e)
		}
	}
	amounts, ends := happenings(slices.DeleteFunc(slices.Clone(events), isPayment))
	for h, amount := range amounts {
		if h.unit != 0 && v.Unit(h.unit) == nil {
			continue // a forecast tells nothing of units out of sight
		}
		i := slices.IndexFunc(f.Outcomes, func(o play.Outcome) bool { return h == happening{o.Kind, o.Unit, o.ID} })
		require.GreaterOrEqual(t, i, 0, "%+v is not among %+v after %+v", h, f.Outcomes, events[0])
		require.True(t, f.Outcomes[i].Amount.Has(amount), "%d against %+v after %+v", amount, f.Outcomes[i], events)
		if end, moved := ends[h]; moved {
			require.Contains(t, f.Outcomes[i].Cells, end, "%+v after %+v", h, events[0])
		}
		checked[string(h.kind)]++
	}
	for _, o := range f.Outcomes {
		if o.Chance == 100 {
			require.True(t, slices.ContainsFunc(events, func(e play.Event) bool { return e.Kind == o.Kind }) || o.Kind == play.Readied || o.Kind == play.Transmutable, "%+v", o)
			_, happened := amounts[happening{o.Kind, o.Unit, o.ID}]
			require.True(t, happened || o.Kind != play.Damaged && o.Kind != play.Fell && o.Kind != play.Displaced, "%+v after %+v", o, events[0])
		}
	}
}

// withinBlows holds each impact's rolls and working to its forecast.
func withinBlows(t require.TestingT, f play.Forecast, events []play.Event, checked map[string]int) {
	next := map[play.ActorID]int{} // the place of each target's next impact
	for _, e := range events {
		own := e.Actor.ID == events[0].Actor.ID && e.Source.ID == ""
		damage := e.Kind == play.Afflicted || e.Kind == play.Damaged && e.Text == "blow"
		if !own || !damage && e.Kind != play.Missed && e.Text != "exhaustion" {
			continue
		}
		i := slices.IndexFunc(f.Blows, func(b play.Blow) bool { return b.Target == e.Target.ID })
		require.GreaterOrEqual(t, i, 0, "%+v reached a unit that was not forecast", e)
		blow, n := f.Blows[i], next[e.Target.ID]
		switch {
		case e.Text == "exhaustion":
			require.True(t, blow.Impacts[n-1].Exhaustion.Has(e.Amount), "%+v against %+v", e, blow)
			checked["exhaustion"]++
			continue
		case e.Kind == play.Missed:
			n = e.Amount
		default:
			n += slices.IndexFunc(blow.Impacts[n:], func(i play.Impact) bool { return i.Type != "" })
			impact := blow.Impacts[n]
			require.Equal(t, impact.Type, e.Type)
			require.True(t, impact.Least.Result <= e.Work.Result && e.Work.Result <= impact.Most.Result, "%+v against %+v", e, impact)
			require.Equal(t, e.Work.Result*max(e.Work.Factor, 1)-e.Work.Absorbed, e.Amount)
		}
		next[e.Target.ID] = n + 1
		stun := blow.Stun
		stun.Most = blow.StunMost.Chance
		for _, roll := range e.Rolls {
			odds, special := map[play.Check]play.Odds{play.Stun: stun, play.Crit: blow.Crit, play.Fumble: blow.Fumble}[roll.Check]
			if !special {
				odds = blow.Impacts[n].Odds
			}
			require.True(t, odds.Chance <= roll.Chance && roll.Chance <= max(odds.Chance, odds.Most), "%+v against %+v", e, blow)
			checked[string(roll.Check)]++
		}
	}
}

// useAsForecast previews the use of an item, and then has the engine alone carry it out.
func useAsForecast(t require.TestingT, g *game.Game, user *state.Actor, item *state.Item, target *state.Actor, checked map[string]int) {
	e := engineOf(g)
	v := view.Of(e.Rules, nil)
	f := g.Preview(play.Command{Do: play.Use, Actor: user.ID, Item: item.ID, Target: target.ID})
	e.Use(user, item, rules.UnitTarget(target))
	e.LandWindup(user)
	e.Settle()
	events := slices.DeleteFunc(e.TakeEvents(), func(e play.Event) bool { return e.Kind == play.WoundUp })
	withinOutcomes(t, v, f, events, checked)
	withinBlows(t, f, events, checked)
}

func TestEveryOutcomeInRealPlayLiesWithinItsForecast(t *testing.T) {
	checked := map[string]int{}
	for _, setup := range setups(campaign(t)) {
		playOut(t, setup, 2500, func(g *game.Game, c play.Command) []play.Event {
			if c.Do == play.Use && g.Progress().Mode == play.Fighting {
				twin := restored(t, g.Snapshot())
				e := engineOf(twin)
				user := e.State.Battle.Acting()
				useAsForecast(t, twin, user, e.Rules.ItemOf(user, c.Item), cmp.Or(e.State.Actor(c.Target), user), checked)
			}
			if c.Do != play.Transmute {
				return accepted(t, g, c)
			}
			f, events := g.Preview(c), accepted(t, g, c)
			assert.True(t, f.Gold.Has(events[0].Amount), "%+v against %+v", events[0], f)
			return events
		})
	}
	for _, what := range []string{"damaged", "recovered", "afflicted", "fell", "status-gained", "displaced", "exhaustion", "hit", "crit", "stun", "fumble"} {
		assert.Positive(t, checked[what], what)
	}
}

func TestAnyItemOnAnyTargetLandsWithinItsForecast(t *testing.T) {
	usable := slices.DeleteFunc(slices.Clone(campaign(t).Items.All()), func(i *content.Item) bool {
		return len(i.Impacts)+len(i.Triggered[content.OnUse]) == 0 || i.Kind == content.Ammunition
	})
	checked := map[string]int{}
	forAll(t, func(t *rapid.T) {
		g := restored(t, someMoment(t, play.Fighting))
		e := engineOf(g)
		for range 8 {
			// The engine is called past its checks, so that range, cost and class keep no item out.
			user, target := oneOf(t, "user", e.State.Battle.Fighters), oneOf(t, "target", e.State.Battle.Fighters)
			item := e.State.NewItem(oneOf(t, "item", usable))
			if !user.Standing() || !target.Standing() || target == user && item.Def.Aim == content.AtFoe || user.Fight.Windup != nil ||
				item.Def.Windup && item.Def.Kind == content.Weapon {
				continue
			}
			e.Refill(user)
			user.Stress, target.Stress = rapid.IntRange(0, 40).Draw(t, "stress"), rapid.IntRange(0, 40).Draw(t, "their stress")
			user.Magic = append(user.Magic, item)
			e.Stats.InvalidateSide(user)
			if e.Rules.CanWield(user, item) == nil || !item.Def.Windup {
				useAsForecast(t, g, user, item, target, checked)
			}
		}
	})
	assert.Greater(t, checked["damaged"], 100)
}
