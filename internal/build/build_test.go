package build

import (
	"runtime/debug"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestABuildIsNamedByWhatIsKnownOfIt(t *testing.T) {
	const commit, unknown = "17de5420123456789", "$Format"
	checkout := func(modified string) *debug.BuildInfo {
		return &debug.BuildInfo{Settings: []debug.BuildSetting{{Key: "vcs.revision", Value: commit}, {Key: "vcs.modified", Value: modified}}}
	}
	assert.Equal(t, release+"+17de542", from(checkout("false"), unknown).String())
	assert.Equal(t, release+"+17de542.modified", from(checkout("true"), unknown).String())
	assert.Equal(t, release+"+17de542", from(&debug.BuildInfo{}, commit).String())
	assert.Equal(t, "1.2.3", from(&debug.BuildInfo{Main: debug.Module{Version: "v1.2.3"}}, unknown).String())
	assert.Equal(t, release, from(&debug.BuildInfo{Main: debug.Module{Version: "(devel)"}}, unknown).String())
}
