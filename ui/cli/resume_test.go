package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestResumingLeavesTheFileAndRecordsOneThatVerifies(t *testing.T) {
	t.Chdir(t.TempDir())
	hash := recordRests(t, "a.run")
	original, err := os.ReadFile("a.run")
	require.NoError(t, err)

	_, out, _ := run(t, `{"ask":"hash"}`, "drive", "--resume", "a.run")
	assert.JSONEq(t, `"`+hash+`"`, string(hear(t, out)[1].Answer))

	_, out, _ = run(t, strings.Repeat(`{"do":"skip"}`+"\n", 3), "drive", "--resume", "a.run", "--at", "2", "--record", "b.run")
	assert.Equal(t, 2, hear(t, out)[0].progress(t).Commands)
	_, out, _ = run(t, "", "replay", "--verify", "b.run")
	assert.Contains(t, out, "ok, 5 commands, hash "+hash, "the same commands lead to the same state")

	_, out, _ = run(t, "", "sim", "--resume", "a.run", "--at", "3", "--max-commands", "4", "--json")
	assert.Equal(t, 1, strings.Count(out, "\n"))
	assert.Contains(t, out, `"commands":7`)
	run(t, "", "sim", "--resume", "a.run", "--seeds", "1-2", "--max-commands", "4", "--record", "runs")
	code, out, _ := run(t, "", "replay", "--verify", "runs")
	assert.Zero(t, code, out)
	assert.Equal(t, 2, strings.Count(out, "ok, 9 commands"))

	for args, want := range map[string]string{
		"drive --at 2":                        "--at needs --resume",
		"drive --resume a.run --at 6":         "past the end",
		"drive --resume a.run --record a.run": "will not record over a.run",
		"drive --resume a.run --seed 2":       "cannot be used together",
		"sim --resume a.run --party mage":     "cannot be used together",
		"sim --resume nowhere.run":            "nowhere.run",
		"sandbox --resume a.run --at -1":      "negative",
		"sandbox --resume a.run --at 1":       "needs a terminal",
	} {
		code, _, errOut := run(t, "", strings.Fields(args)...)
		assert.Equal(t, exitUsage, code, args)
		assert.Contains(t, errOut, want)
	}
	now, err := os.ReadFile("a.run")
	require.NoError(t, err)
	assert.Equal(t, original, now)
	beside, _ := filepath.Glob("a.run?*")
	assert.Empty(t, beside)
}

func TestResumingACutFileSaysSo(t *testing.T) {
	t.Chdir(t.TempDir())
	recordRests(t, "a.run")
	whole, err := os.ReadFile("a.run")
	require.NoError(t, err)
	require.NoError(t, os.WriteFile("cut.run", whole[:len(whole)-10], 0o600))
	for _, command := range []string{"drive", "sim --max-commands 1", "sandbox"} {
		_, _, errOut := run(t, "", strings.Fields(command+" --resume cut.run")...)
		assert.Contains(t, errOut, "cut.run: Its end is missing.", command)
	}
}

func TestDriveTakesAParty(t *testing.T) {
	view := string(driveLines(t, "", "--party", "mage,mage")[0].View)
	assert.Equal(t, 2, strings.Count(view, `"kind":"mage"`))
	code, _, errOut := run(t, "", "drive", "--party", "mgae")
	assert.Equal(t, exitUsage, code)
	assert.Contains(t, errOut, `there is no class "mgae"`)
}
