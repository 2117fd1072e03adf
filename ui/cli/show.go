package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"gildfall/content"
)

func (a *app) showCommand() *cobra.Command {
	var asJSON, list bool
	cmd := &cobra.Command{
		Use:   "show [KIND[.ID]]",
		Short: "Print content resolved, with the origin of each value",
		Long: "Show prints one definition, one kind or all content as TOML, with packs, parents and defaults\n" +
			"applied. A comment gives the file and line that each value came from.",
		Example: "  gildfall show rules\n  gildfall show --list monster\n  gildfall --content my-pack show item.frost-knife\n  gildfall show --json",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			pack, err := a.checked()
			if err != nil {
				return err
			}
			return a.show(pack, strings.Join(args, ""), asJSON, list)
		},
		ValidArgsFunction: a.completeDefinition,
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print one JSON object, by kind and then id")
	cmd.Flags().BoolVar(&list, "list", false, "print only the names")
	cmd.MarkFlagsMutuallyExclusive("json", "list")
	return cmd
}

func (a *app) show(pack *content.Pack, name string, asJSON, list bool) error {
	if asJSON {
		object, err := pack.ShowJSON(name)
		a.printf("%s", object)
		return err
	}
	text, err := pack.Show(name)
	if err != nil || !list {
		a.printf("%s", text)
		return err
	}
	for _, known := range pack.Names() {
		if name == "" || known == name && strings.Contains(name, ".") || strings.HasPrefix(known, name+".") {
			a.printf("%s\n", known)
		}
	}
	return nil
}

// completeDefinition offers the kinds, and a kind's ids once it has been typed.
func (a *app) completeDefinition(_ *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	pack, err := content.Check(a.packs...)
	if err != nil || len(args) > 0 {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	names := pack.Names()
	wantsID := strings.Contains(typed, ".") || slices.Contains(names, typed)
	return slices.DeleteFunc(names, func(name string) bool {
		return !strings.HasPrefix(name, typed) || strings.Contains(name, ".") != wantsID
	}), cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveNoSpace
}
