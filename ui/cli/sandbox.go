package cli

import (
	"slices"

	"github.com/spf13/cobra"

	"gildfall/content"
	"gildfall/game/lab"
	"gildfall/ui"
)

type sandboxFlags struct {
	seed   string
	party  []string
	resume resumeFlags
}

func (a *app) sandboxCommand() *cobra.Command {
	var f sandboxFlags
	cmd := &cobra.Command{
		Use:   "sandbox [PATH...]",
		Short: "Try content in a test room that reloads packs as they are saved",
		Long: "Play in a test room, with the packs given by --content and then each PATH.\n" +
			"Saving a pack reloads it in place. A broken edit shows its errors and keeps\n" +
			"the last good content. Nothing is saved or scored.\n\n" +
			"With --resume, begin where a run stands instead: under the content that it\n" +
			"carries, or under today's if any pack is given.\n\n" +
			"Besides the game's own keys:\n" +
			"  /  search for anything to spawn or set, or for a floor to go to\n" +
			"  ;  do the last of those again\n" +
			"  R  take back all play since the last edit, dice included\n" +
			"  E  show the packs' errors and warnings",
		Example: "  gildfall sandbox --content my-pack\n  gildfall sandbox my-pack --party warrior,mage --seed 7\n  gildfall sandbox --resume their.run --at 812",
		RunE: func(cmd *cobra.Command, paths []string) error {
			if err := f.resume.check(cmd, "seed", "party"); err != nil {
				return err
			}
			return a.runSandbox(slices.Concat(a.packs, paths), f)
		},
	}
	cmd.Flags().StringVar(&f.seed, "seed", "1", "the `SEED` of the dice and floors: a number or any word")
	cmd.Flags().StringSliceVar(&f.party, "party", nil, "start with heroes of these `CLASSES` (default the quick party)")
	f.resume.bind(cmd)
	_ = cmd.RegisterFlagCompletionFunc("party", completeClasses) // the flag exists
	return cmd
}

func (a *app) runSandbox(paths []string, f sandboxFlags) error {
	if err := checkSeed(f.seed); err != nil {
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
	box, err := a.openSandbox(f, pack.Catalog, len(paths) > 0)
	if err != nil {
		return err
	}
	if err := a.needTerminal(); err != nil {
		return err
	}
	return blame(ui.Sandbox(ui.SandboxOptions{Store: a.store(), Sandbox: box, Paths: paths, Warnings: pack.Faults}))
}

// openSandbox sets the sandbox up. A run that is resumed keeps its own content, unless there are packs to try.
func (a *app) openSandbox(f sandboxFlags, cat *content.Catalog, packs bool) (*lab.Sandbox, error) {
	if !f.resume.wanted {
		party, err := chooseParty(cat, f.party)
		if err != nil {
			return nil, err
		}
		return lab.NewSandbox(cat, f.seed, party)
	}
	from, err := a.resume(f.resume)
	if err != nil {
		return nil, err
	}
	if !packs {
		cat = from.Catalog()
	}
	g, err := from.gameUnder(cat)
	if err != nil {
		return nil, err
	}
	return lab.SandboxOf(g)
}
