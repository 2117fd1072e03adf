package cli

import (
	"github.com/spf13/cobra"

	"gildfall/game"
)

// addSetupFlags gives a command --campaign and --difficulty. Setup.Completed checks them.
func addSetupFlags(cmd *cobra.Command, setup *game.Setup) {
	cmd.Flags().StringVar(&setup.Campaign, "campaign", "", "use the campaign `ID`, such as short (default: standard)")
	cmd.Flags().StringVar(&setup.Difficulty, "difficulty", "", "use the difficulty `ID`, such as gentle or 1 to 10 (default: standard)")
}
