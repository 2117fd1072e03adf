package content_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"gildfall/content"
)

func TestCampaignHasThirtyRelicsThatOnlyChoicesOffer(t *testing.T) {
	relics := 0
	for _, item := range campaign(t).Items.All() {
		if slices.Contains(item.Traits, content.RelicTrait) {
			relics++
			assert.True(t, item.IsRelic(), "%s can be used up", item.ID)
			assert.Zero(t, item.Depth, "%s could be found twice", item.ID)
		}
	}
	assert.GreaterOrEqual(t, relics, 30)
}

func TestCampaignHasAffixesForEverySlotAtEveryDepth(t *testing.T) {
	cat := campaign(t)
	found := slices.DeleteFunc(slices.Clone(cat.Affixes.All()), func(a *content.Affix) bool { return a.ForFoes() || a.Depth.Max == 0 })
	assert.GreaterOrEqual(t, len(found), 24)
	for _, item := range cat.Items.All() {
		if item.Depth.Max == 0 || item.Kind != content.Weapon && item.Kind != content.Armor {
			continue
		}
		for depth := item.Depth.Min; depth <= item.Depth.Max; depth++ {
			fits := func(a *content.Affix) bool { return a.Depth.Has(depth) && a.FitsItem(item) }
			assert.True(t, slices.ContainsFunc(found, fits), "%s on floor %d", item.ID, depth)
		}
	}
}

func TestCampaignFindsLeaveGiltAndGreedAlone(t *testing.T) {
	cat := campaign(t)
	gilt, greed := cat.FindResource("gilt").Resource, cat.Vars.Get("greed")
	var meddles func(content.Effect) bool
	meddles = func(e content.Effect) bool {
		return e.Verb == content.Spend && e.Resource == gilt || e.Var == greed || slices.ContainsFunc(e.Body, meddles)
	}
	for _, item := range cat.Items.All() {
		assert.False(t, item.IsRelic() && slices.ContainsFunc(slices.Concat(item.Triggered[:]...), meddles), item.ID)
	}
	for _, affix := range cat.Affixes.All() {
		assert.False(t, !affix.ForFoes() && slices.ContainsFunc(slices.Concat(affix.Triggered[:]...), meddles), affix.ID)
	}
}
