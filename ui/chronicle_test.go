package ui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/game/play"
	"gildfall/saves"
	"gildfall/ui/internal/mapscreen"
	"gildfall/ui/internal/memorial"
)

// withAdditions is the test pack with more definitions.
func withAdditions(t *testing.T, toml string) Options {
	return quickStart(t, "[class.trial-knight]", toml+"\n[class.trial-knight]")
}

func over(v *play.View) bool { return v.Mode.Over() }

func TestTheLastChoiceIsRememberedExceptByTheDailyRun(t *testing.T) {
	o := withAdditions(t, "[difficulty.trial]\nname = \"Trying\"\ntext = \"Toads are cross.\"\norder = 999\n")
	o.Seed, o.Quick = "", false
	p := launched(t, 80, 24, o)
	p.Press("n", "End")
	assert.Contains(t, p.Text(), "Toads are cross.")
	p.Press("Enter", "Enter")
	assert.Equal(t, []any{play.Chargen, "trial"}, []any{p.view().Mode, p.view().Difficulty})

	p = launched(t, 80, 24, o)
	p.Press("p")
	assert.Equal(t, []any{play.Exploring, "trial"}, []any{p.view().Mode, p.view().Difficulty})

	p = launched(t, 80, 24, o)
	p.Press("d", "Enter")
	assert.Equal(t, "standard", p.view().Difficulty)
}

func TestAWinTellsItsEndingAndItsNewFeatsAndFillsTheChronicle(t *testing.T) {
	o := withAdditions(t, `
[ending.trial]
name = "Dry Feet"
text = "The pond is drained."
priority = 99
[feat.trial]
name = "Toad in the Hole"
text = "Beat the toads."
won = true
[difficulty.trial]
name = "Trying"
text = "Toads are cross."
`)
	o.Difficulty = "trial"
	p := launched(t, 80, 60, o)
	p.playUntil(over)
	p.Press("Enter")
	for _, want := range []string{"Victory: Dry Feet", "The pond is drained.", "New feat Toad in the Hole. Beat the toads.", "Trying"} {
		assert.Contains(t, p.Text(), want)
	}
	p.Press("s")
	assert.Contains(t, p.Text(), "difficulty Trying")
	p.Press("Enter")
	assert.Contains(t, p.Text(), "Played   ")
	p.Press("Esc", "Esc", "Esc", "r")
	assert.Regexp(t, `Toad in the Hole +earned`, p.Text())
	p.Press("Tab")
	assert.Contains(t, p.Text(), "Toad king")
	assert.Contains(t, p.Text(), "not yet met")

	o.Difficulty = ""
	p = launched(t, 80, 60, o)
	p.playUntil(over)
	p.Press("Enter")
	assert.Contains(t, p.Text(), "number 1 in the high scores", "the other difficulty's score is no rival")
	assert.NotContains(t, p.Text(), "Toad in the Hole")
}

func TestALostHeroStandsAsAStatueAndChangesNothingInPlay(t *testing.T) {
	plain, haunted := quickStart(t), quickStart(t)
	require.NoError(t, os.WriteFile(filepath.Join(haunted.Store.Dir(), "chronicle.json"), []byte(`{"version": 1, "entries": [
		{"run": "a.run", "game": "Gildfall", "lost": [
			{"name": "Tam", "class": "trial-witch", "depth": 1, "turn": 9, "cause": "toad"},
			{"name": "Deep", "class": "trial-witch", "depth": 2, "turn": 99, "cause": "toad"}]}]}`), 0o600))
	p, other := launched(t, 120, 40, haunted), launched(t, 120, 40, plain)
	p.playUntil(explored)
	other.playUntil(explored)

	var statues []memorial.Statue
	p.Do(func() { statues = p.app.stack.Top().(*mapscreen.Screen).Statues.Seen(p.app.run.Game().View()) })
	require.Len(t, statues, 1)
	glyphs := func(p *player) int { return strings.Count(p.Text(), "Å") }
	assert.Equal(t, []int{1, 0}, []int{glyphs(p), glyphs(other)})
	p.Press("x")
	for at := p.view().Party; at != statues[0].At; {
		step := at.Toward(statues[0].At)
		p.Press([]string{"y", "k", "u", "h", "", "l", "b", "j", "n"}[3*(step.Y+1)+step.X+1])
		at = at.Add(step)
	}
	assert.Contains(t, p.Text(), "Statue of Tam the witch: Fell to a toad on floor 1.")
	p.Press("Esc")

	a, err := saves.Watch(p.quit(haunted))
	require.NoError(t, err)
	b, err := saves.Watch(other.quit(plain))
	require.NoError(t, err)
	require.Equal(t, b.Len(), a.Len())
	for n := range a.Len() + 1 {
		assert.Equal(t, b.Events(n), a.Events(n))
	}
	a.Seek(a.Len())
	b.Seek(b.Len())
	assert.Equal(t, b.Game().Hash(), a.Game().Hash())
}

func TestThePartyScreenSaysHowASmallPartyIsCompensated(t *testing.T) {
	o := quickStart(t, "[rules]", `
[blessing.trial-count]
hidden = true
effects.equip = [["bless", "trial-lonely", { when = 'allies("any", 99) == 0' }]]
[blessing.trial-lonely]
name = "lonely"
modifiers = [{ on = "atk", flat = 3 }]
[rules]`, `birthright = ["the-fleck"]`, `birthright = ["trial-count"]`)
	o.Quick = false
	p := launched(t, 160, 24, o)
	p.Press("Up")
	assert.Regexp(t, `(?s)In a party of 1,.*"lonely":.*\+3.*attack\.`, p.Text())
}
