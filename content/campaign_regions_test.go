package content_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
)

// encountersOf lists the groups that can be met at random in a region.
func encountersOf(cat *content.Catalog, region *content.Region, depth int) []*content.Encounter {
	var found []*content.Encounter
	for _, encounter := range cat.Encounters.All() {
		if encounter.Depth.Has(depth) && region.Holds(encounter.Region) {
			found = append(found, encounter)
		}
	}
	return found
}

// standIns maps each region that stands in for another to that other.
func standIns(t *testing.T, cat *content.Catalog) map[*content.Region]*content.Region {
	t.Helper()
	sisters := map[*content.Region]*content.Region{}
	for _, region := range cat.Regions.All() {
		for _, other := range cat.Regions.All() {
			if region.InsteadOf == other.ID {
				sisters[region] = other
			}
		}
	}
	require.Len(t, sisters, 3)
	return sisters
}

func TestCampaignRegionsOfferSevenEncountersAtEveryDepthAndAnAimBelowTheFirst(t *testing.T) {
	cat := campaign(t)
	for _, region := range cat.Regions.All() {
		for depth := region.Depth.Min; depth <= region.Depth.Max; depth++ {
			offered := encountersOf(cat, region, depth)
			assert.GreaterOrEqual(t, len(offered), 7, "%s, depth %d", region.ID, depth)
			assert.True(t, depth == 1 || slices.ContainsFunc(offered, func(e *content.Encounter) bool { return e.Aim != "" }),
				"%s has no fight with an aim at depth %d", region.ID, depth)
		}
	}
}

func TestCampaignRegionsPutGoodAndBadGroundOnTheWay(t *testing.T) {
	for _, region := range campaign(t).Regions.All() {
		var boon, hazard bool
		for _, patch := range region.Terrain {
			if patch.OnPath && patch.Count.Min > 0 && patch.When == nil {
				boon = boon || patch.Tile.Boon
				hazard = hazard || patch.Tile.Hazard
			}
		}
		assert.True(t, boon, "%s has no helpful tile on the path", region.ID)
		assert.True(t, hazard, "%s has no harmful tile on the path", region.ID)
	}
}

func TestCampaignRegionsHaveEveryServiceButNoWayHasThemAll(t *testing.T) {
	services := map[string]func(*content.Furniture) bool{
		"merchant": func(f *content.Furniture) bool { return len(f.Stock) > 0 && f.Wares.Min > 0 },
		"forge":    func(f *content.Furniture) bool { return f.Repairs },
		"shrine":   func(f *content.Furniture) bool { return f.LiftsCurses && len(f.Rites) > 0 },
		"recruits": func(f *content.Furniture) bool { return f.Recruits > 0 },
	}
	for _, region := range campaign(t).Regions.All() {
		for name, serves := range services {
			assert.True(t, slices.ContainsFunc(region.Furniture, func(p content.Placement) bool {
				return p.Chance == 100 && p.Service == name && serves(p.Furniture)
			}), "%s has no %s", region.ID, name)
			assert.True(t, slices.ContainsFunc(region.Ways, func(way *content.Way) bool {
				return slices.Contains(way.Services, name)
			}), "no way in %s leads to its %s", region.ID, name)
		}
		for _, way := range region.Ways {
			assert.Less(t, len(way.Services), len(services), way.ID)
		}
	}
}

func TestCampaignFloorsAllHaveSomethingWorthGilding(t *testing.T) {
	for _, region := range campaign(t).Regions.All() {
		assert.True(t, slices.ContainsFunc(region.Furniture, func(p content.Placement) bool {
			return p.Chance == 100 && p.Service == "" && p.Furniture.Transmutable && p.Furniture.Gold.Formula.String() != "0"
		}), region.ID)
	}
}

func TestCampaignStandInsShareTheirActsBossAndShape(t *testing.T) {
	for region, sister := range standIns(t, campaign(t)) {
		assert.Nil(t, region.Boss, region.ID)
		assert.Nil(t, region.Lair, region.ID)
		assert.Equal(t, sister.Battles, region.Battles, region.ID)
		assert.Equal(t, sister.InTheWay, region.InTheWay, region.ID)
		assert.True(t, slices.Equal(sister.Ways, region.Ways), "%s has other ways", region.ID)
		assert.True(t, slices.Equal(sister.Prizes, region.Prizes), "%s has other prizes", region.ID)
	}
}

func TestCampaignStandInsHaveFoesAndVaultsOfTheirOwn(t *testing.T) {
	cat := campaign(t)
	for region := range standIns(t, cat) {
		own, elsewhere := map[*content.Monster]bool{}, map[*content.Monster]bool{}
		for _, encounter := range cat.Encounters.All() {
			for _, monster := range encounter.Monsters {
				if encounter.Region == region {
					own[monster] = true
				} else if encounter.Depth.Max > 0 {
					elsewhere[monster] = true
				}
			}
		}
		assert.GreaterOrEqual(t, len(own), 11, region.ID)
		for monster := range own {
			assert.False(t, elsewhere[monster], "%s shares %s", region.ID, monster.ID)
		}
		vaults := 0
		for _, vault := range cat.Vaults.All() {
			if vault.Region == region {
				vaults++
			}
		}
		assert.GreaterOrEqual(t, vaults, 4, region.ID)
	}
}
