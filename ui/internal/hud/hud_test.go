package hud_test

import (
	"strings"
	"sync"
	"testing"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/hud"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/term"
	"gildfall/ui/internal/termtest"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/theme"
	"gildfall/ui/internal/widget"
	"gildfall/world"
)

const pack = `
[tile.test-magma]
name = "magma"
glyph = "≈"
ascii = "~"
effects.enter = [["damage", "fire", 9]]

[furniture.test-urn]
name = "urn"
glyph = "U"

[rules]
stress_bands = [{ from = 0, name = "calm" }, { from = 10, name = "rattled" }, { from = 20, name = "undone" }]
`

var loadPack = sync.OnceValue(func() *content.Pack { return content.LoadText("pack.toml", pack) })

// exploring is a party of four in the middle of a lit hall, with magma beside it.
func exploring(t testing.TB) *hud.Scene {
	loaded := loadPack()
	require.NoError(t, loaded.Err())
	cat, size := loaded.Catalog, world.Size{Width: 100, Height: 50}
	v := &play.View{Party: world.Point{X: 50, Y: 25}, Supplies: 2}
	v.Mode, v.Depth, v.Gold, v.Level = play.Exploring, 1, 40, 1
	v.Map = play.Map{Size: size, Legend: cat.Tiles.All(), Cells: make([]uint16, size.Area()), Lit: make([]bool, size.Area())}
	for i := range v.Map.Cells {
		v.Map.Cells[i], v.Map.Lit[i] = uint16(cat.Rules.FloorTile.Index+1), size.At(i).Distance(v.Party) < 5
	}
	v.Map.Cells[size.Index(world.Point{X: 52, Y: 23})] = uint16(cat.Tiles.Get("test-magma").Index + 1)
	for i, name := range []string{"Aldith", "[red]Bram", "金の王", "Dunstan"} {
		v.Heroes = append(v.Heroes, play.Unit{
			ID: play.ActorID(i + 1), Name: name, Glyph: "@", Hero: true, At: v.Party, Stress: 4 * i,
			HP: play.Gauge{Now: 120, Max: 155}, Stamina: play.Gauge{Now: 60, Max: 60}, Mana: play.Gauge{Now: 9, Max: 45}, AP: play.Gauge{Now: 5, Max: 9},
		})
	}
	v.Others = []play.Unit{{ID: 9, Name: "bog rat", Glyph: "r", Foe: true, Asleep: true, At: world.Point{X: 54, Y: 25}, HP: play.Gauge{Now: 30, Max: 30}}}
	v.Piles = []play.Pile{{At: world.Point{X: 48, Y: 24}, Gold: 17}}
	return &hud.Scene{Catalog: cat, View: v}
}

func fighting(t testing.TB) *hud.Scene {
	s := exploring(t)
	v := s.View
	v.Mode, v.Battle = play.Fighting, &play.Battle{Round: 3, Turn: 2, Queue: []play.ActorID{2, 9, 4}, Next: []play.ActorID{1, 3, 2, 9, 4}}
	for i := range v.Heroes {
		v.Heroes[i].At.X, v.Heroes[i].Fighting = 47+i, true
	}
	v.Others[0].Asleep, v.Others[0].Fighting, v.Others[0].Number = false, true, 1
	return s
}

type sceneView struct {
	*tview.Box
	hud.Board
	scene *hud.Scene
	theme *theme.Theme
}

func (e *sceneView) Draw(screen tcell.Screen) {
	widget.NewCanvas(screen, e.theme).Clear()
	_, _, w, h := e.GetRect()
	layout := e.Layout(widget.Area{W: w, H: h, Theme: e.theme}, e.scene)
	layout.SetRect(e.GetRect())
	layout.Draw(screen)
}

func show(t testing.TB, width, height int, s *hud.Scene, o theme.Options) (*termtest.Session, *sceneView) {
	e := &sceneView{Box: tview.NewBox(), scene: s, theme: theme.New(o)}
	return termtest.Show(t, width, height, func(*term.Terminal) tview.Primitive { return e }), e
}

