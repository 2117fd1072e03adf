package words

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/game"
	"gildfall/game/bot"
	"gildfall/game/play"
	"gildfall/ui/internal/text"
)

func TestARealRunIsToldInWellFormedWords(t *testing.T) {
	w := standard(t)
	g, err := game.New(w.cat, game.Setup{Seed: "words", Party: each(w.cat.Rules.QuickParty, func(c *content.Class) string { return c.ID })})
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
			lines = slices.Concat(lines, w.Forecast(v, c, g.Preview(c)), w.FullForecast(v, c, g.Preview(c)), w.At(v).Unit(&v.Heroes[0]).Lines)
		}
		for _, line := range lines {
			assertWellFormed(t, line.String())
		}
		events, err = g.Do(c)
		require.NoError(t, err)
	}
	assert.Positive(t, opened)
}

func TestAHintComesOnceWhenItsMechanicFirstAppears(t *testing.T) {
	w, v := fixture(t), &play.View{Progress: play.Progress{Mode: play.Exploring}}
	var seen []string
	next := func(events ...play.Event) string {
		hint, ok := w.Hint(events, v, Keys{Explore: "F5", Look: "x", Help: "?"}, func(id string) bool { return slices.Contains(seen, id) })
		if ok {
			seen = append(seen, hint.ID)
		}
		return hint.Line.String()
	}
	assert.Contains(t, next(), "F5 explores")
	assert.Empty(t, next())
	assert.Contains(t, next(play.Event{Kind: play.Stunned, Target: ogre}), "stun")
	assert.Empty(t, next(play.Event{Kind: play.Stunned, Target: ogre}))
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

func TestAMorgueSaysWhatKilledWhom(t *testing.T) {
	v, _, _ := duel()
	v.Mode, v.Seed, v.Depth, v.Turn, v.Battles = play.Defeat, "acorn", 4, 812, 1
	v.Fates = []play.Fate{{Hero: "Edda", Class: "Seer", By: "nails", Depth: 2, Turn: 300, Fatal: true}, {Hero: "Bram", Class: "Guard", By: "grey wolf", Depth: 4, Turn: 812}}
	log := slices.Repeat([]Entry{{Line: plain("Old news.")}}, 100)
	morgue := fixture(t).Morgue(v, append(log, Entry{Line: plain("Bram falls.")}))
	for _, want := range []string{
		"Fell to a grey wolf on floor 4 after 812 turns and 1 battle.", "Seed     acorn", "Gear: sabre.",
		"Edda the Seer was killed by nails on floor 2, turn 300.", "Bram the Guard fell to a grey wolf on floor 4, turn 812.", "Bram falls.",
	} {
		assert.Contains(t, morgue, want)
	}
	assert.Equal(t, lastMessages-1, strings.Count(morgue, "Old news."))
}

func TestAMorgueCountsAPerkThatWasTakenAgain(t *testing.T) {
	v, _, _ := duel()
	v.Heroes[0].Perks = []string{"grit", "guile", "grit"}
	assert.Contains(t, fixture(t).Morgue(v, nil), "Perks: Grit x2, Guile.")
}
