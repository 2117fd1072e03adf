package phrase

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestASentenceHasOneStop(t *testing.T) {
	for _, ended := range []string{`It says 'Go.'`, `It says "Go!"`, `It says “Why?”`, `It says ‘Go.’`, `"It says 'Go.'"`, "It waits…"} {
		assert.Equal(t, ended, Sentence(Plain(ended)).String())
	}
	assert.Equal(t, "It says 'Go.'", Sentence(Say("It says '{}'", Strong("Go."))).String())
	assert.Equal(t, "It is the rats'.", Sentence(Plain("it is the rats'")).String())
}
