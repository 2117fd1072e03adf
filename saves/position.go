package saves

import (
	"bytes"
	"fmt"
	"os"
	"slices"
	"time"

	"gildfall/content"
	"gildfall/game"
	"gildfall/game/play"
	"gildfall/saves/internal/disk"
	"gildfall/saves/internal/record"
)

// Position is a run as it stood after some command. Any number of games can go
// on from it, side by side, and none writes to the file that it came from.
type Position struct {
	file     *runFile
	records  int // that lead up to it
	snapshot []byte

	// Next is the command that the recording went on with, or nil.
	Next *play.Command
	// Differs says how Next goes otherwise under today's rules, or is "".
	Differs string
}

// Position rebuilds the very state after command n, which is from 0 to Len.
func (p *Replay) Position(n int) (*Position, error) {
	f := p.file
	c, err := f.reach(f.end(n))
	if err != nil {
		return nil, err
	}
	if reached := c.game.Progress().Commands; reached != n {
		return nil, fmt.Errorf("%s: the position after command %d cannot be rebuilt: %s", f.path, n, f.whyNot(c, reached))
	}
	at := &Position{file: f, records: c.next, snapshot: c.game.Snapshot()}
	if c.next < len(f.records) && f.records[c.next].Kind == record.Command {
		next, err := f.command(&f.records[c.next])
		if err != nil {
			return nil, damagedBy(f.path, err)
		}
		at.Next = &next
		if m := f.rerun(c.game, &f.records[c.next]); m != nil {
			at.Differs = m.reason
		}
	}
	return at, nil
}

// whyNot says what stopped a cursor, and which positions on either side can be had.
func (f *runFile) whyNot(c cursor, reached int) string {
	why := fmt.Sprintf("command %d is missing from the file", reached+1)
	if rules := f.rulesBefore(c.next); c.stuck && rules != game.RulesVersion {
		why = fmt.Sprintf("command %d was played under rules %d, and goes differently under rules %d", reached+1, rules, game.RulesVersion)
	} else if c.stuck {
		why = fmt.Sprintf("command %d no longer goes as it was recorded", reached+1)
	}
	for _, r := range f.records[c.next:] {
		if r.HoldsState() && r.Commands > reached {
			return fmt.Sprintf("%s. The nearest that can are %d and %d", why, reached, r.Commands)
		}
	}
	return fmt.Sprintf("%s. The nearest that can is %d", why, reached)
}

// Catalog is the content that the run carries.
func (at *Position) Catalog() *content.Catalog { return at.file.catalog }

// Game returns a new game that stands at the position, under the run's content or any that has all that it names.
func (at *Position) Game(cat *content.Catalog) (*game.Game, error) {
	return game.Restore(cat, at.snapshot)
}

// Create begins a run file for a game that goes on from the position. The file has
// the recording up to there.
func (at *Position) Create(file string, g *game.Game) (*Run, error) {
	return at.branch(file, g, disk.Durable)
}

// Record is Create for batches: it syncs as seldom as the package's Record.
func (at *Position) Record(file string, g *game.Game) (*Run, error) {
	return at.branch(file, g, disk.Batched)
}

func (at *Position) branch(file string, g *game.Game, pace disk.Pace) (*Run, error) {
	f := at.file
	source, sourceErr := os.Stat(f.path)
	target, targetErr := os.Stat(file)
	switch {
	case sourceErr == nil && targetErr == nil && os.SameFile(source, target):
		return nil, fmt.Errorf("will not record over %s, which is the run being resumed", file)
	case g.Catalog().Digest() != f.catalog.Digest():
		return nil, fmt.Errorf("a run file holds one set of content, so %s cannot be recorded under another", f.path)
	}
	r, records := f.continuation(at.records, g, !bytes.Equal(g.Snapshot(), at.snapshot))
	return Open("").replace(file, r, pace, records)
}

// continuation makes an unscored run, with no file yet, in which a game goes on from the first end
// records. If the game has been altered since, the new file starts afresh from its state.
func (f *runFile) continuation(end int, g *game.Game, altered bool) (*Run, []record.Record) {
	r := &Run{game: g, header: f.header}
	r.header.Started, r.header.Unscored = time.Now().UTC().Truncate(time.Second), true
	records := slices.DeleteFunc(slices.Clone(f.records[:end]), func(r record.Record) bool { return r.Kind == record.Crash })
	records[0].Data = marshal(r.header)
	kind := record.Snapshot
	if altered || f.rulesBefore(end) != game.RulesVersion {
		kind = record.Restart
	}
	return r, append(records, r.takeSnapshot(kind))
}

// TakeOver begins a new, unscored run where a replay's game stands. Its file has
// the recording up to there.
func (s *Store) TakeOver(p *Replay) (*Run, error) {
	f := p.file
	c, err := f.reach(p.cursor.next) // the replay keeps its own game
	if err != nil {
		return nil, err
	}
	if c.game.Progress().Mode.Over() {
		return nil, errFinished
	}
	return s.addRun(f.continuation(c.next, c.game, false))
}
