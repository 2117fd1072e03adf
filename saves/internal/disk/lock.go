package disk

import (
	"errors"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

// ErrLocked means that another process holds the lock.
var ErrLocked = errors.New("another process is writing it")

// Lock is the sole right to write a file. It is held on a hidden file beside
// that one, so it outlasts Replace, and it ends when its process does.
type Lock struct{ flock *flock.Flock }

// Acquire takes the lock of a file, trying for as long as patience allows.
func Acquire(path string, patience time.Duration) (*Lock, error) {
	const pause = 5 * time.Millisecond
	name := lockName(path)
	for ; patience >= 0; patience -= pause {
		l := flock.New(name)
		held, err := l.TryLock()
		if err != nil {
			return nil, err
		}
		if held && stillNamed(l) {
			return &Lock{l}, nil
		}
		_ = l.Close() // it guards nothing
		time.Sleep(min(pause, patience))
	}
	return nil, ErrLocked
}

// lockName follows links, so that two names for a file share a lock.
func lockName(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	return hiddenBeside(path, ".lock")
}

// stillNamed is false if the last holder removed the lock's file between our
// opening it and locking it.
func stillNamed(l *flock.Flock) bool {
	ours, err := l.Stat()
	if err != nil {
		return false
	}
	named, err := os.Stat(l.Path())
	return err == nil && os.SameFile(ours, named)
}

// Release gives the lock up. A lock file that stays behind does no harm.
func (l *Lock) Release() {
	err := os.Remove(l.flock.Path())
	_ = l.flock.Close()
	if err != nil {
		_ = os.Remove(l.flock.Path()) // Windows removes only what nobody has open
	}
}

// Locked reports whether some process holds the lock of a file. It writes nothing.
func Locked(path string) bool {
	l := flock.New(lockName(path), flock.SetFlag(os.O_RDONLY))
	free, err := l.TryRLock()
	_ = l.Close()
	return err == nil && !free
}
