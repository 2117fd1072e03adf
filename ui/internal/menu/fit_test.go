package menu

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/game"
	"gildfall/game/play"
	"gildfall/ui/internal/keys"
)

var noActions = TitleActions{
	Start: func(game.Setup) error { return nil }, Quit: func() {},
	Resume: func(string) error { return nil }, Watch: func(string) error { return nil },
}

// screens opens each screen, and says what must then be in sight from top to bottom.
var screens = map[string]func(*fixture) []string{
	"title": func(s *fixture) []string {
		s.storeRun("1")
		s.Do(func() { s.menus.Title(noActions) })
		return []string{"Continue", "Quit", "depth 1"}
	},
	"runs": func(s *fixture) []string {
		s.storeRun("[:::url]")
		s.storeRun("[:::url]")
		s.Do(func() { s.menus.Title(noActions) })
		s.Press("c")
		return []string{"Runs in progress", "[:::url]", "[::b]Porter", "d delete"}
	},
	"party": func(s *fixture) []string {
		s.Do(func() { s.menus.Party(s.start().run, func() {}, func() {}) })
		return []string{"Roll a hero", "Fill the empty places"}
	},
	"chargen": func(s *fixture) []string {
		s.Do(func() { s.menus.Party(s.start().run, func() {}, func() {}) })
		s.Press("n")
		return []string{"points to spend", "Intelligence", "Magic defence", "Action points", "[::b]Porter", "f fill in"}
	},
	"inventory": func(s *fixture) []string {
		s.Do(func() { s.menus.Inventory(s.explore().run, 0, func(play.Command) {}) })
		s.pick("hat")
		return []string{"[red]x[-]", "[:::url]", "[a] hat", "defence +3", "club", "100 gold", "e equip", "d drop", "Tab hero"}
	},
	"drop": func(s *fixture) []string {
		s.Do(func() { s.menus.Drop(s.explore().run) })
		return []string{"Drop what?", "[a] hat"}
	},
	"sheet": func(s *fixture) []string {
		s.Do(func() { s.menus.Sheet(s.explore().run, 0) })
		s.ClickOn("Strength")
		return []string{"[red]x[-]", "Strength", "[::b]Porter", "Final", "stress 0"}
	},
	"level": func(s *fixture) []string {
		s.explore().playUntil(levelled)
		s.Do(func() { s.menus.LevelUp(s.run) })
		return []string{"Long arm: attack +4", "Long leg", "Long eye"}
	},
	"offers": func(s *fixture) []string {
		at := s.explore().toStall()
		s.Do(func() { s.menus.Offers(s.run, at) })
		return []string{"[::u]stall", "cheap boots", "(5000)", "a rub of luck", "For hire"}
	},
	"log": func(s *fixture) []string {
		s.explore().playUntil(levelled)
		s.Do(func() { s.menus.Log(s.menus.Catalog, s.run.log) })
		return []string{"[yellow]dummy", "/ search"}
	},
	"keys": func(s *fixture) []string {
		s.Do(func() { s.menus.Help(s.menus.Catalog, keys.Exploring) })
		return []string{"Up k 8", "Ctrl-P", "save and quit", "Manual"}
	},
	"manual": func(s *fixture) []string {
		s.Do(func() { s.menus.Manual(s.menus.Catalog) })
		s.Type("/[a] hat")
		return []string{"Search: [a] hat", "defence"}
	},
	"settings": func(s *fixture) []string {
		s.Do(s.menus.Options)
		return []string{"Theme", "dark", "Mouse", "Rebind keys"}
	},
	"end": func(s *fixture) []string {
		s.explore().playUntil(over)
		s.Do(func() { s.menus.End(s.menus.Catalog, s.run.View(), "/[x]/morgue.txt", nil, s.run.log, func() {}) })
		return []string{"Victory", "Score", "/[x]/morgue.txt", "[red]x[-] the [::b]Porter came home."}
	},
	"new run": func(s *fixture) []string {
		s.Do(func() { s.menus.Title(noActions) })
		s.Press("n")
		return []string{"Take the ready party", "Campaign", "Difficulty", "(*) "}
	},
	"chronicle": func(s *fixture) []string {
		s.Do(s.menus.openChronicle)
		return []string{"Foes", "Endings", "Lost", " 0/"}
	},
	"scores": func(s *fixture) []string {
		s.storeScore()
		s.Do(func() { s.menus.scores(noActions.Watch) })
		return []string{"High scores", "They [b]won.", "watch the replay"}
	},
}