var colour = theme.Options{Colors: 256}

func TestEverythingFitsAtEitherSize(t *testing.T) {
	for _, size := range [][2]int{{80, 24}, {160, 50}} {
		s := fighting(t)
		hero := &s.View.Heroes[3]
		hero.Stunned, hero.Afflictions = true, []play.Affliction{{Type: "bleeding", Amount: 3, Rounds: 2}}
		hero.Gear = []play.Item{{Durability: 40, Wear: 31}}
		session, _ := show(t, size[0], size[1], s, colour)
		shown := session.Text()
		assert.NotContains(t, shown, "…")
		for _, part := range []string{"Depth 1", "Round 3", "5 AP", "40 gold", "[red]Bram", "金の王", " 120", "17 gold"} {
			assert.Contains(t, shown, part)
		}
		assert.Regexp(t, `Dunstan .* rattled.* 12 stun\w*, ?bleed\w*, ?worn`, shown)
		assert.Regexp(t, `Turn order @R r1 @D│@A @B`, shown)
	}
}

func TestThePanelNamesOnlyWhatIsInSight(t *testing.T) {
	s := exploring(t)
	session, _ := show(t, 80, 24, s, colour)
	assert.Regexp(t, `r bog rat +asleep`, session.Text())
	assert.Regexp(t, `≈ magma +harms`, session.Text())
	x, y, _ := session.Find("≈·")
	lit := session.Cell(x, y)

	session.Do(func() { s.View.Map.Lit[s.View.Map.Index(world.Point{X: 52, Y: 23})] = false })
	assert.NotContains(t, session.Text(), "magma")
	assert.Equal(t, "≈", session.Cell(x, y).Text, "it is remembered")
	assert.NotEqual(t, lit.Ink, session.Cell(x, y).Ink)
}

func TestWithoutColourOrUnicodeNothingIsLost(t *testing.T) {
	s := fighting(t)
	s.View.Heroes[2].Name = "Zoë"
	row := func(x int) world.Point { return world.Point{X: x, Y: 27} }
	s.Reach = []play.Reach{{At: row(47)}, {At: row(48)}}
	s.Threats = []world.Point{row(48), row(49)}
	s.View.Battle.Warnings = []play.Warning{{Actor: 9, Cells: []world.Point{row(50)}}}
	s.Cursor = &s.View.Others[0].At
	session, _ := show(t, 80, 24, s, theme.Options{ASCII: true})

	assert.Regexp(t, `^[ -~\n]*$`, session.Text())
	assert.Contains(t, session.Text(), "winds up")
	assert.Contains(t, session.Text(), ".o... .!", "safe, exposed, out of reach, and under a blow")
	x, y, found := session.Find("@A@R@Z@D. . . r1")
	require.True(t, found, "heroes differ by more than colour")
	assert.True(t, session.Cell(x+14, y).Reverse, "the cursor")

	session, _ = show(t, 80, 24, s, theme.Options{ASCII: true, NarrowMap: true})
	x, y, found = session.Find("o..!")
	require.True(t, found, session.Text())
	assert.True(t, session.Cell(x+1, y).Underline, "exposed")
	assert.False(t, session.Cell(x+2, y).Underline)
	x, y, found = session.Find("1@34...r")
	require.True(t, found, "heroes differ by more than colour")
	assert.True(t, session.Cell(x+7, y).Reverse, "the cursor")
}

func TestTheCameraScrollsSeldomAndKeepsRoomAhead(t *testing.T) {
	s := exploring(t)
	s.View.Others = nil
	session, e := show(t, 80, 24, s, colour)
	scrolls, corner := 0, e.At(0, 0).Cell
	for x := 50; x < 90; x++ {
		session.Do(func() {
			s.View.Party.X = x
			for i := range s.View.Heroes {
				s.View.Heroes[i].At.X = x
			}
		})
		if now := e.At(0, 0).Cell; now != corner {
			scrolls, corner = scrolls+1, now
		}
		column, row, _ := session.Find("·@·")
		require.Equal(t, s.View.Party, e.At(column+1, row).Cell)
		require.True(t, e.At(column+10, row).Cell == s.View.Party.Add(world.Point{X: 9}), "nine cells ahead show at %d", x)
	}
	assert.Equal(t, 2, scrolls)
}

