package saves

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"gildfall/game"
	"gildfall/saves/internal/disk"
	"gildfall/saves/internal/record"
)

// Resume opens a run file to play on, with the content that it carries. A torn
// last line is dropped. If more than that has to go, the original is kept beside
// the file and the run's Notice says so.
func Resume(file string) (*Run, error) { return resume(disk.OS{}, file) }

func resume(sys disk.System, file string) (*Run, error) {
	// What is not ours to write should not get so much as a lock file beside it.
	if _, err := readHeader(file); err != nil {
		return nil, err
	}
	l, err := lock(file)
	if err != nil {
		return nil, err
	}
	r := &Run{file: file, lock: l, store: storeOf(sys, file)}
	if err := r.load(sys); err != nil {
		l.Release()
		return nil, err
	}
	return r, nil
}

func (r *Run) load(sys disk.System) error {
	f, err := readRun(r.file)
	if err != nil {
		return err
	}
	c, err := f.reach(len(f.records))
	if err != nil {
		return err
	}
	// Going back to before a snapshot that a later program can read would waste the run.
	if rules := f.rulesBefore(len(f.records)); rules > game.RulesVersion && c.next <= f.stateBefore(len(f.records)) {
		return fmt.Errorf("%s: %w: it was saved under rules %d, and these are %d", r.file, ErrNewer, rules, game.RulesVersion)
	}
	if c.game.Progress().Mode.Over() {
		return fmt.Errorf("%s: %w", r.file, errFinished)
	}
	length, err := r.repair(sys, f, c)
	if err != nil {
		return err
	}
	if r.journal, err = disk.OpenJournal(sys, r.file, 0, int64(length), disk.Durable); err != nil {
		return cannotWrite(r.file, err)
	}
	r.game, r.header = c.game, f.header
	r.bodies = eventBodies(f.records[:c.next])
	r.snapshot = f.records[f.stateBefore(c.next)].Stamp
	if f.rulesBefore(c.next) != game.RulesVersion {
		r.write(r.takeSnapshot(record.Restart))
	}
	return nil
}

// repair makes the file hold just the records that the cursor has taken in, and
// returns their length.
func (r *Run) repair(sys disk.System, f *runFile, c cursor) (length int, err error) {
	if f.damaged == 0 && !c.stuck && !f.migrated {
		return f.whole, nil
	}
	kept, err := keepOriginal(sys, r.file, f.data)
	if err != nil {
		return 0, err
	}
	repaired := record.Join(f.records[:c.next])
	if err := disk.Replace(sys, r.file, repaired); err != nil {
		return 0, cannotWrite(r.file, err)
	}
	if f.damaged != 0 || c.stuck {
		r.notice = f.describeLoss(c) + " The original is kept as " + filepath.Base(kept) + "."
	}
	return len(repaired), nil
}

// describeLoss tells the player why the run is not all there, and how much is missing.
func (f *runFile) describeLoss(c cursor) string {
	var parts []string
	if f.damaged != 0 {
		parts = append(parts, fmt.Sprintf("The run file was damaged at line %d.", f.damaged))
	}
	if c.stuck && f.rulesBefore(c.next) != game.RulesVersion {
		parts = append(parts, "The rules have changed since this run was saved, and its last moves no longer play out as they did.")
	} else if c.stuck {
		parts = append(parts, "The last moves in the run file do not play out as they were recorded.")
	}
	now := c.game.Progress()
	switch gaps := f.gaps(c.next); {
	case f.reached > now.Commands:
		parts = append(parts, fmt.Sprintf("Play goes on from turn %d, and what came after is lost: %s.", now.Turn, commands(f.reached-now.Commands)))
	case gaps > 0:
		parts = append(parts, fmt.Sprintf("Play goes on from turn %d, where it stopped, but the replay has lost %s.", now.Turn, commands(gaps)))
	default:
		parts = append(parts, fmt.Sprintf("Play goes on from turn %d, with every command that could be read.", now.Turn))
	}
	return strings.Join(parts, " ")
}

func commands(n int) string {
	if n == 1 {
		return "1 command"
	}
	return fmt.Sprintf("%d commands", n)
}

// Delete removes a run file, unless some process is playing it.
func Delete(file string) error {
	l, err := lock(file)
	if err != nil {
		return err
	}
	defer l.Release()
	if err := os.Remove(file); err != nil {
		return fmt.Errorf("cannot delete %s: %w", file, disk.Cause(err))
	}
	return nil
}
