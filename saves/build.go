package saves

import (
	"fmt"
	"runtime/debug"
	"strings"
	"sync"
)

// release is the program's version. A release build sets it with the linker's -X.
var release = "0.2.0"

// archivedCommit is filled in by git archive, for sources that have no repository.
const archivedCommit = "$Format:%H$"

// Build names this program in the runs that it records: its version and, if that is
// known, its commit, as in 0.2.0+17de542. Edited sources add .modified. No hash depends on it.
func Build() string { return build() }

var build = sync.OnceValue(func() string {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		info = &debug.BuildInfo{}
	}
	return nameBuild(info, archivedCommit)
})

func nameBuild(info *debug.BuildInfo, commit string) string {
	edits := ""
	for _, setting := range info.Settings {
		switch {
		case setting.Key == "vcs.revision":
			commit = setting.Value
		case setting.Key == "vcs.modified" && setting.Value == "true":
			edits = ".modified"
		}
	}
	if !strings.HasPrefix(commit, "$") {
		return fmt.Sprintf("%s+%.7s%s", release, commit, edits)
	}
	if version, published := strings.CutPrefix(info.Main.Version, "v"); published {
		return version
	}
	return release
}
