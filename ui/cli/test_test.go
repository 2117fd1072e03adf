package cli

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const twoScenarios = `[scenario.right]
actor.a = {}
steps = [{ expect = { "a.stress" = 0 } }]
[scenario.wrong]
actor.a.stress = 3
steps = [
  { expect = { "a.stress" = 4 } },
]`

func TestTestNamesAFailureAndEndsWithTheScore(t *testing.T) {
	file := packFile(t, twoScenarios)
	code, out, _ := run(t, "", "test", file)
	assert.Equal(t, 1, code)
	assert.Equal(t, file+":7:16: FAIL wrong: a.stress: expected 4, got 3\n1 passed, 1 failed\n", out)

	code, out, _ = run(t, "", "test", "--only", "right", file)
	assert.Equal(t, 0, code)
	assert.Equal(t, "1 passed, 0 failed\n", out)
}

func TestTestDoesNotPassWhatItCouldNotRun(t *testing.T) {
	code, out, _ := run(t, "", "test", packFile(t, packWithError))
	assert.Equal(t, 1, code)
	assert.Contains(t, out, "error: durability")
	assert.True(t, strings.HasSuffix(out, "0 passed, 1 failed\n"), out)

	code, _, _ = run(t, "", "test", packFile(t, ""))
	assert.Equal(t, 1, code)
	code, _, _ = run(t, "", "test", filepath.Join(t.TempDir(), "missing.toml"))
	assert.Equal(t, 2, code)
}

func folderOf(t *testing.T, texts ...string) string {
	dir := t.TempDir()
	for i, text := range texts {
		require.NoError(t, os.WriteFile(filepath.Join(dir, string(rune('a'+i))+".toml"), []byte(text), 0o600))
	}
	return dir
}

const (
	hat      = "[item.t-hat]\nmodifiers = [{ on = 'str', flat = 1 }]\n"
	wearsHat = "[scenario.s]\nactor.a.equip = 't-hat'\nsteps = [{ expect.a.str = 11 }]\n"
)

func TestAFolderWhoseFilesNeedEachOtherIsTestedAsOnePack(t *testing.T) {
	dir := folderOf(t, hat, wearsHat)
	_, out, _ := run(t, "", "test", dir)
	assert.Equal(t, "1 passed, 0 failed\n", out)
	_, out, _ = run(t, "", "test", "--content", dir, dir)
	assert.Equal(t, "1 passed, 0 failed\n", out)

	patched := folderOf(t, "stat.speed.default = 9", "[scenario.s]\nactor.a = {}\nsteps = [{ expect.a.speed = 9 }]")
	_, out, _ = run(t, "", "test", patched)
	assert.Equal(t, "1 passed, 0 failed\n", out)

	_, out, _ = run(t, "", "test", folderOf(t, hat, wearsHat+"nihgt = true"))
	assert.Contains(t, out, "nihgt")
	assert.NotContains(t, out, "unknown item", "only the real mistake is named")
}

func TestFilesThatReuseIDsAreEachTestedOnTheirOwn(t *testing.T) {
	other := strings.NewReplacer("flat = 1", "flat = 2", "11", "12").Replace(hat + wearsHat)
	_, out, _ := run(t, "", "test", folderOf(t, hat+wearsHat, other))
	assert.Equal(t, "2 passed, 0 failed\n", out)
	_, out, _ = run(t, "", "test", folderOf(t, hat+wearsHat, other, packWithError))
	assert.True(t, strings.HasSuffix(out, "2 passed, 1 failed\n"), out)
}

func TestEachRecipeOfTheCookbookChecksCleanlyAndPasses(t *testing.T) {
	page, err := os.ReadFile("../../docs/cookbook.md")
	require.NoError(t, err)
	recipes := regexp.MustCompile("(?s)\n## ([^\n]*).*?```toml\n(.*?)```").FindAllStringSubmatch(string(page), -1)
	require.GreaterOrEqual(t, len(recipes), 20)
	for _, recipe := range recipes {
		t.Run(recipe[1], func(t *testing.T) {
			code, out, warnings := run(t, "", "test", packFile(t, recipe[2]))
			assert.Equal(t, 0, code, out)
			assert.Empty(t, warnings)
		})
	}
}

// The tutorial is followed in order: each TOML block is added to the new pack,
// which must then check cleanly, and each test prints what the page says.
func TestTheContentTutorialWorksFromAnEmptyFolder(t *testing.T) {
	page, err := os.ReadFile("../../docs/content.md")
	require.NoError(t, err)
	dir := filepath.Join(t.TempDir(), "moon")
	code, _, errOut := run(t, "", "pack", "new", dir)
	require.Equal(t, 0, code, errOut)
	file, tests := filepath.Join(dir, "pack.toml"), 0
	for _, part := range regexp.MustCompile("(?s)```toml\n(.*?)```|\\$ gildfall test moon\n([^\n]*\n)").FindAllStringSubmatch(string(page), -1) {
		if printed := part[2]; printed != "" {
			_, out, _ := run(t, "", "test", dir)
			assert.Equal(t, printed, out)
			tests++
			continue
		}
		text, err := os.ReadFile(file)
		require.NoError(t, err)
		require.NoError(t, os.WriteFile(file, append(text, "\n"+part[1]...), 0o600))
		_, out, _ := run(t, "", "check", dir)
		require.Empty(t, out)
	}
	assert.Equal(t, 2, tests)
}
