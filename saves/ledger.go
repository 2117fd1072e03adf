package saves

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"gildfall/internal/plural"
	"gildfall/saves/internal/disk"
)

const (
	// ledgerVersion is that of the settings, and of each ledger whose layout has never changed.
	ledgerVersion = 1
	maxSmallFile  = 16 << 20
)

// ledger is a small JSON file that holds a list, and is replaced whole.
type ledger[T any] struct {
	store    *Store
	name     string
	version  int          // that it writes, and the latest that it reads
	complete func(T) bool // whether an entry has what it cannot do without
}

type ledgerFile[T any] struct {
	Version int `json:"version"`
	Entries []T `json:"entries"`
}

func (l ledger[T]) path() string { return filepath.Join(l.store.dir, l.name) }

// read returns the entries. Of a damaged file it returns those that can be read,
// and an error as well.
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
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data) // what is left out shows as damage
	r := ledgerReader[T]{text: text, decoder: json.NewDecoder(bytes.NewReader(text)), complete: l.complete}
	r.noteFault(r.readFile())
	switch {
	case r.version > l.version:
		return nil, newerLedger(l.path(), r.version, l.version)
	case r.fault != nil:
		return r.entries, damagedBy(l.path(), r.fault)
	}
	return r.entries, nil
}

// update changes the list as it now stands on the disk, so that two games which
// end at once both get their scores. Of a damaged file it keeps the original and
// the entries that can be read, and tells the player.
func (l ledger[T]) update(change func([]T) []T) error {
	var notice string
	err := l.store.rewrite(l.path(), func(data []byte) ([]byte, error) {
		entries, err := l.parse(data)
		if errors.Is(err, ErrDamaged) {
			damage := strings.TrimPrefix(err.Error(), l.path()+": ")
			var kept string
			kept, err = keepOriginal(l.store.sys, l.path(), data)
			notice = fmt.Sprintf("%s was %s. It goes on with the %s that could be read. The original is kept as %s.",
				l.name, damage, plural.Count(len(entries), "entry"), kept)
		}
		if err != nil {
			return nil, err
		}
		return json.MarshalIndent(ledgerFile[T]{l.version, change(entries)}, "", "  ")
	})
	if err == nil && notice != "" {
		l.store.news.tell("%s", notice)
	}
	return err
}

// repair writes the file again if it is damaged.
func (l ledger[T]) repair() error {
	_, err := l.read()
	if !errors.Is(err, ErrDamaged) {
		return err
	}
	if failure := l.update(func(entries []T) []T { return entries }); failure != nil {
		return fmt.Errorf("%w (%w)", err, failure)
	}
	return nil
}

func newerLedger(path string, version, latest int) error {
	return fmt.Errorf("%s: %w: it has version %d, and this one reads up to %d", path, ErrNewer, version, latest)
}

// rewrite replaces a small file by a function of its contents, under its lock.
func (s *Store) rewrite(path string, change func(old []byte) ([]byte, error)) error {
	l, err := disk.Acquire(s.sys, path, 5*time.Second)
	if err != nil {
		return cannotWrite(path, err)
	}
	defer l.Release()
	old, err := readSmall(path)
	if err != nil {
		return err
	}
	data, err := change(old)
	switch {
	case err != nil:
		return err
	case old != nil && bytes.Equal(data, old):
		return nil
	case len(data) > maxSmallFile:
		return fmt.Errorf("cannot write %s: it would be over the limit of %d MiB", path, maxSmallFile>>20)
	}
	if err := disk.Replace(s.sys, path, data); err != nil {
		return cannotWrite(path, err)
	}
	return nil
}

// readSmall returns nil for a file that is not there.
func readSmall(path string) ([]byte, error) {
	data, err := disk.ReadFile(path, maxSmallFile)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case errors.Is(err, disk.ErrNotSmall):
		return nil, fmt.Errorf("%s is not a file of at most %d MiB", path, maxSmallFile>>20)
	}
	return data, err
}