func TestLikeFurnitureHasOneRowThatLeadsToTheNearest(t *testing.T) {
	s := exploring(t)
	for _, east := range []int{3, 1, 2} {
		s.View.Furniture = append(s.View.Furniture, play.Furniture{Def: "test-urn", At: s.View.Party.Add(world.Point{X: east, Y: 1})})
	}
	session, e := show(t, 80, 24, s, colour)
	assert.Equal(t, 1, strings.Count(session.Text(), "urn"))
	column, row, found := session.Find("urn ×3")
	require.True(t, found)
	assert.Equal(t, s.View.Furniture[1].At, e.At(column, row).Cell)
}

func TestAFoeOutsideTheWindowIsPointedAt(t *testing.T) {
	s := fighting(t)
	s.View.Others[0].At.Y = 3
	session, _ := show(t, 80, 24, s, colour)
	assert.Contains(t, session.Text(), "↑r1 bog rat")
}

func TestTheLogSaysHowMuchNewsDidNotFit(t *testing.T) {
	s := exploring(t)
	for _, word := range strings.Fields("old one two three four five six") {
		s.Log = append(s.Log, text.Of(text.Plain, word))
	}
	s.Fresh, s.Buttons = 6, []hud.Button{{Key: "?", Label: "help", Pinned: true}}
	session, _ := show(t, 80, 24, s, colour)
	assert.Regexp(t, `three +↑2\n four\n five\n six\n +\? help$`, session.Text())
}

func TestTheLogsCounterHidesNoWord(t *testing.T) {
	s := exploring(t)
	s.Log, s.Fresh = []text.Line{text.Of(text.Plain, strings.Repeat("abcde ", 78))}, 1
	session, _ := show(t, 80, 24, s, colour)
	assert.Regexp(t, `\n( abcde)+ +↑\d\n`, session.Text())
}

func TestTheLogsCounterWrapsNoLineThatFits(t *testing.T) {
	s, full := exploring(t), strings.Repeat("abcde ", 12)+"abcde."
	s.Log, s.Fresh = phrase.Each([]string{"one", full, "three", full, full}, phrase.Plain), 5
	session, _ := show(t, 80, 24, s, colour)
	assert.Regexp(t, full+`\n three +↑1\n `+full+`\n `+full, session.Text())
}

func TestAbsurdNumbersAndTinyCanvasesAreDrawn(t *testing.T) {
	s := fighting(t)
	huge := play.Gauge{Now: 1_000_000_000, Max: 1_000_000_000}
	for i := range s.View.Heroes {
		u := &s.View.Heroes[i]
		u.HP, u.Stamina, u.Mana, u.AP = huge, huge, play.Gauge{}, huge
	}
	session, e := show(t, 80, 24, s, colour)
	assert.Contains(t, session.Text(), "999M")

	screen := tcell.NewSimulationScreen("")
	require.NoError(t, screen.Init())
	defer screen.Fini()
	for n := range 30 {
		tiny := &sceneView{Box: tview.NewBox(), scene: e.scene, theme: theme.New(colour)}
		tiny.SetRect(0, 0, n, n)
		assert.NotPanics(t, func() { tiny.Draw(screen) })
	}
}

// BenchmarkStep is one frame in which the party has moved, through to the terminal.
func BenchmarkStep(b *testing.B) {
	s := exploring(b)
	s.Log = []text.Line{text.Of(text.Plain, strings.Repeat("The palace sank roof first. ", 7))}
	var terminal *term.Terminal
	e := &sceneView{Box: tview.NewBox(), scene: s, theme: theme.New(colour)}
	session := termtest.Show(b, 80, 24, func(t *term.Terminal) tview.Primitive { terminal = t; return e })
	b.ReportAllocs()
	session.Do(func() {
		for b.Loop() {
			s.View.Party.X ^= 1
			terminal.App.ForceDraw()
		}
	})
}
