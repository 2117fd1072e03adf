package settings

import (
	"errors"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/ui/internal/keys"
	"gildfall/ui/internal/theme"
)

type memory struct {
	data              []byte
	readErr, writeErr error
}

func (m *memory) SettingsFile() string      { return "settings.toml" }
func (m *memory) Settings() ([]byte, error) { return m.data, m.readErr }
func (m *memory) SaveSettings(data []byte) error {
	if m.writeErr == nil {
		m.data = data
	}
	return m.writeErr
}

func load(text string) (*File, *memory) {
	m := &memory{data: []byte(text)}
	return Load(m), m
}

func option(name string) Option {
	o, _ := optionNamed(name)
	return o
}

func TestTheTemplateGivesTheDefaultsWithItsKeysCommentedOutOrNot(t *testing.T) {
	uncommented := regexp.MustCompile(`(?m)^# ([a-z-]+ = \[)`).ReplaceAllString(Template(), "$1")
	require.Contains(t, uncommented, "\nexplore = ")
	for _, text := range []string{"", Template(), uncommented} {
		f, _ := load(text)
		assert.Empty(t, f.Faults)
		assert.Equal(t, Defaults(), f.Settings)
	}
}

func TestSettingsAndKeysAreRead(t *testing.T) {
	f, _ := load("\uFEFFtheme = 'light'\r\nflashes = false\r\n[keys]\r\nexplore = 'x'\r\nlook = ['o', 'F2']\r\ncamp = []\r\nback = 'F9'\r\n")
	require.Empty(t, f.Faults)
	assert.Equal(t, theme.Light, f.Palette)
	assert.False(t, f.Flashes)
	assert.Equal(t, "x", f.Keys.Labels(keys.Explore))
	assert.Equal(t, "o F2", f.Keys.Labels(keys.Look))
	assert.Empty(t, f.Keys.Keys(keys.Camp))
	assert.Equal(t, "Esc F9", f.Keys.Labels(keys.Back), "Esc always backs out")
}

func TestEachMistakeIsReportedAtItsPlaceAndTheFileIsLeftAlone(t *testing.T) {
	for text, want := range map[string]string{
		`them = "light"`:                         `:1:1: error: unknown setting "them"; did you mean "theme"?`,
		`theme = "color-blind"`:                  `:1:9: error: theme must be one of dark, light, colour-blind, not "color-blind"; did you mean "colour-blind"?`,
		`mouse = "false"`:                        `:1:9: error: mouse must be true or false`,
		`version = "1"`:                          `:1:11: error: version must be a number, without quotes`,
		`version = 2`:                            `:1:11: error: this game reads settings of version 1, not 2`,
		`explore = "e"`:                          `:1:1: error: "explore" is an action, and belongs under [keys]`,
		`keys = 3`:                               `:1:8: error: keys must be a table`,
		"\ntheme = light":                        `:2:9: error: `,
		"[keys]\nhints = false":                  `:2:1: error: "hints" is a setting, and belongs above [keys]`,
		"[keys]\nexplor = 'e'":                   `:2:1: error: unknown action "explor"; did you mean "explore"?`,
		"[keys]\nexplore = ['F5', 'Spcae']":      `:2:18: error: "Spcae" is not a key; did you mean "Space"?`,
		"[keys]\nexplore = 'Ctlr-O'":             `:2:11: error: "Ctlr-O" is not a key; did you mean "Ctrl-O"?`,
		"[keys]\ngo-ahead = []":                  `:2:12: error: go-ahead needs a key, since no other key can go ahead`,
		"[keys]\nready = []":                     `:2:9: error: ready needs a key`,
		"[keys]\nchoose = []":                    `:2:10: error: choose needs a key`,
		"[keys]\nconfirm-target = []":            `:2:18: error: confirm-target needs a key`,
		"[keys]\nexplore = 0":                    `:2:11: error: a key is written in quotes`,
		"[keys]\nexplore = 'Esc'":                `:2:11: error: Esc cannot be rebound`,
		"[keys]\nexplore = 'Ctrl-C'":             `:2:11: error: Ctrl-C cannot be rebound`,
		"[keys]\nexplore = 'x'":                  `:2:11: error: "x" is also the key for look on the same screen`,
		"[keys]\nexplore = 'F5'\ncamp = 'F5'":    `:3:8: error: "F5" is also the key for explore`,
		"[keys]\nexplore = 'i'\ninventory = 'i'": `:2:11: error: "i" is also the key for inventory`,
	} {
		f, m := load(text)
		if assert.Len(t, f.Faults, 1, text) {
			assert.Contains(t, f.Faults[0].String(), "settings.toml"+want)
		}
		assert.ErrorIs(t, f.Change(option("hints"), "false"), ErrFaulty)
		assert.False(t, f.Hints, "the change holds for now")
		assert.Equal(t, text, string(m.data))
	}
}

