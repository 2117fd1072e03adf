// Package phrasetest holds what the tests of the game's wording share.
package phrasetest

import (
	_ "embed"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/text"
)

//go:embed fixture.toml
var fixture string

var pack = sync.OnceValue(func() *content.Pack { return content.LoadText("fixture.toml", fixture) })

// Catalog is content whose numbers no change of balance can move.
func Catalog(t testing.TB) *content.Catalog {
	require.NoError(t, pack().Err())
	return pack().Catalog
}

// Flat is lines as plain text.
func Flat(lines []text.Line) string { return strings.Join(phrase.Each(lines, text.Line.String), "\n") }

// AssertWellFormed catches the marks of a sentence with a hole in it.
func AssertWellFormed(t *testing.T, line string) {
	t.Helper()
	line = strings.TrimLeft(line, " ")
	for _, flaw := range []string{"{}", "  ", " .", " ,", ",,", "..", "()", "( ", " )", ": .", "**", "`", "&&", "||"} {
		if strings.Contains(line, flaw) {
			assert.Fail(t, "ill-formed", "%q in %q", flaw, line)
		}
	}
	if strings.Count(line, "(") != strings.Count(line, ")") {
		assert.Fail(t, "unbalanced brackets", line)
	}
}
