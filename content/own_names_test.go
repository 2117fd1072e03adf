package content

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content/formula"
)

// loadedAndStored returns a pack's catalog, and the one that a run would get back.
func loadedAndStored(t *testing.T, pack *Pack) []*Catalog {
	t.Helper()
	require.NoError(t, pack.Err())
	decoded, err := Decode(pack.Catalog.Encode())
	require.NoError(t, err)
	return []*Catalog{pack.Catalog, decoded}
}

func TestAPacksEffectWinsInThePackAndNotInTheStandardContent(t *testing.T) {
	pack := overTiny(t, `
effect.parry.do = [["absorb", 1, { chance = 50 }]]
item.shield = { kind = "armor", effects.incoming = [["absorb", 5], "parry"] }`)(`
effect.absorb.do = [["gold", 1]]
item.shield.add.effects.incoming = ["absorb"]
item.targe = { extends = "shield", add.effects.incoming = [["absorb", 2, { builtin = true }]] }`)
	for _, c := range loadedAndStored(t, pack) {
		list := c.Items.Get("targe").Triggered[OnIncoming]
		require.Len(t, list, 4)
		assert.Equal(t, []Verb{Absorb, Absorb, AddGold, Absorb}, []Verb{list[0].Verb, list[1].Body[0].Verb, list[2].Body[0].Verb, list[3].Verb})
		assert.Equal(t, "50", list[1].Body[0].Chance.String())
	}
}

func TestAPacksStatWinsOverAStandardResourceInThePackAlone(t *testing.T) {
	load := overTiny(t, `
resource.gilt.start = 1
item.hand = { kind = "weapon", impacts = [{ power = '1d4 + gilt * other.gilt + resource("gilt")' }] }`)
	for _, stat := range []string{"stat.gilt.default = 3", `class.hero.modifiers = [{ on = "gilt", flat = 3 }]`} {
		for _, c := range loadedAndStored(t, load(stat+"\n"+`item.hand.add.impacts = [{ power = "gilt" }]`)) {
			impacts, gilt := c.Items.Get("hand").Impacts, int(c.Resources.Get("gilt").Resource)
			assert.Equal(t, []formula.Ref{{Kind: formula.Resource, Index: gilt}, {Kind: formula.Resource, Index: gilt, Other: true}},
				impacts[0].Power.Formula.Refs())
			assert.Equal(t, []formula.Ref{{Kind: formula.Stat, Index: c.Stats.Get("gilt").Index}}, impacts[1].Power.Formula.Refs())
		}
	}
}
