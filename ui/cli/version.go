package cli

import (
	"fmt"

	"gildfall/game"
	"gildfall/saves"
)

// version is what a bug report needs.
func version() string {
	return fmt.Sprintf("%s, rules %d, format %d", saves.Build(), game.RulesVersion, saves.FormatVersion())
}