func TestEveryScreenFitsOnEveryTerminal(t *testing.T) {
	for name, open := range screens {
		for _, l := range []look{usual, {160, 50, "C.UTF-8", ""}, {80, 24, "C", "1"}} {
			t.Run(fmt.Sprint(name, l), func(t *testing.T) {
				s := newFixture(t, l)
				s.sees(open(s)...)
				assertCursorLeads(t, s)
				if name != "title" {
					assertFramed(t, s, l)
					assert.Contains(t, s.Row(l.height-1), "Esc ")
				}
				if l.locale == "C" {
					assert.Regexp(t, `^[ -~\n]*$`, s.Text())
					assert.Empty(t, s.Cell(3, 3).Ink+s.Cell(3, 3).Paper)
				}
			})
		}
	}
}

// assertCursorLeads checks that a screen reader is at the selected row, or failing one at a search or some text.
func assertCursorLeads(t *testing.T, s *fixture) {
	x, y, shown := s.Cursor()
	require.True(t, shown, s.Text())
	if !strings.Contains(s.Row(y), "Search:") && strings.Contains(s.Text(), "│ › ") {
		assert.Equal(t, "›", s.Cell(x, y).Text, s.Text())
	}
	assert.Regexp(t, `\pL`, s.Row(y), s.Text())
}

// assertFramed checks that no text, however wide its characters, has broken the border.
func assertFramed(t *testing.T, s *fixture, l look) {
	top, side, bottom := "┌", "│", "┘"
	if l.locale == "C" {
		top, side, bottom = "+", "|", "+"
	}
	left, y, _ := s.Find(top)
	right := l.width - 1 - left
	for y++; s.Cell(right, y).Text != bottom; y++ {
		if s.Cell(left, y).Text+s.Cell(right, y).Text != side+side {
			t.Fatalf("the border is broken on row %d:\n%s", y, s.Text())
		}
	}
}

func TestWithoutColourTheSelectedRowIsReversed(t *testing.T) {
	s := newFixture(t, look{80, 24, "C.UTF-8", "1"})
	s.Do(s.menus.Options)
	for row, selected := range map[string]bool{"› Theme": true, "Glyphs": false} {
		x, y, _ := s.Find(row)
		assert.Equal(t, selected, s.Cell(x, y).Reverse, row)
	}
}

func TestRandomInputNeverCrashesAScreenAndEscAlwaysLeadsOut(t *testing.T) {
	presses := strings.Fields("Up Down Down Down Left Right Enter Enter Enter Tab Shift-Tab PgDn End Home Space Backspace / ? e u r d x c f n y b s 金")
	for name, open := range screens {
		t.Run(name, func(t *testing.T) {
			s := newFixture(t, usual)
			open(s)
			dice := rand.New(rand.NewPCG(uint64(len(name)), 1))
			for range 80 {
				switch x, y := dice.IntN(80), dice.IntN(23); {
				case s.menus.Stack.Depth() == 0:
				case y%8 == 0:
					s.Click(x, dice.IntN(23))
				case y == 1:
					s.Wheel(x, dice.IntN(23), 1)
				default:
					s.Press(presses[dice.IntN(len(presses))])
				}
			}
			for range 8 {
				if s.menus.Stack.Depth() > 1 {
					s.Press("Esc")
				}
			}
			ended, err := s.Ended()
			assert.False(t, ended, "%v", err)
			assert.Equal(t, 1, s.menus.Stack.Depth())
		})
	}
}
