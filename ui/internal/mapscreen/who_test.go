package mapscreen_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/game/lab"
	"gildfall/game/play"
	"gildfall/ui/internal/testpack"
)

var whoContent = []string{"[region.trial]", `
[furniture.who-chest]
effects.use = [["loot", 1], ["gold", 5]]
[furniture.who-cask]
effects.use = [["spend", "stress", 1]]
[furniture.who-scales]
effects.use = [["gold", "maxhp"]]
[furniture.who-stall]
effects.use = [["event", "who-wares"]]
[furniture.who-altar]
effects.use = [["event", "who-wares-then-oath"]]
[furniture.who-shrine]
rites = [{ name = "toll the bell", effects = [["reveal", 9]] }, { name = "fast", effects = [["spend", "stress", 1]] }]

[event.who-wares]
text = "Wares."
choices = [
  { text = "Buy", who = "any", effects = [["give", "trial-hat"]] },
  { text = "Lift", who = "any", effects = [["raise-base", "str", 1]] },
  { text = "Beg", effects = [["gold", "depth"]] },
]
[event.who-wares-then-oath]
text = "Wares."
choices = [{ text = "Go on", next = "who-oath" }, { text = "Leave" }]
[event.who-oath]
text = "Swear."
choices = [{ text = "Swear", effects = [["raise-base", "str", 1]] }, { text = "Leave" }]

[item.who-chart]
name = "chart"
kind = "disposable"
aim = "self"
effects.use = [["reveal", 9], ["gold", 1]]

[region.trial]`}

func party(t *testing.T, cat *content.Catalog, classes ...string) *player {
	box, err := lab.NewSandbox(cat, "1", classes)
	require.NoError(t, err)
	p := show(t, box)
	p.box = box
	return p
}

func TestFurnitureAsksWhoOnlyIfItMatters(t *testing.T) {
	for id, matters := range map[string]bool{"who-chest": false, "who-stall": false, "who-cask": true, "who-scales": true, "who-altar": true} {
		p := room(t, "@", whoContent...)
		p.furnish(id)
		p.Press("l")
		asks := regexp.MustCompile(p.view().Heroes[1].Name + " (uses it|approaches)").MatchString(p.Text())
		assert.Equal(t, matters, asks, "%s:\n%s", id, p.Text())
		p.Press("End", "Enter")
		assert.Equal(t, []play.Verb{play.Interact}, p.verbs(), id)
		assert.Equal(t, matters, p.last().Actor == p.view().Heroes[1].ID, id)
	}
}

func TestAnEventARiteAndAnItemAskWhoOnlyIfItMatters(t *testing.T) {
	for _, c := range []struct {
		name, keys string
		prepare    func(*player)
		matters    bool
	}{
		{"a purchase", "j Enter", func(p *player) { p.startEvent("who-wares") }, false},
		{"a feat of strength", "j j Enter", func(p *player) { p.startEvent("who-wares") }, true},
		{"a bell", "l Enter y", func(p *player) { p.furnish("who-shrine") }, false},
		{"a fast", "l Down Enter y", func(p *player) { p.furnish("who-shrine") }, true},
		{"a chart", "a End Enter", func(p *player) { p.give("who-chart") }, false},
		{"a tonic", "a End Enter", wound, true},
		{"a tonic from the pack", "i t Enter", wound, true},
	} {
		for _, classes := range [][]string{testpack.Party(), {"trial-knight"}} {
			p := party(t, testpack.Catalog(t, whoContent...), classes...)
			c.prepare(p)
			keys := strings.Fields(c.keys)
			if keys[0] == "i" {
				p.Press("i", "/")
				p.Type("tonic")
				keys = []string{"Enter", "u"}
			}
			p.Press(keys...)
			asks := c.matters && len(classes) > 1
			assert.Equal(t, asks, len(p.done) == 0, "%s for %v:\n%s", c.name, classes, p.Text())
		}
	}
}

func wound(p *player) {
	for _, u := range p.view().Heroes {
		p.edit(func() ([]play.Event, error) { return p.box.SetResource(u.ID, content.HP, 60) })
	}
}

func TestAListOfHeroesWithNoneSelectedStillSaysWhatIsAtStake(t *testing.T) {
	p := room(t, "@I")
	p.Press("l", "t")
	p.shows("Gild it: who?", "Gilt 0 → 1")
	p.Press("Enter")
	assert.Empty(t, p.done)
}
