package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode"

	"golang.org/x/term"
)

// output is standard output. It keeps its first error for Run to report, and writes
// nothing after it, so that a result never has a hole in it.
type output struct {
	io.Writer
	err error
}

func (o *output) Write(p []byte) (n int, err error) {
	if o.err == nil {
		n, o.err = o.Writer.Write(p)
	}
	return n, o.err
}

// printf writes a result. Run reports a failure.
func (a *app) printf(format string, args ...any) {
	_, _ = fmt.Fprintf(a.out, format, args...)
}

// printJSON writes a result as one line.
func (a *app) printJSON(v any) error {
	encoder := json.NewEncoder(a.out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(v)
}

func isTerminal(stream any) bool {
	if o, wrapped := stream.(*output); wrapped {
		stream = o.Writer
	}
	f, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(f.Fd()))
}

// printLine prints a line that may hold text from a run file.
func (a *app) printLine(format string, args ...any) {
	a.printf("%s\n", printable(fmt.Sprintf(format, args...)))
}

func (a *app) printNotices(notices []string) {
	for _, notice := range notices {
		_, _ = fmt.Fprintln(a.err, "gildfall:", printable(notice))
	}
}

// printable keeps text from a file, which may be anyone's, from steering the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}
