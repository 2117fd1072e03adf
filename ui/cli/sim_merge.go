package cli

import (
	"errors"
	"os"

	"github.com/spf13/cobra"

	"gildfall/game/bot"
	"gildfall/game/sim"
)

func (a *app) mergeCommand() *cobra.Command {
	o := batchOptions{bot: bot.Tactician}
	cmd := &cobra.Command{
		Use:   "merge FILE...",
		Short: "Make one report from the results of several batches",
		Long: "Make one report from files that sim --json wrote, on this machine or on others.\n" +
			"Batches run with --details give the whole report. \"-\" is standard input.",
		Example: "  gildfall sim --seeds 1-500 --json --details > a.jsonl\n" +
			"  gildfall sim --seeds 501-1000 --json --details > b.jsonl\n" +
			"  gildfall sim merge a.jsonl b.jsonl",
		Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, files []string) error {
			trials, err := a.trials(cmd, &o)
			if err != nil {
				return err
			}
			return a.merge(sim.NewReport(trials), files)
		},
	}
	cmd.Flags().StringArrayVar(&o.against, "against", nil, "the pack at `PATH` that the batches were compared against (repeatable)")
	return cmd
}

func (a *app) merge(report *sim.Report, files []string) error {
	merger := sim.NewMerger(report)
	for _, name := range files {
		if err := a.mergeFile(merger, name); err != nil {
			return err
		}
	}
	a.printf("%s", report)
	return crashes(report)
}

func (a *app) mergeFile(merger *sim.Merger, name string) error {
	in := a.in
	if name != "-" {
		file, err := os.Open(name)
		if err != nil {
			return err
		}
		defer func() { _ = file.Close() }() // it was only read
		in = file
	}
	err := merger.Read(name, in)
	if err != nil && !errors.As(err, new(*os.PathError)) {
		return faulty(err)
	}
	return err
}
