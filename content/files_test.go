package content_test

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"gildfall/content"
)

const saved = `[vault.t]
name = "Épée 鼠"
flavor = """
One
two"""
map = """
#+#
#.#
###"""
`

func utf16(t *testing.T, order unicode.Endianness, mark unicode.BOMPolicy, text string) string {
	t.Helper()
	encoded, err := unicode.UTF16(order, mark).NewEncoder().String(text)
	require.NoError(t, err)
	return encoded
}

func TestFilesAsPeopleSaveThemGiveTheSameCatalog(t *testing.T) {
	want, crlf := tiny(t, saved).Catalog.Digest(), strings.ReplaceAll(saved, "\n", "\r\n")
	for name, text := range map[string]string{
		"BOM":           "\ufeff" + saved,
		"CRLF":          crlf,
		"CR":            strings.ReplaceAll(saved, "\n", "\r"),
		"UTF-16 little": utf16(t, unicode.LittleEndian, unicode.UseBOM, crlf),
		"UTF-16 big":    utf16(t, unicode.BigEndian, unicode.UseBOM, saved),
		"tabs":          strings.ReplaceAll(saved, " = ", "\t=\t"),
		"no last line":  strings.TrimSpace(saved),
	} {
		assert.Equal(t, want, tiny(t, text).Catalog.Digest(), name)
	}
}

func TestAnAmbiguousFileIsRefusedByItsCause(t *testing.T) {
	for text, want := range map[string]string{
		"[item.t]\nname = \"\xc9p\xe9e\"":                             ":2:9: error: this character is not valid UTF-8",
		utf16(t, unicode.LittleEndian, unicode.IgnoreBOM, "[item.t]"): "UTF-16 with no byte order mark",
		"[item.t]\nprice\u00a0= 1":                                    ":2:6: error: \"\\u00a0\" is a non-breaking",
		"[item.t]\nname = \"Sword”":                                   "curly quotes",
		"[item.t]\n# a\x1bb":                                          "control character",
		"```toml\n[item.t]":                                           "Markdown",
		`{\rtf1\ansi [item.t]}`:                                       "rich text",
	} {
		pack := layers(t, text)
		require.Len(t, pack.Faults, 1, text)
		assert.ErrorContains(t, pack.Err(), want)
	}
}

func TestAFolderGivesItsContentFilesAndNoOthers(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "my pack")
	want := []string{write(t, dir, "A B.TOML", "item.a = {}"), write(t, dir, "sub/c.toml", "item.c = {}")}
	for _, name := range []string{"a.toml~", "a.toml.bak", ".a.toml", "._a.toml", "#a.toml#", "~$a.toml", ".git/x.toml", "notes.txt"} {
		write(t, dir, name, "not TOML")
	}
	pack, err := content.Load(dir)
	require.NoError(t, err)
	assert.Empty(t, pack.Faults)
	assert.Equal(t, want, pack.Files)
}

func TestAPathThatCannotBeOpenedIsNoFault(t *testing.T) {
	_, err := content.Load(filepath.Join(t.TempDir(), "missing.toml"))
	assert.ErrorIs(t, err, fs.ErrNotExist)
}

func repeat(n int, line func(i int) string) string {
	var out strings.Builder
	for i := range n {
		out.WriteString(line(i) + "\n")
	}
	return out.String()
}

func TestContentPastALimitIsRefused(t *testing.T) {
	for want, text := range map[string]string{
		"size limit":       strings.Repeat(" ", 4<<20+1),
		"16 levels":        "a = " + strings.Repeat("{a=", 5000),
		"16 dotted parts":  strings.Repeat("a.", 10_000) + "a = 1",
		"key is too long":  "[" + strings.Repeat("a", 1000) + "]",
		"tables around it": "[" + strings.Repeat("a", 300) + "]\nb = [{ c = 1 }, { " + strings.Repeat("c", 300) + " = 1 }]",
		"50 parents deep":  "item.i0 = {}\n" + repeat(60, func(i int) string { return fmt.Sprintf("item.i%d.extends = 'i%d'", i+1, i) }),
		"500 steps": "effect.e0.do = ['fail']\n" +
			repeat(60, func(i int) string { return fmt.Sprintf("effect.e%d.do = ['e%d', 'e%[2]d']", i+1, i) }),
		"too costly": "stat.s0 = {}\n" + repeat(60, func(i int) string { return fmt.Sprintf("stat.s%d.formula = 's%d + s%[2]d'", i+1, i) }),
		"2000000 values": "tile.p.traits = [" + strings.Repeat("'a',", 1000) + "]\n" +
			repeat(2100, func(i int) string { return fmt.Sprintf("tile.t%d = { extends = 'p', abstract = true }", i) }),
	} {
		assert.ErrorContains(t, layers(t, text).Err(), want)
	}
}

func TestAFloodOfFaultsIsCutShort(t *testing.T) {
	faults := layers(t, repeat(1500, func(i int) string { return fmt.Sprintf("item.i%d.price = -1", i) })).Faults
	require.Len(t, faults, 1001)
	assert.True(t, slices.ContainsFunc(faults, func(f content.Fault) bool { return strings.Contains(f.Message, "not shown") }))
}
