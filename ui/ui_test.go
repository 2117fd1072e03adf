package ui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/game/play"
	"gildfall/game/route"
	"gildfall/saves"
	"gildfall/ui/internal/mapscreen"
	"gildfall/ui/internal/term"
	"gildfall/ui/internal/termtest"
	"gildfall/ui/internal/testpack"
)

// player is someone at the whole application.
type player struct {
	*termtest.Session
	t   testing.TB
	app *app
}

func quickStart(t *testing.T, changes ...string) Options {
	return Options{Store: saves.Open(t.TempDir()), Catalog: testpack.Catalog(t, changes...), Seed: "1", Quick: true}
}

func (p *player) program(o Options) func(*term.Terminal) error {
	return func(terminal *term.Terminal) error {
		return launchOn(terminal, o.Store, o.Catalog, func(a *app) error {
			p.app = a
			return o.begin(a)
		})
	}
}

func launched(t testing.TB, width, height int, o Options) *player {
	p := &player{t: t}
	p.Session = termtest.Run(t, width, height, p.program(o))
	return p
}

func (p *player) view() (v *play.View) {
	p.Do(func() { v = p.app.run.Game().View() })
	require.NotNil(p.t, v, "the program has ended")
	return v
}

func (p *player) shows(text string) bool { return strings.Contains(p.Text(), text) }

// playUntil explores, fights and goes down as a player would, until done.
func (p *player) playUntil(done func(*play.View) bool) {
	p.t.Helper()
	for presses := 0; !done(p.view()); presses++ {
		require.Less(p.t, presses, 300, p.Text())
		switch v := p.view(); {
		case v.Mode == play.Preparing:
			p.Press("Enter")
		case v.Mode == play.Fighting:
			p.Press("A")
		case explored(v):
			p.Press(">", ">")
		default:
			p.Press("o")
		}
	}
}

func explored(v *play.View) bool {
	_, more := new(route.Router).Explore(v)
	return !more && v.Mode == play.Exploring
}

// quit saves and quits, and returns the run's file once it has been verified.
func (p *player) quit(o Options) string {
	p.t.Helper()
	p.Press("S")
	ended, err := p.Ended()
	require.True(p.t, ended, p.Text())
	require.NoError(p.t, err)
	require.True(p.t, p.Restored())
	runs, err := o.Store.Runs()
	require.NoError(p.t, err)
	require.Len(p.t, runs, 1)
	requireVerifies(p.t, runs[0].File)
	return runs[0].File
}

func requireVerifies(t testing.TB, file string) {
	t.Helper()
	verdict, err := saves.Verify(file, nil)
	require.NoError(t, err)
	require.Nil(t, verdict.Divergence)
}

func TestARunFromTheFirstRollToTheNextSitting(t *testing.T) {
	o := quickStart(t)
	o.Quick = false
	p := launched(t, 80, 24, o)
	p.Press("f", "b")
	require.Contains(t, p.Text(), "Depth 1")

	p.playUntil(func(v *play.View) bool { return v.Mode == play.Fighting })
	p.Press("Tab")
	before := p.view()
	o.Resume = p.quit(o)
	p = launched(t, 80, 24, o)
	assert.Equal(t, before.Heroes, p.view().Heroes, "it resumes in mid-battle")
	assert.Contains(t, p.Text(), "Round 1")

	p.playUntil(explored)
	for !p.shows("The water sings.") {
		require.Less(t, p.view().Turn, 2000, p.Text())
		p.Press("G")
		p.choose("Test spring")
	}
	p.Press("i", "/")
	p.Type("test hat")
	p.Press("Enter", "e")
	for range 3 {
		p.Press("Esc")
	}
	assert.Contains(t, p.Text(), "equips the test hat")

	p.playUntil(func(v *play.View) bool { return v.Depth == 2 })
	p.quit(o)
	assert.Contains(t, launched(t, 80, 24, o).Text(), "Depth 2")
}

// choose presses the letter of a row in a short list.
func (p *player) choose(row string) {
	p.t.Helper()
	for _, line := range strings.Split(p.Text(), "\n") {
		if before, _, found := strings.Cut(line, " "+row+"  "); found && strings.Contains(line, "step") {
			p.Press(before[len(before)-1:])
			return
		}
	}
	p.t.Fatalf("%q is not listed:\n%s", row, p.Text())
}

func TestTwoKeysLeadFromLaunchToTheFirstMove(t *testing.T) {
	o := quickStart(t)
	o.Seed, o.Quick = "", false
	p := launched(t, 80, 24, o)
	p.Press("p", ".")
	assert.Equal(t, 1, p.view().Commands)
}

