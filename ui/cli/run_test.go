package cli

import (
	"strings"
	"testing"
)

// run calls the program with a data folder of its own, unless args name one.
func run(t testing.TB, stdin string, args ...string) (code int, out, errOut string) {
	t.Helper()
	var o, e strings.Builder
	code = Run(append([]string{"--data-dir=" + t.TempDir()}, args...), strings.NewReader(stdin), &o, &e)
	return code, o.String(), e.String()
}
