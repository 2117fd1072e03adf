package cli

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func replaceInFile(t *testing.T, file, old, replacement string) {
	t.Helper()
	text, err := os.ReadFile(file)
	require.NoError(t, err)
	require.Contains(t, string(text), old)
	require.NoError(t, os.WriteFile(file, []byte(strings.Replace(string(text), old, replacement, 1)), 0o600))
}

// followTranscript runs each "$ gildfall" line, and looks for the lines under it in its output.
func followTranscript(t *testing.T, transcript string) {
	t.Helper()
	position := regexp.MustCompile(`:\d+:\d+:`) // it moves with the size of the map
	var out string
	for line := range strings.Lines(transcript) {
		command, typed := strings.CutPrefix(strings.TrimSpace(line), "$ gildfall ")
		if !typed {
			assert.Contains(t, position.ReplaceAllString(out, ""), position.ReplaceAllString(line, ""))
			continue
		}
		command, file, redirected := strings.Cut(command, " > ")
		var errOut string
		_, out, errOut = run(t, "", strings.Fields(command)...)
		require.Empty(t, errOut, command)
		if redirected {
			require.NoError(t, os.WriteFile(file, []byte(out), 0o600))
		}
	}
}

func TestTheManualLeadsFromABugToAScenario(t *testing.T) {
	manual, err := os.ReadFile("../../docs/testing.md")
	require.NoError(t, err)
	_, walk, _ := strings.Cut(strings.ReplaceAll(string(manual), "\r\n", "\n"), "## From a bug to a scenario")
	var blocks []string
	for _, block := range regexp.MustCompile("(?s)```\\w+\n(.*?)```").FindAllStringSubmatch(walk, 7) {
		blocks = append(blocks, block[1])
	}
	pack, find, export, excerpt, fail, mend, compare := blocks[0], blocks[1], blocks[2], blocks[3], blocks[4], blocks[5], blocks[6]

	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("toll.toml", []byte(pack), 0o600))
	driveLines(t, strings.Repeat(`{"do":"skip"}`+"\n", 2), "--content", "toll.toml", "--party", "mage", "--record", "bug.run")
	followTranscript(t, find+export)
	replaceInFile(t, "toll-test.toml", excerpt, strings.Replace(excerpt, "gold = 60", "gold = 78", 1))
	followTranscript(t, fail)
	replaceInFile(t, "toll.toml", "-20", "-2")
	followTranscript(t, mend+compare)

	// Without --content, the file carries what it needs of the pack, and no more.
	followTranscript(t, "$ gildfall replay bug.run --at 1 --scenario > alone.toml\n[blessing.toll]\n$ gildfall test alone.toml\n1 passed, 0 failed\n")
	alone, err := os.ReadFile("alone.toml")
	require.NoError(t, err)
	assert.NotContains(t, string(alone), "starting_gold")
}

func TestAScenarioThatCannotBeHadSaysWhy(t *testing.T) {
	t.Chdir(t.TempDir())
	recordRests(t, "a.run")
	recordRests(t, "edited.run")
	tamper(t, "edited.run", 6, `{"do":"skip"}`, `{"do":"descend"}`)
	driveLines(t, `{"do":"create"}`, "--record", "unmade.run")
	for args, want := range map[string]struct {
		code    int
		message string
	}{
		"a.run":             {exitUsage, "--scenario needs --at"},
		"a.run --at 5":      {exitUsage, "try --at 4"},
		"unmade.run --at 0": {exitFault, "the party is still being made"},
		"edited.run --at 2": {exitFault, "the command is refused"},
		"edited.run --at 4": {exitFault, "command 3 no longer goes as it was recorded. The nearest that can are 2 and 5"},
	} {
		code, out, errOut := run(t, "", strings.Fields("replay --scenario "+args)...)
		assert.Equal(t, want.code, code, args)
		assert.Contains(t, errOut, want.message)
		assert.Empty(t, out)
	}
}

func TestARunOfTheFirstReleaseGivesAScenarioAndAPack(t *testing.T) {
	const file = "../../saves/testdata/v1/whole/lost.run.gz"
	code, out, errOut := run(t, "", "replay", file, "--at", "0", "--scenario")
	require.Zero(t, code, errOut)
	_, out, _ = run(t, "", "test", packFile(t, out))
	assert.Contains(t, out, "1 passed, 0 failed")

	dir := t.TempDir()
	run(t, "", "pack", "export", dir, "--run", file)
	_, out, errOut = run(t, "", "diff", file, dir)
	assert.Equal(t, "No differences.\n", out, errOut)
}
