package widget_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/rivo/tview"
	"github.com/stretchr/testify/assert"

	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/term"
	"gildfall/ui/internal/termtest"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/theme"
	"gildfall/ui/internal/widget"
)

// fakeScreen is a screen made of functions.
type fakeScreen struct {
	paint    func(widget.Canvas)
	bindings []widget.Binding
	clicks   int
}

func (s *fakeScreen) Layout(a widget.Area) tview.Primitive {
	return widget.OnClick(a.Painted(s.paint), func(int, int) { s.clicks++ })
}
func (s *fakeScreen) Bindings() []widget.Binding { return s.bindings }

func show(t *testing.T, paint func(widget.Canvas), bindings ...widget.Binding) (*termtest.Session, *widget.Stack) {
	stack := widget.NewStack(theme.New(theme.Options{Colors: 256}), keys.Defaults())
	stack.Open(&fakeScreen{paint: paint, bindings: bindings})
	return termtest.Show(t, 80, 24, func(*term.Terminal) tview.Primitive { return stack }), stack
}

func blank(widget.Canvas) {}

func plain(s string) text.Line { return text.Of(text.Plain, s) }

func numbered(n int) []widget.Row {
	rows := []widget.Row{widget.Heading("Numbers")}
	for i := 1; i <= n; i++ {
		rows = append(rows, widget.Row{Line: plain(fmt.Sprintf("row %d.", i)), Detail: []text.Line{plain(fmt.Sprintf("about %d.", i))}})
	}
	return rows
}

func TestTextIsNeverTakenForTagsOrEscapes(t *testing.T) {
	s, _ := show(t, func(c widget.Canvas) {
		c.Line(0, 0, plain("[a] sword [red]x[-] [:::url] [re").Add(text.Good, "d] 黄金"))
		c.Line(0, 1, plain("a\x1b[31mb\ac"))
	})
	assert.Equal(t, "[a] sword [red]x[-] [:::url] [red] 黄金", s.Row(0))
	assert.Equal(t, "a [31mb c", s.Row(1))
	assert.False(t, s.Mode("bell"))
}

func TestACanvasDrawsNothingOutsideItself(t *testing.T) {
	s, _ := show(t, func(c widget.Canvas) {
		c.Line(0, 0, plain("........"))
		part := c.Sub(2, 0, 3, 1)
		part.Put(0, 0, "黄金", c.Theme.Base())
		part.Put(0, 1, "below", c.Theme.Base())
	})
	assert.Equal(t, "..黄....", s.Row(0))
	assert.Empty(t, s.Row(1))
}

func TestAGaugeIsEmptyOnlyAtZeroAndFullOnlyAtItsMost(t *testing.T) {
	s, _ := show(t, func(c widget.Canvas) {
		for y, now := range []int{0, 1, 500_000_000, 999_999_999, 1_000_000_000} {
			c.Gauge(0, y, 4, now, 1_000_000_000, theme.Health)
		}
	})
	assert.Equal(t, []string{"····", "╸···", "━━··", "━━━╸", "━━━━"}, strings.Fields(s.Text())[:5])
}

func TestAListScrollsByKeyAndWheelAndSkipsHeadings(t *testing.T) {
	s, stack := show(t, blank)
	chosen := -1
	s.Do(func() { stack.Pick("Pick", numbered(60), func(i int) { chosen = i }) })
	assert.Contains(t, s.Text(), "› row 1.")
	s.Press("Up")
	assert.Contains(t, s.Text(), "› row 60.")
	assert.Contains(t, s.Text(), "about 60.")
	s.Press("Home", "2", "j")
	s.Wheel(40, 5, 1)
	s.Press("Enter")
	assert.Equal(t, 4, chosen)
	assert.Equal(t, 1, stack.Depth())
}

func TestASearchNarrowsAListAndEscClearsItBeforeBackingOut(t *testing.T) {
	s, stack := show(t, blank)
	s.Do(func() { stack.Pick("Pick", numbered(60), func(int) {}) })
	s.Type("/ROW 42")
	assert.Contains(t, s.Text(), "› row 42.")
	assert.NotContains(t, s.Text(), "row 41.")
	s.Press("Esc")
	assert.Contains(t, s.Text(), "› row 42.")
	assert.Contains(t, s.Text(), "row 41.")
	s.Type("/zzz")
	assert.Contains(t, s.Text(), "Nothing matches.")
	s.Press("Enter", "Enter", "Down", "Esc", "Esc")
	assert.Equal(t, 1, stack.Depth())
}

func TestAClickSelectsAndASecondChooses(t *testing.T) {
	s, stack := show(t, blank)
	chosen := -1
	s.Do(func() { stack.Pick("Pick", numbered(5), func(i int) { chosen = i }) })
	s.ClickOn("row 3.")
	assert.Contains(t, s.Text(), "about 3.")
	assert.Equal(t, -1, chosen)
	s.ClickOn("row 3.")
	assert.Equal(t, 3, chosen)
}

func TestAPopupKeepsClicksFromTheScreenBeneathAndBacksOut(t *testing.T) {
	s, stack := show(t, blank)
	beneath := &fakeScreen{paint: blank}
	s.Do(func() { stack.Pop(); stack.Open(beneath) })
	for _, dismiss := range []func(){func() { s.Click(1, 1) }, func() { s.RightClick(40, 11) }, func() { s.ClickOn("Esc back") }} {
		s.Do(func() { stack.Read("Note", []text.Line{plain("Something.")}) })
		s.ClickOn("Something.")
		assert.Equal(t, 2, stack.Depth())
		dismiss()
		assert.Equal(t, 1, stack.Depth())
	}
	assert.Zero(t, beneath.clicks)
	s.Click(1, 1)
	assert.Equal(t, 1, beneath.clicks)
}

