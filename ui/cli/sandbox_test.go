package cli

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheSandboxStartsNothingOnBadContent(t *testing.T) {
	pack := filepath.Join(t.TempDir(), "pack.toml")
	require.NoError(t, os.WriteFile(pack, []byte("[monster.t-rat]\nglyhp = \"r\"\n"), 0o600))
	code, _, errOut := run(t, "", "sandbox", pack)
	assert.Equal(t, exitFault, code)
	assert.Contains(t, errOut, pack+":2:1: error:")
}

func TestTheSandboxRefusesWrongUsageInOneLine(t *testing.T) {
	for want, args := range map[string][]string{
		"terminal":     nil,
		"t-nobody":     {"--party", "t-nobody"},
		"cannot open":  {"no-such-pack"},
		"seed cannot ": {"--seed", ""},
	} {
		code, _, errOut := run(t, "", append([]string{"sandbox"}, args...)...)
		assert.Equal(t, exitUsage, code, want)
		assert.Regexp(t, "^gildfall: .*"+want+".*\n$", errOut)
	}
}
