package reenact

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/game/play"
)

// passedOver lists the kinds of event that a picture does without.
var passedOver = slices.Concat(
	// A draft's dice were never recorded.
	[]play.Kind{play.Rolled, play.Allocated, play.ClassChosen},
	// These are only told, or another event has their result.
	[]play.Kind{play.Missed, play.Fumbled, play.Absorbed, play.Crossed, play.Spoke, play.Said, play.ChainCut, play.FeatEarned},
	// These do not say which item they mean, or what was put on it.
	[]play.Kind{play.Looted, play.Repaired, play.Worn, play.Imbued},
)

func TestEveryKindOfEventIsActedOutOrPassedOverOnPurpose(t *testing.T) {
	files, err := filepath.Glob("*.go")
	require.NoError(t, err)
	var code []byte
	for _, file := range files {
		if !strings.HasSuffix(file, "_test.go") {
			text, err := os.ReadFile(file)
			require.NoError(t, err)
			code = append(code, text...)
		}
	}
	events, err := os.ReadFile("../../play/event.go")
	require.NoError(t, err)
	declared := regexp.MustCompile(`(\w+) +Kind = "([^"]+)"`).FindAllStringSubmatch(string(events), -1)
	require.Greater(t, len(declared), len(passedOver))
	for _, match := range declared {
		hasCase := regexp.MustCompile(`(case .*|== )play\.` + match[1] + `\b`).Match(code)
		assert.NotEqual(t, slices.Contains(passedOver, play.Kind(match[2])), hasCase, "%s needs either a case in this package or a place in passedOver", match[1])
	}
}
