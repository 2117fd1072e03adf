package content_test

import (
	"reflect"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/content/formula"
)

// tour is everything that a player can meet: the rules, the classes, the
// regions, what turns up at some depth, and all that these lead to.
type tour struct {
	met       map[reflect.Value]bool
	modifiers []content.Modifier
	triggers  map[content.Trigger]bool
	verbs     map[content.Verb]bool
}

func tourOf(cat *content.Catalog) *tour {
	tr := &tour{met: map[reflect.Value]bool{}, triggers: map[content.Trigger]bool{}, verbs: map[content.Verb]bool{}}
	tr.visit(reflect.ValueOf(cat.Rules))
	tr.visit(reflect.ValueOf(cat.Classes.All()))
	tr.visit(reflect.ValueOf(cat.Regions.All()))
	tr.visit(reflect.ValueOf(cat.Resources.All()))
	tr.visit(reflect.ValueOf(cat.Resource(content.Stress)))
	tr.visit(reflect.ValueOf(cat.Vars.All()))
	tr.visit(reflect.ValueOf(cat.Endings.All()))
	tr.visit(reflect.ValueOf(cat.Feats.All()))
	for _, pointer := range slices.Concat(valuesOf(cat.Items), valuesOf(cat.Encounters), valuesOf(cat.Vaults), valuesOf(cat.Affixes)) {
		if !pointer.Elem().FieldByName("Depth").IsZero() {
			tr.visit(pointer)
		}
	}
	tr.visit(reflect.ValueOf(cat.Difficulties.All()))
	for _, encounter := range cat.Encounters.All() {
		if encounter.InsteadOf != "" {
			tr.visit(reflect.ValueOf(encounter))
		}
	}
	return tr
}

func (tr *tour) visit(v reflect.Value) {
	switch value := v.Interface().(type) {
	case *formula.Formula:
		return
	case content.Modifier:
		tr.modifiers = append(tr.modifiers, value)
	case content.Effect:
		tr.verbs[value.Verb] = true
	case content.TriggerLists:
		for trigger, effects := range value {
			if len(effects) > 0 {
				tr.triggers[content.Trigger(trigger)] = true
			}
		}
	}
	switch v.Kind() {
	case reflect.Pointer:
		if key := reflect.ValueOf(v.Interface()); !v.IsNil() && !tr.met[key] {
			tr.met[key] = true
			tr.visit(v.Elem())
		}
	case reflect.Struct:
		for i := range v.NumField() {
			if v.Type().Field(i).IsExported() {
				tr.visit(v.Field(i))
			}
		}
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			tr.visit(v.Index(i))
		}
	default:
	}
}

func unreachable(cat *content.Catalog) []string {
	var labels []string
	tr := tourOf(cat)
	for _, pointer := range definitions(cat) {
		if !tr.met[pointer] {
			labels = append(labels, labelOf(pointer))
		}
	}
	return labels
}

// Damage types are among the definitions, so this also shows that each is dealt
// or reacted to by something.
func TestCampaignCanAllBeMet(t *testing.T) {
	assert.Empty(t, unreachable(campaign(t)))
}

func TestContentThatNothingLeadsToIsUnreachable(t *testing.T) {
	pack := content.LoadText("hermit.toml", `
[monster.t-hermit]
[monster.t-guest]
[encounter.t-visit]
monsters = ["t-guest"]
depth = [1, 1]
`)
	require.NoError(t, pack.Err())
	assert.Equal(t, []string{"Monster t-hermit"}, unreachable(pack.Catalog))
}

func TestCampaignDealsEveryDamageTypeWithSomeItem(t *testing.T) {
	cat := campaign(t)
	dealt := map[*content.DamageType]bool{}
	for _, item := range cat.Items.All() {
		for _, impact := range item.Impacts {
			dealt[impact.Damage] = true
		}
	}
	for _, damage := range cat.Damage.All() {
		assert.True(t, dealt[damage], damage.ID)
	}
}

