package content

import (
	"fmt"
	"os"
	"slices"
	"sync"

	"gildfall/content/internal/layer"
	"gildfall/content/internal/source"
	"gildfall/content/internal/tree"
)

// Pack is the outcome of laying packs over the standard content.
type Pack struct {
	Catalog   *Catalog    // nil if any fault is an error
	Faults    []Fault     // in order of file and line
	Scenarios []*Scenario // in order of file and line; none if any fault is an error
	Files     []string    // what was read, the standard content apart

	resolved layer.Resolved
}

// Err returns nil if the content loaded, and otherwise its first error.
func (p *Pack) Err() error {
	errs := slices.DeleteFunc(slices.Clone(p.Faults), func(f Fault) bool { return f.Severity != Error })
	switch len(errs) {
	case 0:
		return nil
	case 1:
		return fmt.Errorf("%s", errs[0])
	}
	return fmt.Errorf("%s (and %d more)", errs[0], len(errs)-1)
}

// Load lays packs over the standard content, in order. Each path is a file or a
// folder. The error is only for a path that cannot be opened: all that is wrong
// with the content is in Faults.
func Load(paths ...string) (*Pack, error) {
	if len(paths) == 0 {
		if catalog, err := Standard(); err == nil {
			return &Pack{Catalog: catalog}, nil
		}
	}
	return Check(paths...)
}

// Check is Load without its short cut: given no packs, it still reads and checks
// the standard content's own files.
func Check(paths ...string) (*Pack, error) { return check(paths) }

// LoadTextOver is LoadText with some packs under the file.
func LoadTextOver(paths []string, name, text string) (*Pack, error) {
	return check(paths, []source.Raw{{Name: name, Data: []byte(text)}})
}

func check(paths []string, more ...[]source.Raw) (*Pack, error) {
	var packs [][]source.Raw
	var earlier []source.Raw
	var empty []Fault
	for _, path := range paths {
		files, err := source.Read(path)
		if err != nil {
			return nil, err
		}
		if len(files) == 0 {
			empty = append(empty, Fault{Position: Position{path, 1, 1}, Severity: Warning, Message: "this folder has no .toml files"})
		}
		// A file that is named again, as a scenario file inside a pack may be, is
		// not a patch over itself.
		files = slices.DeleteFunc(files, func(f source.Raw) bool {
			return slices.ContainsFunc(earlier, func(e source.Raw) bool { return os.SameFile(e.Info, f.Info) })
		})
		packs, earlier = append(packs, files), append(earlier, files...)
	}
	pack := overStandard(append(packs, more...))
	pack.Faults = append(pack.Faults, empty...)
	return pack, nil
}

// Files lists the content files at a path, which is one file or a folder.
func Files(path string) ([]string, error) {
	files, err := source.Read(path)
	names := make([]string, len(files))
	for i, f := range files {
		names[i] = f.Name
	}
	return names, err
}

// LoadText lays one file, held in memory, over the standard content.
func LoadText(name, text string) *Pack {
	return overStandard([][]source.Raw{{{Name: name, Data: []byte(text)}}})
}

func overStandard(packs [][]source.Raw) *Pack {
	var report tree.Report
	var files []string
	base := standardStack()
	report.Merge(base.report)
	stack := base.stack.Clone()
	for _, pack := range packs {
		stack.Lay(parsePack(pack, len(files), &report), &report)
		for _, raw := range pack {
			files = append(files, raw.Name)
		}
	}
	pack := assemble(leaveOutOrphans(followMoved(stack.Resolve(&report)), &report), &report)
	pack.Files = files
	return pack
}

// parsePack reads a pack's files side by side, and numbers them from first.
func parsePack(files []source.Raw, first int, report *tree.Report) []layer.Written {
	const workers = 4
	parts := make([][]layer.Written, len(files))
	reports := make([]tree.Report, len(files))
	panics := make([]any, len(files))
	var group sync.WaitGroup
	turns := make(chan struct{}, workers)
	for i, raw := range files {
		turns <- struct{}{}
		group.Go(func() {
			defer func() {
				panics[i] = recover()
				<-turns
			}()
			parts[i] = layer.Split(source.Parse(raw, first+i, &reports[i]), &reports[i])
		})
	}
	group.Wait()
	for i := range reports {
		if panics[i] != nil {
			panic(panics[i]) // on the caller's goroutine, which can restore the terminal
		}
		report.Merge(&reports[i])
	}
	return slices.Concat(parts...)
}

// assemble builds and checks the catalog of some packs.
func assemble(resolved layer.Resolved, report *tree.Report) *Pack {
	resolved.Root = pinBuiltins(resolved.Root)
	b := newBuilder(resolved, report)
	b.build(b.mentionedStats())
	b.checkPlayable()
	scenarios := b.scenarios()
	b.checkAbstract()
	b.checkLikelyMistakes()
	resolved.Root = b.withPinned(resolved.Root)
	pack := &Pack{resolved: resolved}
	for _, f := range report.Faults() {
		pack.Faults = append(pack.Faults, newFault(f))
	}
	if !report.Failed() {
		invented := b.invented
		b.cat.encodeWith(func() string { return encode(resolved.Root, invented) })
		pack.Catalog, pack.Scenarios = b.cat, scenarios
	}
	return pack
}
