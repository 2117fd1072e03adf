package menu

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/rivo/tview"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/game"
	"gildfall/game/play"
	"gildfall/game/route"
	"gildfall/saves"
	"gildfall/ui/internal/gamelog"
	"gildfall/ui/internal/settings"
	"gildfall/ui/internal/term"
	"gildfall/ui/internal/termtest"
	"gildfall/ui/internal/text"
	"gildfall/ui/internal/widget"
	"gildfall/world"
)

var oddCatalog = sync.OnceValues(func() (*content.Catalog, error) { return loadOdd("") })

// loadOdd loads the odd pack after some more definitions, with pairs of old and new text replaced.
func loadOdd(more string, replaced ...string) (*content.Catalog, error) {
	standard, err := content.Standard()
	if err != nil {
		return nil, err
	}
	pack, err := os.ReadFile("testdata/odd.toml")
	if err != nil {
		return nil, err
	}
	for _, region := range standard.Regions.All() {
		pack = fmt.Appendf(pack, "\n[region.%s]\nremove = true\n", region.ID)
	}
	loaded := content.LoadText("odd.toml", more+"\n"+strings.NewReplacer(replaced...).Replace(string(pack)))
	return loaded.Catalog, loaded.Err()
}

// loggedRun is a game that keeps its log, as the play screen's does.
type loggedRun struct {
	*game.Game
	log []gamelog.Entry
}

func (r *loggedRun) Do(c play.Command) ([]play.Event, error) {
	events, err := r.Game.Do(c)
	r.log = append(r.log, gamelog.New(r.Catalog()).Log(events)...)
	return events, err
}

// fixture is a terminal with the menus on it, over a stand-in for the map.
type fixture struct {
	*termtest.Session
	t      *testing.T
	menus  *Menus
	run    *loggedRun
	router route.Router
}

type theMap struct{}

func (theMap) Layout(a widget.Area) tview.Primitive { return a.Label(text.Of(text.Plain, "the map")) }
func (theMap) Bindings() []widget.Binding           { return nil }

type look struct {
	width, height   int
	locale, noColor string
}

var usual = look{80, 24, "C.UTF-8", ""}

func newFixture(t *testing.T, l look) *fixture {
	cat, err := oddCatalog()
	require.NoError(t, err)
	t.Setenv("LC_ALL", l.locale)
	t.Setenv("NO_COLOR", l.noColor)
	store := saves.Open(t.TempDir())
	m := &Menus{Store: store, Catalog: cat, Settings: settings.Load(store)}
	s := &fixture{t: t, menus: m}
	s.Session = termtest.RunOn(t, "xterm-256color", l.width, l.height, func(terminal *term.Terminal) error {
		return terminal.Run(func() (tview.Primitive, error) {
			m.Stack = widget.NewStack(nil, nil)
			m.Apply = func() {
				m.Stack.Theme, m.Stack.Keys = m.Settings.Theme(terminal.Colors(), terminal.UTF8()), m.Settings.Keys
			}
			m.Apply()
			terminal.SetMouse(true)
			m.Stack.Open(theMap{})
			return m.Stack, nil
		})
	})
	return s
}

func (s *fixture) withPack(more string, replaced ...string) *fixture {
	cat, err := loadOdd(more, replaced...)
	require.NoError(s.t, err)
	s.menus.Catalog = cat
	return s
}

func (s *fixture) start(party ...string) *fixture {
	g, err := game.New(s.menus.Catalog, game.Setup{Seed: "1", Party: party})
	require.NoError(s.t, err)
	s.run = &loggedRun{Game: g}
	return s
}

func (s *fixture) explore() *fixture { return s.start("a-porter", "a-porter", "a-porter", "a-porter") }

func (s *fixture) command(c play.Command) {
	s.t.Helper()
	_, err := s.run.Do(c)
	require.NoError(s.t, err)
}

func (s *fixture) hero(i int) *play.Unit { return &s.run.View().Heroes[i] }

