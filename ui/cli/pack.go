package cli

import (
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"gildfall/content"
	"gildfall/internal/plural"
)

//go:embed pack_starter.toml
var starterPack []byte

const (
	schemaLine = "#:schema ./schema.json\n"
	standalone = schemaLine + `# This folder replaces the standard content, so what is deleted here is gone.

[pack]
standalone = true
`
)

func (a *app) packCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "pack",
		Short:   "Start a content pack, or write out the standard content or a run's",
		Example: "  gildfall pack new my-pack\n  gildfall pack export my-game",
		Args:    refuseUnknownCommand,
		RunE: func(*cobra.Command, []string) error {
			return errors.New("pack needs new or export (see gildfall pack --help)")
		},
		SuggestionsMinimumDistance: 2,
	}
	cmd.AddCommand(&cobra.Command{
		Use:     "new DIR",
		Short:   "Start a pack with a working example and its scenario",
		Example: "  gildfall pack new my-pack",
		Args:    cobra.ExactArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			return a.writePack(args[0], map[string][]byte{"pack.toml": starterPack}, "test")
		},
		ValidArgsFunction: cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs),
	}, a.exportCommand())
	return cmd
}

func (a *app) exportCommand() *cobra.Command {
	var run string
	cmd := &cobra.Command{
		Use:   "export DIR",
		Short: "Write out the standard content to edit, or the content of a run",
		Long: "Write out the standard content as a pack that stands alone. With --run, write out the content\n" +
			"that a run file carries instead: a file for each kind, with all inheritance worked out.",
		Example: "  gildfall pack export my-game\n  gildfall pack export their-game --run their.run",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			export := exportedFiles
			if len(a.packs) == 1 && isRunFile(a.packs[0]) { // as sim reads --content
				run = cmp.Or(run, a.packs[0])
			} else if len(a.packs) > 0 {
				a.printNotices([]string{"pack export leaves out the packs given with --content."})
			}
			if run != "" || cmd.Flags().Changed("run") {
				export = func() (map[string][]byte, error) { return filesOfRun(run) }
			}
			files, err := export()
			if err != nil {
				return err
			}
			return a.writePack(args[0], files, "--content")
		},
		ValidArgsFunction: cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs),
	}
	cmd.Flags().StringVar(&run, "run", "", "write out the content that the run in `FILE` carries")
	return cmd
}

func filesOfRun(file string) (map[string][]byte, error) {
	cat, err := contentOfRun(file)
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{"pack.toml": []byte(standalone)}
	for kind, text := range cat.Tables() {
		files[kind+".toml"] = []byte(schemaLine + "\n" + text)
	}
	return files, nil
}

func exportedFiles() (map[string][]byte, error) {
	files, standard := map[string][]byte{"pack.toml": []byte(standalone)}, content.StandardFiles()
	names, err := fs.Glob(standard, "*")
	for _, name := range names {
		text, err := fs.ReadFile(standard, name)
		if err != nil {
			return nil, err
		}
		files[name] = append([]byte(schemaLine), text...)
	}
	return files, err
}

// writePack adds a schema to some files and puts them in a folder. It writes none
// if that would replace any.
func (a *app) writePack(dir string, files map[string][]byte, next string) error {
	standard, err := content.Check()
	if err != nil {
		return err
	}
	files["schema.json"], err = standard.Schema()
	if err != nil {
		return err
	}
	names := slices.Sorted(maps.Keys(files))
	for _, name := range names {
		if _, err := os.Lstat(filepath.Join(dir, name)); err == nil {
			return fmt.Errorf("%s already exists, so nothing was written", filepath.Join(dir, name))
		}
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	for _, name := range names {
		if err := os.WriteFile(filepath.Join(dir, name), files[name], 0o666); err != nil {
			return err
		}
	}
	typed := dir
	if strings.Contains(dir, " ") {
		typed = `"` + dir + `"`
	}
	a.printf("Wrote %s to %s. Try:\n  gildfall check %s\n  gildfall %s %[3]s\n", plural.Count(len(names), "file"), dir, typed, next)
	return nil
}
