package cli

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/game/bot"
	"gildfall/game/play"
	"gildfall/internal/build"
	"gildfall/saves"
)

// botUntil has a bot play on until it gets somewhere.
func botUntil(t testing.TB, d driver, there func(play.Progress) bool) {
	t.Helper()
	player, err := bot.New(bot.Brawler, d.game)
	require.NoError(t, err)
	var events []play.Event
	for !there(d.game.Progress()) {
		c, ok := player.Next(events)
		require.True(t, ok)
		events, err = d.do(c)
		require.NoError(t, err)
	}
}

// recordRests records five turns of rest, and returns the state's hash.
func recordRests(t *testing.T, file string) (hash string) {
	t.Helper()
	replies := driveLines(t, strings.Repeat(`{"do":"skip"}`+"\n", 5)+`{"ask":"hash"}`, "--quick", "--record", file)
	require.NoError(t, json.Unmarshal(replies[6].Answer, &hash))
	return hash
}

// tamper changes a line as the manual says to, with nothing of package saves.
func tamper(t *testing.T, file string, line int, old, replacement string) {
	t.Helper()
	data, err := os.ReadFile(file)
	require.NoError(t, err)
	lines := strings.Split(string(data), "\n")
	require.Contains(t, lines[line-1], old)
	rest := strings.Replace(lines[line-1][9:], old, replacement, 1)
	lines[line-1] = fmt.Sprintf("%08x\t%s", crc32.ChecksumIEEE([]byte(rest)), rest)
	require.NoError(t, os.WriteFile(file, []byte(strings.Join(lines, "\n")), 0o666))
}

func TestVerifyTakesFilesAndFolders(t *testing.T) {
	dir := t.TempDir()
	first, second := filepath.Join(dir, "a.run"), filepath.Join(dir, "deeper", "b.run")
	hash := recordRests(t, first)
	recordRests(t, second)
	require.NoError(t, os.WriteFile(filepath.Join(dir, "notes.txt"), nil, 0o666))

	code, out, errOut := run(t, "", "replay", "--verify", "--json", dir, first)
	require.Zero(t, code, errOut)
	lines := strings.Split(strings.TrimSpace(out), "\n")
	require.Len(t, lines, 3)
	for i, file := range []string{first, second, first} {
		assert.JSONEq(t, fmt.Sprintf(`{"file":%q,"ok":true,"commands":5,"hash":%q}`, file, hash), lines[i])
	}

	code, out, errOut = run(t, "", "replay", "--verify", filepath.Join(dir, "gone.run"), first)
	assert.Equal(t, 2, code)
	assert.Contains(t, errOut, "gone.run")
	assert.Contains(t, out, "1 ok, 1 failed")

	code, _, errOut = run(t, "", "replay", "--verify", t.TempDir())
	assert.Equal(t, 2, code)
	assert.Contains(t, errOut, "no .run or .run.gz files")
}

func TestATamperedRecordingFailsAtThatCommand(t *testing.T) {
	file := filepath.Join(t.TempDir(), "a.run")
	recordRests(t, file)
	var move play.Command
	for _, c := range newDriver(t, true).game.Legal() {
		if c.Do == play.Move {
			move = c
		}
	}
	tamper(t, file, 6, `{"do":"skip"}`, string(play.AppendCommand(nil, move)))

	code, out, _ := run(t, "", "replay", "--verify", file)
	assert.Equal(t, 1, code)
	for _, want := range []string{
		"diverged at command 3 (line 6,", `command: {"do":"move"`,
		"recorded events", `! {"kind":"rested"`, "present events", `! {"kind":"stepped"`,
		"state after command 5", "token.",
		"the outcome changed", `events[0].kind: "rested" -> "stepped"`, "recorded by " + build.This().String(),
	} {
		assert.Contains(t, out, want)
	}
}

func TestVerifyKeepsGoingWithinItsBounds(t *testing.T) {
	file := filepath.Join(t.TempDir(), "a.run")
	hash := recordRests(t, file)
	_, out, _ := run(t, "", "replay", "--verify", "--keep-going", "--json", file)
	assert.JSONEq(t, fmt.Sprintf(`{"file":%q,"ok":true,"commands":5,"hash":%q,"divergences":[]}`, file, hash), out)

	data, err := os.ReadFile(file)
	require.NoError(t, err)
	stored := strings.Split(strings.Split(string(data), "\n")[5], "\t")[4]
	_, records, _ := run(t, "", "replay", "--json", file)
	_, events, _ := strings.Cut(strings.TrimSuffix(strings.Split(records, "\n")[5], "}"), `"body":`)
	tamper(t, file, 6, stored, strings.Replace(events, `"rested"`, `"rested","work":{"power":7}`, 1))
	code, out, _ := run(t, "", "replay", "--verify", "--keep-going", file)
	assert.Equal(t, 1, code)
	assert.Contains(t, out, "only the working changed\n")
	assert.Contains(t, out, `.work: {"power":7} -> (absent)`)
	assert.Contains(t, out, "1 divergence, 0 reaching the outcome and 1 only in the working; 3 of 5 commands checked")

	for bound, want := range map[string]int{"--to=2": 0, "--to=3": 1, "--from=3": 1, "--from=4": 0, "--from=6": 2, "--to=6": 1} {
		code, _, _ = run(t, "", "replay", "--verify", bound, file)
		assert.Equal(t, want, code, bound)
	}
}

