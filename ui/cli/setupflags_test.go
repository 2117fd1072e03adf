package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/saves"
)

func TestAMisspeltCampaignOrDifficultyGetsASuggestion(t *testing.T) {
	for _, command := range []string{"--quick", "drive", "seeds"} {
		for _, flag := range []string{"campaign", "difficulty"} {
			code, out, errOut := run(t, "", command, "--data-dir", t.TempDir(), "--"+flag, "standrad")
			assert.Equal(t, exitUsage, code)
			assert.Empty(t, out)
			assert.Contains(t, errOut, "there is no "+flag+` "standrad"`)
			assert.Contains(t, errOut, `did you mean "standard"?`)
		}
	}
	_, _, errOut := run(t, "", "--continue", "--difficulty", "standard")
	assert.Contains(t, errOut, "cannot be used together")
}

func TestARecordingKeepsItsCampaignAndDifficulty(t *testing.T) {
	pack, file := filepath.Join(t.TempDir(), "pack.toml"), filepath.Join(t.TempDir(), "a.run")
	require.NoError(t, os.WriteFile(pack, []byte("[difficulty.rich]\ntext = \"A full purse.\"\non_start = [[\"gold\", 7000]]\n"), 0o600))
	code, _, errOut := run(t, `{"do":"skip"}`, "drive", "--quick", "--seed", "1", "--content", pack, "--difficulty", "rich", "--record", file)
	require.Zero(t, code, errOut)
	data, err := os.ReadFile(file)
	require.NoError(t, err)
	header, _, _ := strings.Cut(string(data), "\n")
	assert.Contains(t, header, `"campaign":"standard","difficulty":"rich"`)

	code, _, errOut = run(t, "", "replay", "--verify", file)
	assert.Zero(t, code, errOut)
	resumed, err := saves.Resume(file)
	require.NoError(t, err)
	assert.Equal(t, "rich", resumed.Game().Progress().Difficulty)
	assert.GreaterOrEqual(t, resumed.Game().Progress().Gold, 7000)
	require.NoError(t, resumed.Close())
}
