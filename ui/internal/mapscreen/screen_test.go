package mapscreen_test

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"github.com/rivo/tview"
	"github.com/stretchr/testify/require"

	"gildfall/game"
	"gildfall/game/lab"
	"gildfall/game/play"
	"gildfall/game/route"
	"gildfall/saves"
	"gildfall/ui/internal/mapscreen"
	"gildfall/ui/internal/menu"
	"gildfall/ui/internal/settings"
	"gildfall/ui/internal/term"
	"gildfall/ui/internal/termtest"
	"gildfall/ui/internal/testpack"
	"gildfall/ui/internal/widget"
	"gildfall/world"
)

var peaceful = []string{"battles = 1", "battles = 0"}

// player plays the test pack on a map screen.
type player struct {
	*termtest.Session
	t      *testing.T
	run    mapscreen.Run
	box    *lab.Sandbox // if the run is one
	screen *mapscreen.Screen
	menus  *menu.Menus
	done   []play.Command // through the screen
}

type recorder struct{ *player }

func (r recorder) Game() *game.Game { return r.run.Game() }

func (r recorder) Do(c play.Command) ([]play.Event, error) {
	events, err := r.run.Do(c)
	if err == nil {
		r.done = append(r.done, c)
	}
	return events, err
}

type plainRun struct{ game *game.Game }

func (r plainRun) Game() *game.Game { return r.game }

func (r plainRun) Do(c play.Command) ([]play.Event, error) { return r.game.Do(c) }

func start(t *testing.T, changes ...string) *player {
	g, err := game.New(testpack.Catalog(t, changes...), game.Setup{Seed: "1", Party: testpack.Party()})
	require.NoError(t, err)
	return show(t, plainRun{g})
}

func show(t *testing.T, run mapscreen.Run) *player {
	p, store := &player{t: t, run: run}, saves.Open(t.TempDir())
	p.Session = termtest.Show(t, 80, 24, func(terminal *term.Terminal) tview.Primitive {
		file := settings.Load(store)
		stack := widget.NewStack(file.Theme(256, true), file.Keys)
		p.menus = &menu.Menus{Stack: stack, Store: store, Catalog: run.Game().Catalog(), Settings: file, Apply: func() {}}
		p.screen = mapscreen.New(recorder{p}, p.menus, terminal)
		stack.Push(p.screen)
		return stack
	})
	return p
}

func (p *player) view() (v *play.View) {
	p.Do(func() { v = p.run.Game().View() })
	return v
}

// stage plays the game behind the screen's back, until next has no command.
func (p *player) stage(next func(*play.View) (play.Command, bool)) {
	var err error
	p.Do(func() {
		for c, more := next(p.run.Game().View()); more && err == nil; c, more = next(p.run.Game().View()) {
			_, err = p.run.Do(c)
		}
	})
	require.NoError(p.t, err)
	p.done = nil
}

// exploreAll walks until the floor is known or a battle begins, and picks nothing up.
func (p *player) exploreAll() *player {
	var router route.Router
	p.stage(func(v *play.View) (play.Command, bool) {
		bare := *v
		bare.Piles = nil
		if way, found := router.Explore(&bare); found && v.Mode == play.Exploring {
			return way.Move(), true
		}
		return play.Command{}, false
	})
	return p
}

// standBeside walks to a cell next to one that fits, and returns the key that steps there.
func (p *player) standBeside(fits func(*play.View, world.Point) bool) (key string) {
	var router route.Router
	keys := map[string]world.Point{"h": {X: -1}, "j": {Y: 1}, "k": {Y: -1}, "l": {X: 1}}
	p.exploreAll().stage(func(v *play.View) (play.Command, bool) {
		way, found := router.Nearest(v, func(at world.Point) bool {
			for _, key = range []string{"h", "j", "k", "l"} {
				if to := at.Add(keys[key]); v.Map.Tile(to) != nil && fits(v, to) {
					return true
				}
			}
			key = ""
			return false
		})
		if !found || len(way.Steps) == 0 {
			return play.Command{}, false
		}
		return way.Move(), true
	})
	require.NotEmpty(p.t, key, "no such place")
	return key
}

func tile(id string) func(*play.View, world.Point) bool {
	return func(v *play.View, p world.Point) bool { return v.Map.Tile(p).ID == id }
}

func furniture(v *play.View, p world.Point) bool {
	return slices.ContainsFunc(v.Furniture, func(f play.Furniture) bool { return f.At == p })
}

// fighting starts on the knight's first turn against two toads.
func fighting(t *testing.T, changes ...string) *player {
	p := start(t, changes...).exploreAll()
	require.Equal(t, play.Preparing, p.view().Mode)
	p.Press("Enter")
	p.done = nil
	return p
}

func (p *player) verbs() []play.Verb {
	var verbs []play.Verb
	for _, c := range p.done {
		verbs = append(verbs, c.Do)
	}
	return verbs
}

func (p *player) last() play.Command {
	require.NotEmpty(p.t, p.done, p.Text())
	return p.done[len(p.done)-1]
}

// onScreen is where a cell is drawn, going by where the party or acting hero is.
func (p *player) onScreen(cell world.Point) (x, y int) {
	v := p.view()
	at, token, width := v.Party, "@", 1
	if v.Battle != nil {
		u := cmp.Or(v.Unit(v.Battle.Turn), &v.Heroes[0])
		at, token, width = u.At, "@"+u.Name[:1], 2
	}
	for y := range 14 {
		for x := range 54 - 14*(width-1) {
			if shown := p.Cell(x, y).Text + p.Cell(x+1, y).Text; strings.HasPrefix(shown, token) || shown == "@!" {
				return x + width*(cell.X-at.X), y + cell.Y - at.Y
			}
		}
	}
	p.t.Fatalf("nobody is on the map:\n%s", p.Text())
	return 0, 0
}

// drawnAt is both columns of a cell in battle.
func (p *player) drawnAt(cell world.Point) string {
	x, y := p.onScreen(cell)
	return p.Cell(x, y).Text + p.Cell(x+1, y).Text
}
