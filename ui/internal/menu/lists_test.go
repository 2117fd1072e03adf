package menu

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/game/play"
)

// letterOf reads from the screen the letter of the row with that name.
func (s *fixture) letterOf(name string) string {
	s.t.Helper()
	found := regexp.MustCompile(`(?m)^│ . (\w) ` + regexp.QuoteMeta(name)).FindStringSubmatch(s.Text())
	require.NotNil(s.t, found, "%q has no letter:\n%s", name, s.Text())
	return found[1]
}

func TestAnItemKeepsItsLetterAsOthersComeAndGoAndInTheDropList(t *testing.T) {
	s := newFixture(t, usual).explore()
	s.openInventory()
	tonic, ring, spark := s.letterOf("tonic"), s.letterOf("tight ring"), s.letterOf("spark")
	s.Press("Esc")

	s.Do(func() { s.menus.Drop(s.run) })
	s.Press(tonic)
	require.False(t, has(s.run.View().Pack, "odd-tonic"))
	left := len(s.run.View().Pack)
	s.Press(tonic, "Esc")
	assert.Len(t, s.run.View().Pack, left, "the letter of what is gone does nothing")

	s.openInventory()
	assert.Equal(t, []string{ring, spark}, []string{s.letterOf("tight ring"), s.letterOf("spark")})
	s.Press(spark)
	s.sees("Teach to")
	s.Press("Esc", "Esc")

	s.command(play.Command{Do: play.PickUp})
	s.openInventory()
	assert.Equal(t, tonic, s.letterOf("tonic"))
}

func TestTheKeysThatBoughtAWareNeverBuyTheNext(t *testing.T) {
	s := newFixture(t, usual).explore()
	at := s.toStall()
	s.Do(func() { s.menus.Offers(s.run, at) })
	boots, tonic := s.letterOf("cheap boots"), s.letterOf("tonic")
	s.Press(boots, "y")
	require.Equal(t, 100-30, s.run.View().Gold)
	s.Press(boots, "y", "Enter", "y")
	assert.Equal(t, 100-30, s.run.View().Gold)
	assert.NotContains(t, s.Text(), "›")
	assert.Equal(t, tonic, s.letterOf("tonic"))
}

func TestDeletingARunTwiceDeletesOnlyOne(t *testing.T) {
	s := newFixture(t, usual)
	s.storeRun("1")
	s.storeRun("2")
	s.Do(func() { s.menus.Title(noActions) })
	s.Press("c", "d", "y", "d", "y")
	runs, err := s.menus.Store.Runs()
	require.NoError(t, err)
	assert.Len(t, runs, 1)
}

func TestARowSaysWhyItWouldBeRefusedBeforeItIsChosen(t *testing.T) {
	s := newFixture(t, look{160, 50, "C.UTF-8", ""}).explore()
	ink := func(name string) string {
		x, y, _ := s.Find(name)
		return s.Cell(x, y).Ink
	}
	at := s.toStall()
	s.Do(func() { s.menus.Offers(s.run, at) })
	assert.NotEqual(t, ink("tonic"), ink("dear pearl"))
	s.ClickOn("dear pearl")
	pearl := ofKind(s.run.View().Furniture[0].Offers, play.Ware)[1]
	s.sees(errorLine(s.run.Check(pearl.Command)).String())
	s.Press("Esc")

	s.openInventory()
	s.pick("club")
	s.Press("Enter")
	assert.Regexp(t, `Use +There is no foe in sight\.`, s.Text())
}

func TestAPasteGoesIntoTheManualsSearchAndNowhereElse(t *testing.T) {
	s := newFixture(t, usual).explore()
	s.Do(func() { s.menus.Manual(s.menus.Catalog) })
	s.Press("/")
	s.Paste("[a]\nhat\n")
	s.sees("Search: [a] hat", "defence")
	s.Press("Ctrl-U")
	s.Paste(strings.Repeat("x", 20_000))
	s.sees("Nothing matches.")
	s.Press("Esc", "Esc")

	for name, open := range screens {
		if name == "manual" {
			continue
		}
		t.Run(name, func(t *testing.T) {
			s := newFixture(t, usual)
			open(s)
			before := s.Text()
			s.Paste("a sentence, dear\ny\n")
			assert.Equal(t, before, s.Text())
		})
	}
}
