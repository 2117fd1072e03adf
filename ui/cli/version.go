package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"gildfall/game"
	"gildfall/internal/build"
	"gildfall/saves"
)

// version is what a bug report needs. Scripts read it, so its layout is promised.
func version(b build.Build) string {
	text := fmt.Sprintf("%s, rules %d, format %d", b.Release, game.RulesVersion, saves.FormatVersion())
	if b.Commit != "" {
		text += ", commit " + b.Commit
	}
	return text
}

// addVersion gives the root command its --version. Cobra's own needs a template to be worded
// our way, and with text/template in the program the linker must keep every exported method.
func addVersion(root *cobra.Command) {
	asked := root.Flags().BoolP("version", "v", false, "version for gildfall")
	checkArgs, otherwise := root.Args, root.RunE
	root.Args = func(cmd *cobra.Command, args []string) error {
		if *asked {
			return nil
		}
		return checkArgs(cmd, args)
	}
	root.RunE = func(cmd *cobra.Command, args []string) error {
		if !*asked {
			return otherwise(cmd, args)
		}
		_, err := fmt.Fprintln(cmd.OutOrStdout(), "gildfall", version(build.This()))
		return err
	}
}
