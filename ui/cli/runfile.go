package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"gildfall/content"
	"gildfall/internal/plural"
	"gildfall/saves"
)

var errNegativeCommand = errors.New("the number of a command cannot be negative")

func pastTheEnd(flag string, n int, file string, commands int) error {
	return fmt.Errorf("--%s %d is past the end: %s has %s", flag, n, file, plural.Count(commands, "command"))
}

// printDamage says what a run file has lost, if anything.
func (a *app) printDamage(replay *saves.Replay, file string) {
	if damage := replay.Damage(); damage != "" {
		a.printNotices([]string{file + ": " + damage})
	}
}

// blame makes an error a fault if it is about what a run file holds.
func blame(err error) error {
	if errors.Is(err, saves.ErrNotRun) || errors.Is(err, saves.ErrNewer) || errors.Is(err, saves.ErrDamaged) {
		return faulty(err)
	}
	return err
}

// isRunFile tells a run file, by its name or its first line, from a pack.
func isRunFile(path string) bool {
	return saves.IsRunName(filepath.Base(path)) || saves.IsRun(path)
}

func contentOfRun(file string) (*content.Catalog, error) {
	replay, err := saves.Watch(file)
	if err != nil {
		return nil, blame(err)
	}
	return replay.Game().Catalog(), nil
}

// loadPacksOrRun loads packs, or else the content that a run file carries.
func (a *app) loadPacksOrRun(paths []string) (*content.Catalog, error) {
	i := slices.IndexFunc(paths, isRunFile)
	if i < 0 {
		return a.load(paths...)
	}
	if len(paths) > 1 {
		return nil, fmt.Errorf("%s carries a whole game, so no other pack can go with it", paths[i])
	}
	return contentOfRun(paths[i])
}
