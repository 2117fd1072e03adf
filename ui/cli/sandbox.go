package cli

import (
	"slices"

	"github.com/spf13/cobra"

	"gildfall/content"
	"gildfall/game/lab"
	"gildfall/ui"
)

func (a *app) sandboxCommand() *cobra.Command {
	var seed string
	var party []string
	cmd := &cobra.Command{
		Use:   "sandbox [PATH...]",
		Short: "Try content in a test room that reloads packs as they are saved",
		Long: "Play in a test room, with the packs given by --content and then each PATH.\n" +
			"Saving a pack reloads it in place. A broken edit shows its errors and keeps\n" +
			"the last good content. Nothing is saved or scored.\n\n" +
			"Besides the game's own keys:\n" +
			"  /  search for anything to spawn or set, or for a floor to go to\n" +
			"  ;  do the last of those again\n" +
			"  R  take back all play since the last edit, dice included\n" +
			"  E  show the packs' errors and warnings",
		Example: "  gildfall sandbox --content my-pack\n  gildfall sandbox my-pack --party warrior,mage --seed 7",
		RunE: func(_ *cobra.Command, paths []string) error {
			return a.runSandbox(slices.Concat(a.packs, paths), seed, party)
		},
	}
	cmd.Flags().StringVar(&seed, "seed", "1", "the `SEED` of the dice and floors: a number or any word")
	cmd.Flags().StringSliceVar(&party, "party", nil, "start with heroes of these `CLASSES` (default the quick party)")
	_ = cmd.RegisterFlagCompletionFunc("party", completeClasses) // the flag exists
	return cmd
}

func (a *app) runSandbox(paths []string, seed string, party []string) error {
	if err := checkSeed(seed); err != nil {
		return err
	}
	pack, err := content.Load(paths...)
	if err != nil {
		return err
	}
	printFaults(a.err, pack.Faults)
	if pack.Catalog == nil {
		return errFault
	}
	party, err = chooseParty(pack.Catalog, party)
	if err != nil {
		return err
	}
	box, err := lab.NewSandbox(pack.Catalog, seed, party)
	if err != nil {
		return err
	}
	if err := a.needTerminal(); err != nil {
		return err
	}
	return blame(ui.Sandbox(ui.SandboxOptions{Store: a.store(), Sandbox: box, Paths: paths, Warnings: pack.Faults}))
}
