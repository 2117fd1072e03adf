package ui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/game/lab"
	"gildfall/game/play"
	"gildfall/saves"
	"gildfall/ui/internal/term"
	"gildfall/ui/internal/termtest"
)

const ogrePack = `[monster.t-ogre]
name = "test ogre"
glyph = "Q"
stats = { maxhp = 777 }

[tile.t-doom]
hazard = false
effects.enter = [["damage", "true", 9999]]
`

// designer is someone with a sandbox in one window and its pack in another.
type designer struct {
	*termtest.Session
	t          *testing.T
	box        *lab.Sandbox
	file, data string
}

func openSandbox(t *testing.T) *designer {
	d := &designer{t: t, file: filepath.Join(t.TempDir(), "pack.toml"), data: t.TempDir()}
	require.NoError(t, os.WriteFile(d.file, []byte(ogrePack), 0o600))
	pack, err := content.Load(d.file)
	require.NoError(t, err)
	require.NoError(t, pack.Err())
	d.box, err = lab.NewSandbox(pack.Catalog, "1", []string{pack.Catalog.Rules.QuickParty[0].ID})
	require.NoError(t, err)
	o := SandboxOptions{Store: saves.Open(d.data), Sandbox: d.box, Paths: []string{d.file}}
	d.Session = termtest.Run(t, 80, 24, func(terminal *term.Terminal) error {
		return launchOn(terminal, o.Store, pack.Catalog, func(a *app) error {
			t.Cleanup(o.begin(a).Close)
			return nil
		})
	})
	return d
}

func (d *designer) view() (v *play.View) {
	d.Do(func() { v = d.box.Game().View() })
	require.NotNil(d.t, v, "the program has ended")
	return v
}

// choose searches the menu, takes the best match, and presses some more keys.
func (d *designer) choose(search string, keys ...string) {
	d.Press("/")
	d.Type(search)
	d.Press(append([]string{"Enter"}, keys...)...)
}

// save replaces the pack as an editor would, and waits for the screen to show a text.
func (d *designer) save(pack, shown string) {
	d.t.Helper()
	require.NoError(d.t, os.WriteFile(d.file+"~", []byte(pack), 0o600))
	require.NoError(d.t, os.Rename(d.file+"~", d.file))
	require.Eventually(d.t, func() bool { return strings.Contains(d.Text(), shown) }, time.Minute, 10*time.Millisecond, shown)
}

func TestTheSandboxFollowsItsPackThroughGoodAndBrokenEdits(t *testing.T) {
	d := openSandbox(t)
	d.choose("ogre", "Right", "Right", "Enter")
	assert.Contains(t, d.Text(), "Q test ogre")

	d.save(strings.Replace(ogrePack, "glyph", "glyhp", 1), ">>glyhp")
	d.Press("Esc", ".", "Enter")
	assert.Contains(t, d.Text(), "last good content")
	assert.Equal(t, play.Fighting, d.view().Mode)

	d.Press("i")
	d.save(strings.Replace(ogrePack, "777", "888", 1), "Reloaded.")
	assert.NotContains(t, d.Text(), "last good content")
	assert.Equal(t, 888, d.view().Others[0].HP.Max)

	d.save("", "monster.t-ogre")
	assert.Equal(t, play.Exploring, d.view().Mode)
}

func TestTheSandboxSetsNumbersAndAsksAgainAfterABadOne(t *testing.T) {
	d := openSandbox(t)
	d.choose("set the level")
	d.Type("3x")
	d.Press("Enter")
	assert.Contains(t, d.Text(), "whole number")
	d.Press("Backspace", "Enter")
	assert.Equal(t, 3, d.view().Level)

	d.choose("maxhp")
	d.ClickOn("override")
	d.Press("Enter")
	d.Type("42")
	d.Press("Enter")
	assert.Equal(t, play.Gauge{Now: 42, Max: 42}, d.view().Heroes[0].HP)

	d.choose("make it night")
	assert.True(t, d.view().Night)
	d.choose("undo")
	d.Press(";")
	assert.False(t, d.view().Night || d.view().Heroes[0].HP.Max == 42, "two edits are undone")
}

func TestSandboxPlayIsNeverRecordedOrScored(t *testing.T) {
	d := openSandbox(t)
	d.choose("t-doom", "Right", "Enter", "Right")
	assert.Regexp(t, "will (fall|die)", d.Text())
	d.Press("Enter")
	require.Equal(t, play.Defeat, d.view().Mode)
	d.Press("R")
	assert.Equal(t, play.Exploring, d.view().Mode)
	d.Press("?")
	assert.Contains(t, d.Text(), "spawn or set anything")
	assert.Contains(t, d.Text(), "quit, saving nothing")
	assert.NotContains(t, d.Text(), "save and quit")
	d.Press("Esc", "S")

	ended, err := d.Ended()
	assert.True(t, ended)
	assert.NoError(t, err)
	files, err := os.ReadDir(d.data)
	require.NoError(t, err)
	assert.Empty(t, files)
}
