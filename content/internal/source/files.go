// Package source finds a pack's files and turns their bytes into trees that know
// the position of every key and value.
package source

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// The limits of a pack. They are checked before decoding, which can take
// gigabytes on a small file that is nested deeply enough.
const (
	maxFileSize = 4 << 20
	maxPackSize = 32 << 20
	maxFiles    = 2000
	maxNesting  = 16  // brackets within brackets, and parts of a dotted key
	maxKeySize  = 400 // bytes in a key and the keys of the tables around it
)

// Raw is a file as it was read.
type Raw struct {
	Name string
	Data []byte
	// Refusal says why Data is missing, if it is.
	Refusal string
	Info    fs.FileInfo // nil unless it came from disk
}

// Read returns the files of the pack at a path: that one file, or every content
// file in and under that folder, in order of name.
func Read(path string) ([]Raw, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, cannotOpen(path, err)
	}
	var w walker
	if info.IsDir() {
		err = w.folder(path, info)
	} else {
		err = w.file(path, info)
	}
	return w.files, err
}

type walker struct {
	files   []Raw
	size    int
	full    bool
	folders []fs.FileInfo // those being walked, since links may form a loop
}

func (w *walker) folder(path string, info fs.FileInfo) error {
	if slices.ContainsFunc(w.folders, func(open fs.FileInfo) bool { return os.SameFile(open, info) }) {
		return nil
	}
	w.folders = append(w.folders, info)
	defer func() { w.folders = w.folders[:len(w.folders)-1] }()
	entries, err := os.ReadDir(path)
	if err != nil {
		return cannotOpen(path, err)
	}
	for _, entry := range entries {
		if w.full || ignored(entry.Name()) {
			continue
		}
		inner := filepath.Join(path, entry.Name())
		wanted := strings.EqualFold(filepath.Ext(inner), ".toml")
		switch info, statErr := os.Stat(inner); {
		case statErr != nil && wanted:
			err = cannotOpen(inner, statErr)
		case statErr != nil:
		case info.IsDir():
			err = w.folder(inner, info)
		case wanted && info.Mode().IsRegular():
			err = w.file(inner, info)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// ignored picks out hidden files, and the backups and locks that editors leave.
// Those that change the extension are passed over anyway.
func ignored(name string) bool {
	return strings.ContainsAny(name[:1], ".#~") || strings.HasSuffix(name, "~") || name == "__MACOSX"
}

func (w *walker) file(path string, info fs.FileInfo) error {
	f, err := os.Open(path)
	if err != nil {
		return cannotOpen(path, err)
	}
	defer func() { _ = f.Close() }()
	data, err := io.ReadAll(io.LimitReader(f, maxFileSize+1))
	if err != nil {
		return cannotOpen(path, err)
	}
	raw := Raw{Name: path, Data: data, Info: info}
	w.size += len(data)
	w.full = w.size > maxPackSize || len(w.files) == maxFiles
	if w.full {
		raw.Data = nil
		raw.Refusal = fmt.Sprintf("the pack is too large: the limit is %d files and %d MiB", maxFiles, maxPackSize>>20)
	}
	w.files = append(w.files, raw)
	return nil
}

func cannotOpen(path string, err error) error {
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = inner.Err
	}
	return fmt.Errorf("cannot open %s: %w", path, err)
}
