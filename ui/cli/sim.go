package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"gildfall/game"
	"gildfall/game/bot"
	"gildfall/game/sim"
)

type simOptions struct {
	batchOptions
	record                string
	setup                 game.Setup // its campaign and difficulty
	maxCommands, patience int
	resume                resumeFlags
}

func (a *app) simCommand() *cobra.Command {
	var o simOptions
	cmd := &cobra.Command{
		Use:   "sim",
		Short: "Have a bot play whole runs, and report on them",
		Long: "Have a bot play a whole run on each seed, knowing only what a player would, and report\n" +
			"how the runs went. The results are the same for any --jobs. Ctrl-C prints those so far.\n\n" +
			"With --resume, the bot plays on from a position of a run: once, or with --seeds once for\n" +
			"each, with that seed's dice and the run's own floors.",
		Example: "  gildfall sim --seeds 1-200\n" +
			"  gildfall sim --seeds 1-50 --bot brawler --party ranger,fool --json --record runs\n" +
			"  gildfall sim --seeds 1-200 --against my-edit.toml\n" +
			"  gildfall sim --resume their.run --at 812 --seeds 1-50",
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return a.simulate(cmd, &o) },
	}
	o.bind(cmd, "1-100")
	flags := cmd.Flags()
	flags.StringVar(&o.record, "record", "", "write each run's recording in `DIR`")
	flags.IntVar(&o.maxCommands, "max-commands", sim.DefaultMaxCommands, "a run is stuck after `N` commands")
	flags.IntVar(&o.patience, "patience", sim.DefaultPatience, "a run is stuck after `N` commands without a new floor")
	_ = cmd.MarkFlagDirname("record") // the flag exists
	addSetupFlags(cmd, &o.setup)
	o.resume.bind(cmd)
	cmd.AddCommand(a.mergeCommand())
	return cmd
}

func (a *app) simulate(cmd *cobra.Command, o *simOptions) error {
	if o.maxCommands < 1 || o.patience < 1 {
		return errors.New("--max-commands and --patience must be at least 1")
	}
	if err := o.resume.check(cmd, "party", "campaign", "difficulty"); err != nil {
		return err
	}
	trials, err := a.trials(cmd, &o.batchOptions)
	if err != nil {
		return err
	}
	var recordings recorder
	if o.resume.wanted {
		recordings.from, err = a.resumeTrials(cmd, o, trials)
		if err != nil {
			return err
		}
	}
	defer func() { a.printNotices(recordings.notices) }()
	for i := range trials {
		_, err := o.setup.Completed(trials[i].Catalog)
		if err != nil {
			return err
		}
		trials[i].Campaign, trials[i].Difficulty = o.setup.Campaign, o.setup.Difficulty
		trials[i].MaxCommands, trials[i].Patience = o.maxCommands, o.patience
		if o.record != "" {
			trials[i].Record = recordings.in(o.record, i > 0)
		}
	}
	return a.runBatch(&o.batchOptions, trials, func(ctx context.Context, trial sim.Trial, r *sim.Result) {
		if o.asJSON && !r.Crashed && o.bot == bot.Random {
			return // it is expected to stick, and its line says so
		}
		if r.Recording == "" {
			a.recordAgain(ctx, &recordings, trial, r)
		}
		if o.asJSON {
			_, _ = fmt.Fprintf(a.err, "seed %s: %s; recording: %s\n", r.Seed, r.Reason, r.Recording)
		}
	})
}

// resumeTrials makes the trials begin at the position that --resume names.
func (a *app) resumeTrials(cmd *cobra.Command, o *simOptions, trials []sim.Trial) (*position, error) {
	from, err := a.resume(o.resume)
	if err != nil {
		return nil, err
	}
	if len(a.packs) == 0 {
		trials[0].Catalog = from.Catalog()
	}
	for i := range trials {
		g, err := from.gameUnder(trials[i].Catalog)
		if err != nil {
			return nil, err
		}
		at := g.Progress()
		name := fmt.Sprintf("the party of seed %s after command %d", at.Seed, at.Commands)
		trials[i].Party, trials[i].From = nil, &sim.Origin{Name: printable(name), Game: from.rerolled}
		if !cmd.Flags().Changed("seeds") {
			o.only = at.Seed
		}
	}
	return from, nil
}
