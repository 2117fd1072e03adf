package saves

import (
	"fmt"
	"os"

	"gildfall/saves/internal/disk"
)

// Delete removes a run file, unless some process is playing it.
func Delete(file string) error { return deleteAfter(file, func() error { return nil }) }

// Abandon enters a run in the chronicle, and then deletes it. If the chronicle cannot
// be written, the run is kept.
func (s *Store) Abandon(file string) error {
	return deleteAfter(file, func() error {
		c := chapterSoFar(file)
		if c == nil {
			return nil
		}
		if err := s.addChapter(*c); err != nil {
			return fmt.Errorf("the run is kept, since the chronicle cannot take it: %w", err)
		}
		return nil
	})
}

// chapterSoFar is nil for a run that is unscored, never set out or cannot be read.
func chapterSoFar(file string) *chapter {
	f, err := readRun(file)
	if err != nil || f.header.Unscored {
		return nil
	}
	end, err := f.reach(len(f.records))
	if err != nil || end.game.Progress().Depth == 0 {
		return nil
	}
	return newChapter(file, f.header, end.game)
}

// deleteAfter locks a run file, calls first, and removes the file unless that fails.
func deleteAfter(file string, first func() error) error {
	if _, err := os.Lstat(file); err != nil {
		return cannotDelete(file, err)
	}
	l, err := lock(disk.OS{}, file)
	if err != nil {
		return err
	}
	defer l.Release()
	if err := first(); err != nil {
		return err
	}
	if err := os.Remove(file); err != nil {
		return cannotDelete(file, err)
	}
	return nil
}

func cannotDelete(file string, err error) error {
	return fmt.Errorf("cannot delete %s: %w", file, disk.Cause(err))
}
