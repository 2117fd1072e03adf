package cli

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	oldPack = `
		item.t-axe = { kind = "weapon", durability = 60, impacts = [{ power = 5, chance = 80 }] }
		monster.t-beast = { abstract = true, stats = { res.fire = 10 } }
		monster.t-bear = { extends = "t-beast", traits = ["furry"], level = 1 }
		tile.t-glass = { walkable = false, flavor = "It says \"no\",\nand 'no'." }`
	newPack = `
		item.t-axe = { kind = "weapon", durability = 60, impacts = [{ power = "1d6", chance = 80 }] }
		monster.t-beast = { abstract = true, stats = { res.fire = 20 } }
		monster.t-bear = { extends = "t-beast" }
		tile.t-ice = {}`
)

func TestDiffNamesEachDefinitionAndKey(t *testing.T) {
	before, after := packFile(t, oldPack), packFile(t, newPack)
	code, out, _ := run(t, "", "diff", before, after)
	assert.Zero(t, code)
	assert.Equal(t, `tile.t-glass: removed
tile.t-ice: added
item.t-axe impacts[0].power: 5 -> "1d6"
monster.t-bear stats.res.fire: 10 -> 20
monster.t-bear traits: ["furry"] -> none
5 differences in 4 definitions.
`, out, "a level of 1 is the default")

	_, out, _ = run(t, "", "diff", before, after, "--json")
	assert.Contains(t, out, `{"definition":"item.t-axe","key":"impacts[0].power","old":5,"new":"1d6"}`+"\n")

	code, _, _ = run(t, "", "diff", "standard", "nowhere")
	assert.Equal(t, exitUsage, code)
	code, _, _ = run(t, "", "diff", "standard", packFile(t, "[rules]\nstarting_gould = 1"))
	assert.Equal(t, exitFault, code)
}

func TestARunsContentIsWrittenOutWhole(t *testing.T) {
	file, dir := filepath.Join(t.TempDir(), "named otherwise"), t.TempDir()
	driveLines(t, "", "--quick", "--content", packFile(t, oldPack), "--record", file)
	code, _, errOut := run(t, "", "pack", "export", dir, "--run", file)
	require.Zero(t, code, errOut)
	_, out, errOut := run(t, "", "diff", file, dir)
	assert.Equal(t, "No differences.\n", out, errOut)
	_, out, _ = run(t, "", "diff", "standard", file)
	assert.Contains(t, out, "3 differences in 3 definitions.")
}
