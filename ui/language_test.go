package ui

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/saves"
)

const omenPack = ogrePack + `
[event.t-omen]
text = "A bird lands."
choices = [{ text = "Watch it" }, { text = "Shoo it" }]
[affix.t-vast]
on = "foe"
prefix = "vast"
[resource.t-grit]
name = "grit"
always = true
max = 12
thresholds = [{ at = 9, effects = [["gold", 1]] }]
[var.t-fame]
name = "fame"
`

func TestTheSandboxSetsEventsAffixesAndMeters(t *testing.T) {
	d := openSandbox(t)
	d.save(omenPack, "Grit")
	d.choose("resource.t-grit")
	d.Type("7")
	d.Press("Enter")
	d.choose("var.t-fame")
	d.Type("3")
	d.Press("Enter")
	d.choose("t-ogre", "Right", "Right", "Right", "Enter")
	d.choose("affix.t-vast", "Enter")
	for _, shown := range []string{"7→9", "Fame 3", "vast test ogre"} {
		assert.Contains(t, d.Text(), shown)
	}
	d.choose("event.t-omen")
	assert.Contains(t, d.Text(), "Shoo it")
	d.save(ogrePack, "No longer defined")
	assert.NotContains(t, d.Text(), "Shoo it")
	assert.Nil(t, d.view().Scene)
}

func TestAnotherGameHasItsOwnTitle(t *testing.T) {
	pack, err := content.Load("../content/examples/derelict")
	require.NoError(t, err)
	p := launched(t, 80, 24, Options{Store: saves.Open(t.TempDir()), Catalog: pack.Catalog})
	assert.Contains(t, p.Text(), "DERELICT")
	assert.Contains(t, p.Text(), pack.Catalog.Rules.Tagline)
	assert.NotContains(t, p.Text(), "gold")
}
