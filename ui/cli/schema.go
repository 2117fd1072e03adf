package cli

import (
	"github.com/spf13/cobra"

	"gildfall/content"
)

func (a *app) schemaCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "schema [TABLE]",
		Short: "Print a JSON Schema of content files, or the keys of one table",
		Long: "Schema prints a JSON Schema that gives TOML editors completion and hover text. It offers the ids\n" +
			"of the standard content and of any --content. Given a kind, or a part such as modifier, impact\n" +
			"or effects, it lists the keys in plain text.",
		Example:           "  gildfall --content my-pack schema > my-pack/schema.json\n  gildfall schema monster",
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) > 0 {
				page, err := content.Keys(args[0])
				a.printf("%s", page)
				return err
			}
			pack, err := a.checked()
			if err != nil {
				return err
			}
			schema, err := pack.Schema()
			a.printf("%s", schema)
			return err
		},
	}
}
