package saves

import (
	"bytes"
	"fmt"
	"path/filepath"
	"strings"

	"gildfall/game"
	"gildfall/internal/build"
	"gildfall/internal/plural"
	"gildfall/saves/internal/disk"
	"gildfall/saves/internal/record"
)

// Resume opens a run file to play on, with the content that it carries. If any of
// the file has to go, the original is kept beside it and the run's Notice says so.
// A gzipped run goes on in a plain copy.
func Resume(file string) (*Run, error) { return Open("").Resume(file) }

// Resume opens a run file to play on, and this store takes charge of its notices and
// retries. The file may lie anywhere. A run that was left with unsaved turns comes
// back with them.
func (s *Store) Resume(file string) (*Run, error) {
	if r, err := s.takeBack(file); r != nil || err != nil {
		return r, err
	}
	// What is not ours to write should not get so much as a lock file beside it.
	src, err := openRun(file)
	if err != nil {
		return nil, err
	}
	src.close()
	if src.gzipped {
		return s.resumeCopy(file)
	}
	l, err := lock(s.sys, file)
	if err != nil {
		return nil, err
	}
	return s.resumeLocked(l)
}

// resumeCopy plays on from a gzipped run, which cannot be added to, in a new plain
// file beside it.
func (s *Store) resumeCopy(archive string) (*Run, error) {
	f, _, err := readToPlay(archive)
	if err != nil {
		return nil, err
	}
	file := filepath.Join(filepath.Dir(archive), stem(archive)+runSuffix)
	l, err := disk.AcquireNew(s.sys, file)
	if err != nil {
		return nil, cannotWrite(file, err)
	}
	if err := disk.Replace(s.sys, l.Path(), f.data); err != nil {
		l.Release()
		return nil, cannotWrite(l.Path(), err)
	}
	r, err := s.resumeLocked(l)
	if err != nil {
		return nil, err
	}
	r.notice = strings.TrimSpace(fmt.Sprintf("%s is gzipped, and has been left as it is. The run goes on in %s. %s",
		filepath.Base(archive), r.File(), r.notice))
	return r, nil
}

// resumeLocked gives the lock to the run, or releases it.
func (s *Store) resumeLocked(l *disk.Lock) (_ *Run, err error) {
	defer func() {
		if err != nil {
			l.Release()
		}
	}()
	f, c, err := readToPlay(l.Path())
	if err != nil {
		return nil, err
	}
	data, notice, err := f.repair(s.sys, c)
	if err != nil {
		return nil, err
	}
	journal, err := disk.OpenJournal(l, data)
	if err != nil {
		return nil, cannotWrite(f.path, err)
	}
	r := &Run{
		game: c.game, header: f.header, home: s.homeOf(f.path), notice: notice,
		bodies: eventBodies(f.records[:c.next]), snapshot: f.records[f.stateBefore(c.next)].Stamp,
	}
	r.attach(journal, s.news)
	if !bytes.HasSuffix(data, []byte("\n")) {
		journal.Append([]byte("\n"))
	}
	if f.rulesBefore(c.next) != game.RulesVersion {
		r.write(r.takeSnapshot(record.Restart))
	} else if f.buildBefore(c.next) != build.This().String() {
		r.write(r.takeSnapshot(record.Snapshot)) // it says who recorded what follows
	}
	return r, nil
}

// readToPlay reads a run and follows it as far as it can, unless it cannot go on.
func readToPlay(file string) (*runFile, cursor, error) {
	f, err := readRun(file)
	if err != nil {
		return nil, cursor{}, err
	}
	end := len(f.records)
	c, err := f.reach(end)
	// Going back to before a snapshot that a later program can read would waste the run.
	if rules := f.rulesBefore(end); rules > game.RulesVersion && c.next <= f.stateBefore(end) {
		return nil, c, newerRules(file, rules)
	}
	if err == nil && c.game.Progress().Mode.Over() {
		err = fmt.Errorf("%s: %w", file, errFinished)
	}
	return f, c, err
}

func newerRules(file string, rules int) error {
	return fmt.Errorf("%s: %w: it was saved under rules %d, and these are %d", file, ErrNewer, rules, game.RulesVersion)
}

// repair makes the file hold just the records that the cursor has taken in. It
// returns what the file then holds, and what to tell the player.
func (f *runFile) repair(sys disk.System, c cursor) (data []byte, notice string, err error) {
	lossy := f.damaged != 0 || f.torn || c.stuck
	if !lossy && !f.migrated {
		return f.data, "", nil
	}
	kept, err := keepOriginal(sys, f.path, f.data)
	if err != nil {
		return nil, "", err
	}
	data = record.Join(f.records[:c.next])
	if err := disk.Replace(sys, f.path, data); err != nil {
		return nil, "", cannotWrite(f.path, err)
	}
	if lossy {
		notice = f.describeLoss(c) + " The original is kept as " + filepath.Base(kept) + "."
	}
	return data, notice, nil
}

// describeLoss tells the player why the run is not all there, and how much is missing.
func (f *runFile) describeLoss(c cursor) string {
	var parts []string
	if f.damaged != 0 {
		parts = append(parts, fmt.Sprintf("The run file was damaged at line %d.", f.damaged))
	}
	if f.torn {
		parts = append(parts, "The run file was cut short in the middle of a line.")
	}
	if c.stuck && f.rulesBefore(c.next) != game.RulesVersion {
		parts = append(parts, "The rules have changed since this run was saved, and its last moves no longer play out as they did.")
	} else if c.stuck {
		parts = append(parts, "The last moves in the run file do not play out as they were recorded.")
	}
	now := c.game.Progress()
	switch gaps := f.gaps(c.next); {
	case f.garbled || f.torn:
		parts = append(parts, fmt.Sprintf("Play goes on from turn %d, and anything that came after is lost.", now.Turn))
	case f.reached > now.Commands:
		parts = append(parts, fmt.Sprintf("Play goes on from turn %d, and what came after is lost: %s.", now.Turn, commands(f.reached-now.Commands)))
	case gaps > 0:
		parts = append(parts, fmt.Sprintf("Play goes on from turn %d, where it stopped, but the replay has lost %s.", now.Turn, commands(gaps)))
	default:
		parts = append(parts, fmt.Sprintf("Play goes on from turn %d, with every command that could be read.", now.Turn))
	}
	return strings.Join(parts, " ")
}

func commands(n int) string { return plural.Count(n, "command") }
