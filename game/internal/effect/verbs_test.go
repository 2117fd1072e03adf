package effect

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
)

func TestEveryBuiltInEffectHasABehaviour(t *testing.T) {
	assert.NotEmpty(t, content.Verbs())
	for _, verb := range content.Verbs() {
		require.Contains(t, verbs, verb, "%s needs an entry in verbs.go", verb)
		if verbs[verb].failure != "" {
			assert.True(t, verb.Facts().CanFail, "%s has a reason for failing, so descriptions must know that it can", verb)
		}
	}
}
