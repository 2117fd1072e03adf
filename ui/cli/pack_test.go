package cli

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
)

func TestANewPackHasNoFaultsAndIsNeverOverwritten(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "my pack")
	code, _, errOut := run(t, "", "pack", "new", dir)
	require.Equal(t, 0, code, errOut)
	_, out, _ := run(t, "", "check", dir)
	assert.Empty(t, out)

	file := filepath.Join(dir, "pack.toml")
	require.NoError(t, os.WriteFile(file, []byte("# mine"), 0o600))
	code, _, errOut = run(t, "", "pack", "new", dir)
	assert.Equal(t, 2, code)
	assert.Contains(t, errOut, "already exists")
	kept, err := os.ReadFile(file)
	require.NoError(t, err)
	assert.Equal(t, "# mine", string(kept))
}

func TestAnExportIsTheStandardContentUntilItIsEdited(t *testing.T) {
	dir := t.TempDir()
	code, _, errOut := run(t, "", "pack", "export", dir)
	require.Equal(t, 0, code, errOut)
	standard, err := content.Standard()
	require.NoError(t, err)
	pack, err := content.Load(dir)
	require.NoError(t, err)
	require.Empty(t, pack.Faults)
	assert.Equal(t, standard.Digest(), pack.Catalog.Digest())

	require.NoError(t, os.Remove(filepath.Join(dir, "rules.toml")))
	_, out, _ := run(t, "", "check", dir)
	assert.Contains(t, out, "no [rules] table")
}

func TestAnExportSaysThatItLeavesPacksOut(t *testing.T) {
	code, _, errOut := run(t, "", "pack", "export", t.TempDir(), "--content", packFile(t, "[item.t-hat]"))
	assert.Zero(t, code)
	assert.Contains(t, errOut, "leaves out the packs")
}
