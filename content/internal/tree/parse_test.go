package tree

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestJSONIsReadHoweverItIsSpaced(t *testing.T) {
	const canonical = `{"":{},"a":[1,-2.5,true,false,[],[[3]]],"b, \"c\"":"é:]\\\n\u0001"}`
	for _, text := range []string{
		canonical,
		" {\"\" : { },\r\n\t\"a\": [ 1 , -2.5\n,true,false ,[ ],[[3 ]]], \"b, \\\"c\\\"\": \"\\u00e9:]\\\\\\n\\u0001\" }\n",
	} {
		n, err := ParseJSON(text)
		require.NoError(t, err)
		assert.Equal(t, canonical, string(AppendJSON(nil, n)))
	}
}

func TestJSONThatContentCannotHoldIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		`[null]`:        "unexpected value",
		`[1e9]`:         "unexpected value",
		`{"b":1,"a":2}`: "out of order",
		`{"a":1,"a":2}`: "out of order",
		strings.Repeat("[", 50) + strings.Repeat("]", 50): "unexpected value",
	} {
		_, err := ParseJSON(text)
		assert.ErrorContains(t, err, want, text)
	}
}