func TestTheEndIsRecordedAtOnceAndLeadsBackToTheTitle(t *testing.T) {
	o := quickStart(t)
	p := launched(t, 80, 24, o)
	p.playUntil(func(v *play.View) bool { return v.Mode.Over() })
	scores, err := o.Store.Scores()
	require.NoError(t, err)
	require.Len(t, scores, 1)
	morgue, err := os.ReadFile(scores[0].Morgue)
	require.NoError(t, err)
	assert.Contains(t, string(morgue), "toad king")

	p.Press("Enter")
	assert.Contains(t, p.Text(), "Victory")
	p.Press("Esc")
	assert.Contains(t, p.Text(), "Quick start")
	requireVerifies(t, scores[0].Run)
}

func TestSQuitsFromWhereverAScriptHasWandered(t *testing.T) {
	for _, keys := range []string{"", "?", "i", "x", "o", "C", "G", "\x10"} {
		o := quickStart(t)
		p := launched(t, 80, 24, o)
		p.Raw(keys)
		p.quit(o)
	}
}

func TestAHintIsGivenOnceAndNeverTakesAKey(t *testing.T) {
	o := quickStart(t)
	p := launched(t, 80, 24, o)
	hint := p.Row(0)
	p.Press(".")
	assert.Equal(t, 1, p.view().Commands)
	p.quit(o)
	require.Contains(t, hint, "Hint: ")
	assert.NotContains(t, launched(t, 80, 24, o).Text(), hint)
}

func TestACrashRestoresTheTerminalAndNamesTheRun(t *testing.T) {
	o := quickStart(t)
	p := launched(t, 80, 24, o)
	p.Type("...")
	p.Do(func() { p.app.stack.Top().(*mapscreen.Screen).Extra = func(*tcell.EventKey) bool { panic("a bug") } })
	p.Press(".")
	_, err := p.Ended()
	assert.True(t, p.Restored())

	run, listErr := o.Store.Latest()
	require.NoError(t, listErr)
	assert.ErrorContains(t, err, run.File)
	o.Resume = run.File
	assert.Equal(t, 3, launched(t, 80, 24, o).view().Commands)
}

func TestARunThatCannotBeOpenedIsAnErrorOnARestoredTerminal(t *testing.T) {
	o := quickStart(t)
	o.Resume = filepath.Join(t.TempDir(), "notes.txt")
	require.NoError(t, os.WriteFile(o.Resume, []byte("not a run at all, but long enough to be read"), 0o600))
	p := launched(t, 80, 24, o)
	_, err := p.Ended()
	assert.ErrorIs(t, err, saves.ErrNotRun)
	assert.True(t, p.Restored())
}

func TestRecoveryFromDamageIsTold(t *testing.T) {
	o := quickStart(t)
	p := launched(t, 80, 24, o)
	p.Raw(strings.Repeat("hl", 100))
	o.Resume = p.quit(o)
	data, err := os.ReadFile(o.Resume)
	require.NoError(t, err)
	at := strings.LastIndex(string(data), `"dir":"w"`) - 500
	require.Positive(t, at)
	data[at] ^= 0x55
	require.NoError(t, os.WriteFile(o.Resume, data, 0o600))
	assert.Contains(t, launched(t, 80, 24, o).Text(), "About your saved games")
}

func TestEachMapScreenFitsEitherSize(t *testing.T) {
	for _, size := range [][2]int{{80, 24}, {160, 50}} {
		p := launched(t, size[0], size[1], quickStart(t))
		check := func(want string, keys ...string) {
			t.Helper()
			p.Press(keys...)
			assert.Contains(t, p.Text(), want)
			assert.NotContains(t, p.Text(), "…")
			assert.Regexp(t, `help$`, p.Row(size[1]-1))
		}
		check("Depth 1")
		check("read", "x")
		check("Make camp?", "Esc", "C")
		check("Travel to", "G")
		check("test tonic", "Esc", "a")
		check("Commands", "Esc", "m")
		p.Press("Esc")
		p.playUntil(func(v *play.View) bool { return v.Mode == play.Preparing })
		check("Prepare for battle")
		check("Round 1", "Enter")
		check("cutting", "f")
		check("test spark", "Esc", ".", "z")
		p.Press("Esc")
		p.playUntil(func(v *play.View) bool { return v.Mode.Over() })
		check("go on")
	}
}

func TestNoColourAndNoUnicodeAreKeptTo(t *testing.T) {
	t.Setenv("NO_COLOR", "1")
	t.Setenv("LC_ALL", "C")
	p := &player{t: t}
	p.Session = termtest.RunOn(t, "xterm-256color", 80, 24, p.program(quickStart(t)))
	p.playUntil(func(v *play.View) bool { return v.Mode == play.Fighting })
	assert.Regexp(t, `^[ -~\n]*$`, p.Text())
	assert.Equal(t, 1, strings.Count(p.Text(), "?"), "only the key for help")
	for i := range 80 * 24 {
		cell := p.Cell(i%80, i/80)
		require.Empty(t, cell.Ink+cell.Paper)
	}
}
