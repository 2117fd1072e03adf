package cli

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"os"

	"gildfall/saves"
	"gildfall/ui/internal/viewer"
)

// cast writes a part of a run to a file as an asciicast, or with "-" to standard output.
func (a *app) cast(replay *saves.Replay, path string, from, to int) error {
	if path == "-" {
		return viewer.Cast(a.out, replay, from, to)
	}
	if holdsARun(path) {
		return fmt.Errorf("--cast will not write over %s, which is a run file", path)
	}
	file, err := os.Create(path)
	if err != nil {
		return fmt.Errorf("cannot write the cast: %w", err)
	}
	out := bufio.NewWriter(file)
	err = viewer.Cast(out, replay, from, to)
	if err := cmp.Or(err, out.Flush(), file.Close()); err != nil {
		return fmt.Errorf("cannot write the cast: %w", err)
	}
	return nil
}

// holdsARun reports whether a file is a run, even one that this program cannot play.
func holdsARun(path string) bool {
	_, err := saves.Watch(path)
	return err == nil || errors.Is(err, saves.ErrDamaged) || errors.Is(err, saves.ErrNewer)
}
