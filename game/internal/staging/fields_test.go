package staging

import (
	"os"
	"reflect"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
	"gildfall/game/internal/effect"
	"gildfall/game/internal/state"
)

// leftOut lists the fields of the state that a scenario does without.
var leftOut = slices.Concat(
	// A scenario begins on turn 0, and counts from there. Its other floors are empty.
	[]string{"State.Turn", "State.Commands", "State.Battles", "State.Rounds", "State.Kills", "State.Earned", "Floor.Left"},
	// There is no scenario for making a party, or after a run's end.
	[]string{"State.Draft", "State.Used", "State.Spare", "State.Ending"},
	// These are kept for the screen, the morgue and the chronicle.
	[]string{"State.Fates", "State.Met", "State.Relics", "State.Feats", "Actor.Appearance", "Floor.Way", "Floor.Boss"},
	// What the party has seen and touched.
	[]string{"Actor.InView", "Pile.Seen", "Pile.Dropped", "Furniture.Seen", "Furniture.Visited"},
	// The first follows from the round, and only old snapshots have the second.
	[]string{"Fight.Fresh", "Fight.StepsLeft"},
)

// noteFields records, for each saved field of the state's own types, whether any value has it set.
func noteFields(v reflect.Value, set map[string]bool) {
	switch kind := v.Kind(); {
	case kind == reflect.Pointer && !v.IsNil():
		noteFields(v.Elem(), set)
	case kind == reflect.Slice:
		for i := range v.Len() {
			noteFields(v.Index(i), set)
		}
	case kind == reflect.Struct && v.Type().PkgPath() == reflect.TypeFor[state.State]().PkgPath():
		for field, value := range v.Fields() {
			if field.IsExported() && field.Tag.Get("json") != "-" {
				name := v.Type().Name() + "." + field.Name
				set[name] = set[name] || !value.IsZero() && (value.Kind() != reflect.Slice || value.Len() > 0)
				noteFields(value, set)
			}
		}
	}
}

// setUp stages the last scenario of a file.
func setUp(t *testing.T, file string) *effect.Engine {
	pack := content.LoadText("s.toml", file)
	require.NoError(t, pack.Err())
	setting, err := Set(pack.Catalog, pack.Scenarios[len(pack.Scenarios)-1], func(*effect.Engine) {})
	require.NoError(t, err)
	for _, a := range setting.Actors { // only a scenario's actors have a tag for their own modifiers
		a.Tags = slices.DeleteFunc(a.Tags, func(tag *state.Tag) bool { return tag.PerkID == "" && tag.Stat == "" })
	}
	return setting.Session.Engine()
}

func TestEveryFieldOfTheStateSurvivesAScenarioOrIsLeftOutOnPurpose(t *testing.T) {
	file, err := os.ReadFile("testdata/everything.toml")
	require.NoError(t, err)
	first := setUp(t, string(file))
	set := map[string]bool{}
	noteFields(reflect.ValueOf(first.State), set)
	require.Subset(t, set, leftOut)
	for field, isSet := range set {
		assert.NotEqual(t, slices.Contains(leftOut, field), isSet, "%s needs either a value in everything.toml or a place in leftOut", field)
	}

	second := setUp(t, string(file)+Write("written", first, ""))
	assert.JSONEq(t, string(first.State.Encode()), string(second.State.Encode()))
}
