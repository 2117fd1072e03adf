//go:build linux

package cli

import (
	"os"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"

	"gildfall/game"
	"gildfall/game/play"
	"gildfall/saves"
	"gildfall/ui/internal/testpack"
)

// A stage is somewhere to be killed. Its key is one command, which raises a
// figure on the screen.
type stage struct {
	mode    play.Mode
	keys    []string // pressed in turn
	pattern *regexp.Regexp
	figure  func(*play.View) int
}

var (
	purse   = regexp.MustCompile(`(\d+) gold ─`)
	resting = func(mode play.Mode) stage {
		return stage{mode, []string{"."}, purse, func(v *play.View) int { return v.Gold }}
	}
	stages = []stage{
		// Left takes a point from an attribute, and Down goes to the next one.
		{play.Chargen, []string{"h", "h", "jh"}, regexp.MustCompile(`(\d+) points to spend`), func(v *play.View) int { return v.Draft.Pool }},
		resting(play.Exploring),
		resting(play.Fighting),
	}
)

// prepare leaves a run at a stage in a new data folder. Its heroes earn gold each
// time that they rest, which puts a count of turns on the screen.
func (s stage) prepare(t *testing.T) *saves.Store {
	const counted = `effects.rest = [["gold", 1]]` + "\n"
	cat := testpack.Catalog(t,
		"[rules]\n", "[rules]\nstarting_gold = 100\nstat_roll = \"1d1+14\"\n",
		"[class.trial-knight]\n", "[class.trial-knight]\n"+counted,
		"[class.trial-witch]\n", "[class.trial-witch]\n"+counted)
	setup := game.Setup{Seed: "1", Party: testpack.Party()}
	if s.mode == play.Chargen {
		setup.Party = nil
	}
	store := saves.Open(t.TempDir())
	require.NoError(t, store.SaveSettings([]byte("flashes = false\nhints = false\n")))
	r, err := store.Start(cat, setup)
	require.NoError(t, err)
	if s.mode == play.Chargen {
		_, err = r.Do(play.Command{Do: play.Create})
		require.NoError(t, err)
	}
	botUntil(t, driver{r.Game(), r.Do}, func(p play.Progress) bool { return p.Mode == s.mode })
	require.NoError(t, r.Close())
	return store
}

// stored is the stage's figure in the latest run, which must verify.
func (s stage) stored(t *testing.T, store *saves.Store) int {
	latest, err := store.Latest()
	require.NoError(t, err)
	verdict, err := saves.Verify(latest.File, nil)
	require.NoError(t, err)
	require.True(t, verdict.OK, verdict.Fault)
	require.Equal(t, verdict.Commands, latest.Commands)

	replay, err := saves.Watch(latest.File)
	require.NoError(t, err)
	replay.Seek(replay.Len())
	require.Equal(t, s.mode, replay.Game().Progress().Mode)
	return s.figure(replay.Game().View())
}

// resume continues the run, which must show the figure that is stored.
func (s stage) resume(t *testing.T, b binary, store *saves.Store) *process {
	want := s.stored(t, store)
	p := b.start(t, store.Dir(), "--continue")
	p.until(func(screen string) bool { return figure(s.pattern, screen) >= 0 })
	require.Equal(t, want, figure(s.pattern, p.screen()))
	return p
}

func (b binary) losesNoDrawnTurn(t *testing.T) {
	kill := func(p *process) { p.signal(syscall.SIGKILL) }
	ends := []func(*process){
		kill, kill, kill, kill, kill, kill, kill, kill,
		func(p *process) { p.signal(syscall.SIGTERM) },
		func(p *process) { p.signal(syscall.SIGQUIT) },
		func(p *process) { p.press("\x03") },
		func(p *process) { require.NoError(p.t, p.master.Close()) },
	}
	for _, s := range stages {
		t.Run(string(s.mode), func(t *testing.T) {
			store := s.prepare(t)
			for n, end := range ends {
				if s.mode == play.Chargen && n%4 == 0 {
					store = s.prepare(t) // before the attributes run out of points
				}
				p := s.resume(t, b, store)
				before := figure(s.pattern, p.screen())
				for i := range 1 + n%3 {
					p.step(s.keys[i%len(s.keys)], s.pattern)
				}
				drawn := figure(s.pattern, p.screen())
				require.Greater(t, drawn, before)
				if n%2 == 1 {
					p.press(s.keys[0]) // it ends with a key under way
				}
				end(p)
				p.finish()
				require.GreaterOrEqual(t, s.stored(t, store), max(drawn, figure(s.pattern, p.screen())), "end %d", n)
			}
			s.resume(t, b, store)
		})
	}
}

func (b binary) refusesARunInUse(t *testing.T) {
	s := resting(play.Exploring)
	store := s.prepare(t)
	first := s.resume(t, b, store)
	b.start(t, store.Dir(), "--continue").requireOneLine(2, "open in another Gildfall")
	first.step(".", purse)
	drawn := figure(purse, first.screen())
	first.press("S")
	require.Zero(t, first.finish())
	require.Equal(t, drawn, s.stored(t, store))
}

func (b binary) outlastsAFullDisk(t *testing.T) {
	s := resting(play.Exploring)
	store := s.prepare(t)
	p := s.resume(t, b, store)
	latest, err := store.Latest()
	require.NoError(t, err)
	info, err := os.Stat(latest.File)
	require.NoError(t, err)

	free := fillDisk(t, p.cmd.Process.Pid, info.Size()+20)
	before := figure(purse, p.screen())
	for range 3 {
		p.step(".", purse)
	}
	p.await("file too large")
	require.Equal(t, before, s.stored(t, store))

	// With no key pressed, it catches up and takes the warning down.
	free()
	p.until(func(screen string) bool { return !strings.Contains(screen, "too large") })
	drawn := figure(purse, p.screen())
	p.signal(syscall.SIGKILL)
	p.finish()
	require.Equal(t, drawn, s.stored(t, store))
}
