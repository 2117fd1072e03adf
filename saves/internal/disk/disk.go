// Package disk stores bytes so that neither a crash nor a failing disk harms
// what is already there: a journal that is only appended to, files that are
// replaced whole, and locks between processes.
package disk

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
)

// System is the calls that change a disk, so that a test can make each one fail.
type System interface {
	Open(path string, flag int) (File, error)
	Rename(from, to string) error
	SyncDir(path string) error
}

// File is an open file.
type File interface {
	io.WriterAt
	io.Closer
	Sync() error
	Truncate(size int64) error
}

// OS is the real System.
type OS struct{}

// Open opens a file for writing.
func (OS) Open(path string, flag int) (File, error) {
	return os.OpenFile(path, os.O_WRONLY|flag, 0o666)
}

// Rename moves a file over another.
func (OS) Rename(from, to string) error { return os.Rename(from, to) }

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

// synced forgives a file system that has no way to sync, as some network ones.
func synced(err error) error {
	if errors.Is(err, errors.ErrUnsupported) || errors.Is(err, syscall.EINVAL) {
		return nil
	}
	return err
}

// Replace gives a file new contents. Whatever fails, the file is either as it
// was or wholly new. The caller keeps other writers away.
func Replace(sys System, path string, data []byte) error {
	temporary := hiddenBeside(path, ".tmp")
	err := writeWhole(sys, temporary, data)
	if err == nil {
		err = sys.Rename(temporary, path)
	}
	if err != nil {
		_ = os.Remove(temporary) // it may never have been made
		return err
	}
	return synced(sys.SyncDir(filepath.Dir(path)))
}

// writeWhole checks every step, since a full disk may not show until the last.
func writeWhole(sys System, path string, data []byte) error {
	f, err := sys.Open(path, os.O_CREATE|os.O_TRUNC)
	if err != nil {
		return err
	}
	if _, err = f.WriteAt(data, 0); err == nil {
		err = synced(f.Sync())
	}
	if closeErr := f.Close(); err == nil {
		err = closeErr
	}
	return err
}

func hiddenBeside(path, suffix string) string {
	return filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+suffix)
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
