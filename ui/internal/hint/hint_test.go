package hint

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/game/play"
	"gildfall/ui/internal/phrase/phrasetest"
)

func TestAHintComesOnceWhenItsMechanicFirstAppears(t *testing.T) {
	cat, v := phrasetest.Catalog(t), &play.View{Progress: play.Progress{Mode: play.Exploring}}
	var seen []string
	next := func(events ...play.Event) string {
		hint, ok := Next(cat, events, v, Keys{Explore: "F5", Look: "x", Help: "?"}, func(id string) bool { return slices.Contains(seen, id) })
		if ok {
			seen = append(seen, hint.ID)
		}
		return hint.Line.String()
	}
	assert.Contains(t, next(), "F5 explores")
	assert.Empty(t, next())
	assert.Contains(t, next(play.Event{Kind: play.Stunned, Target: play.Who{ID: 7}}), "stun")
	assert.Empty(t, next(play.Event{Kind: play.Stunned, Target: play.Who{ID: 7}}))
}

func TestEveryHintNamesItsKeysAndFitsALine(t *testing.T) {
	ids := map[string]bool{}
	for _, l := range lessons {
		keys := 0
		if l.keys != nil {
			keys = len(l.keys(Keys{}))
		}
		assert.Equal(t, strings.Count(l.pattern, "{}"), keys, l.id)
		assert.LessOrEqual(t, len(l.pattern), 72, l.id)
		require.False(t, ids[l.id], l.id)
		ids[l.id] = true
	}
}
