package tree

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAFlattenedTreeComesBackWithEqualNodesShared(t *testing.T) {
	text := `{"":{},"a":{"x":[1,"1",true,[]]},"b":{"x":[1,"1",true,[]],"y":"` + strings.Repeat("é", 200) + `"},"c":-2.5}`
	before, err := ParseJSON(text)
	require.NoError(t, err)
	after := Unflatten(string(Flatten(before)))
	assert.Equal(t, text, string(AppendJSON(nil, after)))
	assert.Same(t, after.Get("a").Get("x"), after.Get("b").Get("x"))
}
