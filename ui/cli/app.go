package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"os"

	"golang.org/x/term"

	"gildfall/content"
)

// app is what every subcommand shares: the streams and the global flags.
type app struct {
	in       io.Reader
	out, err io.Writer
	packs    []string
	dataDir  string
}

// catalog is the standard content under the packs given with --content.
func (a *app) catalog() (*content.Catalog, error) { return a.load(a.packs...) }

// load lays packs over the standard content. Their faults go to standard error,
// in the words that check uses.
func (a *app) load(paths ...string) (*content.Catalog, error) {
	pack, err := content.Load(paths...)
	if err != nil {
		return nil, err
	}
	printFaults(a.err, pack.Faults)
	if pack.Catalog == nil {
		return nil, errFault
	}
	return pack.Catalog, nil
}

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
