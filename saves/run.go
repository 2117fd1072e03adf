package saves

import (
	"fmt"
	"path/filepath"

	"gildfall/game"
	"gildfall/game/play"
	"gildfall/internal/build"
	"gildfall/saves/internal/disk"
	"gildfall/saves/internal/record"
)

// snapshotEvery bounds the commands that resuming or seeking has to run.
const snapshotEvery = 400

// Run is a game that is being written to its file, which it holds locked. Only
// Trouble may be called from another goroutine.
type Run struct {
	game    *game.Game
	header  header
	journal *disk.Journal
	news    *news
	home    *Store // where its score goes, if anywhere
	notice  string

	bodies   [][]byte     // the opening's events, then each command's
	snapshot record.Stamp // of the last one written
	broken   bool         // a command panicked halfway, so the state is not to be trusted
	closed   bool

	packer        record.Packer
	line, scratch []byte
}

// Game returns the game, for reading. Its commands must go through the run's Do.
func (r *Run) Game() *game.Game { return r.game }

// File is the path of the run file. It changes if another game takes that name.
func (r *Run) File() string { return r.journal.Path() }

// Unscored reports whether the run stays out of the high scores.
func (r *Run) Unscored() bool { return r.header.Unscored }

// Notice is what the player should be told after Resume, or "".
func (r *Run) Notice() string { return r.notice }

// TakeNotices returns what the player should be told during play, each notice once.
// A run that a store has opened shares its notices with that store.
func (r *Run) TakeNotices() []string { return r.news.take() }

func (r *Run) attach(journal *disk.Journal, n *news) {
	r.journal, r.news = journal, n
	journal.OnRewrite(func(w disk.Rewrite) {
		notice := "The run file was moved, deleted or changed by something else. No turn is lost: the whole run has been written again, to " + w.Path + "."
		if w.OldPath != "" {
			notice += " " + filepath.Base(w.OldPath) + " may be in use elsewhere, and has been left alone."
		}
		if w.Kept != "" {
			notice += " What stood in its place is kept as " + filepath.Base(w.Kept) + "."
		}
		n.tell("%s", notice)
	})
}

// Do does a command, and has it in the file before returning. The error is only
// ever a refusal: see Trouble for the disk's. If the command panics, the file
// gets a record that reproduces the panic, which then goes on up.
func (r *Run) Do(c play.Command) ([]play.Event, error) {
	events, err := r.doOrRecordCrash(c)
	if err != nil {
		return nil, err
	}
	r.scratch = appendEvents(r.scratch[:0], events)
	body := r.packer.Pack(r.scratch)
	r.bodies = append(r.bodies, body)
	r.scratch = play.AppendCommand(r.scratch[:0], c)
	at := stampOf(r.game)
	r.write(record.Record{Kind: record.Command, Stamp: at, Data: r.scratch, Body: body})

	milestone := at.Depth != r.snapshot.Depth || r.game.Progress().Mode.Over()
	// Under new rules, play may have to go back to a snapshot. One at each battle keeps that to one fight.
	if milestone || at.Battles != r.snapshot.Battles || at.Commands-r.snapshot.Commands >= snapshotEvery {
		r.write(r.takeSnapshot(record.Snapshot))
	}
	if milestone {
		r.journal.SyncSoon()
	}
	return events, nil
}

// appendEvents appends the JSON of as many events as a record can hold. Short of
// monstrous content, that is all of them.
func appendEvents(dst []byte, events []play.Event) []byte {
	for {
		text := play.AppendEvents(dst, events)
		if len(text) <= record.MaxBody {
			return text
		}
		events = events[:len(events)/2]
	}
}

// do is Game.Do, and a variable so that a test can make it panic.
var do = (*game.Game).Do

func (r *Run) doOrRecordCrash(c play.Command) ([]play.Event, error) {
	before := stampOf(r.game)
	defer func() {
		if cause := recover(); cause != nil {
			r.broken = true
			r.write(record.Record{
				Kind: record.Crash, Stamp: before,
				Data: play.AppendCommand(nil, c), Body: r.packer.Pack(marshal(fmt.Sprint(cause))),
			})
			_ = r.journal.Sync() // the panic is reported instead
			panic(cause)
		}
	}()
	return do(r.game, c)
}

func (r *Run) write(rec record.Record) {
	r.line = rec.Append(r.line[:0])
	r.journal.Append(r.line)
}

func (r *Run) takeSnapshot(kind record.Kind) record.Record {
	state, view := r.game.Snapshot(), r.game.View()
	r.snapshot = stampOf(r.game)
	return record.Record{
		Kind: kind, Stamp: r.snapshot, Body: r.packer.Pack(state),
		Data: marshal(summary{
			Rules: game.RulesVersion, Build: build.This().String(), Hash: game.Hash(state),
			Mode: view.Mode, Level: view.Level, Score: view.Score, Party: members(view),
		}),
	}
}

// Log returns the events of the last n commands, oldest first. The run's opening
// counts as a command.
func (r *Run) Log(n int) [][]play.Event { return lastEvents(&r.packer, r.bodies, n) }

func lastEvents(p *record.Packer, bodies [][]byte, n int) [][]play.Event {
	bodies = bodies[len(bodies)-max(0, min(n, len(bodies))):]
	log := make([][]play.Event, len(bodies))
	for i, body := range bodies {
		log[i] = eventsOf(p, body)
	}
	return log
}

// Trouble is why the file is behind the game, or nil if it is not. What the disk
// refuses is kept, and offered again with each command and each second.
func (r *Run) Trouble() error { return cannotSave(r.journal.Trouble()) }

// OnTrouble sets a function to call, from another goroutine, when trouble begins
// or ends between commands.
func (r *Run) OnTrouble(notify func()) { r.journal.OnTrouble(notify) }

// Save adds a snapshot and waits for the disk. If it fails, play can go on.
func (r *Run) Save() error {
	if !r.closed && !r.broken && r.game.Progress().Commands != r.snapshot.Commands {
		r.write(r.takeSnapshot(record.Snapshot))
	}
	return cannotSave(r.journal.Sync())
}

// Close saves the run and unlocks its file. A second call does nothing. What the
// disk refuses is lost: Store.Leave keeps it.
func (r *Run) Close() error {
	if r.closed {
		return nil
	}
	_ = r.Save() // closing tries again, and reports
	r.closed = true
	if err := r.journal.Close(); err != nil {
		return cannotWrite(r.File(), err)
	}
	return nil
}

func cannotSave(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot save: %w", disk.Cause(err))
}
