package content

import (
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"sync"

	"gildfall/content/internal/layer"
	"gildfall/content/internal/source"
	"gildfall/content/internal/tree"
)

//go:generate go run ./internal/generate

//go:embed data/*.toml
var data embed.FS

// cache is the digest of the files in data, a line end, and their catalog as
// Encode writes it. Parsing TOML would take most of a start-up, so the game
// starts from this for as long as the digest matches.
//
//go:embed standard.cache
var cache string

// Standard returns the embedded game. It is loaded once.
func Standard() (*Catalog, error) { return standard() }

var standard = sync.OnceValues(func() (*Catalog, error) { return loadStandard(cache) })

func loadStandard(cache string) (*Catalog, error) {
	if digest, encoded, _ := strings.Cut(cache, "\n"); digest == sourceDigest() {
		if catalog := decodeTrusted(encoded); catalog != nil {
			return catalog, nil
		}
	}
	pack := overStandard(nil)
	return pack.Catalog, pack.Err()
}

// StandardFiles returns the TOML files of the standard content.
func StandardFiles() fs.FS {
	files, _ := fs.Sub(data, "data") // the name is valid
	return files
}

// Cache returns what the file standard.cache must hold for a pack that is the
// standard content alone.
func (p *Pack) Cache() []byte {
	return append([]byte(sourceDigest()+"\n"), p.Catalog.Encode()...)
}

// Reading embedded files cannot fail, so the next two functions drop the errors.

func sourceDigest() string {
	hash := sha256.New()
	buffer := make([]byte, 16<<10)
	entries, _ := data.ReadDir("data")
	for _, entry := range entries {
		f, _ := data.Open("data/" + entry.Name())
		size, _ := io.CopyBuffer(hash, f, buffer)
		_, _ = fmt.Fprintf(hash, "\x00%s %d\x00", entry.Name(), size)
	}
	return hex.EncodeToString(hash.Sum(nil))
}

func standardSources() []source.Raw {
	var files []source.Raw
	entries, _ := data.ReadDir("data")
	for _, entry := range entries {
		text, _ := data.ReadFile("data/" + entry.Name())
		files = append(files, source.Raw{Name: "standard/" + entry.Name(), Data: text})
	}
	return files
}

// standardLayers is the standard content as written, for packs to be laid over.
type standardLayers struct {
	stack  *layer.Stack
	report *tree.Report
}

var standardStack = sync.OnceValue(func() standardLayers {
	base := standardLayers{&layer.Stack{}, &tree.Report{}}
	files := standardSources()
	base.stack.Lay(parsePack(files, -len(files), base.report), base.report)
	return base
})
