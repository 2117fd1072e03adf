package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"gildfall/saves"
	"gildfall/ui"
)

type replayFlags struct {
	verify, today, json bool
}

func (a *app) replayCommand() *cobra.Command {
	var f replayFlags
	cmd := &cobra.Command{
		Use:   "replay FILE",
		Short: "Watch a run, or verify that runs replay exactly",
		Long: `Watch a run: play, pause, step, jump, reveal the map or take over.

With --verify, run each file (or each .run file in a folder) again without a
screen, and name the first command that goes differently. A run carries its own
content. With --today or --content it is run against the present content instead,
which shows what an edit changes.

With --json alone, print the file's records as plain JSON, one a line.`,
		Example: `  gildfall replay runs/seed-7.run
  gildfall replay --verify runs
  gildfall replay --verify --content mypack runs/seed-7.run
  gildfall replay --json runs/seed-7.run`,
		RunE: func(_ *cobra.Command, paths []string) error {
			switch {
			case len(paths) == 0:
				return errors.New("replay needs a run file; gildfall saves lists yours")
			case f.verify:
				return a.verify(paths, f)
			case f.today:
				return errors.New("--today needs --verify")
			case len(paths) > 1:
				return errors.New("replay takes one file, or several with --verify")
			case f.json:
				return blame(saves.Export(a.out, paths[0]))
			}
			return a.watch(paths[0])
		},
	}
	cmd.Flags().BoolVar(&f.verify, "verify", false, "run the files again without a screen")
	cmd.Flags().BoolVar(&f.today, "today", false, "verify against today's content, not the run's own")
	cmd.Flags().BoolVar(&f.json, "json", false, "print a line of JSON for each file verified, or else for each record")
	return cmd
}

func (a *app) watch(file string) error {
	if err := a.needTerminal(); err != nil {
		// A bad file is the more useful news.
		if _, fileErr := saves.Watch(file); fileErr != nil {
			return blame(fileErr)
		}
		return errors.New("watching a run needs a terminal; --verify runs one without")
	}
	cat, err := a.catalog()
	if err != nil {
		return err
	}
	store := a.store()
	defer func() { a.printNotices(store.TakeNotices()) }() // those that no screen showed
	return blame(ui.Replay(store, cat, file))
}
