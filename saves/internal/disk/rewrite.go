package disk

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
)

// Rewrite tells of a journal whose file was moved, deleted, replaced or changed
// by something else, and has been written again.
type Rewrite struct {
	Path    string // where the journal is now
	OldPath string // if it had to give its name up
	Kept    string // if there is a copy of what had taken its place
}

// These methods are called with the journal's mu held.

// remember notes the state of the file after our own change to it.
func (j *Journal) remember() { j.seen, _ = j.file.Stat() } // nil counts as disturbed

// disturbed reports whether the journal's path no longer leads to what was written.
func (j *Journal) disturbed() bool {
	now, err := os.Stat(j.lock.path)
	if err != nil || j.seen == nil || !os.SameFile(now, j.seen) || now.Size() != j.seen.Size() {
		return true
	}
	if now.ModTime().Equal(j.seen.ModTime()) {
		return false
	}
	// A backup tool or a file server may change the time and nothing else.
	found, err := ReadFile(j.lock.path, MaxJournal)
	j.seen = now
	return err != nil || !bytes.HasPrefix(j.data, found)
}

func (j *Journal) writeAgain() error {
	_ = j.closeFile() // it may be someone else's by now
	if err := j.makeRoom(); err != nil {
		return err
	}
	if err := Replace(j.sys, j.lock.path, j.data); err != nil {
		return err
	}
	if err := j.open(); err != nil {
		return err
	}
	j.written, j.synced, j.dirSynced, j.syncErr = len(j.data), len(j.data), true, nil
	j.rewrite.Path = j.lock.path
	if j.onRewrite != nil {
		j.onRewrite(j.rewrite)
	}
	j.rewrite = Rewrite{}
	return nil
}

// makeRoom leaves the journal with the lock of a path at which nothing would be
// lost. That is its own path, unless another process may be writing there.
func (j *Journal) makeRoom() error {
	path := j.lock.path
	j.lock.Release() // its hidden file may have gone with the folder
	lock, err := Acquire(j.sys, path, 0)
	if errors.Is(err, ErrLocked) {
		return j.takeNewName()
	} else if err != nil {
		return err
	}
	j.lock = lock

	found, err := ReadFile(path, MaxJournal)
	if errors.Is(err, fs.ErrNotExist) || err == nil && bytes.HasPrefix(j.data, found) {
		return nil
	}
	if err != nil || !lock.held() {
		return j.takeNewName()
	}
	kept, err := KeepOriginal(j.sys, path, found)
	if err == nil {
		j.rewrite.Kept = kept
	}
	return err
}

func (j *Journal) takeNewName() error {
	lock, err := AcquireNew(j.sys, j.lock.path)
	if err != nil {
		return err
	}
	j.lock.Release()
	j.rewrite.OldPath, j.lock = j.lock.path, lock
	return nil
}
