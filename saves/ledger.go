package saves

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"gildfall/saves/internal/disk"
)

const (
	// ledgerVersion is that of the roster, the scores, the hints and the settings.
	ledgerVersion = 1
	maxLedger     = 16 << 20
)

// ledger is a small JSON file that holds a list, and is replaced whole.
type ledger[T any] struct {
	store *Store
	name  string
}

type ledgerFile[T any] struct {
	Version int `json:"version"`
	Entries []T `json:"entries"`
}

func (l ledger[T]) path() string { return filepath.Join(l.store.dir, l.name) }

func (l ledger[T]) read() ([]T, error) {
	data, err := readSmall(l.path())
	if err != nil {
		return nil, err
	}
	return l.parse(data)
}

func (l ledger[T]) parse(data []byte) ([]T, error) {
	if data == nil {
		return nil, nil
	}
	var file ledgerFile[T]
	err := json.Unmarshal(data, &file)
	if file.Version > ledgerVersion {
		return nil, newerLedger(l.path(), file.Version)
	}
	if err != nil || file.Version < 1 {
		return nil, fmt.Errorf("%s: %w", l.path(), ErrDamaged)
	}
	return file.Entries, nil
}

// update changes the list as it now stands on the disk, so that two games which
// end at once both get their scores. A damaged file is set aside and begun anew.
func (l ledger[T]) update(change func([]T) []T) error {
	return l.store.rewrite(l.path(), func(data []byte) ([]byte, error) {
		entries, err := l.parse(data)
		if errors.Is(err, ErrDamaged) {
			_, err = keepOriginal(l.store.sys, l.path(), data)
		}
		if err != nil {
			return nil, err
		}
		return json.MarshalIndent(ledgerFile[T]{ledgerVersion, change(entries)}, "", "  ")
	})
}

func newerLedger(path string, version int) error {
	return fmt.Errorf("%s: %w: it has version %d, and this one reads up to %d", path, ErrNewer, version, ledgerVersion)
}

// rewrite replaces a small file by a function of its contents, under its lock.
func (s *Store) rewrite(path string, change func(old []byte) ([]byte, error)) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target // people link their settings from elsewhere
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return cannotWrite(path, err)
	}
	l, err := disk.Acquire(path, 5*time.Second)
	if err != nil {
		return cannotWrite(path, err)
	}
	defer l.Release()
	data, err := readSmall(path)
	if err != nil {
		return err
	}
	if data, err = change(data); err != nil {
		return err
	}
	if err := disk.Replace(s.sys, path, data); err != nil {
		return cannotWrite(path, err)
	}
	return nil
}

// readSmall returns nil for a file that is not there.
func readSmall(path string) ([]byte, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err == nil && (!info.Mode().IsRegular() || info.Size() > maxLedger):
		return nil, fmt.Errorf("%s is not a file of at most %d MiB", path, maxLedger>>20)
	}
	return os.ReadFile(path)
}
