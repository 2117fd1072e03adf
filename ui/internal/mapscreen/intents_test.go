package mapscreen_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/world"
)

// sureClub lands every time, and is used once a turn.
var sureClub = []string{`impacts = [{ damage = "true", power = 2 }]`, "cost = { ap = 8 }\n" + `impacts = [{ damage = "true", power = 20, chance = 500 }]`}

func TestAnIntentChangesAsTheHeroMovesOrPoints(t *testing.T) {
	p := room(t, "...@P", sureClub...).engage(world.Point{Y: 1}.Add(west))
	knight := p.view().Heroes[0]
	aimed := `club .*→ @` + knight.Name[:1] + ` 100% \d+`
	assert.Regexp(t, aimed, p.Text())
	assert.Regexp(t, knight.Name+` .*←\d+`, p.Text())

	p.Press("x", "h", "h")
	assert.NotRegexp(t, aimed, p.Text())
	assert.NotContains(t, p.Text(), "←")
	assert.Regexp(t, `would face no damage\. Now: about \d+ damage\.`, p.prompt())
	p.Press("Esc")
	assert.Regexp(t, aimed, p.Text())

	p.RightClick(p.onScreen(knight.At.Add(west)))
	assert.Contains(t, p.prompt(), "would face no damage")
	assert.Empty(t, p.done)
	p.Press("G")
	assert.Equal(t, knight.At.Add(west), p.view().Heroes[0].At)
	assert.NotRegexp(t, aimed, p.Text())
}

func TestAFoeKeepsItsNumberOnTheMapInThePanelAndAsATarget(t *testing.T) {
	p := room(t, ".@...")
	beside := p.view().Party.Add(east)
	p.edit(func() ([]play.Event, error) { return p.box.AddEncounter("trial-toads", beside) })
	p.engage(west)
	first, second := p.view().Others[0], p.view().Others[1]
	require.Equal(t, []int{1, 2}, []int{first.Number, second.Number})
	p.edit(func() ([]play.Event, error) { return p.box.SetResource(first.ID, content.HP, 1) })
	p.Press("l")
	require.Nil(t, p.view().Unit(first.ID))

	assert.Equal(t, "t2", p.drawnAt(second.At))
	assert.Contains(t, p.Text(), "t2 toad")
	p.Press("f")
	assert.Contains(t, p.prompt(), "Toad 2 (")
}
