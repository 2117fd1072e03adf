package keys_test

import (
	"os"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/settings"
	"gildfall/ui/internal/theme"
)

// stored is a settings file that can only be read.
type stored string

func (stored) SettingsFile() string        { return "settings.toml" }
func (s stored) Settings() ([]byte, error) { return []byte(s), nil }
func (stored) SaveSettings([]byte) error   { return os.ErrPermission }

// firstRelease is the file that the first release wrote, with a player's changes
// above the defaults that it lists in comments. It is never regenerated.
func firstRelease(t *testing.T) string {
	data, err := os.ReadFile("testdata/first-release-settings.toml")
	require.NoError(t, err)
	return string(data)
}

func TestAPlayersKeysWinOverNewDefaults(t *testing.T) {
	unbound := keys.DefineForTest(t, keys.Fighting, "new: W")
	withOthers := keys.DefineForTest(t, keys.Playing, "F7 new: I F8")
	inSandbox := keys.DefineForTest(t, keys.Sandbox, "new: F2")
	elsewhere := keys.DefineForTest(t, keys.Title, "new: P")

	f := settings.Load(stored(firstRelease(t)))
	assert.Empty(t, f.Faults)
	assert.Equal(t, theme.Light, f.Palette)
	assert.False(t, f.Mouse)
	for action, want := range map[*keys.Action]string{
		keys.Explore: "x I", keys.Look: "o F2", keys.Camp: "(no key)", keys.Wait: "W", keys.Play: "P", keys.Back: "Esc F9",
		unbound: "(no key)", withOthers: "F7 F8", inSandbox: "(no key)", elsewhere: "P",
	} {
		assert.Equal(t, want, f.Keys.Labels(action), action.Name)
	}
	assert.Equal(t, "F7 I F8", keys.Defaults().Labels(withOthers))
}

func TestEveryDefaultAddedSinceTheFirstReleaseIsMarkedNew(t *testing.T) {
	listed := map[string][]keys.Key{}
	for _, line := range regexp.MustCompile(`(?m)^# ([a-z-]+) = (\[.*\])`).FindAllStringSubmatch(firstRelease(t), -1) {
		for _, quoted := range regexp.MustCompile(`"(.+?)"`).FindAllStringSubmatch(line[2], -1) {
			key, _ := keys.Parse(quoted[1])
			listed[line[1]] = append(listed[line[1]], key)
		}
	}
	for _, a := range keys.All() {
		assert.Subset(t, listed[a.Name], a.Original(), `write "new:" before the keys added to %s`, a.Name)
		delete(listed, a.Name)
	}
	assert.Empty(t, listed, "a player's file may name these actions")
}
