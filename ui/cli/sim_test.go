package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	shortCampaign = "../../game/sim/testdata/short.toml"
	deadlyEdit    = "../../game/sim/testdata/deadly.toml"
)

func runShort(t *testing.T, args ...string) string {
	t.Helper()
	code, out, errOut := run(t, "", append(args, "--content", shortCampaign)...)
	require.Equal(t, exitOK, code, errOut)
	assert.Empty(t, errOut, "progress is only for terminals")
	return out
}

func TestSimPrintsALineARunAndItsRecordingsVerify(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "runs")
	out := runShort(t, "sim", "--seeds", "1-3", "--json", "--record", dir)
	assert.Equal(t, out, runShort(t, "sim", "--seeds", "1-3", "--json", "--jobs", "1"))

	code, verified, errOut := run(t, "", "replay", "--verify", "--json", dir)
	require.Equal(t, exitOK, code, errOut)
	require.Equal(t, 3, strings.Count(out, "\n"))
	for line := range strings.Lines(out) {
		var fields map[string]any
		require.NoError(t, json.Unmarshal([]byte(line), &fields))
		for _, key := range []string{"seed", "outcome", "depth", "commands", "battles", "rounds", "hash"} {
			assert.Contains(t, fields, key)
		}
		assert.Contains(t, verified, fields["hash"])
	}
}

func TestSimForcesAHabitAndNamesIt(t *testing.T) {
	assert.Contains(t, runShort(t, "sim", "--seeds", "1", "--bot", "expert", "--habit", "never-gild"), "expert (never-gild) with")
	code, _, errOut := run(t, "", "sim", "--habit", "dawdle")
	assert.NotEqual(t, exitOK, code)
	assert.Contains(t, errOut, "choose from never-gild, always-gild, one-gilder, flee-early, skip-optional")
}

func TestSimPlaysTheContentOfARunFile(t *testing.T) {
	dir := t.TempDir()
	want := runShort(t, "sim", "--seeds", "1", "--json", "--record", dir)
	files, err := filepath.Glob(filepath.Join(dir, "*.run"))
	require.NoError(t, err)
	require.Len(t, files, 1)
	code, out, errOut := run(t, "", "sim", "--seeds", "1", "--json", "--content", files[0])
	require.Equal(t, exitOK, code, errOut)
	assert.Equal(t, want, out)

	_, _, errOut = run(t, "", "sim", "--content", files[0], "--content", deadlyEdit)
	assert.Contains(t, errOut, "no other pack can go with it")
}

func TestSimSaysWhenItSetsAnUnfinishedRecordingAside(t *testing.T) {
	dir := t.TempDir()
	runShort(t, "sim", "--seeds", "1", "--max-commands", "5", "--record", dir)
	_, _, errOut := run(t, "", "sim", "--seeds", "1", "--record", dir, "--content", shortCampaign)
	assert.Contains(t, errOut, ".original")
}

func TestAStuckRunIsReportedWithARecording(t *testing.T) {
	out := runShort(t, "sim", "--seeds", "1-7", "--max-commands", "5")
	files := regexp.MustCompile(`recording: (.*)`).FindAllStringSubmatch(out, -1)
	require.Len(t, files, 5)
	assert.Contains(t, out, "and 2 more")
	code, _, errOut := run(t, "", "replay", "--verify", files[0][1])
	assert.Equal(t, exitOK, code, errOut)
}

func TestSimMergeGivesTheReportOfOneBatch(t *testing.T) {
	file := filepath.Join(t.TempDir(), "a.jsonl")
	require.NoError(t, os.WriteFile(file, []byte(runShort(t, "sim", "--seeds", "1-2", "--json", "--details")), 0o600))
	rest := runShort(t, "sim", "--seeds", "3-4", "--json", "--details")
	code, merged, errOut := run(t, rest, "sim", "merge", file, "-", "--content", shortCampaign)
	require.Equal(t, exitOK, code, errOut)
	assert.Equal(t, runShort(t, "sim", "--seeds", "1-4"), merged)

	code, _, errOut = run(t, "", "sim", "merge", file, file, "--content", shortCampaign)
	assert.Equal(t, exitFault, code)
	assert.Contains(t, errOut, "seed 1 is also at")
}

func TestSimAndArenaShowWhatAnEditDid(t *testing.T) {
	for _, command := range []string{"sim", "arena"} {
		out := runShort(t, command, "--seeds", "1-8", "--against", shortCampaign, "--against", deadlyEdit)
		assert.Contains(t, out, "8 won, 0 lost, 0 stuck, 0 crashed -> 0 won, 8 lost", command)
		assert.Contains(t, out, "more than chance", command)
	}
}

func TestArenaGivesTheGearThatIsAskedFor(t *testing.T) {
	used := func(args ...string) string {
		out := runShort(t, append(args, "--seeds", "1", "--party", "pikeman", "--loot", "0", "--json", "--details")...)
		_, list, _ := strings.Cut(out, `"used"`)
		return list
	}
	assert.Contains(t, used("arena", "straw-man", "straw-man", "--gear", "halberd-of-note"), "item.halberd-of-note")
	assert.NotContains(t, used("arena", "straw-man", "straw-man"), "item.halberd-of-note")
}

func TestBadBatchOptionsAreRefusedInOneLine(t *testing.T) {
	for args, want := range map[string]string{
		"sim --bot genius":                    `no bot "genius"`,
		"sim --party pikeman,wizard":          `no class "wizard"`,
		"sim --party a,b,c,d,e":               "at most 4",
		"sim --party=":                        "at least one class",
		"sim --jobs 0":                        "--jobs",
		"sim --patience 0":                    "--patience",
		"sim --seeds 9-1":                     "backwards",
		"sim --against nowhere.toml":          "nowhere.toml",
		"sim --record " + deadlyEdit + "/dir": "deadly.toml",
		"sim merge nowhere.jsonl":             "nowhere.jsonl",
		"arena dragon":                        `no encounter or monster "dragon"`,
		"arena straw-court straw-man":         "name it alone",
		"arena --depth 3":                     "depth must be from 1 to 2",
		"arena --level -1":                    "level must be",
		"arena --gear excalibur":              `no item "excalibur"`,
		"arena --gear wizard:nip":             "no wizard",
	} {
		code, out, errOut := run(t, "", append(strings.Fields(args), "--content", shortCampaign)...)
		assert.Equal(t, exitUsage, code, args)
		assert.Empty(t, out, args)
		assert.Contains(t, errOut, want, args)
		assert.Equal(t, 1, strings.Count(errOut, "\n"), args)
	}
}
