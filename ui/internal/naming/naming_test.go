package naming

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"gildfall/content"
	"gildfall/ui/internal/text"
)

func TestStressBandsGrowMoreAlarming(t *testing.T) {
	cat := &content.Catalog{Rules: content.Rules{StressBands: []content.Band{{Name: "calm"}, {From: 5, Name: "tense"}, {From: 9, Name: "wild"}}}}
	for stress, want := range map[int]text.Span{0: {Text: "calm"}, 4: {Text: "tense", Tone: text.Warning}, 99: {Text: "wild", Tone: text.Bad}} {
		name, tone := StressBand(cat, stress)
		assert.Equal(t, want, text.Span{Text: name, Tone: tone})
	}
}
