package viewer

import (
	"bytes"
	"encoding/json"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/saves"
	"gildfall/ui/internal/termtest"
)

func TestACastEndsOnWhatTheViewerShowsThere(t *testing.T) {
	const width, height, from, to = 80, 24, 3120, 3160
	replay, err := saves.Watch(lostRun)
	require.NoError(t, err)
	t.Setenv("LC_ALL", "C") // it must make no difference
	var cast bytes.Buffer
	require.NoError(t, Cast(&cast, replay, from, to))

	lines := strings.Split(strings.TrimSpace(cast.String()), "\n")
	assert.JSONEq(t, `{"version":2,"width":80,"height":24,"title":"Gildfall, seed 5","env":{"TERM":"xterm-256color"}}`, lines[0])
	require.Len(t, lines, 1+(to-from+1)+1, "a header, a frame a command, and an end")
	last, sent := -1.0, ""
	for _, line := range lines[1 : len(lines)-1] {
		var at float64
		var code, data string
		require.NoError(t, json.Unmarshal([]byte(line), &[]any{&at, &code, &data}))
		require.Equal(t, "o", code)
		require.Greater(t, at, last)
		last, sent = at, sent+data
	}

	c := watch(t, lostRun, width, height+1)
	c.Press("g")
	c.Paste(strconv.Itoa(from))
	c.Press("Enter")
	c.Hold("Right", to-from)
	c.Raw(" ")
	for i, cell := range termtest.Draw(width, height, sent) {
		require.Equal(t, c.Cell(i%width, i/width), cell, "column %d of row %d", i%width, i/width)
	}
}
