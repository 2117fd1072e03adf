package viewer

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/game/play"
)

// lostRun is a whole run of the first release, in which heroes fall and bosses are fought.
const lostRun = "../../../saves/testdata/v1/whole/lost.run.gz"

// commandsWith lists the commands that have an event of some sort.
func (c *fixture) commandsWith(sort func(play.Event) bool) (commands []int) {
	c.Do(func() {
		for n := range c.replay.Len() + 1 {
			if slices.ContainsFunc(c.replay.Events(n), sort) {
				commands = append(commands, n)
			}
		}
	})
	return commands
}

func (c *fixture) searchFor(words string) {
	c.Press("/")
	c.Paste(words)
	c.Press("Enter")
}

func TestASearchGoesFromMatchToMatchAndRoundTheEnds(t *testing.T) {
	c := watch(t, lostRun, 80, 24)
	c.Press("n")
	assert.Contains(t, c.Text(), "Nothing has been searched for")

	battles := c.commandsWith(func(ev play.Event) bool { return ev.Kind == play.BattleBegan })
	c.searchFor("FOES battle with")
	assert.Equal(t, battles[0], c.at())
	assert.Contains(t, c.Text(), fmt.Sprintf("Match 1 of %d: Battle with", len(battles)))
	c.Press("n")
	assert.Equal(t, battles[1], c.at())
	c.Press("N", "N")
	assert.Equal(t, battles[len(battles)-1], c.at())

	c.searchFor("[red]zebra")
	assert.Contains(t, c.Text(), "no line of the log")
	c.Press("Esc", "n")
	assert.Equal(t, battles[0], c.at(), "the last search that found anything stands")
}

func TestTheJumpListMarksBossesAndFalls(t *testing.T) {
	c := watch(t, lostRun, 80, 24)
	c.Press("b")
	c.searchFor("boss")
	assert.Equal(t, 2, strings.Count(c.Text(), "BOSS"), "the run passed floors 3 and 6")
	c.Press("Enter")
	assert.Contains(t, c.Text(), "Depth 3")

	falls := c.commandsWith(func(ev play.Event) bool { return ev.Kind == play.Fell && ev.Target.Hero })
	require.Greater(t, len(falls), 2)
	c.Press("b")
	c.searchFor("falls")
	c.Press("Enter")
	assert.Equal(t, falls[0], c.at())
	c.Press("}")
	assert.Equal(t, falls[1], c.at())
	c.Press("{", "{")
	assert.Equal(t, falls[0], c.at())
	assert.Contains(t, c.Text(), "There is no earlier fall")
}
