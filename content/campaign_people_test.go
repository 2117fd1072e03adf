package content_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
)

// scenesOf lists the events with choices that an event may turn out to be.
func scenesOf(event *content.Event) []*content.Event {
	if len(event.OneOf) == 0 {
		return []*content.Event{event}
	}
	var scenes []*content.Event
	for _, other := range event.OneOf {
		scenes = append(scenes, scenesOf(other)...)
	}
	return scenes
}

// countVerb counts the effects with a verb, inside named effects too.
func countVerb(effects []content.Effect, verb content.Verb) int {
	n := 0
	for _, effect := range effects {
		if effect.Verb == verb {
			n++
		}
		n += countVerb(effect.Body, verb)
	}
	return n
}

func TestCampaignHasItsEventsCampTalkAndFeats(t *testing.T) {
	cat := campaign(t)
	var scenes []*content.Event
	for _, id := range []string{"a-stranger", "a-remnant", "in-the-night"} {
		scenes = append(scenes, scenesOf(cat.Events.Get(id))...)
	}
	assert.GreaterOrEqual(t, len(scenes), 24, "events")
	for _, scene := range scenes {
		assert.True(t, scene.Once, scene.ID)
		assert.NotEmpty(t, scene.Choices, scene.ID)
	}
	talk := cat.Blessings.Get("camp-talk").Triggered[content.OnCamp]
	assert.GreaterOrEqual(t, countVerb(talk, content.Say), 50, "lines of camp talk")
	assert.GreaterOrEqual(t, len(cat.Feats.All()), 25, "feats")
	for _, feat := range cat.Feats.All() {
		assert.NotEmpty(t, feat.Text, feat.ID)
	}
}

// A card on the smallest screen is 76 cells wide, and has room for three lines above four choices.
func TestCampaignEventsFitACard(t *testing.T) {
	for _, event := range campaign(t).Events.All() {
		if len(event.Choices) == 4 {
			assert.LessOrEqual(t, utf8.RuneCountInString(event.Text), 3*76, event.ID)
		}
		for _, choice := range event.Choices {
			assert.LessOrEqual(t, utf8.RuneCountInString(choice.Text), 40, event.ID)
		}
	}
}

func TestCampaignEventsCheckEveryAttribute(t *testing.T) {
	var asked []string
	for _, event := range campaign(t).Events.All() {
		for _, choice := range event.Choices {
			asked = append(asked, outlineFormula(choice.Check))
		}
	}
	for _, attribute := range []string{"str", "dex", "con", "int", "wis", "cha"} {
		assert.True(t, slices.ContainsFunc(asked, func(names string) bool {
			return slices.Contains(strings.Fields(names), attribute)
		}), attribute)
	}
}

// recolouredEvents names each event whose choices have the outline of an earlier one's.
func recolouredEvents(cat *content.Catalog) []string {
	var pairs []string
	first := map[string]string{}
	for _, event := range cat.Events.All() {
		if len(event.Choices) == 0 {
			continue
		}
		shape := new(outline).of(reflect.ValueOf(event.Choices))
		if earlier, seen := first[shape]; seen {
			pairs = append(pairs, earlier+" = "+event.ID)
		} else {
			first[shape] = event.ID
		}
	}
	return pairs
}

func TestCampaignHasNoRecolouredEvents(t *testing.T) {
	assert.Empty(t, recolouredEvents(campaign(t)))
}

func TestRecolouredEventsAreFoundThroughWordsAndNumbers(t *testing.T) {
	pack := content.LoadText("tolls.toml", `
[event.t-toll]
choices = [{ text = "Pay", price = 5 }, { text = "Jump", check = "dex * 3", result = "Over.", effects = [["gold", 9]] }]

[event.t-bigger-toll]
when = "depth > 6"
choices = [{ text = "Leap", check = "dex * 2", result = "Across.", effects = [["gold", 90]] }, { text = "Settle", price = 50 }]

[event.t-heavy-gate]
choices = [{ text = "Pay", price = 5 }, { text = "Jump", check = "str * 3", result = "Over.", effects = [["gold", 9]] }]
`)
	require.NoError(t, pack.Err())
	assert.Equal(t, []string{"t-bigger-toll = t-toll"}, recolouredEvents(pack.Catalog))
}
