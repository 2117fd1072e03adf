package content_test

import (
	"encoding/json"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content"
)

func TestShowGivesTheOriginOfEachValue(t *testing.T) {
	pack := layers(t, "[item.a]\nprice = 7\ntraits = ['x']\n[item.b]\nextends = 'a'", "[item.b]\n\nadd.traits = ['y']\nscale.weight = 2")
	shown, err := pack.Show("item.b")
	require.NoError(t, err)
	shown = strings.ReplaceAll(shown, filepath.Dir(pack.Files[1])+string(filepath.Separator), "")
	shown = regexp.MustCompile(` +#`).ReplaceAllString(shown, " #")
	for _, line := range []string{"price = 7 # 1.toml:2", `"x", # 1.toml:3`, `"y", # 2.toml:3`, "weight = 20 # 2.toml:4", "cost.ap = 4 # default"} {
		assert.Contains(t, shown, line+"\n")
	}
}

func TestWhatShowPrintsLoadsAsTheSameContent(t *testing.T) {
	first := load(t, "")
	shown, err := first.Show("")
	require.NoError(t, err)
	again := load(t, "pack.standalone = true\n"+shown)
	want, err := first.ShowJSON("")
	require.NoError(t, err)
	got, err := again.ShowJSON("")
	require.NoError(t, err)
	assert.True(t, string(want) == string(got))
}

func TestShowJSONIsByKindAndThenID(t *testing.T) {
	pack := tiny(t, "item.a = { abstract = true, price = 7 }\nitem.b.extends = 'a'")
	data, err := pack.ShowJSON("")
	require.NoError(t, err)
	var all struct {
		Item map[string]struct {
			Name  string
			Price int
		}
		Rules struct {
			MinAP int `json:"min_ap"`
		}
	}
	require.NoError(t, json.Unmarshal(data, &all))
	assert.Equal(t, 7, all.Item["b"].Price)
	assert.Equal(t, "b", all.Item["b"].Name)
	assert.NotContains(t, all.Item, "a")
	assert.Equal(t, 4, all.Rules.MinAP)

	for name, want := range map[string]string{"rules.min_ap": "4\n", "item.a": `"abstract": true`, "stat.res.fire": `"default": 0`, "vault": "{}"} {
		data, err = pack.ShowJSON(name)
		require.NoError(t, err)
		assert.Contains(t, string(data), want)
	}
}

func TestShowSuggestsAName(t *testing.T) {
	for _, name := range []string{"item.fsit", "fist", "itme.fist"} {
		_, err := tiny(t, "").Show(name)
		assert.ErrorContains(t, err, `did you mean "item.fist"?`)
	}
}

func TestTheSchemaHasHoverTextAndThePacksIDs(t *testing.T) {
	data, err := tiny(t, "").Schema()
	require.NoError(t, err)
	type table struct {
		Properties map[string]struct{ Description string }
	}
	var schema struct {
		Properties map[string]struct {
			AdditionalProperties json.RawMessage
		}
		Definitions map[string]json.RawMessage
	}
	require.NoError(t, json.Unmarshal(data, &schema))
	var item table
	require.NoError(t, json.Unmarshal(schema.Properties["item"].AdditionalProperties, &item))
	assert.Contains(t, item.Properties["durability"].Description, "breaks")
	assert.Contains(t, string(schema.Definitions["monster-id"]), `"rat"`)
	for _, ref := range regexp.MustCompile(`"#/definitions/([^"]+)"`).FindAllSubmatch(data, -1) {
		require.NotNil(t, schema.Definitions[string(ref[1])], string(ref[1]))
	}
	for _, verb := range content.Verbs() {
		assert.Contains(t, string(schema.Definitions["effect"]), `"`+verb+`"`)
	}
}
