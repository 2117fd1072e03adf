package saves

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/game/play"
	"gildfall/saves/internal/record"
	"gildfall/world/dice"
)

func watchData(t testing.TB, data []byte) *Replay {
	t.Helper()
	_, file := stored(t, data)
	p, err := Watch(file)
	require.NoError(t, err)
	return p
}

func TestSteppingSeekingAndPlayingReachEqualHashes(t *testing.T) {
	s := sampleRun(t)
	p := watchData(t, s.file)
	require.Equal(t, s.len(), p.Len())
	assert.Empty(t, p.Notice())
	for n := range s.len() + 1 {
		p.Seek(n)
		s.requireAt(t, p.Game(), n)
		require.Equal(t, play.AppendEvents(nil, s.events[n]), play.AppendEvents(nil, p.Events(n)))
	}
	stream := dice.New(1, "seek", 0)
	for range 25 {
		n := stream.Between(1, s.len())
		p.Seek(n)
		s.requireAt(t, p.Game(), n)
		p.Seek(p.At() - 1)
		s.requireAt(t, p.Game(), n-1)
	}
	p.Seek(-5)
	s.requireAt(t, p.Game(), 0)
	p.Seek(1 << 30)
	s.requireAt(t, p.Game(), s.len())
	assert.Empty(t, p.Events(-1))
	assert.Empty(t, p.Events(s.len()+1))
}

func TestAReplayFindsTurnsBattlesAndFloors(t *testing.T) {
	s := sampleRun(t)
	p := watchData(t, s.file)
	for name, c := range map[string]struct {
		find  func(int) (int, bool)
		field func(play.Progress) int
	}{
		"turn":   {p.FindTurn, func(at play.Progress) int { return at.Turn }},
		"battle": {p.FindBattle, func(at play.Progress) int { return at.Battles }},
		"floor":  {p.FindFloor, func(at play.Progress) int { return at.Depth }},
	} {
		n, ok := c.find(2)
		require.True(t, ok, name)
		assert.Equal(t, slices.IndexFunc(s.progress, func(at play.Progress) bool { return c.field(at) >= 2 }), n, name)
		at := s.progress[n]
		assert.Equal(t, Stamp{n, at.Turn, at.Depth, at.Battles}, p.Stamp(n))
		_, ok = c.find(1_000_000)
		assert.False(t, ok, name)
	}
}

func TestUnderOtherRulesTheLogIsWholeAndTheGameWaitsForASnapshot(t *testing.T) {
	s := sampleRun(t)
	n := s.first(play.Exploring) + 5
	records := s.records()
	next := records[slices.IndexFunc(records, func(r record.Record) bool { return r.HoldsState() && r.Commands > n })].Commands
	p := watchData(t, underOtherRules(t, records, n))
	assert.Contains(t, p.Notice(), "Recorded under rules")
	assert.Equal(t, "As it was.", p.Events(n)[0].Text)
	assert.Len(t, p.Events(n+1), len(s.events[n+1]))

	for _, c := range []struct{ at, shown int }{
		{n - 1, n - 1}, {n, n - 1}, {n + 1, n - 1}, {next - 1, n - 1}, {next, next}, {n + 1, n - 1}, {n - 2, n - 2},
	} {
		p.Seek(c.at)
		assert.Equal(t, c.at, p.At())
		assert.Equal(t, c.shown, p.Shown())
		s.requireAt(t, p.Game(), c.shown)
	}
}

func TestADamagedReplayShowsWhatIsLeft(t *testing.T) {
	s := sampleRun(t)
	begun, records := s.first(play.Exploring), s.records()
	p := watchData(t, damage(records, indexOf(records, record.Command, begun-1)))
	assert.Contains(t, p.Notice(), "It has lost 2 commands.")
	assert.Empty(t, p.Events(begun))
	p.Seek(begun - 1)
	s.requireAt(t, p.Game(), begun-2)
	p.Seek(begun + 1)
	s.requireAt(t, p.Game(), begun+1)
}

func TestTakingOverMakesANewUnscoredRun(t *testing.T) {
	s := sampleRun(t)
	store, file := stored(t, s.file)
	p, err := Watch(file)
	require.NoError(t, err)
	n := s.first(play.Fighting) + 2
	p.Seek(n)
	run, err := store.TakeOver(p)
	require.NoError(t, err)
	s.play(t, run, n+10)
	require.NoError(t, run.Close())

	s.requireAt(t, p.Game(), n)
	assert.Equal(t, s.file, read(t, file))
	assert.Equal(t, s.hashes[n+10], requireVerifies(t, run.File()).Hash)
	assert.True(t, reopen(t, run.File()).Unscored())
}
