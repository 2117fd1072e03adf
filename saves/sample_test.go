package saves

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/game"
	"gildfall/game/bot"
	"gildfall/game/play"
	"gildfall/saves/internal/disk/disktest"
	"gildfall/saves/internal/record"
)

// sample is a bot's run from the first roll, through battles, to the second
// floor. Its slices are indexed by the commands done.
type sample struct {
	setup    game.Setup
	commands []play.Command // commands[0] is not one
	events   [][]play.Event
	progress []play.Progress
	hashes   []string
	file     []byte // as Close left it
}

var theSample = struct {
	sync.Once
	*sample
}{}

// sampleRun picks its seed by what happens, so that new content does not break it.
func sampleRun(t testing.TB) *sample {
	t.Helper()
	theSample.Do(func() {
		for seed := 1; seed <= 20 && theSample.sample == nil; seed++ {
			theSample.sample = trySample(t, game.Setup{Seed: strconv.Itoa(seed)})
		}
	})
	require.NotNil(t, theSample.sample, "the bot never fought its way to the second floor")
	return theSample.sample
}

func trySample(t testing.TB, setup game.Setup) *sample {
	run := start(t, newStore(t), setup)
	g := run.Game()
	s := &sample{setup: setup}
	note := func(c play.Command, events []play.Event) {
		s.commands, s.events = append(s.commands, c), append(s.events, events)
		s.progress, s.hashes = append(s.progress, g.Progress()), append(s.hashes, g.Hash())
	}
	note(play.Command{}, g.Opening())
	enough := func(p play.Progress) bool { return p.Depth > 1 && p.Battles > 1 && p.Commands > snapshotEvery+100 }
	playBot(t, run, bot.Tactician, func(c play.Command, events []play.Event) bool {
		note(c, events)
		return !enough(g.Progress()) && g.Progress().Commands < 2000
	})
	require.NoError(t, run.Close())
	if p := g.Progress(); !enough(p) || p.Mode.Over() {
		return nil
	}
	s.file = read(t, run.File())
	return s
}

// playBot plays until the run ends or more says to stop.
func playBot(t testing.TB, run *Run, name string, more func(play.Command, []play.Event) bool) {
	t.Helper()
	player, err := bot.New(name, run.Game())
	require.NoError(t, err)
	var events []play.Event
	for {
		c, ok := player.Next(events)
		if !ok {
			return
		}
		events, err = run.Do(c)
		require.NoError(t, err)
		if !more(c, events) {
			return
		}
	}
}

func (s *sample) len() int { return len(s.commands) - 1 }

// first finds the first position in a mode.
func (s *sample) first(mode play.Mode) int {
	return slices.IndexFunc(s.progress, func(p play.Progress) bool { return p.Mode == mode })
}

// records returns a copy that a test may change.
func (s *sample) records() []record.Record { return scan(bytes.Clone(s.file)) }

func scan(data []byte) []record.Record {
	lines, _ := record.Scan(data) // it fails only on rubbish
	return lines.Records
}

// upTo returns the records that a process killed after n commands would leave.
func (s *sample) upTo(n int) []record.Record {
	return slices.DeleteFunc(s.records(), func(r record.Record) bool { return r.Commands > n })
}

// play does the sample's commands from where a run stands up to position n.
func (s *sample) play(t testing.TB, run *Run, n int) {
	t.Helper()
	for _, c := range s.commands[run.Game().Progress().Commands+1 : n+1] {
		_, err := run.Do(c)
		require.NoError(t, err)
	}
}

// requireAt checks that a game is just as the sample was after n commands.
func (s *sample) requireAt(t testing.TB, g *game.Game, n int) {
	t.Helper()
	require.Equal(t, n, g.Progress().Commands)
	require.Equal(t, s.hashes[n], g.Hash(), "after %d commands", n)
}

func indexOf(records []record.Record, kind record.Kind, commands int) int {
	return slices.IndexFunc(records, func(r record.Record) bool { return r.Kind == kind && r.Commands == commands })
}

func standard(t testing.TB) *content.Catalog {
	t.Helper()
	cat, err := content.Standard()
	require.NoError(t, err)
	return cat
}

func quick(cat *content.Catalog, seed string) game.Setup {
	setup := game.Setup{Seed: seed}
	for _, class := range cat.Rules.QuickParty {
		setup.Party = append(setup.Party, class.ID)
	}
	return setup
}

// newStore is on a disk that does not really sync, which would be slow.
func newStore(t testing.TB) *Store { return openOn(&disktest.Disk{}, t.TempDir()) }

func start(t testing.TB, s *Store, setup game.Setup) *Run {
	t.Helper()
	run, err := s.Start(standard(t), setup)
	require.NoError(t, err)
	t.Cleanup(func() { _ = run.Close() })
	return run
}

func reopen(t testing.TB, file string) *Run {
	t.Helper()
	run, err := newStore(t).Resume(file)
	require.NoError(t, err)
	t.Cleanup(func() { _ = run.Close() })
	return run
}

// stored puts a run file in a new store.
func stored(t testing.TB, data []byte) (*Store, string) {
	t.Helper()
	s := newStore(t)
	file := filepath.Join(s.runsDir(), "test.run")
	write(t, file, data)
	return s, file
}

func write(t testing.TB, file string, data []byte) {
	t.Helper()
	require.NoError(t, os.MkdirAll(filepath.Dir(file), 0o777))
	require.NoError(t, os.WriteFile(file, data, 0o666))
}

func read(t testing.TB, file string) []byte {
	t.Helper()
	data, err := os.ReadFile(file)
	require.NoError(t, err)
	return data
}

func names(t testing.TB, dir string) []string {
	t.Helper()
	found, err := filepath.Glob(filepath.Join(dir, "*"))
	require.NoError(t, err)
	for i := range found {
		found[i] = filepath.Base(found[i])
	}
	return found
}

func verdictOf(t testing.TB, file string) Verdict {
	t.Helper()
	v, err := Verify(file, nil)
	require.NoError(t, err)
	return v
}

func requireVerifies(t testing.TB, file string) Verdict {
	t.Helper()
	v := verdictOf(t, file)
	require.True(t, v.OK, v.Fault)
	return v
}

// lose plays a lone hero into foe after foe until the run is over, and returns
// the commands.
func lose(t testing.TB, run *Run) (done []play.Command) {
	t.Helper()
	player, err := bot.New(bot.Brawler, run.Game())
	require.NoError(t, err)
	var events []play.Event
	for g := run.Game(); !g.Progress().Mode.Over(); {
		require.Less(t, g.Progress().Commands, 20_000)
		c := play.Command{Do: play.Skip}
		if g.Progress().Mode != play.Fighting {
			c, _ = player.Next(events)
		}
		events, err = run.Do(c)
		require.NoError(t, err)
		done = append(done, c)
	}
	return done
}

func alone(t testing.TB, seed string) game.Setup {
	setup := quick(standard(t), seed)
	setup.Party = setup.Party[:1]
	return setup
}
