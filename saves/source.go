package saves

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gildfall/saves/internal/disk"
)

const (
	runSuffix  = ".run"
	gzipSuffix = ".gz"
	gzipMagic  = "\x1f\x8b"
)

// IsRunName reports whether a file found in a folder should be taken for a run.
func IsRunName(name string) bool {
	return strings.HasSuffix(strings.TrimSuffix(name, gzipSuffix), runSuffix) && !strings.HasPrefix(name, ".")
}

// stem is a run file's name without its folder and its suffixes.
func stem(file string) string {
	return strings.TrimSuffix(strings.TrimSuffix(filepath.Base(file), gzipSuffix), runSuffix)
}

// source is a run file that is open for reading, with its header. It gives the
// same text whether or not the file is gzipped.
type source struct {
	header   header
	size     int64 // of the text
	gzipped  bool
	inflated []byte // the whole text, if it is gzipped
	file     *os.File
}

// openRun refuses what is not a run, or could not be read in bounded time and memory.
func openRun(path string) (*source, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, &fs.PathError{Op: "cannot open", Path: path, Err: disk.Cause(err)}
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s: %w", path, ErrNotRun)
	case info.Size() > disk.MaxJournal:
		return nil, fmt.Errorf("%s: %w: it is over the limit of %d MiB", path, ErrNotRun, disk.MaxJournal>>20)
	}
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	s := &source{file: f, size: info.Size()}
	start, err := s.read(0, int64(len(gzipMagic)))
	if string(start) == gzipMagic {
		err = s.inflate()
	}
	if err == nil {
		err = s.readHeader()
	}
	if err != nil {
		s.close()
		return nil, err
	}
	return s, nil
}

func (s *source) close() { _ = s.file.Close() } // it was only read

func (s *source) inflate() error {
	var text []byte
	archive, err := gzip.NewReader(s.file)
	if err == nil {
		text, err = io.ReadAll(io.LimitReader(archive, disk.MaxJournal+1))
	}
	switch path := s.file.Name(); {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return fmt.Errorf("%s: %w: its gzip archive is cut short", path, ErrDamaged)
	case err != nil:
		return fmt.Errorf("%s: %w: its gzip archive cannot be unpacked (%w)", path, ErrDamaged, err)
	case len(text) > disk.MaxJournal:
		return fmt.Errorf("%s: %w: it unpacks to over the limit of %d MiB", path, ErrNotRun, disk.MaxJournal>>20)
	}
	s.gzipped, s.inflated, s.size = true, text, int64(len(text))
	return nil
}

// read returns the text between two offsets, or as much of that as there is.
func (s *source) read(from, to int64) ([]byte, error) {
	to = min(to, s.size)
	if s.gzipped {
		return s.inflated[from:to], nil
	}
	data := make([]byte, to-from)
	n, err := s.file.ReadAt(data, from)
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return data[:n], err
}

// endLength is how much of each end of a file is read at first.
const endLength = 32 << 10

func (s *source) readHeader() error {
	for length := int64(endLength); ; length *= 4 {
		data, err := s.read(0, length)
		if err != nil {
			return err
		}
		s.header, err = parseHeader(s.file.Name(), data)
		if length >= s.size || !errors.Is(err, ErrDamaged) || slices.Contains(data, '\n') {
			return err
		}
	}
}

// readTail returns the whole lines among the last bytes of the text.
func (s *source) readTail(length int64) ([]byte, error) {
	from := max(0, s.size-length)
	data, err := s.read(from, s.size)
	if from > 0 {
		_, data, _ = bytes.Cut(data, []byte("\n")) // it starts within a line
	}
	return data, err
}

// IsRun reports whether a file begins as a run file does, whatever its name.
func IsRun(file string) bool {
	s, err := openRun(file)
	if err == nil {
		s.close()
	}
	return err == nil
}
