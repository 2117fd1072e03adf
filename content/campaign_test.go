package content_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
)

func campaign(t *testing.T) *content.Catalog {
	t.Helper()
	cat, err := content.Standard()
	require.NoError(t, err)
	return cat
}

// definitions lists everything in the catalog that a player could meet, as
// pointers to structs that embed content.Def.
func definitions(cat *content.Catalog) []reflect.Value {
	return slices.Concat(
		valuesOf(cat.Damage), valuesOf(cat.Tiles), valuesOf(cat.Furniture), valuesOf(cat.Items),
		valuesOf(cat.Statuses), valuesOf(cat.Blessings), valuesOf(cat.Perks), valuesOf(cat.Classes),
		valuesOf(cat.Monsters), valuesOf(cat.Encounters), valuesOf(cat.Vaults), valuesOf(cat.Regions),
		valuesOf(cat.Events), valuesOf(cat.Affixes), valuesOf(cat.Endings),
		valuesOf(cat.Ways), valuesOf(cat.Feats),
	)
}

func valuesOf[T any](table content.Table[T]) []reflect.Value {
	var values []reflect.Value
	for _, def := range table.All() {
		values = append(values, reflect.ValueOf(def))
	}
	return values
}

func defOf(pointer reflect.Value) content.Def {
	return pointer.Elem().FieldByName("Def").Interface().(content.Def)
}

func labelOf(pointer reflect.Value) string {
	return fmt.Sprintf("%s %s", pointer.Elem().Type().Name(), defOf(pointer).ID)
}

func TestCampaignDrawsNoWarning(t *testing.T) {
	pack, err := content.Check()
	require.NoError(t, err)
	assert.Empty(t, pack.Faults)
}

func TestCampaignIsFullSized(t *testing.T) {
	cat := campaign(t)
	found, kinds := 0, map[content.ItemKind]bool{}
	for _, item := range cat.Items.All() {
		if !item.Natural {
			found++
			kinds[item.Kind] = true
		}
	}
	assert.Equal(t, 12, cat.Floors())
	assert.Len(t, cat.Regions.All(), 7)
	assert.Len(t, kinds, 5)
	assert.GreaterOrEqual(t, found, 120, "items that can be found")
	assert.GreaterOrEqual(t, len(cat.Classes.All()), 8, "classes")
	assert.GreaterOrEqual(t, len(cat.Monsters.All()), 60, "monsters")
	assert.GreaterOrEqual(t, len(cat.Encounters.All()), 90, "encounters")
	assert.GreaterOrEqual(t, len(cat.Tiles.All()), 30, "tiles")
	assert.GreaterOrEqual(t, len(cat.Statuses.All()), 20, "statuses")
	assert.GreaterOrEqual(t, len(cat.Blessings.All()), 16, "blessings and curses")
	assert.GreaterOrEqual(t, len(cat.Vaults.All()), 24+len(cat.Regions.All()), "vaults and lairs")
}

func TestCampaignEntriesHaveFlavourOfTheirOwnThatFitsTheScreen(t *testing.T) {
	owners := map[string]string{}
	for _, pointer := range definitions(campaign(t)) {
		def, label := defOf(pointer), labelOf(pointer)
		assert.NotEmpty(t, def.Flavor, label)
		assert.LessOrEqual(t, utf8.RuneCountInString(def.Flavor), 2*76, label)
		assert.LessOrEqual(t, utf8.RuneCountInString(def.Name), 20, label)
		assert.Empty(t, owners[def.Flavor], "%s repeats a flavour", label)
		owners[def.Flavor] = label
	}
}

func TestCampaignHasTenBossesWithLairsPhasesAndAnAnnouncedAreaBlow(t *testing.T) {
	cat := campaign(t)
	lairs := map[*content.Encounter]*content.Vault{}
	for _, region := range cat.Regions.All() {
		if region.InsteadOf == "" {
			require.NotNil(t, region.Boss, region.ID)
			lairs[region.Boss] = region.Lair
		}
	}
	for _, encounter := range cat.Encounters.All() {
		if encounter.InsteadOf != "" {
			lairs[encounter] = encounter.Lair
		}
	}
	assert.Len(t, lairs, 10)
	for encounter, lair := range lairs {
		boss := encounter.Monsters[0]
		assert.NotNil(t, lair, encounter.ID)
		assert.True(t, boss.Boss, boss.ID)
		assert.NotEmpty(t, boss.Phases, boss.ID)
		assert.True(t, slices.ContainsFunc(boss.Know, func(item *content.Item) bool {
			return item.Windup && item.Area.Shape != "" && item.Cooldown > 0
		}), boss.ID)
	}
}

func TestCampaignHasTenElitesThatNeedNoGreed(t *testing.T) {
	elites := 0
	for _, affix := range campaign(t).Affixes.All() {
		if affix.ForFoes() && affix.When == nil && affix.Depth.Has(12) {
			elites++
		}
	}
	assert.GreaterOrEqual(t, elites, 10)
}

func TestCampaignDifficultiesRunFromGentleToTenAndEachAddsToTheLast(t *testing.T) {
	difficulties := campaign(t).DifficultiesInOrder()
	var ids []string
	for _, difficulty := range difficulties {
		ids = append(ids, difficulty.ID)
		assert.NotEmpty(t, difficulty.Text, difficulty.ID)
	}
	require.Equal(t, []string{"gentle", "standard", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10"}, ids)
	assert.Equal(t, difficulties[1:], difficulties[11].Chain())
}

func TestCampaignClassesHaveMovesAndPerksOfTheirOwn(t *testing.T) {
	open, taken := 0, map[*content.Perk]bool{}
	for _, class := range campaign(t).Classes.All() {
		assert.GreaterOrEqual(t, len(class.Know), 2, class.ID)
		assert.Len(t, class.Perks, 14, class.ID)
		for _, perk := range class.Perks {
			assert.False(t, taken[perk], "%s shares %s", class.ID, perk.ID)
			taken[perk] = true
		}
		if len(class.Minimums) == 0 {
			open++
		}
	}
	assert.Equal(t, 1, open, "classes without minimums")
}

func TestCampaignClassesHaveTwoPathsOfSevenPerks(t *testing.T) {
	owners := map[string]string{}
	for _, class := range campaign(t).Classes.All() {
		paths := map[string][]*content.Perk{}
		for _, perk := range class.Perks {
			require.NotEmpty(t, perk.Path, perk.ID)
			paths[perk.Path] = append(paths[perk.Path], perk)
		}
		assert.Len(t, paths, 2, class.ID)
		for path, perks := range paths {
			assert.Empty(t, owners[path], "%s shares the path %s", class.ID, path)
			owners[path] = class.ID
			assert.Len(t, perks, 7, path)
			assert.True(t, slices.ContainsFunc(perks, func(perk *content.Perk) bool {
				return perk.Only == nil && len(perk.Teaches) > 0
			}), "%s has no new move to begin with", path)
		}
	}
}
