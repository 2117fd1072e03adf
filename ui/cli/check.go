package cli

import (
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"gildfall/content"
	"gildfall/internal/plural"
)

func (a *app) checkCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "check [PATH...]",
		Short: "Report every fault in content packs",
		Long: "Check lays packs, which are files or folders, over the standard content in order, and reports\n" +
			"every fault as FILE:LINE:COL. It exits with 1 if any is an error.",
		Example: "  gildfall check my-pack\n  gildfall check --json base-pack patch.toml",
		RunE: func(_ *cobra.Command, paths []string) error {
			pack, err := content.Check(slices.Concat(a.packs, paths)...)
			if err != nil {
				return err
			}
			if err := a.report(pack, asJSON); err != nil {
				return err
			}
			if pack.Catalog == nil {
				return errFault
			}
			return nil
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print a JSON object for each fault")
	return cmd
}

func (a *app) report(pack *content.Pack, asJSON bool) error {
	if asJSON {
		for _, f := range pack.Faults {
			if err := a.printJSON(f); err != nil {
				return err
			}
		}
		return nil
	}
	printFaults(a.out, pack.Faults)
	if isTerminal(a.out) {
		a.printf("%s\n", tally(pack))
	}
	return nil
}

func tally(pack *content.Pack) string {
	where := plural.Count(len(pack.Files), "file")
	if len(pack.Files) == 0 {
		where = "the standard content"
	}
	if len(pack.Faults) == 0 {
		return "No faults in " + where + "."
	}
	bySeverity := map[content.Severity]int{}
	for _, f := range pack.Faults {
		bySeverity[f.Severity]++
	}
	return fmt.Sprintf("%s and %s in %s.", plural.Count(bySeverity[content.Error], "error"), plural.Count(bySeverity[content.Warning], "warning"), where)
}

// printFaults is how every command reports bad content: a line a fault, and on a
// terminal the source with a caret under it.
func printFaults(w io.Writer, faults []content.Fault) {
	excerpts := isTerminal(w)
	for _, f := range faults {
		_, _ = fmt.Fprintln(w, f)
		if line, caret := f.Excerpt(); excerpts && line != "" {
			_, _ = fmt.Fprintf(w, "%5d | %s\n      | %s\n", f.Line, line, caret)
		}
	}
}

// checked is the content given with --content, with the origin of every value.
func (a *app) checked() (*content.Pack, error) {
	pack, err := content.Check(a.packs...)
	if err != nil {
		return nil, err
	}
	printFaults(a.err, pack.Faults)
	if pack.Catalog == nil {
		return nil, errFault
	}
	return pack, nil
}
