// Package build says which build of the program this is.
package build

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

// Build is what is known of the sources of a program.
type Build struct {
	Release string
	Commit  string // as 17de542, or 17de542.modified if the sources were edited; "" if unknown
}

// String is how a run file names a build, as in 0.2.0+17de542.
func (b Build) String() string {
	if b.Commit == "" {
		return b.Release
	}
	return b.Release + "+" + b.Commit
}

// This is the running program's build.
var This = sync.OnceValue(func() Build {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		info = &debug.BuildInfo{}
	}
	return from(info, archivedCommit)
})

func from(info *debug.BuildInfo, commit string) Build {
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
		return Build{release, fmt.Sprintf("%.7s%s", commit, edits)}
	}
	if version, published := strings.CutPrefix(info.Main.Version, "v"); published {
		return Build{Release: version}
	}
	return Build{Release: release}
}
