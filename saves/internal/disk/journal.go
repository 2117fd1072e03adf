package disk

import (
	"cmp"
	"fmt"
	"path/filepath"
	"sync"
	"time"
)

// MaxJournal bounds a journal, so that nothing is written that cannot be read.
const MaxJournal = 128 << 20

// Pace says how soon what is appended must be stored.
type Pace int

// The paces.
const (
	// Durable writes before Append returns, which is enough to outlive the
	// process, and syncs within a second, to outlive the machine.
	Durable Pace = iota
	// Batched writes in large pieces and never syncs.
	Batched
)

const (
	syncDelay = time.Second
	batchSize = 64 << 10
)

// Journal is a file that only grows. What the disk refuses is kept in memory
// and offered again, at the same offset, so a failure never leaves more than a
// torn end. With nothing to store it does nothing at all.
type Journal struct {
	sys  System
	path string
	file File
	pace Pace

	syncing sync.Mutex // held through a sync, which Append must not wait for
	named   bool       // the file's folder has been synced

	mu       sync.Mutex
	stored   int64  // the length that is safe
	tail     []byte // what comes after that
	written  int    // how much of tail the system has taken
	writeErr error
	syncErr  error
	timer    *time.Timer // of the next sync, if one is due
	notify   func()
	closed   bool
}

// OpenJournal opens a file with flags of package os, and cuts it to a length.
func OpenJournal(sys System, path string, flag int, length int64, pace Pace) (*Journal, error) {
	f, err := sys.Open(path, flag)
	if err != nil {
		return nil, err
	}
	if err := f.Truncate(length); err != nil {
		_ = f.Close() // nothing was written
		return nil, err
	}
	return &Journal{sys: sys, path: path, file: f, pace: pace, stored: length}, nil
}

// Append adds bytes. A failure shows in Trouble.
func (j *Journal) Append(data []byte) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.tail = append(j.tail, data...)
	if j.pace == Durable {
		j.write()
		j.schedule(syncDelay)
	} else if len(j.tail) >= batchSize {
		j.write()
		j.settle(j.written)
	}
}

// SyncSoon starts a sync without waiting for it.
func (j *Journal) SyncSoon() {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.cancel()
	j.schedule(0)
}

// Sync stores all that has been appended.
func (j *Journal) Sync() error {
	j.syncing.Lock()
	defer j.syncing.Unlock()
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.closed || len(j.tail) == 0 {
		return j.trouble()
	}
	j.cancel()
	j.write()
	written := j.written
	j.mu.Unlock()
	err := j.syncFile()
	j.mu.Lock()
	if j.syncErr = err; err == nil {
		j.settle(written)
	} else {
		// After a failed sync the system may have dropped those pages and still
		// call the next one a success, so they are written again.
		j.written = 0
	}
	if len(j.tail) > 0 {
		j.schedule(syncDelay)
	}
	return j.trouble()
}

// Close syncs and closes the file.
func (j *Journal) Close() error {
	err := j.Sync()
	j.syncing.Lock()
	defer j.syncing.Unlock()
	j.mu.Lock()
	defer j.mu.Unlock()
	j.closed = true
	j.cancel()
	return cmp.Or(err, j.file.Close())
}

// Trouble is why the disk is behind, or nil if it is not.
func (j *Journal) Trouble() error {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.trouble()
}

// OnTrouble sets what a background sync calls when it begins or ends trouble.
func (j *Journal) OnTrouble(notify func()) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.notify = notify
}

func (j *Journal) syncInBackground() {
	before := j.Trouble()
	after := j.Sync()
	j.mu.Lock()
	notify, closed := j.notify, j.closed
	j.mu.Unlock()
	if notify != nil && !closed && (before == nil) != (after == nil) {
		notify()
	}
}

func (j *Journal) syncFile() error {
	if j.pace == Batched {
		return nil
	}
	if err := synced(j.file.Sync()); err != nil || j.named {
		return err
	}
	err := synced(j.sys.SyncDir(filepath.Dir(j.path)))
	j.named = err == nil
	return err
}

// The rest are called with mu held.

func (j *Journal) trouble() error { return cmp.Or(j.writeErr, j.syncErr) }

func (j *Journal) write() {
	if j.stored+int64(len(j.tail)) > MaxJournal {
		j.writeErr = fmt.Errorf("the file has reached its limit of %d MiB", MaxJournal>>20)
	} else if j.written < len(j.tail) {
		var n int
		n, j.writeErr = j.file.WriteAt(j.tail[j.written:], j.stored+int64(j.written))
		j.written += n
	}
}

// settle forgets the first n bytes of the tail, which are safe.
func (j *Journal) settle(n int) {
	j.tail = j.tail[:copy(j.tail, j.tail[n:])]
	j.stored += int64(n)
	j.written -= n
}

func (j *Journal) schedule(delay time.Duration) {
	if j.timer == nil && j.pace == Durable && !j.closed {
		j.timer = time.AfterFunc(delay, j.syncInBackground)
	}
}

func (j *Journal) cancel() {
	if j.timer != nil {
		j.timer.Stop()
		j.timer = nil
	}
}
