package content_test

import (
	"os"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
)

func TestEachExampleInTheReferenceLoadsCleanly(t *testing.T) {
	page, err := os.ReadFile("../docs/content-reference.md")
	require.NoError(t, err)
	blocks := regexp.MustCompile("(?s)```toml\n(.*?)```").FindAllSubmatch(page, -1)
	require.NotEmpty(t, blocks)
	for _, block := range blocks {
		assert.Empty(t, content.LoadText("reference.toml", string(block[1])).Faults)
	}
}

func TestTheExamplePackLoadsCleanly(t *testing.T) {
	pack, err := content.Load("examples/corruption")
	require.NoError(t, err)
	assert.Empty(t, pack.Faults)
	assert.NotEmpty(t, pack.Scenarios)
}
