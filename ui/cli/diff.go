package cli

import (
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"gildfall/content"
	"gildfall/internal/plural"
)

func (a *app) diffCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "diff OLD NEW",
		Short: "List what differs between two sets of content",
		Long: "List what differs between two sets of content, by definition and key. Each is a pack, a run\n" +
			"file, or the word standard. Any --content lies under a pack and in standard. Inheritance is\n" +
			"worked out first, so a change to a parent shows on each child. Differences are no fault:\n" +
			"the exit status is 0.",
		Example: "  gildfall diff standard my-pack\n  gildfall diff old.run standard --json",
		RunE: func(_ *cobra.Command, names []string) error {
			if len(names) != 2 {
				return errors.New("diff needs OLD and NEW: each a pack, a run file or the word standard")
			}
			var sides [2]*content.Catalog
			for i, name := range names {
				cat, err := a.contentNamed(name)
				if err != nil {
					return err
				}
				sides[i] = cat
			}
			return a.printChanges(content.Diff(sides[0], sides[1]), asJSON)
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print a line of JSON for each difference: definition, key, old and new")
	return cmd
}

// contentNamed loads the standard content, a pack over it, or what a run file carries.
func (a *app) contentNamed(name string) (*content.Catalog, error) {
	switch {
	case name == "standard":
		return a.catalog()
	case isRunFile(name):
		return contentOfRun(name)
	}
	return a.load(append(slices.Clip(a.packs), name)...)
}

func (a *app) printChanges(changes []content.Change, asJSON bool) error {
	if asJSON {
		for _, c := range changes {
			if err := a.printJSON(c); err != nil {
				return err
			}
		}
		return nil
	}
	definitions := 0
	for i, c := range changes {
		if i == 0 || c.Definition != changes[i-1].Definition {
			definitions++
		}
		a.printf("%s: %s\n", printable(strings.TrimSpace(c.Definition+" "+c.Key)), printable(c.String()))
	}
	if definitions == 0 {
		a.printf("No differences.\n")
	} else {
		a.printf("%s in %s.\n", plural.Count(len(changes), "difference"), plural.Count(definitions, "definition"))
	}
	return nil
}
