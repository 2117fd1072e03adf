package session_test

import (
	"fmt"
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/game/internal/explore"
	"gildfall/game/internal/party"
	"gildfall/game/internal/session"
	"gildfall/game/internal/state"
	"gildfall/game/play"
)

// variants adds to the standard content a campaign, two difficulties, feats and a class with paths.
var variants = sync.OnceValue(func() *content.Pack {
	return content.LoadText("variants.toml", `
[campaign.t-dash]
floors = [1, 5]
level_with_depth = true
on_descend = [["gold", 7]]

[blessing.t-big]
modifiers = [{ on = "maxhp", override = 777 }]
[blessing.t-small]
modifiers = [{ on = "maxhp", override = 55 }]
[difficulty.t-hard]
order = 50
foe_blessings = ["t-big"]
[difficulty.t-harder]
order = 51
includes = "t-hard"
birthright = ["t-small"]
on_start = [["spend", "hp", 5]]

[feat.t-deep]
when = "depth >= 5"
[feat.t-hard-win]
won = true
difficulty = "t-hard"
[feat.t-long-win]
won = true
campaign = "standard"

[class.t-pilgrim]
perks = ["t-left-1", "t-left-2", "t-left-3", "t-right-1", "t-right-2", "t-right-3"]
[perk.t-left-1]
path = "left"
[perk.t-left-2]
path = "left"
[perk.t-left-3]
path = "left"
[perk.t-right-1]
path = "right"
[perk.t-right-2]
path = "right"
[perk.t-right-3]
path = "right"
`)
})

func setOut(t *testing.T, seed, campaign, difficulty string) set {
	t.Helper()
	require.NoError(t, variants().Err())
	cat := variants().Catalog
	run := state.New(cat, seed)
	run.Campaign, run.Difficulty = campaign, difficulty
	s := session.Open(run, []*content.Class{cat.Classes.Get("t-pilgrim"), cat.Classes.Get("warrior")})
	return set{Session: s, T: t, e: s.Engine()}
}

// descendBy clears the floor, and takes one of its stairs.
func (s set) descendBy(stairs int) []play.Event {
	s.clear()
	signs := s.e.State.Floor.Signs
	s.e.Place(s.e.Rules.Leader(), signs[stairs%len(signs)].At)
	s.e.State.Scenes = nil
	return s.do(play.Command{Do: play.Descend})
}

func TestEachStairLeadsWhereItsSignSaysAndClosesTheOther(t *testing.T) {
	for stairs := range 2 {
		s := setOut(t, "signs", "", "")
		first := s.e.State.Floor
		require.Len(t, first.Signs, 2)
		taken, left := first.Signs[stairs], first.Signs[1-stairs]
		require.NotEqual(t, taken.Way, left.Way)

		s.descendBy(stairs)
		assert.Equal(t, taken, play.Sign{At: taken.At, Depth: s.View().Depth, Region: s.View().Region, Way: s.View().Way})
		s.e.State.Scenes = nil
		s.do(play.Command{Do: play.Ascend})
		assert.Equal(t, taken.At, s.e.State.Token)
		assert.Empty(t, first.Tile(left.At).Stairs)
		assert.Equal(t, []play.Sign{taken}, s.View().Signs)
	}
}

func TestAFloorFollowsFromTheSeedAndItsOwnWayWhateverCameBefore(t *testing.T) {
	var third []*state.Floor
	for stairs := range 2 {
		s := setOut(t, "routes", "", "")
		s.descendBy(stairs)
		s.descendBy(0)
		third = append(third, s.e.State.Floor)
	}
	assert.Equal(t, third[0].Way, third[1].Way)
	assert.Equal(t, third[0].Tiles.Cells, third[1].Tiles.Cells)
}

func TestARunStaysInItsRegionAndMeetsTheBossThatWasNamed(t *testing.T) {
	for seed := range 4 {
		s := setOut(t, fmt.Sprint(seed), "", "")
		run := s.e.State
		for run.Depth < run.Catalog.Floors() {
			region, boss := run.Region(run.Floor), explore.RouteOf(run).Boss(run.Depth)
			if run.Depth == region.Depth.Max {
				assert.Equal(t, boss.ID, run.Floor.Groups[0].Encounter)
			}
			s.descendBy(seed)
			if region.Depth.Has(run.Depth) {
				assert.Same(t, region, run.Region(run.Floor))
				assert.Same(t, boss, explore.RouteOf(run).Boss(run.Depth))
			}
		}
	}
}

