package cli

import (
	"io"

	"gildfall/content"
	"gildfall/saves"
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

func (a *app) store() *saves.Store { return saves.Open(a.dataDir) }
