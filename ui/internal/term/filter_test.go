package term

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestKeysSplitBetweenReads(t *testing.T) {
	long := strings.Repeat("x", fullRead)
	for name, c := range map[string]struct {
		first, second string
		gap           time.Duration
		want          [2]string
	}{
		"Esc is told at once":                {first: "\x1b", second: "]", want: [2]string{escKey, "]"}},
		"an arrow on a slow line":            {first: "\x1b", second: "[A", want: [2]string{escKey, "\x1b[A"}},
		"an arrow cut by the buffer":         {first: long + "\x1b", second: "[A", want: [2]string{long, "\x1b[A"}},
		"an arrow cut later":                 {first: "\x1b[", second: "A", want: [2]string{"", "\x1b[A"}},
		"Alt-[ does not eat the next key":    {first: "\x1b[", second: "A", gap: time.Second, want: [2]string{"", "A"}},
		"a letter of two bytes":              {first: "\xc3", second: "\xa9", want: [2]string{"", "é"}},
		"half a letter that never completes": {first: "\xc3", second: "x", want: [2]string{"", "x"}},
	} {
		t.Run(name, func(t *testing.T) {
			var s inputFilter
			first := string(s.rewrite([]byte(c.first), 0))
			assert.Equal(t, c.want, [2]string{first, string(s.rewrite([]byte(c.second), c.gap))})
		})
	}
}
