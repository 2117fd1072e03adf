package lab_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/game/lab"
	"gildfall/game/play"
	"gildfall/world"
)

const passing = `
[event.omen]
text = "A bird."
when = "depth > 50"
choices = [{ text = "Watch" }, { text = "Go" }]
[affix.keen]
on = "weapon"
[affix.vast]
on = "foe"
[resource.grit]
max = 9
[var.luckiness]
`

func tinyWith(t *testing.T, more string) *content.Catalog {
	tiny, err := os.ReadFile("../../content/testdata/tiny.toml")
	require.NoError(t, err)
	pack := content.LoadText("tiny.toml", string(tiny)+"[item.club]\nkind = \"weapon\"\nimpacts = [{ power = 3 }]\n"+more)
	require.NoError(t, pack.Err())
	return pack.Catalog
}

func TestTheSandboxSurvivesLosingEventsAffixesAndMeters(t *testing.T) {
	cat := tinyWith(t, passing)
	box, err := lab.NewSandbox(cat, "1", []string{"hero"})
	require.NoError(t, err)
	must := func(_ []play.Event, err error) { t.Helper(); require.NoError(t, err) }
	view := func() *play.View { return box.Game().View() }
	hero := view().Heroes[0].ID
	must(box.AddItem("club"))
	club := view().Pack[0].ID
	must(box.Do(play.Command{Do: play.Equip, Actor: hero, Item: club}))
	must(box.AddMonster("rat", view().Party.Add(world.Point{X: 3})))
	must(box.AddAffix(hero, club, "keen"))
	must(box.AddAffix(view().Others[0].ID, 0, "vast"))
	must(box.SetResource(hero, cat.Resources.Get("grit").Resource, 8))
	must(box.SetVar("luckiness", 4))
	must(box.StartEvent(hero, "omen"))
	assert.Equal(t, "keen club", view().Heroes[0].Gear[0].Name)
	assert.Equal(t, "vast rat", view().Others[0].Name)
	assert.Equal(t, []play.Meter{{ID: "luckiness", Now: 4}}, view().Vars)
	require.NotNil(t, view().Scene)

	_, err = box.Reload(tinyWith(t, strings.Replace(passing, "max = 9", "max = 5", 1)))
	require.NoError(t, err)
	assert.Equal(t, []play.Meter{{ID: "grit", Now: 5, Max: 5}}, view().Heroes[0].Meters)
	assert.NotNil(t, view().Scene)

	removed, err := box.Reload(tinyWith(t, ""))
	require.NoError(t, err)
	assert.Subset(t, removed, []string{"event.omen", "affix.keen", "affix.vast"})
	assert.Nil(t, view().Scene)
	assert.Empty(t, view().Vars)
	assert.Equal(t, "rat", view().Others[0].Name)
	must(box.Do(play.Command{Do: play.Skip}))
}
