package game_test

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"gildfall/game"
	"gildfall/game/internal/state"
	"gildfall/game/play"
	"gildfall/world"
	"gildfall/world/dice"
)

// sights is the answer to every way of looking at a game.
type sights struct {
	View      *play.View
	Legal     []play.Command
	Forecasts []play.Forecast
	Reach     []play.Reach
	Threats   []world.Point
	Sheets    [][]play.Stat
	Stories   []play.Explanation
	Suggested []play.Command
}

// lookAround also asks about the units named, which the party may not know of.
func lookAround(t require.TestingT, g *game.Game, units []play.ActorID) string {
	s := sights{View: g.View(), Legal: g.Legal(), Reach: g.Reach(), Threats: g.Threats(), Suggested: g.Suggest("")}
	for _, c := range s.Legal {
		s.Forecasts = append(s.Forecasts, g.Preview(c))
	}
	for _, id := range units {
		story, _ := g.Explain(play.Question{Actor: id, Name: "def"})
		s.Sheets, s.Stories = append(s.Sheets, g.Sheet(id)), append(s.Stories, story)
		s.Forecasts = append(s.Forecasts,
			g.Preview(play.Command{Do: play.Use, Item: play.Unarmed, Target: id}), g.Preview(play.Command{Do: play.Engage, Target: id}))
	}
	written, err := json.Marshal(s)
	require.NoError(t, err)
	return string(written)
}

func everyone(g *game.Game) (ids []play.ActorID) {
	for a := range engineOf(g).State.Everyone {
		ids = append(ids, a.ID)
	}
	return ids
}

func requireSameJSON(t require.TestingT, want, got string) {
	if want != got { // decoding both is slow, and is wanted only for the difference
		require.JSONEq(t, want, got)
	}
}

func TestLookingMovesNoDiceAndChangesNothingThatFollows(t *testing.T) {
	forAll(t, func(t *rapid.T) {
		before := someMoment(t, anyMode...)
		looked, untouched := restored(t, before), restored(t, before)
		lookAround(t, looked, everyone(looked))
		requireSameJSON(t, string(before), string(looked.Snapshot()))

		c := rapid.SampledFrom(looked.Legal()).Draw(t, "command")
		require.Equal(t, accepted(t, untouched, c), accepted(t, looked, c))
		requireSameJSON(t, string(untouched.Snapshot()), string(looked.Snapshot()))
	})
}

func TestEstimatesInARowAnswerAsEachWouldAlone(t *testing.T) {
	answered := 0
	for _, setup := range setups(campaign(t)) {
		playOut(t, setup, 200, func(g *game.Game, c play.Command) []play.Event {
			v := g.View()
			if c.Do != play.Use || v.Mode != play.Fighting {
				return accepted(t, g, c)
			}
			before, home := g.Snapshot(), v.Unit(v.Battle.Turn).At
			untouched := restored(t, before)
			for _, from := range []world.Point{home, home.Add(world.Point{X: 1}), home, home.Add(world.Point{Y: 1})} {
				outcomes := g.EstimateFrom(from, c)
				require.Equal(t, restored(t, before).EstimateFrom(from, c), outcomes)
				answered += len(outcomes)
			}
			g.Preview(c)
			events := accepted(t, g, c)
			require.Equal(t, accepted(t, untouched, c), events)
			requireSameJSON(t, string(untouched.Snapshot()), string(g.Snapshot()))
			return events
		})
	}
	require.Positive(t, answered)
}

// reshuffle changes what the party cannot see: the dice, the foes out of sight,
// the loot not yet found and the far, unexplored ground.
func reshuffle(t *rapid.T, g *game.Game) {
	v, s := g.View(), engineOf(g).State
	seed := rapid.Uint64().Draw(t, "seed")
	s.Dice = state.Streams{Battle: dice.New(seed, "a", 0), Heroes: dice.New(seed, "b", 0), World: dice.New(seed, "c", 0)}

	// A wall put just out of sight, or on the battlefield's rim, would be seen.
	var unknown []world.Point
	steps := world.Steps()
	for i := range v.Map.Area() {
		p := v.Map.At(i)
		near := func(u play.Unit) bool { return u.At.Distance(p) <= s.Catalog.Rules.Sight+1 }
		atEdge := slices.ContainsFunc(steps[:], func(step world.Point) bool { return v.Map.Sees(p.Add(step)) })
		if v.Map.Tile(p) == nil && s.Floor.Safe(p) && s.UnitAt(p) == nil && !atEdge && !slices.ContainsFunc(v.Heroes, near) {
			unknown = append(unknown, p)
		}
	}
	rng := dice.New(seed, "reshuffle", 0)
	rng.Shuffle(len(unknown), func(i, j int) { unknown[i], unknown[j] = unknown[j], unknown[i] })
	for _, a := range s.Floor.Units {
		// A foe in sight may be the stronger for its friends, and its sheet must say so.
		felt := slices.ContainsFunc(v.Others, func(u play.Unit) bool { return s.Actor(u.ID).Group == a.Group })
		if v.Unit(a.ID) == nil && !a.Fight.In && !felt && len(unknown) > 0 {
			a.At, unknown = unknown[0], unknown[1:]
			a.HP, a.Stress = 1, 50
		}
	}
	for _, p := range unknown[:len(unknown)/2] {
		s.Floor.SetTile(p, s.Catalog.Rules.WallTile)
	}
	s.Floor.Piles = slices.DeleteFunc(s.Floor.Piles, func(p *state.Pile) bool { return !p.Seen })
	s.Floor.Furniture = slices.DeleteFunc(s.Floor.Furniture, func(f *state.Furniture) bool { return !f.Seen })
}

func TestLookingDoesNotDependOnWhatThePartyCannotSee(t *testing.T) {
	forAll(t, func(t *rapid.T) {
		g := restored(t, someMoment(t, inTheDungeon...))
		units := everyone(g)
		want := lookAround(t, g, units)
		reshuffle(t, g)
		requireSameJSON(t, want, lookAround(t, restored(t, g.Snapshot()), units))
	})
}

func TestAGameWithWarmCachesAnswersAsOneJustRestored(t *testing.T) {
	for _, setup := range setups(campaign(t)) {
		playOut(t, setup, 1200, func(g *game.Game, c play.Command) []play.Event {
			// A stale value would be left by a command that changes something, so look after those.
			events := accepted(t, g, c)
			if n := g.Progress().Commands; len(events) > 2 && n%5 == 0 || n%100 == 0 {
				units := everyone(g)
				requireSameJSON(t, lookAround(t, restored(t, g.Snapshot()), units), lookAround(t, g, units))
			}
			return events
		})
	}
}
