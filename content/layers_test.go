package content_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/world"
)

// layers loads each text as a pack of its own, over testdata/tiny.toml.
func layers(t testing.TB, texts ...string) *content.Pack {
	t.Helper()
	dir, paths := t.TempDir(), []string{"testdata/tiny.toml"}
	for i, text := range texts {
		paths = append(paths, write(t, dir, fmt.Sprintf("%d.toml", i+1), text))
	}
	pack, err := content.Load(paths...)
	require.NoError(t, err)
	return pack
}

func write(t testing.TB, dir, name, text string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o700))
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func layered(t *testing.T, texts ...string) *content.Catalog {
	t.Helper()
	pack := layers(t, texts...)
	require.NoError(t, pack.Err())
	return pack.Catalog
}

func TestTheChildWinsThenTheLaterParent(t *testing.T) {
	c := layered(t, `
item.a = { abstract = true, price = 1, weight = 1, cooldown = 1, cost = { ap = 1, mana = 1 }, traits = ["a"] }
item.b = { abstract = true, price = 2, weight = 2, cost = { stamina = 2 }, traits = ["b"] }
item.c = { extends = ["a", "b"], price = 3, cost = 3 }`)
	child := c.Items.Get("c")
	assert.Equal(t, []int{3, 2, 1}, []int{child.Price, child.Weight, child.Cooldown})
	assert.Equal(t, content.Cost{AP: 3, Stamina: 2, Mana: 1}, child.Cost)
	assert.Equal(t, []string{"b"}, child.Traits)
	assert.Equal(t, "c", child.Name)
	assert.Nil(t, c.Items.Get("a"))
}

func TestAPatchOverAParentReachesItsChildren(t *testing.T) {
	c := layered(t, `monster.big = { extends = "rat", scale.stats.maxhp = 2.5, stats.dex = 3 }`, `monster.rat.stats = { maxhp = 21, dex = 1 }`)
	assert.Equal(t, []content.StatValue{{Stat: c.Std.Dex, Value: 3}, {Stat: c.Std.MaxHP, Value: 53}}, c.Monsters.Get("big").Stats)
}

func TestAPackDoesNotChangeWhatItIsLaidOver(t *testing.T) {
	before := load(t, "").Catalog.Digest()
	assert.Equal(t, 3, load(t, "stat.str.default = 3\nrules.add.names = [\"Zed\"]").Catalog.Std.Str.Default)
	assert.Equal(t, before, load(t, "").Catalog.Digest())
}

func TestADefinitionCanBeRemovedAndMadeAfresh(t *testing.T) {
	assert.Nil(t, layered(t, `item.t.price = 7`, `item.t.remove = true`).Items.Get("t"))
	assert.Equal(t, 50, layered(t, `item.t.price = 7`, `item.t.remove = true`, `item.t = {}`).Items.Get("t").Price)
}

func TestInheritedValuesCanBeAddedToRemovedAndScaled(t *testing.T) {
	item := layered(t, `
[item.old]
traits = ["a", "b", "a"]
durability = 9
range = [2, 4]
impacts = [{ power = "2d6+4" }, { power = "str" }, { power = 5 }, { recover.hp = 1 }]
modifiers = [{ on = "str", fraction = 0.25 }, { on = "dex", flat = 1 }]
effects.attack = [["burn", 1], "stun"]

[item.new]
extends = "old"
remove = { traits = "a", durability = true, modifiers = [{ on = "dex" }], effects.attack = ["burn"] }
add = { traits = "c", effects.defend = ["fail"], effects.attack = [["burn", 2]] }
scale = { impacts.power = 1.5, range = 2, price = 2, cost.ap = 0.5, modifiers.fraction = 0.5 }
`).Items.Get("new")
	assert.Equal(t, []string{"b", "c"}, item.Traits)
	assert.Equal(t, []int{0, 100, 2}, []int{item.Durability, item.Price, item.Cost.AP})
	assert.Equal(t, world.Span{Min: 4, Max: 8}, item.Range)
	assert.Equal(t, "3d6+6", item.Impacts[0].Power.Dice.String())
	assert.Equal(t, "(str) * 1.5", item.Impacts[1].Power.Formula.String())
	assert.Equal(t, "8", item.Impacts[2].Power.Formula.String())
	assert.Nil(t, item.Impacts[3].Damage)
	require.Len(t, item.Modifiers, 1)
	assert.Equal(t, "0.125", item.Modifiers[0].Amount.String())
	attack := item.Triggered[content.OnAttack]
	require.Len(t, attack, 2)
	assert.Equal(t, content.Stun, attack[0].Verb)
	assert.Equal(t, "2", attack[1].Numbers[0].Formula.String())
	assert.Len(t, item.Triggered[content.OnDefend], 1)
}

func TestEditsAccumulateAcrossPacksUnlessTheyAreRestated(t *testing.T) {
	const child, patch = `monster.big = { extends = "rat", scale.stats.maxhp = 2 }`, `monster.big.scale.stats.maxhp = 2`
	assert.Equal(t, 40, layered(t, child, patch).Monsters.Get("big").Stats[0].Value)
	assert.Equal(t, 20, layered(t, child, child).Monsters.Get("big").Stats[0].Value)
}

func TestTheSameIdTwiceInOnePackIsAnError(t *testing.T) {
	dir := t.TempDir()
	first := write(t, dir, "a.toml", "rules.sight = 5\n[item.t]\nprice = 1")
	second := write(t, dir, "more/b.toml", "rules.night_sight = 5\n\n[item.t]\nweight = 1")
	pack, err := content.Load(dir)
	require.NoError(t, err)
	require.Len(t, pack.Faults, 1)
	assert.Equal(t, second+":3:7: error: item.t is defined twice in this pack; it is already at "+first+":2", pack.Faults[0].String())
}

func TestAFileThatIsNamedTwiceIsLaidOnce(t *testing.T) {
	dir := t.TempDir()
	file := write(t, dir, "a.toml", "monster.rat.scale.stats.maxhp = 2")
	pack, err := content.Load("testdata/tiny.toml", dir, file)
	require.NoError(t, err)
	assert.Equal(t, 20, pack.Catalog.Monsters.Get("rat").Stats[0].Value)
}
