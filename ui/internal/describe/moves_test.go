package describe

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
)

func TestATraitThatOnlyAFewMovesHaveIsWordedByTheirNames(t *testing.T) {
	pack := content.LoadText("moves.toml", `
[item]
t-jab = { name = "jab", kind = "magic", natural = true, traits = ["t-quick", "t-sharp"], impacts = [{ power = 1 }] }
t-poke = { name = "poke", kind = "magic", natural = true, traits = ["t-quick"], impacts = [{ power = 1 }] }
t-pin = { kind = "weapon", traits = ["t-sharp"], impacts = [{ power = 1 }] }
`)
	require.NoError(t, pack.Err())
	v := voice{cat: pack.Catalog}
	assert.Equal(t, "jab or poke", v.means("t-quick"))
	assert.Contains(t, v.means("t-sharp"), "anything that counts as")
}
