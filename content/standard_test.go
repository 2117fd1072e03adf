package content_test

import (
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
)

func standard(t testing.TB) *content.Catalog {
	t.Helper()
	catalog, err := content.Standard()
	require.NoError(t, err)
	return catalog
}

// load returns a pack that must have no errors.
func load(t testing.TB, text string) *content.Pack {
	t.Helper()
	pack := content.LoadText("pack.toml", text)
	require.NoError(t, pack.Err())
	return pack
}

func TestTheStandardContentDrawsNoWarning(t *testing.T) {
	assert.Empty(t, load(t, "").Faults)

	// Some warnings are only for files that the user can edit, as an exported copy is.
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, content.StandardFiles()))
	write(t, dir, "pack.toml", "pack.standalone = true")
	exported, err := content.Load(dir)
	require.NoError(t, err)
	assert.Empty(t, exported.Faults)
}

func TestTheCacheIsUpToDate(t *testing.T) {
	cached, err := os.ReadFile("standard.cache")
	require.NoError(t, err)
	stale := string(load(t, "").Cache()) != string(cached)
	assert.False(t, stale, "run go generate ./content")
}

func TestTheCacheGivesTheSameCatalogAsTheFiles(t *testing.T) {
	assert.Empty(t, difference(reflect.ValueOf(*standard(t)), reflect.ValueOf(*load(t, "").Catalog), map[uintptr]bool{}))
}

// difference returns the path to the first place where two values differ. It
// passes over functions, since a compiled formula also keeps its source.
func difference(a, b reflect.Value, seen map[uintptr]bool) string {
	switch a.Kind() {
	case reflect.Func, reflect.Map:
	case reflect.Pointer:
		if a.IsNil() != b.IsNil() {
			return " is nil in one"
		}
		if !a.IsNil() && !seen[a.Pointer()] {
			seen[a.Pointer()] = true
			return difference(a.Elem(), b.Elem(), seen)
		}
	case reflect.Struct:
		for i := range a.NumField() {
			if d := difference(a.Field(i), b.Field(i), seen); d != "" {
				return "." + a.Type().Field(i).Name + d
			}
		}
	case reflect.Slice, reflect.Array:
		if a.Len() != b.Len() {
			return " differs in length"
		}
		for i := range a.Len() {
			if d := difference(a.Index(i), b.Index(i), seen); d != "" {
				return d
			}
		}
	default:
		if !a.Equal(b) {
			return " differs"
		}
	}
	return ""
}

func TestDecodeRebuildsWhatEncodeWrote(t *testing.T) {
	before := load(t, `
stat.t_echo.formula = "t_voice + t_gift"
item."t-épée" = { name = "say \"鼠\" \\", flavor = "a\nb", modifiers = [{ on = "str", fraction = 0.2 }] }
monster.t-parent = { abstract = true, stats.t_gift = 1 }
scenario.secret.actor.a.stats.t_voice = 3
`).Catalog
	assert.NotContains(t, string(before.Encode()), "secret")
	after, err := content.Decode(before.Encode())
	require.NoError(t, err)
	assert.Equal(t, before.Digest(), after.Digest())
	assert.NotEqual(t, standard(t).Digest(), after.Digest())
	assert.Empty(t, difference(reflect.ValueOf(*before), reflect.ValueOf(*after), map[uintptr]bool{}))
}

func TestDecodeOfTheStandardContentBuildsNothing(t *testing.T) {
	decoded, err := content.Decode(standard(t).Encode())
	require.NoError(t, err)
	assert.True(t, standard(t) == decoded, "it was built again: is the cache stale?")
}

// The file was written by the first release, and must never be regenerated.
func TestDecodeOpensFormatOne(t *testing.T) {
	frozen, err := os.ReadFile("testdata/format-1.json")
	require.NoError(t, err)
	catalog, err := content.Decode(frozen)
	require.NoError(t, err)
	assert.Equal(t, 4, catalog.Items.Get("fist").Cost.AP)
	assert.Equal(t, "2d6+1", catalog.Items.Get("fist").Impacts[0].Power.Dice.String())
	assert.Equal(t, 2, catalog.Floors())
}

func TestDecodeRefusesWhatItCannotTrust(t *testing.T) {
	frozen, err := os.ReadFile("testdata/format-1.json")
	require.NoError(t, err)
	good := string(frozen)
	for encoded, want := range map[string]string{
		"":                           "damaged",
		good[:len(good)/2]:           "damaged",
		strings.Repeat("[", 100_000): "damaged",
		`{"format":1}`:               "no definitions",
		`{"format":1,"kinds":{}}`:    "does not load",
		strings.Replace(good, `"format":1`, `"format":99`, 1):          "format 99",
		strings.Replace(good, `"2d6+1"`, `[]`, 1):                      "power",
		strings.Replace(good, `"formula":"str"`, `"formula":"atk"`, 1): "cycle",
	} {
		_, err := content.Decode([]byte(encoded))
		assert.ErrorContains(t, err, want)
	}
}
