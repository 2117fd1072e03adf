package disk

import (
	"errors"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"github.com/gofrs/flock"
)

// ErrLocked means that another process holds the lock.
var ErrLocked = errors.New("another process is writing it")

// Lock is the sole right to write a file. It is held on a hidden file beside
// that one, so it outlasts Replace, and it ends when its process does. On a file
// system without locks, everyone who asks gets a Lock.
type Lock struct {
	sys   System
	path  string
	flock *flock.Flock // nil on a file system without locks
}

// Acquire takes the lock of a file, trying for as long as patience allows. It
// makes the file's folder if there is none.
func Acquire(sys System, path string, patience time.Duration) (*Lock, error) {
	const pause = 5 * time.Millisecond
	name := lockName(path)
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return nil, err
	}
	for ; patience >= 0; patience -= pause {
		l := &Lock{sys, path, flock.New(name)}
		locked, err := sys.TryLock(l.flock)
		if locked && l.held() {
			return l, nil
		}
		_ = l.flock.Close() // it guards nothing
		if errors.Is(err, errors.ErrUnsupported) || errors.Is(err, syscall.ENOLCK) || errors.Is(err, syscall.EINVAL) {
			_ = os.Remove(name)
			return &Lock{sys: sys, path: path}, nil
		}
		if err != nil {
			return nil, err
		}
		time.Sleep(min(pause, patience))
	}
	return nil, ErrLocked
}

// AcquireNew locks the first of path, path_2, path_3 and so on that is neither a
// file nor locked. The number goes before the extension.
func AcquireNew(sys System, path string) (*Lock, error) {
	extension := filepath.Ext(path)
	for n := 1; ; n++ {
		name := numbered(path[:len(path)-len(extension)], "_", n) + extension
		l, err := Acquire(sys, name, 0)
		switch {
		case errors.Is(err, ErrLocked):
		case err != nil:
			return nil, err
		case Exists(name):
			l.Release()
		default:
			return l, nil
		}
	}
}

// Path is the file that the lock guards.
func (l *Lock) Path() string { return l.path }

// lockName follows links, so that two names for a file share a lock.
func lockName(path string) string { return hiddenBeside(resolve(path), ".lock") }

// held reports whether the lock keeps other writers away. It no longer does once
// its hidden file has been moved or removed.
func (l *Lock) held() bool {
	if l.flock == nil {
		return false
	}
	ours, err := l.flock.Stat()
	if err != nil {
		return false
	}
	named, err := os.Stat(l.flock.Path())
	return err == nil && os.SameFile(ours, named)
}

// Release gives the lock up. A lock file that stays behind does no harm.
func (l *Lock) Release() {
	if l.flock == nil {
		return
	}
	var err error
	if l.held() {
		err = os.Remove(l.flock.Path())
	}
	_ = l.flock.Close()
	if err != nil {
		_ = os.Remove(l.flock.Path()) // Windows removes only what nobody has open
	}
	l.flock = nil
}

// Locked reports whether some process holds the lock of a file. It writes nothing.
func Locked(path string) bool {
	l := flock.New(lockName(path), flock.SetFlag(os.O_RDONLY))
	free, err := l.TryRLock()
	_ = l.Close()
	return err == nil && !free
}
