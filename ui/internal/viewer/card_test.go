package viewer

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/game"
	"gildfall/game/play"
	"gildfall/saves"
	"gildfall/ui/internal/testpack"
)

func TestAReplayShowsAnEventWithTheChoiceThatWasTaken(t *testing.T) {
	cat := testpack.Catalog(t, "[class.trial-knight]", `[event.trial-dream]
text = "Two doors."
choices = [{ text = "The left door" }, { text = "The right door" }]
[class.trial-knight]
effects.rest = [["event", "trial-dream"]]`)
	file := filepath.Join(t.TempDir(), "run")
	run, err := saves.Record(file, cat, game.Setup{Seed: "1", Party: testpack.Party()})
	require.NoError(t, err)
	_, err = run.Do(play.Command{Do: play.Skip})
	require.NoError(t, err)
	_, err = run.Do(run.Game().View().Scene.Choices[1].Command)
	require.NoError(t, err)
	require.NoError(t, run.Close())

	c := watch(t, file, 80, 24)
	c.Press("End", "Left")
	uncovered := c.Text()
	assert.Contains(t, uncovered, "e shows the choices")
	assert.NotContains(t, uncovered, "The left door")
	c.Press("e")
	assert.Contains(t, c.Text(), "  The left door")
	assert.Contains(t, c.Text(), "› The right door")
	c.Press("Esc")
	assert.Equal(t, uncovered, c.Text())

	c.Press("Home", "b", "Enter")
	assert.Equal(t, uncovered, c.Text(), "the jump list has the event")
}