func (s *fixture) sees(texts ...string) {
	s.t.Helper()
	for _, text := range texts {
		if _, _, found := s.Find(text); !found {
			s.t.Fatalf("%q is not on the screen:\n%s", text, s.Text())
		}
	}
}

// pick moves the cursor to a row by searching for it.
func (s *fixture) pick(name string) {
	s.Type("/" + name)
	s.Press("Esc")
}

func has(items []play.Item, def string) bool {
	return slices.ContainsFunc(items, func(item play.Item) bool { return item.Def == def })
}

// playUntil explores, fights and goes down until something holds.
func (s *fixture) playUntil(done func(*play.View) bool) {
	s.t.Helper()
	for range 2000 {
		v := s.run.View()
		if done(v) {
			return
		}
		s.command(s.next(v))
	}
	s.t.Fatal("it never happened")
}

func (s *fixture) next(v *play.View) play.Command {
	foe := slices.IndexFunc(v.Others, func(u play.Unit) bool { return u.Foe && u.Standing() })
	switch {
	case v.Mode == play.Preparing:
		return play.Command{Do: play.Ready}
	case v.Mode == play.Fighting:
		strike := play.Command{Do: play.Use, Item: v.Unit(v.Battle.Turn).Gear[0].ID, Target: v.Others[foe].ID}
		if s.run.Check(strike) == nil {
			return strike
		}
		if r, ok := s.router.Approach(v, strike.Target, world.Span{Min: 1, Max: 1}); ok && len(r.Steps) > 0 && s.run.Check(r.Move()) == nil {
			return r.Move()
		}
		return play.Command{Do: play.Skip}
	case foe >= 0 && s.run.Check(play.Command{Do: play.Engage, Target: v.Others[foe].ID}) == nil:
		return play.Command{Do: play.Engage, Target: v.Others[foe].ID}
	}
	r, ok := s.router.Explore(v)
	if !ok {
		r, _ = s.router.Stairs(v, content.Down)
	}
	if len(r.Steps) == 0 {
		return play.Command{Do: play.Descend}
	}
	return r.Move()
}

// toStall walks up to the stall, and returns its cell.
func (s *fixture) toStall() world.Point {
	for {
		s.playUntil(func(v *play.View) bool { return len(v.Furniture) > 0 && v.Mode == play.Exploring })
		at := s.run.View().Furniture[0].At
		r, ok := s.router.Travel(s.run.View(), at)
		require.True(s.t, ok)
		if len(r.Steps) == 0 {
			return at
		}
		s.command(r.Move())
	}
}

func levelled(v *play.View) bool { return v.Mode == play.Exploring && len(v.Heroes[0].Choices) > 0 }
func fighting(v *play.View) bool { return v.Mode == play.Fighting }
func over(v *play.View) bool     { return v.Mode.Over() }

// storeRun leaves a run in the data folder, and returns its file.
func (s *fixture) storeRun(seed string) string {
	run, err := s.menus.Store.Start(s.menus.Catalog, game.Setup{Seed: seed, Party: []string{"a-porter", "a-porter"}})
	require.NoError(s.t, err)
	require.NoError(s.t, run.Close())
	return run.File()
}

// storeScore plays a recorded run to its end, and returns its morgue file.
func (s *fixture) storeScore() string {
	run, err := s.menus.Store.Start(s.menus.Catalog, game.Setup{Seed: "1", Party: []string{"a-porter", "a-porter"}})
	require.NoError(s.t, err)
	s.run = &loggedRun{Game: run.Game()}
	for n := 0; !over(run.Game().View()); n++ {
		require.Less(s.t, n, 2000)
		_, err := run.Do(s.next(run.Game().View()))
		require.NoError(s.t, err)
	}
	ending, err := run.Conclude("They [b]won.", "morgue")
	require.NoError(s.t, err)
	require.NoError(s.t, run.Close())
	return ending.Morgue
}
