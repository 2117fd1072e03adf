package saves

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/game"
	"gildfall/game/lab"
	"gildfall/game/play"
	"gildfall/saves/internal/record"
	"gildfall/world/dice"
)

// wholeRun opens a run that the first release's bot played to its end.
func wholeRun(t *testing.T, name string) *Replay {
	t.Helper()
	p, err := Watch(filepath.Join("testdata", "v1", "whole", name+".run.gz"))
	require.NoError(t, err)
	return p
}

// figures spells out where everyone in sight stands, and how they fare.
func figures(v *play.View) []string {
	all := []string{fmt.Sprint(v.Mode, " on turn ", v.Turn, " with gold ", v.Gold)}
	for _, u := range slices.Concat(v.Heroes, v.Others) {
		all = append(all, fmt.Sprint(u.ID, u.Name, u.At, u.HP, u.Standing()))
	}
	return all
}

// tilesInSight is the map's cells, with 0 for those that are not lit.
func tilesInSight(v *play.View) []uint16 {
	cells := slices.Clone(v.Map.Cells)
	for i, lit := range v.Map.Lit {
		if !lit {
			cells[i] = 0
		}
	}
	return cells
}

func restored(t *testing.T, f *runFile, index int, edit func([]byte) []byte) *game.Game {
	t.Helper()
	text, err := f.packer.Unpack(f.records[index].Body)
	require.NoError(t, err)
	g, err := game.Restore(f.catalog, edit(text))
	require.NoError(t, err)
	return g
}

// requireLeadsTo holds a picture to what the next command's first event says of it.
func requireLeadsTo(t *testing.T, g *game.Game, r *record.Record, next []play.Event) {
	if g.Progress().Mode != play.Fighting || len(next) == 0 {
		return
	}
	v, ev := g.View(), next[0]
	if ev.Kind == play.Stepped {
		require.Equal(t, ev.Actor.ID, v.Battle.Turn, "command %d", r.Commands)
		require.Equal(t, 1, v.Unit(ev.Actor.ID).At.Distance(ev.At), "command %d", r.Commands)
	}
	if ev.Target.ID != 0 && (ev.Kind == play.Used || ev.Kind == play.Transmuted) {
		require.NotNil(t, v.Unit(ev.Target.ID), "command %d", r.Commands)
		require.Equal(t, ev.At, v.Unit(ev.Target.ID).At, "command %d", r.Commands)
	}
}

// No command is run again here, as if today's rules could repeat none.
func TestEventsAloneLeadFromEachSnapshotOfAWholeRunToTheNext(t *testing.T) {
	for name, end := range map[string]play.Mode{"won": play.Victory, "lost": play.Defeat} {
		f := wholeRun(t, name).file
		var drawn *game.Game
		compared := 0
		for i := range f.records {
			r := &f.records[i]
			if r.Kind == record.Command && r.Depth == drawn.Progress().Depth {
				requireLeadsTo(t, drawn, r, eventsOf(&f.packer, r.Body))
				f.reenact(drawn, i)
			}
			if !r.HoldsState() {
				continue
			}
			truth := restored(t, f, i, slices.Clone)
			if drawn != nil && drawn.Progress().Depth == r.Depth {
				require.Equal(t, figures(truth.View()), figures(drawn.View()), "%s, command %d", name, r.Commands)
				require.Equal(t, tilesInSight(truth.View()), tilesInSight(drawn.View()), "%s, command %d", name, r.Commands)
				compared++
			}
			drawn = truth
		}
		assert.Equal(t, end, drawn.Progress().Mode)
		assert.Greater(t, compared, 3, name)
	}
}

func TestBattlesAreDrawnRightThoughFoesWouldNowWanderElsewhere(t *testing.T) {
	f := wholeRun(t, "lost").file
	streams := regexp.MustCompile(`"battle":("[^"]*"),"heroes":("[^"]*"),"world":"[^"]*"`)
	otherDice := func(snapshot []byte) []byte {
		require.True(t, streams.Match(snapshot))
		return streams.ReplaceAll(snapshot, []byte(`"battle":$1,"heroes":$2,"world":$1`))
	}
	var drawn *game.Game
	for i := range f.records {
		if r := &f.records[i]; r.HoldsState() {
			drawn = restored(t, f, i, otherDice)
		} else if r.Kind == record.Command {
			requireLeadsTo(t, drawn, r, eventsOf(&f.packer, r.Body))
			f.reenact(drawn, i)
		}
	}
}

// isVisible reports whether an event must change the picture of a battle.
func isVisible(ev play.Event) bool {
	wound := ev.Kind == play.Damaged && ev.Resource == content.HP.String() && ev.Amount > 0
	return wound || ev.Kind == play.Stepped || ev.Kind == play.Fell || ev.Kind == play.Summoned
}

func TestAnOldRunNeverFreezesAndLooksTheSameHoweverItIsReached(t *testing.T) {
	p := wholeRun(t, "lost")
	pictures, redrawn := make([][]string, p.Len()+1), []int{}
	for n := range pictures {
		p.Seek(n)
		v := p.Picture().View()
		require.Equal(t, p.Stamp(n), Stamp{v.Commands, v.Turn, v.Depth, v.Battles})
		pictures[n] = figures(v)
		if n > 0 && slices.ContainsFunc(p.Events(n), isVisible) {
			require.NotEqual(t, pictures[n-1], pictures[n], "command %d", n)
		}
		if p.Shown() != n {
			redrawn = append(redrawn, n)
		}
	}
	require.NotEmpty(t, redrawn, "the rules have changed since")

	stream := dice.New(1, "seek", 0)
	for range 5 {
		n := redrawn[stream.IntN(len(redrawn)-1)]
		p.Seek(n)
		jumpedTo := p.Picture().Hash()
		assert.Equal(t, pictures[n], figures(p.Picture().View()))
		p.Seek(n + 1)
		p.Picture()
		p.Seek(n)
		assert.Equal(t, jumpedTo, p.Picture().Hash())
	}
}

func TestEventsThatMakeNoSenseArePassedOver(t *testing.T) {
	p := wholeRun(t, "lost")
	var pool []play.Event
	byKind := map[play.Kind]int{}
	for n := range p.Len() + 1 {
		for _, ev := range p.Events(n) {
			byKind[ev.Kind]++
			if byKind[ev.Kind] <= 8 {
				pool = append(pool, ev)
			}
		}
	}
	laterKinds := []play.Kind{
		play.Charmed, play.Uncharmed, play.Transformed, play.PhaseBegan, play.Petrified, play.Vanished, play.Taken, play.Died, play.Dismissed, play.Won,
	}
	stream := dice.New(1, "nonsense", 0)
	some := func() play.Event { return pool[stream.IntN(len(pool))] }
	for round := range 30 {
		g := restored(t, p.file, p.file.stateBefore(3), slices.Clone)
		if round%3 == 0 {
			g, _ = game.New(p.file.catalog, game.Setup{})
		}
		for n := range 60 {
			odd := some()
			odd.Actor, odd.Target, odd.Amount = some().Actor, some().Target, stream.Between(-5, 5)
			if n%2 == 0 {
				odd.Kind = laterKinds[stream.IntN(len(laterKinds))]
			}
			odd.At.X *= stream.Between(-1, 2)
			lab.Reenact(g, play.Command{}, []play.Event{some(), odd, some()}, stream.IntN(n+1), slices.Values([]play.Event{odd}))
			require.Equal(t, n+1, g.View().Commands)
		}
	}
}
