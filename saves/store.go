// Package saves keeps what outlives a process: run files, which are both saves
// and replays, and the roster, scores, chronicle and settings. Its errors are
// one line each, fit to show to a player.
package saves

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"github.com/adrg/xdg"

	"gildfall/saves/internal/disk"
)

// The reasons for which a file is refused. It is left as it was.
var (
	ErrNotRun  = errors.New("not a run file")
	ErrNewer   = errors.New("made by a newer Gildfall")
	ErrDamaged = errors.New("damaged")

	errInUse    = errors.New("open in another Gildfall")
	errFinished = errors.New("this run is over, and can only be replayed")
)

// ErrNoRun means that there is nothing to continue.
var ErrNoRun = errors.New("there is no run to continue")

// Store is a data folder. Any goroutine may use it.
type Store struct {
	dir     string
	sys     disk.System
	news    *news
	backlog *backlog
}

// Open returns the store in a folder, or for "" the user's own. It touches nothing.
func Open(dir string) *Store {
	if dir == "" {
		dir = filepath.Join(xdg.DataHome, "gildfall")
	}
	return openOn(disk.OS{}, dir)
}

func openOn(sys disk.System, dir string) *Store {
	return &Store{dir: dir, sys: sys, news: &news{}, backlog: &backlog{}}
}

// homeOf is the data folder that holds a run file, or nil if it lies in none. Its
// notices and retries are those of this store.
func (s *Store) homeOf(file string) *Store {
	runs, err := filepath.Abs(filepath.Dir(file))
	home := *s
	home.dir = filepath.Dir(runs)
	if err != nil || home.runsDir() != runs {
		return nil
	}
	return &home
}

// Dir is the data folder.
func (s *Store) Dir() string { return s.dir }

func (s *Store) runsDir() string { return filepath.Join(s.dir, "runs") }

// Prepare makes the folder and proves that runs can be written in it.
func (s *Store) Prepare() error {
	if err := probe(s.runsDir()); err != nil {
		return fmt.Errorf("cannot write in the data folder %s: %w", s.dir, disk.Cause(err))
	}
	return nil
}

func probe(dir string) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	f, err := os.CreateTemp(dir, ".probe")
	if err != nil {
		return err
	}
	_ = f.Close() // nothing was written
	return os.Remove(f.Name())
}

// NewSeed returns a seed at random, short enough to pass to a friend.
func NewSeed() string { return strconv.Itoa(100_000_000 + rand.IntN(900_000_000)) }

// DailySeed is the seed that everyone plays on a day, by Universal Time.
func DailySeed(t time.Time) string { return "daily-" + t.UTC().Format(time.DateOnly) }

// lock takes the right to write a file. The wait is for a listing, which holds
// the lock for an instant, and for a process that is on its way out.
func lock(sys disk.System, file string) (*disk.Lock, error) {
	l, err := disk.Acquire(sys, file, 100*time.Millisecond)
	switch {
	case errors.Is(err, disk.ErrLocked):
		return nil, fmt.Errorf("%s: %w", file, errInUse)
	case err != nil:
		return nil, cannotWrite(file, err)
	}
	return l, nil
}

func cannotWrite(file string, err error) error {
	return fmt.Errorf("cannot write %s: %w", file, disk.Cause(err))
}

func keepOriginal(sys disk.System, file string, data []byte) (string, error) {
	kept, err := disk.KeepOriginal(sys, file, data)
	if err != nil {
		return "", cannotWrite(kept, err)
	}
	return kept, nil
}
