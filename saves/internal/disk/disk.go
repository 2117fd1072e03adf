// Package disk stores bytes so that neither a crash nor a failing disk harms
// what is already there: a journal that is only appended to, files that are
// replaced whole, and locks between processes.
package disk

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"runtime"
	"syscall"

	"github.com/gofrs/flock"
)

// System is the calls that change a disk, so that a test can make each one fail.
type System interface {
	Open(path string, flag int) (File, error)
	Rename(from, to string) error
	SyncDir(path string) error
	TryLock(l *flock.Flock) (bool, error)
}

// File is an open file.
type File interface {
	io.WriterAt
	io.Closer
	Sync() error
	Stat() (fs.FileInfo, error)
}

// OS is the real System.
type OS struct{}

// Open opens a file for writing.
func (OS) Open(path string, flag int) (File, error) {
	return os.OpenFile(path, os.O_WRONLY|flag, 0o666)
}

// Rename moves a file over another.
func (OS) Rename(from, to string) error { return os.Rename(from, to) }

// TryLock takes a lock if it is free.
func (OS) TryLock(l *flock.Flock) (bool, error) { return l.TryLock() }

// SyncDir makes a folder's new names last.
func (OS) SyncDir(path string) error {
	if runtime.GOOS == "windows" {
		return nil // it has no such call
	}
	dir, err := os.Open(path)
	if err != nil {
		return err
	}
	return errors.Join(dir.Sync(), dir.Close())
}

// unlessUnsupported forgives a file system that has no way to sync, as some network ones.
func unlessUnsupported(err error) error {
	if errors.Is(err, errors.ErrUnsupported) || errors.Is(err, syscall.EINVAL) {
		return nil
	}
	return err
}

var errPanicked = errors.New("an internal error")

// Guard turns a panic into an error. A background goroutine that panicked would
// end the program without restoring the terminal.
func Guard(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%w: %v", errPanicked, cause)
		}
	}()
	return work()
}

// Cause strips the call and the path from an error, leaving such words as
// "no space left on device".
func Cause(err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return e.Err
	}
	if e, ok := errors.AsType[*os.LinkError](err); ok {
		return e.Err
	}
	return err
}
