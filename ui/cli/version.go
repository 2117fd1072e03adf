package cli

import (
	"fmt"
	"runtime/debug"

	"gildfall/game"
	"gildfall/saves"
)

// release is the program's version. A release build sets it with the linker's -X.
var release = "0.1.0"

// version also names the commit, which is what a bug report needs.
func version() string {
	text := fmt.Sprintf("%s, rules %d, format %d", release, game.RulesVersion, saves.FormatVersion())
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" {
				text += fmt.Sprintf(", commit %.7s", setting.Value)
			}
		}
	}
	return text
}
