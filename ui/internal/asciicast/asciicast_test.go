package asciicast

import (
	"bytes"
	"strings"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestOnlyWhatChangesIsSentAndWideCharactersCoverTwoCells(t *testing.T) {
	screen := tcell.NewSimulationScreen("UTF-8")
	require.NoError(t, screen.Init())
	var out bytes.Buffer
	w, err := New(&out, 4, 1, `a "title"`)
	require.NoError(t, err)
	for _, row := range []string{"abcd", "abcd", "a金d", "abcd"} {
		screen.PutStr(0, 0, row)
		require.NoError(t, w.Frame(screen, time.Second/2))
	}
	require.NoError(t, w.End())
	assert.Equal(t, []string{
		`{"version":2,"width":4,"height":1,"title":"a \"title\"","env":{"TERM":"xterm-256color"}}`,
		`[0.000,"o","\u001b[0m\u001b[2J\u001b[?25l\u001b[1;1H\u001b[0mabcd"]`,
		`[1.000,"o","\u001b[1;2H\u001b[0m金"]`,
		`[1.500,"o","\u001b[1;2H\u001b[0mbc"]`,
		`[2.000,"o","\u001b[1;1H\u001b[0m\u001b[?25h\r\n"]`,
	}, strings.Split(strings.TrimSpace(out.String()), "\n"))
}
