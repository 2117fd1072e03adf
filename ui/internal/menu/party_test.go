package menu

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/game"
	"gildfall/game/play"
	"gildfall/ui/internal/keys"
)

func (s *fixture) openParty() (begun, left *bool) {
	begun, left = new(bool), new(bool)
	s.Do(func() { s.menus.Party(s.run, func() { *begun = true }, func() { *left = true }) })
	return begun, left
}

func TestArrowsAndClicksMovePointsAndDerivedStatsFollow(t *testing.T) {
	s := newFixture(t, usual).start()
	s.openParty()
	s.Press("n")
	before := s.run.View().Draft
	dice := before.Attributes[2].Dice
	s.sees(fmt.Sprintf("%d+%d+%d", dice[0], dice[1], dice[2]))
	s.Press("Down", "Down", "Left")
	after := s.run.View().Draft
	require.Equal(t, before.Attributes[2].Value-1, after.Attributes[2].Value)
	s.sees(fmt.Sprintf("%d points to spend", before.Pool+1))
	for _, stat := range after.Derived {
		if stat.Stat == "maxhp" {
			assert.Regexp(t, fmt.Sprintf(`Max health +%d`, stat.Final), s.Text())
		}
	}
	x, y, _ := s.Find(fmt.Sprintf("%d ›", after.Attributes[0].Value))
	s.Click(x+len(fmt.Sprint(after.Attributes[0].Value))+1, y)
	assert.Equal(t, before.Attributes[0].Value+1, s.run.View().Draft.Attributes[0].Value)
}

func TestAClassSaysWhichMinimumIsUnmetAndFillingMeetsIt(t *testing.T) {
	s := newFixture(t, usual).start()
	s.openParty()
	s.Press("n", "Tab", "Down")
	s.sees("needs wisdom 18…", "Needs wisdom 18 and charisma 18.")
	s.Press("Enter")
	assert.Empty(t, s.run.View().Draft.Class)
	s.Press("f")
	s.sees("Ready to join the party.")
	s.Press("Enter")
	assert.Equal(t, "a-saint", s.hero(0).Kind)
}

func TestAHeroIsNamedKeptInTheRosterDismissedAndEnlistedAgain(t *testing.T) {
	s := newFixture(t, usual).start()
	begun, _ := s.openParty()
	s.Press("n", "f", "Shift-Tab", "Enter")
	s.Type("jk [red]金")
	s.Press("Enter", "Right", "End", "Enter")
	require.Equal(t, "jk [red]金", s.hero(0).Name)
	s.Press("Home", "d", "y")
	require.Empty(t, s.run.View().Heroes)
	s.Press("r")
	s.sees("jk [red]金")
	s.Press("Enter", "b")
	s.sees("There is room for 3 more")
	s.Press("y")
	assert.True(t, *begun)
	assert.Equal(t, "jk [red]金", s.hero(0).Name)
	s.sees("the map")
}

func TestTwoKeysFillAPartyAndSetOut(t *testing.T) {
	s := newFixture(t, usual).start()
	begun, _ := s.openParty()
	s.Press("f", "Enter")
	assert.True(t, *begun)
	assert.Len(t, s.run.View().Heroes, 4)
}

func TestADraftIsResumedAndBackingOutKeepsItsDice(t *testing.T) {
	s := newFixture(t, usual).start()
	s.command(play.Command{Do: play.Create})
	dice := s.run.View().Draft.Attributes[0].Dice
	_, left := s.openParty()
	s.sees("points to spend")
	s.Press("Esc", "n")
	assert.Equal(t, dice, s.run.View().Draft.Attributes[0].Dice)
	s.Press("Esc", "Esc")
	assert.True(t, *left)
}

