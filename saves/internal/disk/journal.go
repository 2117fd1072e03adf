package disk

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"sync"
	"time"
)

// MaxJournal bounds a journal, so that nothing is written that cannot be read.
const MaxJournal = 128 << 20

var errTooLong = fmt.Errorf("the file has reached its limit of %d MiB", MaxJournal>>20)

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

// Journal is a file that only grows, with a copy in memory. What the disk refuses
// is offered again, at the same offset, so a failure never leaves more than a
// torn end. If something else moves or changes the file, the whole of it is
// written again. With nothing to store, a journal does nothing at all.
type Journal struct {
	sys  System
	pace Pace

	syncing sync.Mutex // held through a sync, which Append must not wait for

	mu        sync.Mutex
	lock      *Lock
	file      File        // nil while the file is waiting to be written again
	seen      fs.FileInfo // the file as we last left it
	dirSynced bool
	data      []byte
	written   int // how much of data the system has taken
	synced    int // how much of that is safe
	writeErr  error
	syncErr   error
	timer     *time.Timer // of the next sync, if one is due
	closed    bool
	rewrite   Rewrite // the one under way

	onTrouble func()
	onRewrite func(Rewrite)
}

// CreateJournal makes the locked file hold data, all at once or not at all, and
// does not wait for a sync. If it succeeds, the journal owns the lock and data.
func CreateJournal(lock *Lock, data []byte, pace Pace) (*Journal, error) {
	if len(data) > MaxJournal {
		return nil, errTooLong
	}
	if err := (replacement{path: lock.path, modeOf: lock.path}).write(lock.sys, data); err != nil {
		return nil, err
	}
	j := &Journal{sys: lock.sys, pace: pace, lock: lock, data: data, written: len(data)}
	j.writeErr = j.open() // the file is whole, and the next write tries again
	j.schedule(syncDelay)
	return j, nil
}

// OpenJournal goes on with the locked file, which holds data. If it succeeds, the
// journal owns the lock and data.
func OpenJournal(lock *Lock, data []byte) (*Journal, error) {
	j := &Journal{sys: lock.sys, pace: Durable, lock: lock, data: data, written: len(data), synced: len(data)}
	if err := j.open(); err != nil {
		return nil, err
	}
	return j, nil
}

// Append adds bytes. A failure shows in Trouble.
func (j *Journal) Append(data []byte) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.data = append(j.data, data...)
	if !j.closed && (j.pace == Durable || len(j.data)-j.written >= batchSize) {
		j.write()
		j.schedule(syncDelay)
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
	if j.closed {
		return j.trouble()
	}
	j.cancel()
	j.write()
	if j.pace == Durable && j.file != nil && j.synced < j.written {
		j.sync()
	}
	if j.synced < len(j.data) || j.trouble() != nil {
		j.schedule(syncDelay)
	}
	return j.trouble()
}

// Close syncs, closes and unlocks the file.
func (j *Journal) Close() error {
	err := j.Sync()
	j.syncing.Lock()
	defer j.syncing.Unlock()
	j.mu.Lock()
	defer j.mu.Unlock()
	j.closed = true
	j.cancel()
	err = cmp.Or(err, j.closeFile())
	j.lock.Release()
	return err
}

// Path is the file's name, which a Rewrite may change.
func (j *Journal) Path() string {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.lock.path
}

// Contents is all that the file holds or should hold, for reading.
func (j *Journal) Contents() []byte {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.data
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
	j.onTrouble = notify
}

// OnRewrite sets what is called, on any goroutine, when the file has been written
// again. The function must not use the journal.
func (j *Journal) OnRewrite(notify func(Rewrite)) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.onRewrite = notify
}

func (j *Journal) syncInBackground() {
	before := j.Trouble()
	after := Guard(j.Sync)
	j.mu.Lock()
	if errors.Is(after, errPanicked) {
		j.syncErr, j.synced = after, 0 // the next sync clears it
	}
	notify, closed := j.onTrouble, j.closed
	j.mu.Unlock()
	if notify != nil && !closed && (before == nil) != (after == nil) {
		notify()
	}
}

// The rest are called with mu held.

func (j *Journal) trouble() error { return cmp.Or(j.writeErr, j.syncErr) }

func (j *Journal) open() error {
	f, err := j.sys.Open(j.lock.path, 0)
	if err != nil {
		return err
	}
	j.file = f
	j.remember()
	return nil
}

func (j *Journal) closeFile() error {
	if j.file == nil {
		return nil
	}
	f := j.file
	j.file = nil
	return f.Close()
}

func (j *Journal) write() {
	switch {
	case len(j.data) > MaxJournal:
		j.writeErr = errTooLong
	case j.file == nil || j.disturbed():
		j.writeErr = j.writeAgain()
	case j.written < len(j.data):
		var n int
		n, j.writeErr = j.file.WriteAt(j.data[j.written:], int64(j.written))
		j.written += n
		j.remember()
	}
}

func (j *Journal) sync() {
	file, written := j.file, j.written
	err := j.syncUnlocked()
	if j.file != file {
		return // it was written again meanwhile
	}
	j.syncErr = err
	if err == nil {
		j.synced, j.dirSynced = written, true
		return
	}
	// After a failed sync the system may have dropped those pages and still call
	// the next one a success, so they are written again.
	j.written = j.synced
	j.remember()
}

// syncUnlocked lets go of mu while it waits for the disk.
func (j *Journal) syncUnlocked() error {
	file, path, dirSynced := j.file, j.lock.path, j.dirSynced
	j.mu.Unlock()
	defer j.mu.Lock()
	if err := unlessUnsupported(file.Sync()); err != nil || dirSynced {
		return err
	}
	return unlessUnsupported(j.sys.SyncDir(filepath.Dir(resolve(path))))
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
