// Package disktest is a disk that fails when a test tells it to. Its files are
// real, but its syncs are only pretended.
package disktest

import (
	"io/fs"
	"os"
	"sync"
	"syscall"

	"github.com/gofrs/flock"

	"gildfall/saves/internal/disk"
)

// Disk is a disk.System. The zero Disk never fails.
type Disk struct {
	// LockErr, if set, is the answer to every request for a lock.
	LockErr error

	mu     sync.Mutex
	calls  []string
	failAt int
	broken error
	before func()
}

// FailAt makes the nth call from now fail, counting from 1.
func (d *Disk) FailAt(n int) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.failAt = len(d.calls) + n
}

// Break makes every call fail with err, until it is called with nil.
func (d *Disk) Break(err error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.broken = err
}

// BeforeEachCall sets a function to call before each change to the disk, or none.
func (d *Disk) BeforeEachCall(before func()) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.before = before
}

// Calls names every call so far.
func (d *Disk) Calls() []string {
	d.mu.Lock()
	defer d.mu.Unlock()
	return append([]string(nil), d.calls...)
}

func (d *Disk) call(name string) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.before != nil {
		d.before()
	}
	d.calls = append(d.calls, name)
	err := d.broken
	if len(d.calls) == d.failAt {
		err = syscall.ENOSPC
	}
	if err != nil {
		return &fs.PathError{Op: name, Path: "disk", Err: err}
	}
	return nil
}

// Open opens a file.
func (d *Disk) Open(path string, flag int) (disk.File, error) {
	if err := d.call("open"); err != nil {
		return nil, err
	}
	f, err := disk.OS{}.Open(path, flag)
	return &file{File: f, disk: d}, err
}

// Rename moves a file.
func (d *Disk) Rename(from, to string) error {
	if err := d.call("rename"); err != nil {
		return err
	}
	return os.Rename(from, to)
}

// TryLock takes a lock if it is free.
func (d *Disk) TryLock(l *flock.Flock) (bool, error) {
	if d.LockErr != nil {
		return false, d.LockErr
	}
	return l.TryLock()
}

// SyncDir pretends to.
func (d *Disk) SyncDir(string) error { return d.call("sync-dir") }

type file struct {
	disk.File
	disk *Disk

	mu    sync.Mutex
	dirty [][2]int64 // the offset and length of each write since the last sync
}

// WriteAt stores half of the data before it fails, as a disk that fills does.
func (f *file) WriteAt(data []byte, offset int64) (int, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	failure := f.disk.call("write")
	if failure != nil {
		data = data[:len(data)/2]
	}
	f.dirty = append(f.dirty, [2]int64{offset, int64(len(data))})
	n, err := f.File.WriteAt(data, offset)
	if err == nil {
		err = failure
	}
	return n, err
}

// Sync loses what was written since the last one when it fails, as Linux may.
func (f *file) Sync() error {
	f.mu.Lock()
	defer f.mu.Unlock()
	err := f.disk.call("sync")
	if err != nil {
		for _, lost := range f.dirty {
			_, _ = f.File.WriteAt(make([]byte, lost[1]), lost[0]) // it is failing anyway
		}
	}
	f.dirty = nil
	return err
}
