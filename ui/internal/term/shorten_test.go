package term

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAStyleIsSentAsAChangeToTheOneBefore(t *testing.T) {
	for name, c := range map[string][2]string{
		"another ink":       {"^m^38;5;1;48;5;2ma^m^38;5;3;48;5;2mb", "^0;38;5;1;48;5;2ma^38;5;3mb"},
		"another paper":     {"^m^38;2;1;2;3;48;2;4;5;6ma^m^38;2;1;2;3;48;2;4;5;7mb", "^0;38;2;1;2;3;48;2;4;5;6ma^48;2;4;5;7mb"},
		"sixteen colours":   {"^m^91;100ma^m^32;100mb", "^0;91;100ma^32mb"},
		"colons":            {"^m^38:5:1m^48:5:2ma^m^38:5:3m^48:5:2mb", "^0;38:5:1;48:5:2ma^38:5:3mb"},
		"the same":          {"^m^31ma^2;1H^m^31mb", "^0;31ma^2;1Hb"},
		"an effect more":    {"^m^31m^1ma^m^31m^1m^4mb", "^0;31;1ma^4mb"},
		"an effect fewer":   {"^m^31m^1ma^m^31mb", "^0;31;1ma^0;31mb"},
		"the default paper": {"^m^31;42ma^m^31mb^mc", "^0;31;42ma^0;31mb^0mc"},
		"no reset before":   {"^m^31ma^32mb^m^31mc", "^0;31ma^32mb^0;31mc"},
		"not a style":       {"^m^>4;2m^?25h^", "^0m^>4;2m^?25h^"},
		"the cursor":        {"^?25h^0 q", "^?25h"},
	} {
		got := appendShortened(nil, []byte(strings.ReplaceAll(c[0], "^", csi)))
		assert.Equal(t, c[1], strings.ReplaceAll(string(got), csi, "^"), name)
	}
}