func TestCampaignUsesEveryTriggerAndOperation(t *testing.T) {
	tr := tourOf(campaign(t))
	for trigger := content.OnExit; trigger <= content.OnDeath; trigger++ {
		assert.True(t, tr.triggers[trigger], trigger.String())
	}
	for _, op := range []content.Operation{
		content.Default, content.Flat, content.Prepend, content.Append, content.Subtract,
		content.Fraction, content.AddPercent, content.MultPercent, content.Override,
	} {
		assert.True(t, slices.ContainsFunc(tr.modifiers, func(m content.Modifier) bool { return m.Op == op }), op)
	}
}

func TestCampaignUsesEveryKindOfOwner(t *testing.T) {
	cat := campaign(t)
	tr := tourOf(cat)
	for owner, pointers := range map[string][]reflect.Value{
		"gear": valuesOf(cat.Items), "status": valuesOf(cat.Statuses), "blessing": valuesOf(cat.Blessings),
		"class": valuesOf(cat.Classes), "monster": valuesOf(cat.Monsters), "perk": valuesOf(cat.Perks), "tile": valuesOf(cat.Tiles),
	} {
		assert.True(t, slices.ContainsFunc(pointers, func(pointer reflect.Value) bool {
			return tr.met[pointer] && pointer.Elem().FieldByName("Modifiers").Len() > 0
		}), owner)
	}
	assert.True(t, slices.ContainsFunc(tr.modifiers, func(m content.Modifier) bool { return m.Carried }), "carried gear")
	assert.True(t, slices.ContainsFunc(tr.modifiers, func(m content.Modifier) bool { return m.Target != content.NoSlot }), "gear on gear")
	assert.True(t, tr.verbs[content.Modify] && tr.verbs[content.Withdraw], "the actor's own tags")
}

// restores reports whether effects give back health, mana or nerve.
func restores(effects []content.Effect) bool {
	return slices.ContainsFunc(effects, func(e content.Effect) bool {
		lasting := e.Resource == content.HP || e.Resource == content.Mana || e.Resource == content.Stress
		return e.Verb == content.Recover && lasting || restores(e.Body)
	})
}

func TestCampaignGroundAndGearCannotBeFarmedByPacingOrResting(t *testing.T) {
	cat := campaign(t)
	idle := []content.Trigger{content.OnEnter, content.OnExit, content.OnMove, content.OnRest, content.OnTick}
	for _, trigger := range idle {
		for _, tile := range cat.Tiles.All() {
			spent := slices.ContainsFunc(tile.Triggered[trigger], func(e content.Effect) bool { return e.Verb == content.SetTile })
			assert.False(t, restores(tile.Triggered[trigger]) && !spent, "tile %s, %s", tile.ID, trigger)
		}
		for _, item := range cat.Items.All() {
			assert.False(t, restores(item.Triggered[trigger]), "item %s, %s", item.ID, trigger)
		}
		for _, affix := range cat.Affixes.All() {
			assert.False(t, !affix.ForFoes() && restores(affix.Triggered[trigger]), "affix %s, %s", affix.ID, trigger)
		}
		for _, perk := range cat.Perks.All() {
			assert.False(t, restores(perk.Triggered[trigger]), "perk %s, %s", perk.ID, trigger)
		}
	}
}

func TestCampaignHealingMagicCostsMana(t *testing.T) {
	for _, item := range campaign(t).Items.All() {
		heals := restores(item.Triggered[content.OnUse]) ||
			slices.ContainsFunc(item.Impacts, func(i content.Impact) bool { return len(i.Recover) > 0 })
		if heals && item.Kind != content.Disposable {
			assert.Positive(t, item.Cost.Mana, item.ID)
		}
	}
}

func TestCampaignTerrainNeverTurnsIntoALastingBarrierOrPaysTwice(t *testing.T) {
	for _, tile := range campaign(t).Tiles.All() {
		results := []*content.Tile{tile.Becomes, tile.TransmutesTo}
		for _, reaction := range tile.Reactions {
			results = append(results, reaction.Becomes)
		}
		for _, effects := range tile.Triggered {
			for _, effect := range effects {
				results = append(results, effect.Tile)
			}
		}
		for _, result := range slices.DeleteFunc(results, func(result *content.Tile) bool { return result == nil }) {
			assert.True(t, result.Walkable || result.Lasts > 0, "%s blocks the way as %s", tile.ID, result.ID)
			assert.False(t, result.Transmutable && result.Gold.Formula.String() != "0", "%s pays as %s", tile.ID, result.ID)
		}
	}
}