func TestAHeldKeyNeverAnswersThePromptThatItOpened(t *testing.T) {
	for key, action := range map[string]*keys.Action{"y": keys.NorthWest, "n": keys.SouthEast, "Enter": keys.Choose} {
		var stack *widget.Stack
		answered := false
		s, stack := show(t, blank, widget.Binding{Action: action, Do: func() {
			stack.Confirm(plain("Walk into lava?"), func() { answered = true })
		}})
		s.Hold(key, 10)
		assert.False(t, answered, key)
		assert.Contains(t, s.Text(), "Walk into lava?", key)
		s.Press("Y")
		assert.True(t, answered, key)
	}
}

func TestAFieldEditsWithinItsLimitAndShowsARefusal(t *testing.T) {
	s, stack := show(t, blank)
	var got []string
	s.Do(func() {
		stack.Ask("Name", "Bram", 5, func(name string) error {
			got = append(got, name)
			if len(got) == 1 {
				return errors.New("not that one")
			}
			return nil
		})
	})
	s.Type("j?金klmn")
	s.Press("Enter")
	assert.Contains(t, s.Text(), "not that one")
	s.Press("Backspace", "Home", "Delete", "Right", "x", "Enter")
	assert.Equal(t, []string{"j?金kl", "?x金k"}, got)
}

func TestHelpAndTheFooterNameTheKeysInForce(t *testing.T) {
	used := 0
	s, stack := show(t, blank, widget.Binding{Action: keys.Equip, Label: "equip", Do: func() { used++ }})
	key, _ := keys.Parse("F5")
	s.Do(func() { stack.Keys.Bind(keys.Equip, []keys.Key{key}) })
	s.Press("e", "F5")
	s.ClickOn("F5 equip")
	assert.Equal(t, 2, used)
	s.Press("?")
	assert.Regexp(t, `F5 +`+keys.Equip.Help, s.Text())
}

func TestALongTextCanBeReadToItsEnd(t *testing.T) {
	s, stack := show(t, blank)
	s.Do(func() { stack.Read("Long", []text.Line{plain(strings.Repeat("gold ", 500) + "finis")}) })
	assert.NotContains(t, s.Text(), "finis")
	assert.Contains(t, s.Row(23), "Space more")
	s.Press("Space")
	assert.Contains(t, s.Text(), "finis")
}

func TestAPasteReplacesASuggestionAsOneLineAndSaysIfItIsCut(t *testing.T) {
	s, stack := show(t, blank)
	var got string
	s.Do(func() { stack.Ask("Name", "Bram", 10, func(name string) error { got = name; return nil }) })
	s.Paste(" [red]\n\tO\n")
	assert.Contains(t, s.Text(), "│ [red] O ")
	assert.Empty(t, got, "a pasted line break is not Enter")
	s.Paste("swald")
	assert.Contains(t, s.Text(), "only 10 characters fit")
	s.Press("Enter")
	assert.Equal(t, "[red] Oswa", got)
}

func TestTheTerminalsCursorIsOnTheSelectedRowOrInTheField(t *testing.T) {
	s, stack := show(t, blank)
	assertCursorAt := func(text string, offset int) {
		t.Helper()
		x, y, _ := s.Find(text)
		cursorX, cursorY, shown := s.Cursor()
		assert.Equal(t, []any{x + offset, y, true}, []any{cursorX, cursorY, shown}, s.Text())
	}
	s.Do(func() { stack.Pick("Pick", numbered(60), func(int) {}) })
	assertCursorAt("› row 1.", 0)
	s.Press("End", "Up")
	assertCursorAt("› row 59.", 0)
	s.Type("/42")
	assertCursorAt("Search: 42", len("Search: 42"))
	s.Press("Enter")
	assertCursorAt("› row 42.", 0)
	s.Press("?")
	_, top, _ := s.Find("Keys here")
	_, y, shown := s.Cursor()
	assert.Equal(t, []any{top + 1, true}, []any{y, shown}, "the list is covered by something to read")
	for _, question := range []string{"Sure?", strings.Repeat("Quite sure? ", 9)} {
		s.Do(func() { stack.Confirm(plain(question), func() {}) })
		assertCursorAt(" No (n)", 0)
		s.Press("Left")
		assertCursorAt(" Yes (y)", 0)
		s.Press("Esc")
	}
	s.Do(func() { stack.Pick("Pick", nil, func(int) {}) })
	assertCursorAt("There is nothing", 0)
}

func TestAQuestionIsAnsweredWithTheMouse(t *testing.T) {
	s, stack := show(t, blank)
	yeses := 0
	for _, click := range []string{"Sure?", "No (n)", "Yes (y)"} {
		if stack.Depth() == 1 {
			s.Do(func() { stack.Confirm(plain("Sure?"), func() { yeses++ }) })
		}
		assert.Zero(t, yeses)
		s.ClickOn(click)
	}
	assert.Equal(t, 1, yeses)
	assert.Equal(t, 1, stack.Depth())
}

func TestAWideCharacterBesideADialogLeavesItsBorderWhole(t *testing.T) {
	for indent := range 2 {
		s, stack := show(t, func(c widget.Canvas) {
			for y := range c.H {
				c.Line(indent, y, plain(strings.Repeat("金", 39)))
			}
		})
		s.Do(func() { stack.Pick("Pick", []widget.Row{{Line: plain("黄金の王")}}, func(int) {}) })
		assert.Regexp(t, `│ › 黄金の王 +│`, s.Text())
	}
}
