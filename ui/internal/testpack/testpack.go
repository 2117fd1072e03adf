// Package testpack is a dungeon of two small floors for tests of the interface,
// which must not change their outcome when the campaign is rebalanced.
package testpack

import (
	_ "embed"
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"gildfall/content"
)

//go:embed testpack.toml
var pack string

var catalogs sync.Map // by changes

// Catalog loads the pack. Each pair of strings is a line of it and what to put there instead.
func Catalog(t testing.TB, changes ...string) *content.Catalog {
	t.Helper()
	key := strings.Join(changes, "\n")
	if cat, loaded := catalogs.Load(key); loaded {
		return cat.(*content.Catalog)
	}
	standard, err := content.Standard()
	require.NoError(t, err)
	text := pack
	for i := 0; i < len(changes); i += 2 {
		require.Contains(t, text, changes[i])
		text = strings.Replace(text, changes[i], changes[i+1], 1)
	}
	for _, region := range standard.Regions.All() {
		text += fmt.Sprintf("[region.%s]\nremove = true\n", region.ID)
	}
	for _, encounter := range standard.Encounters.All() {
		if encounter.Region == nil { // the others go with their regions
			text += fmt.Sprintf("[encounter.%s]\ndepth = [99, 99]\n", encounter.ID)
		}
	}
	loaded := content.LoadText("testpack.toml", text)
	require.NoError(t, loaded.Err())
	catalogs.Store(key, loaded.Catalog)
	return loaded.Catalog
}

// Party is the class of each hero of the ready party.
func Party() []string { return []string{"trial-knight", "trial-witch"} }