func TestVerifyCanUseTodaysContent(t *testing.T) {
	dir := t.TempDir()
	file, pack := filepath.Join(dir, "a.run"), filepath.Join(dir, "rich.toml")
	recordRests(t, file)
	require.NoError(t, os.WriteFile(pack, []byte("[rules]\nstarting_gold = 4321\n"), 0o666))

	code, _, _ := run(t, "", "replay", "--verify", "--today", file)
	assert.Zero(t, code)
	code, _, _ = run(t, "", "replay", "--verify", "--content", file, file)
	assert.Zero(t, code)
	code, out, _ := run(t, "", "replay", "--verify", "--content", pack, file)
	assert.Equal(t, 1, code)
	assert.Regexp(t, `gold: \d+ -> 4321`, out)
}

func TestAFileThatIsNoRunIsAFault(t *testing.T) {
	file := filepath.Join(t.TempDir(), "a.run")
	require.NoError(t, os.WriteFile(file, []byte("hello\n"), 0o666))
	for _, args := range [][]string{{"replay"}, {"replay", "--verify"}, {"replay", "--json"}} {
		code, out, errOut := run(t, "", append(args, file)...)
		assert.Equal(t, 1, code)
		assert.Contains(t, out+errOut, file+": not a run file")
	}
}

func TestSavesListsRuns(t *testing.T) {
	dir := t.TempDir()
	code, out, _ := run(t, "", "saves", "--json", "--data-dir", dir)
	assert.Zero(t, code)
	assert.Empty(t, out)

	file := filepath.Join(dir, "runs", "a.run")
	recordRests(t, file)
	_, out, _ = run(t, "", "saves", "--json", "--data-dir", dir)
	var got saves.Entry
	require.NoError(t, json.Unmarshal([]byte(out), &got))
	assert.Equal(t, file, got.File)
	assert.Contains(t, out, `"seed":"1","depth":1,"turn":5,"commands":5`)

	tamper(t, file, 1, `"seed":"1"`, `"seed":"\u001b[2J"`)
	_, out, _ = run(t, "", "saves", "--data-dir", dir)
	assert.Contains(t, out, "in progress")
	assert.NotContains(t, out, "\x1b")
}

const oldRun = "../../saves/testdata/v1/whole/lost.run.gz" // of 3,173 commands

func TestTheLogNumbersEachLineByItsCommand(t *testing.T) {
	code, out, errOut := run(t, "", "replay", oldRun, "--log", "--from", "13", "--to", "19")
	require.Zero(t, code, errOut)
	assert.Regexp(t, `\A(1[3-9]\t.+\n)+\z`, out)
	assert.Regexp(t, `(?m)^13\t.*5 foes`, out)
	assert.Regexp(t, `(?m)^19\tIdony.* 36 `, out)
}

func TestTheLogOfADamagedRunSaysWhatIsMissing(t *testing.T) {
	file := filepath.Join(t.TempDir(), "a.run")
	recordRests(t, file)
	data, err := os.ReadFile(file)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(file, data[:len(data)-10], 0o666))
	code, out, errOut := run(t, "", "replay", file, "--log")
	assert.Zero(t, code)
	assert.Contains(t, out, "0\tFloor 1")
	assert.Contains(t, errOut, "Its end is missing.")
}

func TestACastReplacesACastButNeverARun(t *testing.T) {
	dir := t.TempDir()
	file, link, cast := filepath.Join(dir, "a.run"), filepath.Join(dir, "link"), filepath.Join(dir, "a.cast")
	recordRests(t, file)
	require.NoError(t, os.Link(file, link))
	before, err := os.ReadFile(file)
	require.NoError(t, err)
	for out, want := range map[string]string{
		file: "which is a run file", link: "which is a run file",
		dir: "cannot write the cast", filepath.Join(dir, "gone", "a.cast"): "cannot write the cast",
	} {
		code, _, errOut := run(t, "", "replay", file, "--cast", out)
		assert.Equal(t, 2, code, out)
		assert.Contains(t, errOut, want)
	}
	after, err := os.ReadFile(file)
	require.NoError(t, err)
	assert.Equal(t, before, after)

	for _, to := range []string{"5", "2"} {
		code, _, errOut := run(t, "", "replay", file, "--cast", cast, "--to", to)
		require.Zero(t, code, errOut)
	}
	written, err := os.ReadFile(cast)
	require.NoError(t, err)
	_, out, _ := run(t, "", "replay", file, "--cast", "-", "--to", "2")
	assert.Equal(t, out, string(written))
	assert.Equal(t, 5, strings.Count(out, "\n"), "a header, commands 0 to 2, and an end")
}

func TestReplayRefusesNumbersAndFlagsThatMakeNoSense(t *testing.T) {
	file := filepath.Join(t.TempDir(), "a.run")
	recordRests(t, file)
	for flags, want := range map[string]string{
		"--at 6":                "has 5 commands",
		"--log --from 6":        "--from 6 is past the end",
		"--cast - --to 6":       "--to 6 is past the end",
		"--at -1":               "cannot be negative",
		"--log --from 3 --to 2": "--from 3 comes after --to 2",
		"--log --cast -":        "--log and --cast cannot be used together",
		"--log --json":          "--log and --json cannot be used together",
		"--log --at 1":          "--at ",
		"--from 1":              "--from needs",
		"--verify=false --at 5": "needs a terminal",
	} {
		code, out, errOut := run(t, "", append([]string{"replay", file}, strings.Fields(flags)...)...)
		assert.Equal(t, 2, code, flags)
		assert.Empty(t, out, flags)
		assert.Contains(t, errOut, want)
	}
}
