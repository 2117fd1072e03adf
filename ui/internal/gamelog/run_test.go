package gamelog

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/game"
	"gildfall/game/bot"
	"gildfall/game/play"
	"gildfall/ui/internal/describe"
	"gildfall/ui/internal/explain"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/phrase/phrasetest"
	"gildfall/ui/internal/text"
)

func TestARealRunIsToldInWellFormedWords(t *testing.T) {
	w := standard(t)
	g, err := game.New(w.cat, game.Setup{Seed: "words", Party: phrase.Each(w.cat.Rules.QuickParty, func(c *content.Class) string { return c.ID })})
	require.NoError(t, err)
	player, err := bot.New(bot.Tactician, g)
	require.NoError(t, err)
	opened := 0
	for events := g.Opening(); g.Progress().Commands < 2500 && !g.Progress().Mode.Over(); {
		var lines []text.Line
		for _, entry := range slices.Concat(w.Log(events), w.Summary(events), New(nil).Log(events)) {
			detail := w.Detail(entry)
			assert.Equal(t, entry.Opens(), len(detail) > 0)
			lines, opened = append(append(lines, entry.Line), detail...), opened+len(detail)
		}
		c, ok := player.Next(events)
		require.True(t, ok)
		if v := g.View(); c.Do == play.Use {
			lines = slices.Concat(lines, explain.New(w.cat).Forecast(v, c, g.Preview(c)), explain.New(w.cat).FullForecast(v, c, g.Preview(c)), describe.New(w.cat).At(v).Unit(&v.Heroes[0]).Lines)
		}
		for _, line := range lines {
			phrasetest.AssertWellFormed(t, line.String())
		}
		events, err = g.Do(c)
		require.NoError(t, err)
	}
	assert.Positive(t, opened)
}
