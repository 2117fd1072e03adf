package cli

import (
	"fmt"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"gildfall/content"
	"gildfall/saves"
)

func (a *app) savesCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "saves",
		Short: "List runs, the last played first",
		Example: `  gildfall saves
  gildfall saves --json`,
		Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			runs, err := a.store().Runs()
			if err != nil {
				return err
			}
			if !asJSON {
				return a.printRuns(runs)
			}
			for _, run := range runs {
				if err := a.printJSON(run); err != nil {
					return err
				}
			}
			return nil
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print a line of JSON for each run")
	return cmd
}

func (a *app) printRuns(runs []saves.Entry) error {
	if len(runs) == 0 {
		a.printf("There are no runs in %s.\n", a.store().Dir())
		return nil
	}
	table := tabwriter.NewWriter(a.out, 0, 0, 2, ' ', 0)
	_, _ = fmt.Fprintln(table, "PLAYED\tSEED\tDEPTH\tTURN\tSTATE\tFILE") // Flush reports
	for _, run := range runs {
		_, _ = fmt.Fprintf(table, "%s\t%s\t%d\t%d\t%s\t%s\n", run.Played.Format("2006-01-02 15:04"),
			printable(run.Seed), run.Depth, run.Turn, runState(run), printable(run.File))
	}
	if err := table.Flush(); err != nil {
		return err
	}
	for _, run := range runs {
		if run.Fault != "" {
			a.printf("%s\n", printable(run.File+": "+run.Fault))
		}
	}
	return nil
}

func runState(run saves.Entry) string {
	state := "in progress"
	switch {
	case run.Fault != "":
		return "unreadable"
	case run.Outcome != "":
		state = string(run.Outcome)
	case run.InUse:
		state = "being played"
	}
	if run.Damaged {
		state += ", damaged"
	}
	if run.Unscored {
		state += ", unscored"
	}
	if run.Campaign != "" && run.Campaign != content.StandardVariant {
		state += ", campaign " + printable(run.Campaign)
	}
	if run.Difficulty != "" && run.Difficulty != content.StandardVariant {
		state += ", difficulty " + printable(run.Difficulty)
	}
	return state
}