func TestAFloorHasOnlyTheServicesThatItsSignPromised(t *testing.T) {
	s := setOut(t, "services", "", "")
	run := s.e.State
	for run.Depth < run.Catalog.Floors() {
		s.descendBy(run.Depth)
		way := run.Catalog.Ways.Get(run.Floor.Way)
		for _, placement := range run.Region(run.Floor).Furniture {
			there := slices.ContainsFunc(run.Floor.Furniture, func(f *state.Furniture) bool { return f.Def == placement.Furniture })
			if placement.Service != "" && slices.Contains(way.Services, placement.Service) {
				assert.True(t, there, "%s on floor %d", placement.Service, run.Depth)
			}
		}
		assert.Less(t, len(way.Services), 4)
	}
}

func TestACampaignVisitsItsOwnFloorsBothWaysAndAlwaysTheLast(t *testing.T) {
	s := setOut(t, "dash", "t-dash", "")
	gold := s.e.State.Gold
	s.descendBy(0)
	assert.Equal(t, []int{5, 5, gold + 7}, []int{s.e.State.Depth, s.e.State.Level, s.e.State.Gold})
	s.e.State.Scenes = nil
	s.do(play.Command{Do: play.Ascend})
	assert.Equal(t, 1, s.e.State.Depth)
	s.descendBy(0)
	assert.Equal(t, gold+7, s.e.State.Gold, "a floor pays once")
	s.descendBy(0)
	assert.Equal(t, s.e.State.Catalog.Floors(), s.e.State.Depth)
}

func TestADifficultyHasTheRulesOfThoseThatItIncludes(t *testing.T) {
	s := setOut(t, "hard", "", "t-harder")
	assert.Equal(t, 50, s.e.State.Heroes[0].HP)
	require.NotEmpty(t, s.e.State.Floor.Units)
	for _, foe := range s.e.State.Floor.Units {
		assert.Equal(t, 777, foe.HP)
	}
	assert.NotEqual(t, 50, setOut(t, "hard", "", "t-hard").e.State.Heroes[0].HP)
}

func TestAFeatIsEarnedOnceAndOnlyWhereItApplies(t *testing.T) {
	s := setOut(t, "feats", "t-dash", "t-harder")
	events := slices.Concat(s.descendBy(0), s.descendBy(0))
	assert.NotContains(t, s.Record().Feats, "t-hard-win")
	s.clear()
	s.e.State.Scenes = nil
	events = append(events, s.Settle()...)
	require.Equal(t, play.Victory, s.e.State.Mode)

	var earned []string
	for _, e := range events {
		if e.Kind == play.FeatEarned && e.Thing.ID[:2] == "t-" {
			earned = append(earned, e.Thing.ID)
		}
	}
	assert.Equal(t, []string{"t-deep", "t-hard-win"}, earned)
	assert.Subset(t, s.Record().Feats, earned)
}

func TestBothPathsAreOfferedUntilOneIsTakenAndThenOnlyThat(t *testing.T) {
	for seed := range 5 {
		s := setOut(t, fmt.Sprint(seed), "", "")
		h, perks := s.e.State.Heroes[0], s.e.State.Catalog.Perks
		offered := func(path string) int {
			return slices.IndexFunc(h.Choices, func(id string) bool { return perks.Get(id).Path == path })
		}
		party.SetLevel(s.e, 4)
		require.GreaterOrEqual(t, offered("right"), 0)
		for range 3 {
			assert.True(t, h.Path() == "" || offered("right") < 0)
			s.do(play.Command{Do: play.LevelUp, Actor: h.ID, ID: h.Choices[offered("left")]})
		}
		assert.Equal(t, "left", s.View().Heroes[0].Path)
	}
}

func TestOnlyASmallPartySetsOutCompensated(t *testing.T) {
	cat, err := content.Standard()
	require.NoError(t, err)
	helps := []string{"all-alone", "back-to-back", "short-handed"}
	for size := 1; size <= 4; size++ {
		for _, h := range session.Open(state.New(cat, "heads"), cat.Rules.QuickParty[:size]).Engine().State.Heroes {
			for i, help := range helps {
				assert.Equal(t, i+1 == size, h.Bears(cat.Blessings.Get(help)), "%s in a party of %d", help, size)
			}
		}
	}
}
