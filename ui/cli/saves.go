package cli

import (
	"errors"
	"fmt"
	"strings"
	"text/tabwriter"
	"unicode"

	"github.com/spf13/cobra"

	"gildfall/content"
	"gildfall/game"
	"gildfall/game/play"
	"gildfall/saves"
	"gildfall/ui/internal/gamelog"
	"gildfall/ui/internal/morgue"
)

func (a *app) store() *saves.Store { return saves.Open(a.dataDir) }

// obituary words a finished run for saves.Store.Recover.
func obituary(g *game.Game, commands [][]play.Event) (epitaph, morgueText string) {
	cat, view := g.Catalog(), g.View()
	logger := gamelog.New(cat)
	var log []gamelog.Entry
	for _, events := range commands {
		log = append(log, logger.Log(events)...)
	}
	return morgue.Epitaph(cat, view).String(), morgue.Text(cat, view, g.Record().Feats, log)
}

func (a *app) printNotices(notices []string) {
	for _, notice := range notices {
		_, _ = fmt.Fprintln(a.err, "gildfall:", printable(notice))
	}
}

// blame makes an error a fault if it is about what a run file holds.
func blame(err error) error {
	if errors.Is(err, saves.ErrNotRun) || errors.Is(err, saves.ErrNewer) || errors.Is(err, saves.ErrDamaged) {
		return faulty(err)
	}
	return err
}

// printable keeps text from a file, which may be anyone's, from steering the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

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
