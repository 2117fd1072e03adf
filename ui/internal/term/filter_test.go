package term

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestInputSplitBetweenReads(t *testing.T) {
	long := strings.Repeat("x", fullRead)
	pasted := func(text string) string { return pasteStart + text + pasteEnd }
	for name, c := range map[string]struct {
		first, second string
		gap           time.Duration
		want          [2]string
	}{
		"Esc is passed on at once":           {first: "\x1b", second: "]", want: [2]string{escKey, "]"}},
		"an arrow on a slow line":            {first: "\x1b", second: "[A", want: [2]string{escKey, "\x1b[A"}},
		"an arrow cut by the buffer":         {first: long + "\x1b", second: "[A", want: [2]string{long, "\x1b[A"}},
		"an arrow cut later":                 {first: "\x1b[", second: "A", want: [2]string{"", "\x1b[A"}},
		"Alt-[ does not eat the next key":    {first: "\x1b[", second: "A", gap: time.Second, want: [2]string{"", "A"}},
		"a letter of two bytes":              {first: "\xc3", second: "\xa9", want: [2]string{"", "é"}},
		"half a letter that never completes": {first: "\xc3", second: "x", want: [2]string{"", "x"}},
		"a click that stalls":                {first: "\x1b[M ", second: "S!", gap: time.Second, want: [2]string{"", "\x1b[<0;51;1M"}},

		"a paste that stalls at its start": {first: "\x1b[", second: "200~S" + pasteEnd, gap: time.Hour, want: [2]string{"", pasted("S")}},
		"a paste that stalls in its text":  {first: pasteStart + "a", second: long, gap: time.Hour, want: [2]string{"", ""}},
		"a paste that stalls at its end":   {first: pasteStart + "a\x1b", second: "[201~x", gap: time.Hour, want: [2]string{"", pasted("a") + "x"}},
		"a paste that trickles":            {first: pasteStart + "a", second: "S", gap: maxKeyGap, want: [2]string{"", ""}},
		"a key ends a paste with no end":   {first: pasteStart + "a", second: "\x03", gap: time.Second, want: [2]string{"", pasted("a") + "\x03"}},
	} {
		t.Run(name, func(t *testing.T) {
			var f inputFilter
			first := string(f.rewrite([]byte(c.first), 0))
			assert.Equal(t, c.want, [2]string{first, string(f.rewrite([]byte(c.second), c.gap))})
		})
	}
}

func TestAfterAnyInputCtrlCGetsThroughWithinFourPresses(t *testing.T) {
	pieces := []string{"\x1b", "[", "O", "M", "2", ";", ":", "$", "~", "u", "]", "\xc3", "\xe2\x94", pasteStart, pasteEnd, "\n"}
	rng := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		var f inputFilter
		var sent, out []byte
		for range rng.IntN(12) {
			piece := []byte(pieces[rng.IntN(len(pieces))])
			sent = append(sent, piece...)
			f.rewrite(piece, 0)
		}
		for range 4 { // a mouse report that was broken off takes three
			out = append(out, f.rewrite([]byte{3}, time.Second)...)
		}
		require.Contains(t, string(out), "\x03", "after %q", sent)
	}
}

func TestNoTerminalWaitsForPadding(t *testing.T) {
	info, err := lookUpTerminal("vt100")
	require.NoError(t, err)
	require.Contains(t, info.SetCursor, "$<")
	assert.Empty(t, info.PadChar, "tcell sleeps at each $<...> if there is one")
}
