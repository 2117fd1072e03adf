package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func packFile(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "pack.toml")
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

const (
	packWithWarning = "[item.t]\nimpacts = [{ damage = \"fier\" }]\n"
	packWithError   = packWithWarning + "durability = -1\n"
)

func TestCheckExitsByItsWorstFault(t *testing.T) {
	for text, want := range map[string][2]int{"": {0, 0}, packWithWarning: {0, 1}, packWithError: {1, 2}} {
		code, out, errOut := run(t, "", "check", packFile(t, text))
		assert.Equal(t, want, [2]int{code, strings.Count(out, "\n")}, out)
		assert.Empty(t, errOut)
	}
	code, _, errOut := run(t, "", "check", filepath.Join(t.TempDir(), "missing"))
	assert.Equal(t, 2, code)
	assert.Contains(t, errOut, "cannot open")
}

func TestCheckJSONIsALineAFault(t *testing.T) {
	file := packFile(t, packWithError)
	_, out, _ := run(t, "", "check", "--json", file)
	lines := strings.Split(strings.TrimSpace(out), "\n")
	require.Len(t, lines, 2)
	var got map[string]any
	require.NoError(t, json.Unmarshal([]byte(lines[1]), &got))
	assert.Equal(t, map[string]any{
		"file": file, "line": 3.0, "column": 14.0, "severity": "error", "message": "durability must be at least 1, not -1",
	}, got)
}

func TestOtherCommandsReportBadContentAsCheckDoes(t *testing.T) {
	file := packFile(t, packWithError)
	_, want, _ := run(t, "", "check", file)
	for _, command := range []string{"show", "schema"} {
		code, out, errOut := run(t, "", command, "--content", file)
		assert.Equal(t, 1, code, command)
		assert.Empty(t, out, command)
		assert.Equal(t, want, errOut, command)
	}
}

func TestShowFindsADefinitionOrSaysWhatIsNear(t *testing.T) {
	file := packFile(t, "[item.t-thing]\nprice = 7")
	_, out, _ := run(t, "", "show", "item.t-thing", "--content", file)
	assert.Regexp(t, `price = 7 +# .*pack\.toml:2\n`, out)
	_, out, _ = run(t, "", "show", "--list", "item", "--content", file)
	assert.Contains(t, out, "item.t-thing\n")
	assert.NotContains(t, out, "tile.")
	code, _, errOut := run(t, "", "show", "item.t-thign", "--content", file)
	assert.Equal(t, 2, code)
	assert.Contains(t, errOut, `"item.t-thing"`)
}

func TestSchemaIsJSONOrAPageOfKeys(t *testing.T) {
	_, out, _ := run(t, "", "schema")
	assert.True(t, json.Valid([]byte(out)))
	_, out, _ = run(t, "", "schema", "modifier")
	assert.Contains(t, out, "mult_percent")
}
