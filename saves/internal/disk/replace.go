package disk

import (
	"bytes"
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

const temporarySuffix = ".tmp"

// Replace gives a file new contents, and waits until they are safe. Whatever
// fails, the file is either as it was or wholly new. Its mode is kept, and so is
// a symbolic link to it. The caller keeps other writers away.
func Replace(sys System, path string, data []byte) error {
	return replacement{path: path, modeOf: path, sync: true}.write(sys, data)
}

// KeepOriginal stores what a file held beside it, and returns the copy's path.
// It never overwrites an earlier copy, and never makes the same one twice.
func KeepOriginal(sys System, path string, data []byte) (string, error) {
	for n := 1; ; n++ {
		kept := numbered(path+".original", "-", n)
		if !Exists(kept) {
			return kept, replacement{path: kept, modeOf: path, sync: true}.write(sys, data)
		}
		if earlier, err := ReadFile(kept, int64(len(data))); err == nil && bytes.Equal(earlier, data) {
			return kept, nil
		}
	}
}

// replacement is a file that is written under a hidden name and then renamed.
type replacement struct {
	path   string
	modeOf string // a file whose mode it takes, if that exists
	sync   bool
}

func (r replacement) write(sys System, data []byte) error {
	target := resolve(r.path)
	temporary := hiddenBeside(target, temporarySuffix)
	_ = os.Remove(temporary) // a killed process may have left one, with another mode
	err := r.writeTemporary(sys, temporary, data)
	if err == nil {
		err = sys.Rename(temporary, target)
	}
	if err != nil {
		_ = os.Remove(temporary) // it may never have been made
		return err
	}
	if !r.sync {
		return nil
	}
	return unlessUnsupported(sys.SyncDir(filepath.Dir(target)))
}

// writeTemporary checks every step, since a full disk may not show until the last.
func (r replacement) writeTemporary(sys System, path string, data []byte) error {
	f, err := sys.Open(path, os.O_CREATE|os.O_TRUNC)
	if err != nil {
		return err
	}
	if info, err := os.Stat(r.modeOf); err == nil {
		_ = os.Chmod(path, info.Mode().Perm()) // some file systems have no modes
	}
	_, err = f.WriteAt(data, 0)
	if err == nil && r.sync {
		err = unlessUnsupported(f.Sync())
	}
	return cmp.Or(err, f.Close())
}

// RemoveTemporaries deletes the half-written files that killed processes left in
// a folder for files with an extension.
func RemoveTemporaries(sys System, dir, extension string) {
	entries, _ := os.ReadDir(dir) // what cannot be tidied does no harm
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), ".") || !strings.HasSuffix(entry.Name(), extension+temporarySuffix) {
			continue
		}
		meant := strings.TrimSuffix(entry.Name()[1:], temporarySuffix)
		if l, err := Acquire(sys, filepath.Join(dir, meant), 0); err == nil {
			_ = os.Remove(filepath.Join(dir, entry.Name()))
			l.Release()
		}
	}
}

// ErrNotSmall is why ReadFile refuses a folder, a device or a file over its limit.
var ErrNotSmall = errors.New("it is not a plain file within the limit of size")

// ReadFile reads a plain file of at most limit bytes.
func ReadFile(path string, limit int64) ([]byte, error) {
	info, err := os.Stat(path)
	if err == nil && (!info.Mode().IsRegular() || info.Size() > limit) {
		return nil, ErrNotSmall
	}
	return os.ReadFile(path)
}

// resolve follows the symbolic links in a path, even to a file that is not there.
func resolve(path string) string {
	const mostLinks = 40
	for range mostLinks {
		if target, err := filepath.EvalSymlinks(path); err == nil {
			return target
		}
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if !filepath.IsAbs(target) {
			target = filepath.Join(resolve(filepath.Dir(path)), target)
		}
		path = target
	}
	return path
}

func hiddenBeside(path, suffix string) string {
	return filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+suffix)
}

// numbered is the nth name of a series, whose first has no number.
func numbered(name, separator string, n int) string {
	if n == 1 {
		return name
	}
	return name + separator + strconv.Itoa(n)
}

// Exists reports whether anything has that name, even a link that leads nowhere.
func Exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
