package termtest

import (
	"regexp"
	"strings"
)

var unfinishedEscape = regexp.MustCompile(`\x1b(\[[^@-~]*|[()])?$`)

// Render returns the text that a program's output leaves on a screen. The output
// may stop anywhere, as a killed program's does.
func Render(width, height int, output string) string {
	var g fakeScreen
	g.resize(width, height)
	g.draw(unfinishedEscape.ReplaceAllString(output, ""))
	rows := make([]string, height)
	for y := range rows {
		rows[y] = g.text(0, y)
	}
	return strings.Join(rows, "\n")
}
