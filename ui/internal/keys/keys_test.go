package keys

import (
	"testing"

	"github.com/gdamore/tcell/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/world"
)

func TestDefaultsAreDistinctOnEachScreenAndReadBackAsSpelled(t *testing.T) {
	m, names := Defaults(), map[string]bool{}
	for _, a := range All() {
		assert.False(t, names[a.Name], "two actions are named %s", a.Name)
		names[a.Name] = true
		for _, key := range m.Keys(a) {
			assert.Nil(t, m.Conflict(a, key), "%s of %s", key, a.Name)
			parsed, ok := Parse(key.String())
			assert.True(t, ok && parsed == key, key.String())
			assert.True(t, m.Is(a, key.Event()), key.String())
		}
	}
}

func TestDigitsMoveAsOnANumpad(t *testing.T) {
	for digit, dir := range map[rune]world.Dir{
		'7': world.NorthWest, '8': world.North, '9': world.NorthEast, '4': world.West,
		'6': world.East, '1': world.SouthWest, '2': world.South, '3': world.SouthEast,
	} {
		for _, screen := range []Screen{Exploring, Preparing, Fighting, Aiming} {
			a := Defaults().Action(screen, tcell.NewEventKey(tcell.KeyRune, digit, 0))
			require.NotNil(t, a)
			assert.Equal(t, dir, a.Dir)
		}
	}
}

func TestEachWayOfSendingAKeyIsTheSameKey(t *testing.T) {
	for want, events := range map[string][]*tcell.EventKey{
		"Enter":     {tcell.NewEventKey(tcell.KeyEnter, 0, 0), tcell.NewEventKey(tcell.KeyCtrlJ, 0, tcell.ModCtrl)},
		"Ctrl-P":    {tcell.NewEventKey(tcell.KeyCtrlP, 0, 0), tcell.NewEventKey(tcell.KeyRune, 'p', tcell.ModCtrl)},
		"Shift-Tab": {tcell.NewEventKey(tcell.KeyBacktab, 0, 0), tcell.NewEventKey(tcell.KeyTab, 0, tcell.ModShift)},
		"G":         {tcell.NewEventKey(tcell.KeyRune, 'G', 0), tcell.NewEventKey(tcell.KeyRune, 'G', tcell.ModShift)},
	} {
		for _, ev := range events {
			assert.Equal(t, want, Of(ev).String())
		}
	}
}

func TestParseForgivesSpellingAndRefusesWhatNoTerminalSends(t *testing.T) {
	for spelling, want := range map[string]string{
		"ctrl+p": "Ctrl-P", "SPACE": "Space", " ": "Space", "Shift-g": "G", "-": "-", "Alt--": "Alt--",
		"shift-ctrl-up": "Ctrl-Shift-Up", "é": "é", "f12": "F12",
	} {
		key, ok := Parse(spelling)
		assert.True(t, ok, spelling)
		assert.Equal(t, want, key.String())
	}
	for _, spelling := range []string{"", "oo", "Ctrl-", "Ctrl-1", "Shift-1", "Shift-Space", "F13", "\x1b", "\xff"} {
		_, ok := Parse(spelling)
		assert.False(t, ok, "%q", spelling)
	}
}

func TestRebindingChangesOneMapOnly(t *testing.T) {
	m := Defaults()
	key, _ := Parse("F5")
	m.Bind(Explore, []Key{key})
	assert.Equal(t, Explore, m.Action(Exploring, key.Event()))
	assert.Nil(t, m.Action(Exploring, tcell.NewEventKey(tcell.KeyRune, 'o', 0)))
	assert.Equal(t, "F5", m.Label(Explore))
	assert.Equal(t, "o", Defaults().Label(Explore))
}
