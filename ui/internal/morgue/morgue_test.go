package morgue

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/game/play"
	"gildfall/ui/internal/gamelog"
	"gildfall/ui/internal/phrase"
	"gildfall/ui/internal/phrase/phrasetest"
)

func alone() *play.View {
	return &play.View{Heroes: []play.Unit{{ID: 1, Name: "Bram", Hero: true, Gear: []play.Item{{Def: "t-sword", Name: "sabre"}}}}}
}

func TestAMorgueSaysWhatKilledWhom(t *testing.T) {
	v := alone()
	v.Mode, v.Seed, v.Depth, v.Turn, v.Battles = play.Defeat, "acorn", 4, 812, 1
	v.Fates = []play.Fate{{Hero: "Edda", Class: "Seer", By: "nails", Depth: 2, Turn: 300, Fatal: true}, {Hero: "Bram", Class: "Guard", By: "grey wolf", Depth: 4, Turn: 812}}
	log := slices.Repeat([]gamelog.Entry{{Line: phrase.Plain("Old news.")}}, 100)
	morgue := Text(phrasetest.Catalog(t), v, nil, append(log, gamelog.Entry{Line: phrase.Plain("Bram falls.")}))
	for _, want := range []string{
		"Fell to a grey wolf on floor 4 after 812 turns and 1 battle.", "Seed     acorn", "Gear: sabre.",
		"Edda the Seer was killed by nails on floor 2, turn 300.", "Bram the Guard fell to a grey wolf on floor 4, turn 812.", "Bram falls.",
	} {
		assert.Contains(t, morgue, want)
	}
	assert.Equal(t, lastMessages-1, strings.Count(morgue, "Old news."))
}

func TestAMorgueCountsAPerkThatWasTakenAgain(t *testing.T) {
	v := alone()
	v.Heroes[0].Perks = []string{"grit", "guile", "grit"}
	assert.Contains(t, Text(phrasetest.Catalog(t), v, nil, nil), "Perks: Grit x2, Guile.")
}

func TestAMorgueTellsTheEndingAndTheRunsVariables(t *testing.T) {
	pack := content.LoadText("end.toml", `
ending.t-home = { name = "home again", text = "They walked back." }
var.t_debt.name = "debt"`)
	require.NoError(t, pack.Err())
	v := &play.View{Progress: play.Progress{Mode: play.Victory, Depth: 2, Ending: "t-home"}, Vars: []play.Meter{{ID: "t_debt", Now: 7}}}
	record := Text(pack.Catalog, v, nil, nil)
	assert.Contains(t, record, "Home again: won on floor 2")
	assert.Contains(t, record, "\nDebt     7\n")
	assert.Contains(t, record, "\nHome again\n  They walked back.\n")
}

func TestAMorgueListsTheFeatsThatTheRunEarned(t *testing.T) {
	pack := content.LoadText("feats.toml", `
feat.t-deep = { name = "a long way down", text = "Reach floor 2.", when = "depth >= 2" }
feat.t-rich = { name = "well off", text = "Hold 900 gold.", when = "purse >= 900" }`)
	require.NoError(t, pack.Err())
	assert.Contains(t, Text(pack.Catalog, alone(), []string{"t-deep"}, nil), "\nFeats\n  A long way down: Reach floor 2.\n\n")
	assert.NotContains(t, Text(pack.Catalog, alone(), nil, nil), "Feats")
}
