package saves

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/saves/internal/record"
)

func TestTheBodyPackedAheadHoldsTheStandardContent(t *testing.T) {
	cat := standard(t)
	body, found := packedAhead(cat)
	require.True(t, found, "run go generate ./content")
	text, err := new(record.Packer).Unpack(body)
	require.NoError(t, err)
	assert.True(t, string(cat.Encode()) == string(text))
}
