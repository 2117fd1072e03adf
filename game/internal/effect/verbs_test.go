package effect

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"gildfall/content"
)

func TestEveryBuiltInEffectHasABehaviour(t *testing.T) {
	assert.NotEmpty(t, content.Verbs())
	for _, verb := range content.Verbs() {
		assert.True(t, Knows(verb), verb)
	}
	assert.False(t, Knows("no-such-effect"))
}