func TestWhatIsSoundInAFaultyFileStillHoldsAndNoKeyDoesTwoThings(t *testing.T) {
	// look gets x back, which explore must then give up.
	f, _ := load("glyphs = 'ascii'\nbogus = 1\n[keys]\nexplore = 'x'\nlook = 'i'\ncamp = 'F5'")
	assert.Len(t, f.Faults, 3)
	assert.Equal(t, "ascii", f.Glyphs)
	assert.Equal(t, "F5", f.Keys.Label(keys.Camp))
	for _, a := range keys.All() {
		for _, key := range f.Keys.Keys(a) {
			assert.Nil(t, f.Keys.Conflict(a, key), a.Name)
		}
	}
}

func TestAChangeEditsOneValueAndKeepsTheRest(t *testing.T) {
	const rest = " # mine, née dark\n[keys]\nexplore = 'F5' # closer\n"
	for _, written := range []string{`"dark"`, `'dark'`, `"""dark"""`, `"d\u0061rk"`} {
		f, m := load("hints = true\n\t\"theme\" = " + written + rest)
		require.NoError(t, f.Change(option("theme"), "light"))
		require.NoError(t, f.Change(option("hints"), "false"))
		require.NoError(t, f.Change(option("mouse"), "false"))
		assert.Equal(t, "mouse = false\nhints = false\n\t\"theme\" = \"light\""+rest, string(m.data))
	}
}

func TestAFileThatWasBrokenDuringPlayIsNotOverwritten(t *testing.T) {
	f, m := load("")
	m.data = []byte("theme = ")
	assert.ErrorIs(t, f.Change(option("theme"), "light"), ErrFaulty)
	assert.Equal(t, "theme = ", string(m.data))
	assert.NotEmpty(t, f.Faults)
}

func TestTroubleWithTheDiskIsReported(t *testing.T) {
	broken := errors.New("the disk is broken")
	f := Load(&memory{readErr: broken})
	require.Len(t, f.Faults, 1)
	assert.Equal(t, "settings.toml:1:1: error: the disk is broken", f.Faults[0].String())
	assert.Equal(t, Defaults(), f.Settings)
	assert.ErrorIs(t, Load(&memory{writeErr: broken}).Change(option("mouse"), "false"), broken)
}

func TestGlyphsFollowTheLocaleUnlessChosen(t *testing.T) {
	assert.False(t, Defaults().Theme(256, true).ASCII())
	assert.True(t, Defaults().Theme(256, false).ASCII())
	assert.True(t, Settings{Glyphs: "ascii"}.Theme(256, true).ASCII())
	assert.False(t, Settings{Glyphs: "unicode"}.Theme(256, false).ASCII())
}

func TestTheDocsNameEverySettingAndTheirExampleLoads(t *testing.T) {
	page, err := os.ReadFile("../../../docs/settings.md")
	require.NoError(t, err)
	for _, o := range Options() {
		assert.Contains(t, string(page), "| `"+o.Name+"` |")
	}
	_, example, _ := strings.Cut(string(page), "```toml")
	example, _, _ = strings.Cut(example, "```")
	f, _ := load(example)
	assert.Empty(t, f.Faults)
	assert.NotEqual(t, Defaults(), f.Settings)
}

func FuzzAChangeKeepsASoundFileSound(f *testing.F) {
	f.Add("theme = 'dark'\nhints = true\n[keys]\nexplore = ['F5', 'Alt-x']\n")
	f.Fuzz(func(t *testing.T, text string) {
		file, _ := load(text)
		if file.Change(option("theme"), "light") == nil {
			file.Reload()
			assert.Empty(t, file.Faults)
			assert.Equal(t, theme.Light, file.Palette)
		}
	})
}

func TestEachReleasesSettingsAreReadWithoutFault(t *testing.T) {
	for _, release := range []string{"v1", "v2"} {
		text, err := os.ReadFile("../../../saves/testdata/" + release + "/settings.toml")
		require.NoError(t, err)
		f, _ := load(string(text))
		assert.Empty(t, f.Faults, release)
		assert.NotEqual(t, Defaults(), f.Settings, "%s changes one", release)
	}
}
