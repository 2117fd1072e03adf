package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// layers are the top-level packages. Each may import those after it.
var layers = []string{".", "ui", "saves", "game", "content", "world", "internal", "docs"}

// bans are imports that the layers alone would allow. A name covers the packages
// under it.
var bans = []struct {
	from, to []string
	why      string
}{
	{
		[]string{"game/bot", "game/route", "game/play"},
		[]string{"game/internal", "game/lab"},
		"it must know only what a player knows",
	},
	{[]string{"game/internal/battle"}, []string{"game/internal/explore", "game/internal/chargen"}, "the modes stand apart"},
	{[]string{"game/internal/explore"}, []string{"game/internal/battle", "game/internal/chargen"}, "the modes stand apart"},
	{[]string{"game/internal/chargen"}, []string{"game/internal/battle", "game/internal/explore"}, "the modes stand apart"},
	{
		[]string{"game/internal", "game/play", "world"},
		[]string{"time", "os", "sync", "crypto/rand", "math/rand"},
		"the rules are deterministic",
	},
	{
		[]string{"saves", "game", "content", "world"},
		[]string{"github.com/gdamore/tcell", "github.com/rivo/tview"},
		"only ui knows of terminals",
	},
}

// objection says why one package may not import another, or is "". Our own are
// named by their folders.
func objection(from, imported string) string {
	to, ours := strings.CutPrefix(imported, "gildfall/")
	layer := func(pkg string) int { return slices.Index(layers, strings.Split(pkg, "/")[0]) }
	switch {
	case imported == "C":
		return "the program is built without cgo"
	case layer(from) < 0:
		return "it is in no layer"
	case ours && layer(to) < layer(from):
		return "imports run " + strings.Join(layers[1:], " -> ")
	case from == "world/dice" && imported == "math/rand/v2":
		return "" // it wraps a seeded generator
	}
	for _, ban := range bans {
		if under(from, ban.from) && under(to, ban.to) {
			return ban.why
		}
	}
	return ""
}

func under(pkg string, roots []string) bool {
	return slices.ContainsFunc(roots, func(root string) bool { return pkg == root || strings.HasPrefix(pkg, root+"/") })
}

func TestImportsRunOneWay(t *testing.T) {
	var seen []string
	// Reading the files themselves covers every system's build tags.
	err := filepath.WalkDir(".", func(file string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && file != "." && (entry.Name() == "testdata" || entry.Name()[0] == '.'):
			return fs.SkipDir
		case !strings.HasSuffix(file, ".go") || strings.HasSuffix(file, "_test.go"):
			return nil
		}
		parsed, err := parser.ParseFile(token.NewFileSet(), file, nil, parser.ImportsOnly)
		require.NoError(t, err)
		from := path.Dir(filepath.ToSlash(file))
		seen = append(seen, from)
		for _, spec := range parsed.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			assert.Empty(t, objection(from, imported), "%s imports %s", file, imported)
		}
		return nil
	})
	require.NoError(t, err)
	for _, ban := range bans {
		for _, pkg := range ban.from {
			assert.True(t, slices.ContainsFunc(seen, func(from string) bool { return under(from, []string{pkg}) }),
				"a ban names %s, which does not exist", pkg)
		}
	}
}

func TestWrongWayImportsAreCaught(t *testing.T) {
	for _, pair := range [][2]string{
		{"world/gen", "gildfall/content"},
		{"content", "gildfall/game/play"},
		{"game/sim", "gildfall/saves"},
		{"saves", "gildfall/ui/internal/describe"},
		{"game/bot", "gildfall/game/internal/state"},
		{"game/route", "gildfall/game/lab"},
		{"game/internal/explore", "gildfall/game/internal/battle"},
		{"game/internal/effect", "math/rand/v2"},
		{"game", "github.com/gdamore/tcell/v2"},
		{"tools", "fmt"},
	} {
		assert.NotEmpty(t, objection(pair[0], pair[1]), "%s imports %s", pair[0], pair[1])
	}
}
