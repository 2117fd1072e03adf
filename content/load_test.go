package content

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode"

	"github.com/stretchr/testify/require"

	"gildfall/content/internal/layer"
	"gildfall/content/internal/source"
	"gildfall/content/internal/tree"
)

// overTiny is quicker than loading over the standard content. Any further text
// counts as standard too.
func overTiny(t testing.TB, standard ...string) func(text string) *Pack {
	t.Helper()
	files, err := source.Read("testdata/tiny.toml")
	require.NoError(t, err)
	for _, text := range standard {
		files = append(files, source.Raw{Name: "standard.toml", Data: []byte(text)})
	}
	var base layer.Stack
	base.Lay(parsePack(files, -len(files), &tree.Report{}), &tree.Report{})
	return func(text string) *Pack {
		var report tree.Report
		stack := base.Clone()
		stack.Lay(parsePack([]source.Raw{{Name: "fuzz.toml", Data: []byte(text)}}, 0, &report), &report)
		return assemble(stack.Resolve(&report), &report)
	}
}

// Any text either loads, and then survives being stored, or has an error that
// can be printed safely.
func FuzzLoad(f *testing.F) {
	samples, err := filepath.Glob("testdata/mistakes/*.toml")
	require.NoError(f, err)
	for _, sample := range append(samples, "testdata/tiny.toml", "testdata/language.toml", "examples/corruption/corruption.toml") {
		text, err := os.ReadFile(sample)
		require.NoError(f, err)
		for part := range strings.SplitSeq(string(text), "\n\n") {
			f.Add(part)
		}
		f.Add(string(text))
	}
	load := overTiny(f)
	f.Fuzz(func(t *testing.T, text string) {
		pack := load(text)
		require.Equal(t, pack.Catalog == nil, pack.Err() != nil)
		for _, fault := range pack.Faults {
			require.False(t, strings.ContainsFunc(fault.String(), unicode.IsControl), "%q", fault)
		}
		if pack.Catalog == nil {
			return
		}
		decoded, err := Decode(pack.Catalog.Encode())
		require.NoError(t, err)
		require.Equal(t, pack.Catalog.Digest(), decoded.Digest())
		_, err = pack.Show("")
		require.NoError(t, err)
		_, err = pack.ShowJSON("")
		require.NoError(t, err)
	})
}

func FuzzDecode(f *testing.F) {
	frozen, err := os.ReadFile("testdata/format-1.json")
	require.NoError(f, err)
	f.Add(frozen)
	f.Fuzz(func(t *testing.T, encoded []byte) {
		catalog, err := Decode(encoded)
		require.Equal(t, catalog == nil, err != nil)
	})
}

func BenchmarkStandard(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		_, err := loadStandard(cache)
		require.NoError(b, err)
	}
}

// copies is a pack of the standard content's definitions under other ids, for
// the kinds that a big pack is mostly made of.
func copies(times int) []source.Raw {
	var files []source.Raw
	for i := range times {
		var renames []string
		for _, kind := range strings.Fields("effect tile furniture item status blessing perk class monster encounter vault") {
			renames = append(renames, "\n["+kind+".", fmt.Sprintf("\n[%s.copy%d-", kind, i))
		}
		for _, raw := range standardSources() {
			if text := strings.NewReplacer(renames...).Replace(string(raw.Data)); text != string(raw.Data) {
				files = append(files, source.Raw{Name: raw.Name, Data: []byte(text)})
			}
		}
	}
	return files
}

func BenchmarkPack(b *testing.B) {
	for _, times := range []int{0, 1, 10} {
		b.Run(fmt.Sprintf("%dx", times), func(b *testing.B) {
			files := copies(times)
			standardStack()
			b.ReportAllocs()
			for b.Loop() {
				require.NoError(b, overStandard([][]source.Raw{files}).Err())
			}
		})
	}
}
