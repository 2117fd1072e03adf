package game_test

import (
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"gildfall/content"
	"gildfall/game/internal/session"
	"gildfall/game/play"
)

// isPlain reports whether an item is gear that does nothing but modify.
func isPlain(item *content.Item) bool {
	return item.Slot != content.NoSlot && !item.Natural && !slices.ContainsFunc(item.Triggered[:], func(list []content.Effect) bool { return len(list) > 0 })
}

func TestEquippingAndThenUnequippingPlainGearRestoresEveryStat(t *testing.T) {
	gear := slices.DeleteFunc(slices.Clone(campaign(t).Items.All()), func(i *content.Item) bool { return !isPlain(i) })
	changed := 0
	forAll(t, func(t *rapid.T) {
		g := restored(t, someMoment(t, play.Exploring, play.Preparing))
		e := engineOf(g)
		for range 6 {
			hero, item := oneOf(t, "hero", e.State.Heroes), e.State.NewItem(oneOf(t, "item", gear))
			e.State.Pack = append(e.State.Pack, item)
			if old := hero.InSlot(item.Def.Slot); old != nil {
				e.Unequip(hero, old)
			}
			// Gear that lowers a maximum cuts the resource for good, and stats may read that.
			hero.HP, hero.Stamina, hero.Mana = 1, 0, 0
			e.Stats.InvalidateParty()
			(*session.Session)(g).Settle()
			equip := play.Command{Do: play.Equip, Actor: hero.ID, Item: item.ID}
			if g.Check(equip) != nil {
				continue
			}
			before, forecast := g.Sheet(hero.ID), g.Preview(equip)
			accepted(t, g, equip)
			for _, change := range forecast.Changes {
				story, err := g.Explain(play.Question{Actor: hero.ID, Name: change.Stat})
				require.NoError(t, err)
				require.Equal(t, strconv.Itoa(change.After), story.Final, "the comparison foretold %s", change.Stat)
				changed++
			}
			accepted(t, g, play.Command{Do: play.Unequip, Actor: hero.ID, Item: item.ID})
			require.Equal(t, before, g.Sheet(hero.ID))
		}
	})
	assert.Greater(t, changed, 50)
}
