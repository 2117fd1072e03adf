package cli

import (
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"gildfall/game"
	"gildfall/saves"
	"gildfall/ui"
	"gildfall/ui/internal/term"
)

type playFlags struct {
	seed, resume        string
	quick, daily, again bool
	setup               game.Setup // its campaign and difficulty
}

// addPlay makes the root command play the game.
func (a *app) addPlay(root *cobra.Command) {
	var f playFlags
	root.Long = `Gildfall is a party-based roguelike for the terminal. With no command, it plays.
Every move is saved as it is made, and every run can be replayed.`
	root.Example = `  gildfall
  gildfall --quick --seed midas
  gildfall --campaign short --difficulty gentle
  gildfall --continue`
	flags := root.Flags()
	flags.StringVar(&f.seed, "seed", "", "start a run from `SEED`, a number or any word")
	flags.BoolVar(&f.daily, "daily", false, "start a run from today's seed")
	flags.BoolVar(&f.quick, "quick", false, "start with a ready party, straight on the map")
	flags.BoolVar(&f.again, "continue", false, "go on with the latest run")
	flags.StringVar(&f.resume, "resume", "", "go on with the run in `FILE`")
	addSetupFlags(root, &f.setup)
	root.RunE = func(cmd *cobra.Command, _ []string) error {
		if err := f.check(cmd); err != nil {
			return err
		}
		return a.play(f)
	}
}

func (f *playFlags) check(cmd *cobra.Command) error {
	for _, pair := range [][2]string{
		{"continue", "resume"}, {"continue", "seed"}, {"continue", "daily"}, {"continue", "quick"},
		{"resume", "seed"}, {"resume", "daily"}, {"resume", "quick"}, {"seed", "daily"},
		{"continue", "campaign"}, {"continue", "difficulty"}, {"resume", "campaign"}, {"resume", "difficulty"},
	} {
		if cmd.Flags().Changed(pair[0]) && cmd.Flags().Changed(pair[1]) {
			return fmt.Errorf("--%s and --%s cannot be used together", pair[0], pair[1])
		}
	}
	if cmd.Flags().Changed("seed") {
		return checkSeed(f.seed)
	}
	return nil
}

func (a *app) play(f playFlags) error {
	defer term.PauseCollector()()
	cat, err := a.catalog()
	if err != nil {
		return err
	}
	if _, err := f.setup.Completed(cat); err != nil {
		return err
	}
	options := ui.Options{
		Store: a.store(), Catalog: cat, Seed: f.seed, Quick: f.quick, Resume: f.resume,
		Campaign: f.setup.Campaign, Difficulty: f.setup.Difficulty,
	}
	if f.daily {
		options.Seed = saves.DailySeed(time.Now())
	}
	defer func() { a.printNotices(options.Store.TakeNotices()) }() // those that no screen showed
	options.Store.Recover(obituary)
	if f.again {
		latest, err := options.Store.Latest()
		if errors.Is(err, saves.ErrNoRun) {
			return fmt.Errorf("%w in %s", err, options.Store.Dir())
		} else if err != nil {
			return err
		}
		options.Resume = latest.File
	}
	if err := a.needTerminal(); err != nil {
		return err
	}
	if err := options.Store.Prepare(); err != nil {
		return err
	}
	return blame(ui.Play(options))
}

func (a *app) needTerminal() error {
	if !isTerminal(a.in) || !isTerminal(a.out) {
		return errors.New("this needs a terminal; a script can play with gildfall drive")
	}
	return nil
}
