package plural

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestCountsAndPluralsFollowTheSpelling(t *testing.T) {
	for one, many := range map[string]string{
		"run": "runs", "entry": "entries", "key": "keys", "lens": "lenses", "omen": "omens", "blouse": "blouses",
		"grey wolf": "grey wolves", "ferryman": "ferrymen", "lady in waiting": "ladies in waiting", "cave louse": "cave lice",
	} {
		assert.Equal(t, "1 "+one, Count(1, one))
		assert.Equal(t, "0 "+many, Count(0, one))
		assert.Equal(t, many, Of(many))
		assert.False(t, Is(one), one)
	}
}
