package content

import (
	"embed"
	"io/fs"
	"sync"

	"gildfall/content/internal/layer"
	"gildfall/content/internal/source"
	"gildfall/content/internal/tree"
)

//go:embed data/*.toml
var data embed.FS

// Standard returns the embedded game. It is loaded once.
func Standard() (*Catalog, error) { return standard() }

var standard = sync.OnceValues(func() (*Catalog, error) { return loadStandard(cache) })

func loadStandard(cache string) (*Catalog, error) {
	if catalog := fromCache(cache); catalog != nil {
		return catalog, nil
	}
	pack := overStandard(nil)
	return pack.Catalog, pack.Err()
}

// StandardFiles returns the TOML files of the standard content.
func StandardFiles() fs.FS {
	files, _ := fs.Sub(data, "data") // the name is valid
	return files
}

// standardSources drops the errors, since reading embedded files cannot fail.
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
