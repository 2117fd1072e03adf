package saves

import (
	"encoding/json"
	"fmt"
	"runtime/debug"
	"slices"

	"gildfall/game"
	"gildfall/game/play"
	"gildfall/saves/internal/record"
)

// Resuming, watching and verifying all run recorded commands through rerun, so
// the three cannot disagree.

// cursor is a game that has followed a file as far as it could.
type cursor struct {
	game  *game.Game
	next  int  // the first record that it has not taken in
	stuck bool // today's rules do not repeat that record
}

// reach restores the last usable snapshot among the first end records, and
// follows the commands after it for as long as their events match.
func (f *runFile) reach(end int) (cursor, error) {
	c, err := f.restore(end)
	if err != nil {
		return c, err
	}
	return f.follow(c, end)
}

// follow moves a cursor on through the first end records.
func (f *runFile) follow(c cursor, end int) (cursor, error) {
	for ; c.next < end && !c.stuck; c.next++ {
		if r := &f.records[c.next]; r.Kind == record.Command && f.rerun(c.game, r) != nil {
			// The game has taken a step that the recording did not, and cannot undo it.
			before, err := f.reach(c.next)
			before.stuck = true
			return before, err
		}
	}
	return c, nil
}

// restore falls back on earlier snapshots, and at last on the seed.
func (f *runFile) restore(end int) (cursor, error) {
	for i := f.stateBefore(end); i > 0; i = f.stateBefore(i) {
		text, err := f.packer.Unpack(f.records[i].Body)
		if err != nil {
			continue
		}
		if g, err := game.Restore(f.catalog, text); err == nil && g.Progress().Commands == f.records[i].Commands {
			return cursor{game: g, next: i + 1}, nil
		}
	}
	g, err := game.New(f.catalog, f.header.Setup)
	if err != nil {
		return cursor{}, damagedBy(f.path, err)
	}
	return cursor{game: g, next: 1}, nil
}

// mismatch is what a command did in place of what was recorded.
type mismatch struct {
	reason string
	events []play.Event
	stack  string // if it panicked
}

// rerun does a recorded command, and returns nil if it went as it did before.
func (f *runFile) rerun(g *game.Game, r *record.Record) (m *mismatch) {
	defer func() {
		if cause := recover(); cause != nil {
			m = &mismatch{reason: fmt.Sprint("it panics: ", cause), stack: string(debug.Stack())}
		}
	}()
	c, err := f.command(r)
	if err != nil {
		return &mismatch{reason: "it is not a command: " + err.Error()}
	}
	events, err := do(g, c)
	switch {
	case err != nil:
		return &mismatch{reason: "it is refused: " + err.Error()}
	case !f.sameEvents(r, events):
		return &mismatch{reason: "its events differ", events: events}
	case stampOf(g) != r.Stamp:
		return &mismatch{reason: "it ends on another turn, floor or battle", events: events}
	}
	return nil
}

func (f *runFile) command(r *record.Record) (play.Command, error) {
	if c, known := f.commands[string(r.Data)]; known {
		return c, nil
	}
	var c play.Command
	if err := json.Unmarshal(r.Data, &c); err != nil {
		return c, err
	}
	if f.commands == nil {
		f.commands = map[string]play.Command{}
	}
	f.commands[string(r.Data)] = c
	return c, nil
}

// sameEvents compares canonical bytes. Decoding costs as much as the command
// itself, so it is left for a record that some other tool may have reformatted.
func (f *runFile) sameEvents(r *record.Record, events []play.Event) bool {
	f.scratch = appendEvents(f.scratch[:0], events)
	if f.packer.Holds(r.Body, f.scratch) {
		return true
	}
	recorded, err := f.packer.Unpack(r.Body)
	return err == nil && len(f.differences(r, recorded, f.scratch)) == 0
}

// differences compares what a record holds with what today's rules give. A field
// that earlier rules did not record is no difference.
func (f *runFile) differences(r *record.Record, recorded, present []byte) []Difference {
	found := differences(recorded, present)
	if len(found) > 0 && f.underEarlierRules(r) {
		return slices.DeleteFunc(found, Difference.isNewField)
	}
	return found
}

func (f *runFile) underEarlierRules(r *record.Record) bool {
	return f.rulesBefore(max(f.end(r.Commands-1), 1)) < game.RulesVersion
}

func stampOf(g *game.Game) record.Stamp {
	p := g.Progress()
	return record.Stamp{Commands: p.Commands, Turn: p.Turn, Depth: p.Depth, Battles: p.Battles}
}
