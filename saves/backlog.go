package saves

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"gildfall/saves/internal/disk"
)

const retryDelay = time.Second

// backlog is the writes that the disk refused, and that a store keeps trying.
type backlog struct {
	working sync.Mutex // held while a write is tried or withdrawn

	mu     sync.Mutex
	writes []*pendingWrite
	timer  *time.Timer
}

type pendingWrite struct {
	try  func() error
	err  error  // of the last try
	done string // the notice of its success
	run  *Run   // if the write is of a run that has been left
}

func (s *Store) retryLater(w *pendingWrite) {
	s.backlog.mu.Lock()
	s.backlog.writes = append(s.backlog.writes, w)
	s.scheduleRetry()
	s.backlog.mu.Unlock()
	s.news.announce()
}

// scheduleRetry is called with the backlog's mu held.
func (s *Store) scheduleRetry() {
	if b := s.backlog; b.timer == nil && len(b.writes) > 0 {
		b.timer = time.AfterFunc(retryDelay, s.retry)
	}
}

func (s *Store) retry() {
	b := s.backlog
	b.working.Lock()
	defer b.working.Unlock()
	for _, w := range b.list() {
		err := disk.Guard(w.try)
		b.mu.Lock()
		w.err = err
		b.mu.Unlock()
		if err == nil {
			b.remove(w)
			s.news.tell("%s", w.done)
		}
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.timer != nil {
		b.timer.Stop()
		b.timer = nil
	}
	s.scheduleRetry()
}

func (b *backlog) list() []*pendingWrite {
	b.mu.Lock()
	defer b.mu.Unlock()
	return slices.Clone(b.writes)
}

func (b *backlog) remove(w *pendingWrite) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.writes = slices.DeleteFunc(b.writes, func(other *pendingWrite) bool { return other == w })
}

// leftRun finds the write of a run that has been left with unsaved turns, or nil.
func (b *backlog) leftRun(file string) *pendingWrite {
	for _, w := range b.list() {
		if w.run != nil && filepath.Clean(w.run.File()) == filepath.Clean(file) {
			return w
		}
	}
	return nil
}

// Leave closes a run. If the disk refuses its last turns, the store keeps them and
// tries again each second: see Trouble and Close.
func (s *Store) Leave(r *Run) {
	if r.closed {
		return
	}
	err := r.Save()
	r.closed = true
	closeOnceSaved := func() error {
		if err := r.journal.Sync(); err != nil {
			return cannotSave(err)
		}
		_ = r.journal.Close() // all of it has been synced
		return nil
	}
	if err == nil {
		err = closeOnceSaved()
	}
	if err != nil {
		done := fmt.Sprintf("The last turns of %s have now been saved.", filepath.Base(r.File()))
		s.retryLater(&pendingWrite{try: closeOnceSaved, err: err, done: done, run: r})
	}
}

// takeBack returns a run that has been left with unsaved turns, or nil.
func (s *Store) takeBack(file string) (*Run, error) {
	s.backlog.working.Lock()
	defer s.backlog.working.Unlock()
	w := s.backlog.leftRun(file)
	if w == nil {
		return nil, nil
	}
	if w.run.game.Progress().Mode.Over() {
		return nil, fmt.Errorf("%s: %w", file, errFinished)
	}
	s.backlog.remove(w)
	w.run.closed, w.run.notice = false, ""
	return w.run, nil
}

// Trouble is why a run that has been left, a score or a morgue file is not yet on
// the disk, or nil.
func (s *Store) Trouble() error {
	s.backlog.mu.Lock()
	defer s.backlog.mu.Unlock()
	if len(s.backlog.writes) == 0 {
		return nil
	}
	return s.backlog.writes[0].err
}

// Close makes a last try at what Trouble reports. A run that still cannot be saved
// is written to the system's temporary folder, and the error says where.
func (s *Store) Close() error {
	s.retry()
	s.backlog.working.Lock()
	defer s.backlog.working.Unlock()
	var errs []error
	for _, w := range s.backlog.list() {
		s.backlog.remove(w)
		if w.run == nil {
			errs = append(errs, fmt.Errorf("%w; the next launch will try again", w.err))
		} else if err := w.run.journal.Close(); err != nil {
			errs = append(errs, w.run.rescue(err))
		}
	}
	return errors.Join(errs...)
}

// rescue writes a copy of a run whose own file has failed, and returns what to
// tell the player.
func (r *Run) rescue(cause error) error {
	unsaved := fmt.Errorf("the last turns were not saved: %w", cannotWrite(r.File(), cause))
	if len(r.journal.Contents()) > disk.MaxJournal {
		return unsaved // a copy could not be read
	}
	dir, err := os.MkdirTemp("", "gildfall-")
	if err != nil {
		return unsaved
	}
	file := filepath.Join(dir, filepath.Base(r.File()))
	if disk.Replace(disk.OS{}, file, r.journal.Contents()) != nil {
		_ = os.Remove(dir) // it is empty
		return unsaved
	}
	return fmt.Errorf("%w. The whole run is in %s: copy it over that file", unsaved, file)
}
