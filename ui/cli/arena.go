package cli

import (
	"github.com/spf13/cobra"

	"gildfall/game/lab"
)

type arenaOptions struct {
	batchOptions
	arena lab.Arena
}

func (a *app) arenaCommand() *cobra.Command {
	var o arenaOptions
	cmd := &cobra.Command{
		Use:   "arena [ENCOUNTER | MONSTER...]",
		Short: "Fight one party against one encounter many times",
		Long: "Fight one party against one encounter, or against the monsters named, once for each seed,\n" +
			"and report how the battles went. With no foes named, it is the first region's boss.\n" +
			"Unless told otherwise, the party has the level and the loot that it would have on the\n" +
			"floor where those foes are met, and the bot chooses its perks and gear.",
		Example: "  gildfall arena\n" +
			"  gildfall arena throne-room --party warrior,ranger,gilder,fool --level 11\n" +
			"  gildfall arena looter looter poacher --loot 0 --gear firepot --against my-edit.toml",
		RunE: func(cmd *cobra.Command, foes []string) error {
			o.arena.Foes = append(o.arena.Foes, foes...)
			return a.fightInArena(cmd, &o)
		},
	}
	o.bind(cmd, "1-200")
	flags := cmd.Flags()
	flags.StringSliceVar(&o.arena.Foes, "encounter", nil, "the `FOES`, as an alternative to naming them as arguments")
	flags.IntVar(&o.arena.Depth, "depth", 0, "the `FLOOR` that the battle counts as being on (default: where the foes are met)")
	flags.IntVar(&o.arena.Level, "level", 0, "the party's `LEVEL` (default: the depth)")
	flags.IntVar(&o.arena.Loot, "loot", 0, "give the party `N` random items from the floors above (default: 3 a floor, at most 15)")
	flags.StringSliceVar(&o.arena.Gear, "gear", nil, "put `ITEM,...` in the pack, or with CLASS:ITEM, on that hero")
	flags.IntVar(&o.arena.Stress, "stress", 0, "the `STRESS` that each hero begins with")
	return cmd
}

func (a *app) fightInArena(cmd *cobra.Command, o *arenaOptions) error {
	trials, err := a.trials(cmd, &o.batchOptions)
	if err != nil {
		return err
	}
	if !cmd.Flags().Changed("loot") {
		o.arena.Loot = lab.UsualLoot
	}
	// Both sets of content get the first one's defaults, or they would not compare.
	arena, err := o.arena.Complete(trials[0].Catalog)
	if err != nil {
		return err
	}
	for i := range trials {
		trials[i].Arena = &arena
	}
	return a.runBatch(&o.batchOptions, trials, nil)
}
