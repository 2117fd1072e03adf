package hint

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/game/play"
	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/phrase/phrasetest"
	"gildfall/ui/internal/text"
)

func TestAHintComesOnceWhenItsMechanicFirstAppears(t *testing.T) {
	cat, v := phrasetest.Catalog(t), &play.View{Progress: play.Progress{Mode: play.Exploring}}
	var seen []string
	next := func(events ...play.Event) string {
		hint, ok := Next(cat, events, v, keys.Defaults(), func(id string) bool { return slices.Contains(seen, id) })
		if ok {
			seen = append(seen, hint.ID)
		}
		return hint.Line.String()
	}
	assert.Contains(t, next(), "o explores")
	assert.Empty(t, next())
	assert.Contains(t, next(play.Event{Kind: play.Stunned, Target: play.Who{ID: 7}}), "stun")
	assert.Empty(t, next(play.Event{Kind: play.Stunned, Target: play.Who{ID: 7}}))
}

func TestEveryHintNamesItsKeysAndFitsALine(t *testing.T) {
	label := func(a *keys.Action) text.Line { return phrase.Plain(keys.Defaults().Label(a)) }
	ids := map[string]bool{}
	for _, l := range lessons {
		assert.Equal(t, strings.Count(l.pattern, "{}"), len(l.keys), l.id)
		assert.LessOrEqual(t, len(phrase.Say(l.pattern, phrase.Each(l.keys, label)...).String()), 74, l.id)
		require.False(t, ids[l.id], l.id)
		ids[l.id] = true
	}
}

func TestAHintNamesTheKeysAsTheyAreBoundOrIsNotGiven(t *testing.T) {
	bound, v := keys.Defaults(), &play.View{Progress: play.Progress{Mode: play.Exploring}}
	first := func() string {
		hint, _ := Next(phrasetest.Catalog(t), nil, v, bound, func(string) bool { return false })
		return hint.Line.String()
	}
	for _, step := range []*keys.Action{keys.North, keys.South, keys.West, keys.East} {
		bound.Bind(step, bound.Keys(step)[1:]) // without its arrow
	}
	assert.Equal(t, "k/j/h/l move, o explores for you, x looks and ? is help.", first())
	bound.Bind(keys.Explore, nil)
	assert.Empty(t, first())
}

func TestHintsKeepQuietInABossFightOrACrisis(t *testing.T) {
	well, dying := play.Unit{HP: play.Gauge{Now: 90, Max: 100}}, play.Unit{HP: play.Gauge{Now: 9, Max: 100}}
	poisoned, boss := dying, play.Unit{Foe: true, Boss: true, Fighting: true}
	poisoned.Afflictions = []play.Affliction{{Amount: 2, Rounds: 3}}
	for name, c := range map[string]struct {
		hero, foe    play.Unit
		battle, told bool
	}{
		"an ordinary fight":       {well, play.Unit{Foe: true, Fighting: true}, true, true},
		"a boss who is not in it": {well, play.Unit{Foe: true, Boss: true}, true, true},
		"a boss fight":            {well, boss, true, false},
		"a hero nearly down":      {dying, play.Unit{}, true, false},
		"a hero down":             {play.Unit{Down: true}, play.Unit{}, true, false},
		"hurt, and at peace":      {dying, play.Unit{}, false, true},
		"dying of poison":         {poisoned, play.Unit{}, false, false},
	} {
		v := &play.View{Progress: play.Progress{Mode: play.Exploring}, Heroes: []play.Unit{c.hero}, Others: []play.Unit{c.foe}}
		if c.battle {
			v.Mode, v.Battle = play.Fighting, &play.Battle{}
		}
		_, told := Next(phrasetest.Catalog(t), nil, v, keys.Defaults(), func(string) bool { return false })
		assert.Equal(t, c.told, told, name)
	}
}

func TestHowToMoveIsTaughtBeforeWhatIsInSight(t *testing.T) {
	v := &play.View{Progress: play.Progress{Mode: play.Exploring}, Boss: "t-court", Watches: []play.Watch{{}}}
	first, _ := Next(phrasetest.Catalog(t), []play.Event{{Kind: play.Sighted, Text: "furniture"}}, v, keys.Defaults(), func(string) bool { return false })
	assert.Equal(t, "explore", first.ID)
}
