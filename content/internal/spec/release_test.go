package spec

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gildfall/content/internal/tree"
)

// The file lists the keys in the first release's schema, and must never be regenerated.
func TestEachReleasedKeyKeepsItsDefaultAndAcceptsWhatItDid(t *testing.T) {
	text, err := os.ReadFile("../../testdata/release-1/keys.json")
	require.NoError(t, err)
	var released []struct {
		Table, Key string
		Default    json.RawMessage
		Range      []int
		Choices    []string
	}
	require.NoError(t, json.Unmarshal(text, &released))
	require.NotEmpty(t, released)
	tables, known := map[string]*Type{}, map[*Key]bool{}
	for _, table := range records() {
		tables[strings.ReplaceAll(table.Title, " ", "-")] = table
	}
	for _, old := range released {
		name := old.Table + "." + old.Key
		require.Contains(t, tables, old.Table)
		k := tables[old.Table].Key(old.Key)
		require.NotNil(t, k, name)
		known[k] = true
		var usual []byte
		if k.Default != nil {
			usual = tree.AppendJSON(nil, k.Default)
		}
		assert.Equal(t, string(old.Default), string(usual), name)
		if old.Range != nil && k.Type.Form != Record && k.Type.Form != Drawing {
			assert.True(t, k.Type.Min <= old.Range[0] && k.Type.Max >= old.Range[1], "%s took %v", name, old.Range)
		}
		if k.Type.Form == Choice {
			assert.Subset(t, k.Type.Choices, old.Choices, name)
		}
	}
	for _, old := range released {
		for i, k := range tables[old.Table].Keys {
			assert.False(t, k.Required && !known[&tables[old.Table].Keys[i]], "%s.%s is new, so it needs a default", old.Table, k.Name)
		}
	}
}

// A stat may have any name that formulas did not have in the first release.
func TestFormulasGainNoBareName(t *testing.T) {
	released := strings.Fields("level depth night purse stunned in_battle age rounds_left amount x y slot")
	for _, n := range Names {
		assert.True(t, slices.Contains(released, n.Name), "make %s a function", n.Name)
	}
}
