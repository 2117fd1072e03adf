package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/game"
	"gildfall/internal/build"
	"gildfall/saves"
)

func TestWrongUsageIsOneLineAndStatusTwo(t *testing.T) {
	for args, want := range map[string]string{
		"--nonsense":               "unknown flag: --nonsense",
		"--seed":                   "needs an argument",
		"--seed=":                  "a seed cannot be empty",
		"--continue --quick":       "--continue and --quick cannot be used together",
		"--continue":               "there is no run to continue",
		"--quick":                  "needs a terminal",
		"--content nowhere":        "nowhere",
		"chek":                     "did you mean check",
		"help chek":                "did you mean check",
		"completion dos":           "dos",
		"saves extra":              "extra",
		"drive --quick=perhaps":    "perhaps",
		"diff standard":            "needs OLD and NEW",
		"replay":                   "needs a run file",
		"replay a b":               "one file",
		"replay --today a":         "--today needs --verify",
		"replay nowhere.run":       "cannot open nowhere.run",
		"replay --verify gone.run": "cannot open gone.run",
	} {
		dir := filepath.Join(t.TempDir(), "data")
		code, out, errOut := run(t, "", append([]string{"--data-dir=" + dir}, strings.Fields(args)...)...)
		assert.Equal(t, 2, code, args)
		assert.Empty(t, out, args)
		assert.Regexp(t, `^gildfall: .*\n$`, errOut, args)
		assert.Contains(t, errOut, want, args)
		assert.NoDirExists(t, dir, args)
	}
}

func TestBadContentStartsNothing(t *testing.T) {
	pack := filepath.Join(t.TempDir(), "bad.toml")
	require.NoError(t, os.WriteFile(pack, []byte("[rules]\nstarting_gould = 1\n"), 0o666))
	for _, args := range [][]string{{"--quick"}, {"drive"}, {"replay", "--verify", "a.run"}} {
		code, out, errOut := run(t, "", append(args, "--content", pack)...)
		assert.Equal(t, 1, code)
		assert.Empty(t, out)
		assert.Contains(t, errOut, pack+":2:1: error: ")
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("the disk is full") }

func TestOutputThatCannotBeWrittenIsAnErrorInEverySubcommand(t *testing.T) {
	dir := t.TempDir()
	t.Chdir(dir)
	_, results, _ := run(t, "", "sim", "--seeds=1", "--max-commands=5", "--json", "--record=runs")
	require.NoError(t, os.WriteFile("results.jsonl", []byte(results), 0o666))
	require.NoError(t, os.WriteFile("bad.toml", []byte("[rules]\nstarting_gould = 1\n"), 0o666))

	untried := map[string]bool{}
	for _, cmd := range (&app{}).rootCommand().Commands() {
		untried[cmd.Name()] = true
	}
	for _, line := range []string{
		"--version", "--help", "help sim", "completion bash", "pack new mine", "diff standard standard", "check bad.toml", "test mine",
		"show", "show --json rules", "show --list", "schema", "schema monster", "seeds --depth=1", "seeds --depth=1 --json",
		"sim --seeds=1 --max-commands=5", "sim --seeds=1 --max-commands=5 --json", "sim merge results.jsonl",
		"arena --seeds=1", "replay --verify runs", "replay --verify --json runs", "drive --quick", "saves", "sandbox --help",
	} {
		args := strings.Fields(line)
		delete(untried, args[0])
		var errOut strings.Builder
		code := Run(append(args, "--data-dir", dir), strings.NewReader(""), fullDisk{}, &errOut)
		assert.Equal(t, 2, code, line)
		assert.Contains(t, errOut.String(), "gildfall: cannot write the output: the disk is full\n", line)
	}
	assert.Empty(t, untried)
}

func TestADoubleClickOnWindowsStartsTheGame(t *testing.T) {
	assert.Empty(t, cobra.MousetrapHelpText, "with this text, cobra prints it and exits")
}

func TestVersionNamesProgramRulesAndFormat(t *testing.T) {
	code, out, _ := run(t, "", "--version")
	assert.Zero(t, code)
	assert.Contains(t, out, fmt.Sprintf("gildfall %s, rules %d, format %d", build.This().Release, game.RulesVersion, saves.FormatVersion()))
	assert.Regexp(t, `^1\.2\.3, rules \d+, format \d+, commit 17de542$`, version(build.Build{Release: "1.2.3", Commit: "17de542"}), "as the first release had it")
	assert.Regexp(t, `^1\.2\.3, rules \d+, format \d+$`, version(build.Build{Release: "1.2.3"}))
}

func TestEverySubcommandHasAnExample(t *testing.T) {
	root := (&app{}).rootCommand()
	require.NotEmpty(t, root.Commands())
	for _, cmd := range root.Commands() {
		code, out, _ := run(t, "", cmd.Name(), "--help")
		assert.Zero(t, code)
		_, examples, _ := strings.Cut(out, "Examples:")
		assert.Contains(t, examples, "gildfall "+cmd.Name())
	}
}

func TestShellsCanComplete(t *testing.T) {
	for _, shell := range []string{"bash", "zsh", "fish", "powershell"} {
		code, out, _ := run(t, "", "completion", shell)
		assert.Zero(t, code)
		assert.Contains(t, out, "gildfall")
	}
	var out strings.Builder
	Run([]string{"__complete", "replay", "--ver"}, nil, &out, &out)
	assert.Contains(t, out.String(), "--verify")
}

func TestSeedListsExpand(t *testing.T) {
	for list, want := range map[string][]string{
		"7":                         {"7"},
		"1-3, gold ,2":              {"1", "2", "3", "gold"},
		"daily-2031-01-05,2031-1-5": {"daily-2031-01-05", "2031-1-5"},
		"18446744073709551614-18446744073709551615": {"18446744073709551614", "18446744073709551615"},
	} {
		got, err := parseSeeds(list)
		require.NoError(t, err)
		assert.Equal(t, want, got)
	}
	for _, list := range []string{"", "1,,2", "9-1", "1-", "-5", "1..9", "1-2O", "0-18446744073709551615", "a\x1bb", strings.Repeat("x", 65)} {
		_, err := parseSeeds(list)
		assert.Error(t, err, list)
	}
}