func TestOneKeyOnTheTitleStartsOrContinuesAndAFailureIsShown(t *testing.T) {
	s := newFixture(t, usual)
	var started []game.Setup
	resumed, actions := "", noActions
	actions.Start = func(setup game.Setup) error { started = append(started, setup); return nil }
	actions.Resume = func(file string) error { resumed = file; return errors.New("it is in use") }
	s.Do(func() { s.menus.Title(actions) })
	s.Press("Enter", "n", "Enter", "Esc", "e", "4", "2", "Enter", "Up", "Enter", "Esc", "d", "Enter")
	require.Len(t, started, 4)
	assert.Len(t, started[0].Party, 4)
	assert.Equal(t, []game.Setup{{Campaign: "standard", Difficulty: "standard"}, {Seed: "42", Campaign: "standard", Difficulty: "standard"}}, started[1:3])
	assert.Contains(t, started[3].Seed, "daily")

	file := s.storeRun("1")
	s.Do(func() { s.menus.Title(actions) })
	s.Press("Enter")
	assert.Equal(t, file, resumed)
	s.sees("it is in use")
}

func TestARunIsDeletedOnlyAfterAYes(t *testing.T) {
	s := newFixture(t, usual)
	s.storeRun("1")
	s.storeRun("2")
	s.Do(func() { s.menus.Title(noActions) })
	for deleted, presses := range [][]string{{"c", "d", "Enter"}, {"d", "y"}} {
		s.Press(presses...)
		runs, err := s.menus.Store.Runs()
		require.NoError(t, err)
		assert.Len(t, runs, 2-deleted)
	}
}

func TestASettingTakesEffectAtOnceAndIsStored(t *testing.T) {
	s := newFixture(t, usual)
	s.Do(s.menus.Options)
	paper := s.Cell(0, 0).Paper
	s.Press("Right", "Down", "Left")
	assert.NotEqual(t, paper, s.Cell(0, 0).Paper)
	assert.Equal(t, "+", s.Cell(0, 0).Text)
	stored, err := os.ReadFile(s.menus.Settings.Path)
	require.NoError(t, err)
	assert.Contains(t, string(stored), `theme = "light"`)
	assert.Contains(t, string(stored), `glyphs = "ascii"`)
}

func TestAnEditedSettingsFileIsReloadedOrItsFaultsShown(t *testing.T) {
	s := newFixture(t, usual)
	require.NoError(t, os.WriteFile(s.menus.Settings.Path, []byte("[keys]\nexplor = 'F5'\n"), 0o600))
	s.Do(s.menus.Options)
	s.Press("End", "Enter")
	s.sees("The file has 1 fault", `"explore"?`)
	s.Do(func() { s.menus.Title(noActions) })
	s.sees("The settings file has 1 fault")

	require.NoError(t, os.WriteFile(s.menus.Settings.Path, []byte("[keys]\nexplore = 'F5'\n"), 0o600))
	s.Press("=", "Enter")
	s.Do(func() { s.menus.Help(s.menus.Catalog, keys.Exploring) })
	assert.Regexp(t, `F5 +explore`, s.Text())
}

func TestTheDraftLeavesOutASmallPartysBonusAndThePartyScreenExplainsIt(t *testing.T) {
	s := newFixture(t, usual).withPack(`
blessing.odd-count = { hidden = true, effects.equip = [["bless", "odd-lonely", { when = 'allies("any", 99) == 0' }]] }
blessing.odd-lonely = { name = "lonely", modifiers = [{ on = "maxap", flat = 50 }] }`, `"the-fleck"`, `"odd-count"`).start()
	maxAP := func(sheet []play.Stat) int {
		return sheet[slices.IndexFunc(sheet, func(s play.Stat) bool { return s.Stat == "maxap" })].Final
	}
	s.openParty()
	s.Press("n", "f")
	drafted := maxAP(s.run.View().Draft.Derived)
	s.Press("Enter", "Home")
	assert.Equal(t, drafted+50, maxAP(s.run.Sheet(s.hero(0).ID)))
	s.sees(`These figures count "lonely"`)
	s.Press("b")
	s.sees("+50")
}
