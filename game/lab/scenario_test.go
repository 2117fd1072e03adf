package lab_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/game/lab"
)

// Each scenario is also run with its last step made wrong, to show that it can fail.
func TestTheRulesHoldInEveryScenario(t *testing.T) {
	files, err := filepath.Glob("testdata/scenarios/*.toml")
	require.NoError(t, err)
	campaign, err := filepath.Glob("../../content/testdata/campaign/*.toml")
	require.NoError(t, err)
	for _, file := range slices.Concat(files, campaign, []string{"../../content/examples/corruption"}) {
		pack, err := content.Load(file)
		require.NoError(t, err)
		require.NoError(t, pack.Err())
		require.NotEmpty(t, pack.Scenarios)
		for _, s := range pack.Scenarios {
			t.Run(filepath.Base(file)+"/"+s.Name, func(t *testing.T) {
				assert.Empty(t, lab.RunScenario(pack.Catalog, s).Failures)
				assert.NotEmpty(t, lab.RunScenario(pack.Catalog, spoiled(*s)).Failures)
			})
		}
	}
}

func spoiled(s content.Scenario) *content.Scenario {
	s.Steps = slices.Clone(s.Steps)
	last := &s.Steps[len(s.Steps)-1]
	last.Expect = slices.Clone(last.Expect)
	if len(last.Expect) == 0 {
		last.Refused = !last.Refused
	} else {
		want := &last.Expect[0].Want
		*want = content.Value{Text: want.Text + "0", List: []string{"wrong"}}
	}
	return &s
}

func TestAFailureSaysWhereAndWhat(t *testing.T) {
	for step, want := range map[string]string{
		`{ expect = { "a.hp" = 1 } }`:                   `a.hp: expected 1, got 105`,
		`{ expect = { "a.hp" = "105" } }`:               `a.hp: expected "105", got 105`,
		`{ expect = { turn = "b" } }`:                   `turn: expected "b", got "a"`,
		`{ expect = { "a.traits" = ["x"] } }`:           `a.traits: expected ["x"], got []`,
		`{ expect = { "a.maxph" = 1 } }`:                `a.maxph: there is no stat or property "maxph"; did you mean "maxhp"?`,
		`{ expect = { "z.hp" = 1 } }`:                   `z.hp: there is no actor "z", only a, b`,
		`{ expect = { "a.item.t-hta.wear" = 0 } }`:      `a.item.t-hta.wear: there is no item "t-hta"; did you mean "t-hat"?`,
		`{ do = "b skip" }`:                             `"b skip" was refused: It is a's turn.`,
		`{ do = "a skip", refused = true }`:             `"a skip" was accepted, and should have been refused`,
		`{ do = "a skpi", refused = true }`:             `"a skpi" is not a command: unknown verb "skpi"; did you mean "skip"?`,
		`{ do = "a equip t-hta", refused = true }`:      `"a equip t-hta" is not a command: there is no item "t-hta"; did you mean "t-hat"?`,
		`{ do = "a move", refused = true }`:             `"a move" is not a command: write it as ACTOR move DIRECTION`,
		`{ do = "a move up", refused = true }`:          `"a move up" is not a command: "up" is not one of n, ne, e, se, s, sw, w and nw`,
		`{ do = "a use t-hat nobody", refused = true }`: `"a use t-hat nobody" is not a command: there is no actor "nobody", only a, b`,
	} {
		pack := content.LoadText("s.toml", fmt.Sprintf("[item.t-hat]\n[scenario.s]\nactor = { a = {}, b.side = 'foe' }\nsteps = [\n%s,\n%[1]s]", step))
		require.NoError(t, pack.Err())
		failures := lab.RunScenario(pack.Catalog, pack.Scenarios[0]).Failures
		require.Len(t, failures, 1, step)
		assert.Equal(t, want, failures[0].Message)
		assert.Equal(t, 5, failures[0].Line)
	}
}
